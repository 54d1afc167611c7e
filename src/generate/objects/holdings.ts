// What a template requires of a zone: towns, mines and named objects.
import { ranked, total } from '../chance';
import { type Area, type Canvas, type Cell, gap } from '../terrain/canvas';
import { guardFor, namedGuard } from './guards';
import { place, type Search, tryToPlace } from './place';

/** How far from its town a zone's first cheap mines lie. */
const NEAR_TOWN = 6;

const around = ({ cells }: Area, centre: { x: number; y: number }, distance: number): Search => ({
  doors: cells.filter((cell) => Math.abs(gap(cell, centre) - distance) < 2.5 + 1.5 * Number(distance === 0)),
  dislike: (door) => 3 * Math.abs(gap(door, centre) - distance) - 2 * Math.min(5, door.clearance),
});

/** Places a zone's towns, the first in its middle with the player's hero in it. Gives what found no room. */
export const placeTowns = (canvas: Canvas, area: Area): string | undefined => {
  const { contents, townFactions, player, isStart } = area.plan;
  const { cells } = area;
  const middle = {
    x: total(cells, ({ x }) => x) / cells.length,
    y: total(cells, ({ y }) => y) / cells.length + 1,
  };
  const towns: Cell[] = [];
  const inland: Search = {
    dislike: (door) =>
      -4 * Math.min(5, door.depth) -
      2 * door.clearance -
      2 * Math.min(...towns.map((town) => gap(town, door))),
  };
  for (const [at, faction] of townFactions.entries()) {
    const { fort = false, owned = false } = contents.towns[at] ?? {};
    const owner = owned ? player : undefined;
    const object = faction.town({ fort, owned: owner !== undefined });
    const stamp = place(
      canvas,
      area,
      { pieces: [{ object, owner }] },
      at === 0 ? around(area, middle, 0) : inland,
    );
    const [cell] = stamp?.spots ?? [];
    if (stamp === undefined || cell === undefined) return 'a town';

    towns.push(cell);
    cell.isRoad = canvas.catalogue.road !== undefined;
    area.doors.splice(at, 0, { cell: stamp.door, hasRoad: cell.isRoad });
    if (at === 0 && isStart)
      canvas.items.push({
        cell,
        object: faction.hero,
        footprint: [],
        owner,
        tags: [`zone-${area.plan.zone.id}`],
      });
  }
  return undefined;
};

/** Places a zone's mines and required objects. Gives what found no room. */
export const placeMines = (canvas: Canvas, area: Area): string | undefined => {
  const { plan } = area;
  const town = plan.contents.towns.length > 0 ? area.doors[0]?.cell : undefined;
  const cheapest = Math.min(...canvas.catalogue.mines.map(({ value }) => value));
  const mines = ranked(plan.contents.mines, ({ value }) => value);
  const piles: Array<() => unknown> = [];
  for (const [at, mine] of mines.entries()) {
    const isBasic = mine.value === cheapest && mines.indexOf(mine) === at;
    const group = { pieces: [{ object: mine.object }], guard: guardFor(canvas, plan, mine.value) };
    const stamp = place(canvas, area, group, town && isBasic ? around(area, town, NEAR_TOWN) : {});
    if (stamp === undefined) return `a mine of ${mine.name}`;

    area.doors.push({ cell: stamp.door, hasRoad: false });
    const { pile } = mine;
    if (pile && !area.isCramped)
      piles.push(() =>
        tryToPlace(canvas, area, { pieces: [{ object: pile, isPickup: true }] }, { doors: [stamp.door] }),
      );
  }
  for (const { rows, guard } of plan.contents.required) {
    const row = canvas.roll.pick(rows);
    const pieces = row ? [{ object: row.object, isPickup: row.pickup }] : [];
    if (!place(canvas, area, { pieces, guard: namedGuard(canvas, plan, guard) }))
      return `the required ${row?.name ?? ''}`;
  }
  for (const placePile of piles) placePile();
  return undefined;
};

/** Keeps the ground in front of a zone's towns open. */
export const clearSquares = (area: Area): void => {
  const widen = (cells: ReadonlyArray<Cell>): ReadonlyArray<Cell> =>
    cells.flatMap((cell) => cell.around).filter((cell) => cell.area === area && cell.use === 'free');
  const doors = area.doors.slice(0, area.plan.contents.towns.length).map(({ cell }) => cell);
  for (const cell of area.isCramped ? [] : widen(widen(doors))) cell.use = 'path';
};
