// Ways on foot between neighbouring zones.
import type { Unplaced } from '../../map';
import { fraction, ranked, total } from '../chance';
import { type Area, type Canvas, type Cell, claimRoom, exists, gap, isOpen } from '../terrain/canvas';
import { cutOff } from '../terrain/connectivity';

/** A way to be opened. Between a zone and its mirror image it has one side. */
export interface Crossing {
  readonly sides: ReadonlyArray<Area>;
  readonly guard: Unplaced | undefined;
  readonly hasRoad: boolean;
  readonly tag: string;
}

const middleOf = (cells: ReadonlyArray<Cell>): { x: number; y: number } => ({
  x: total(cells, ({ x }) => x) / cells.length,
  y: total(cells, ({ y }) => y) / cells.length,
});

/** The cells of a border, with those in its middle and away from other ways first. */
const bestFirst = ({ roll }: Canvas, border: ReadonlyArray<Cell>): ReadonlyArray<Cell> => {
  const middle = middleOf(border);
  const clearance = ({ around }: Cell): number => Math.min(6, ...around.map((cell) => cell.clearance));
  return ranked(border, (cell) => gap(cell, middle) + 6 * fraction(roll) - 4 * clearance(cell));
};

/** Keeps a place open where two zones with no wall between them meet. */
export const joinWidely = (canvas: Canvas, { sides: [near, far], hasRoad }: Crossing): boolean => {
  const across = (cell: Cell): Cell | undefined =>
    cell.around.find((next) => next.area === far && isOpen(next));
  const border = near?.cells.filter((cell) => isOpen(cell) && (far ? across(cell) : cell.isRim)) ?? [];
  const [cell] = bestFirst(canvas, border);
  for (const door of [cell, far && cell && across(cell)]) {
    if (door === undefined) continue;
    door.use = 'path';
    door.area?.doors.push({ cell: door, hasRoad });
  }
  return cell !== undefined;
};

/** How one side would reach a gap: through a mouth beside it, from a door that is out of the guard's reach. */
const approach = (canvas: Canvas, area: Area, breach: Cell) => {
  const watched = breach.around.filter((cell) => cell.area === area && cell.use === 'free');
  const ways = watched.flatMap((mouth) =>
    mouth.around
      .filter((door) => door.area === area && isOpen(door) && !watched.includes(door))
      .map((door) => ({ mouth, door })),
  );
  for (const { mouth, door } of ranked(ways, (way) => gap(way.mouth, breach) - gap(way.door, breach) / 4)) {
    const { use } = door;
    door.use = 'path';
    const scraps = cutOff(canvas, area, watched, 400);
    door.use = use;
    if (scraps !== undefined) return { area, mouth, door, watched, scraps };
  }
  return undefined;
};

/** Opens one cell of the wall between two zones, which touches no third, and stands the guard on it. */
export const openPass = (canvas: Canvas, { sides, guard, hasRoad, tag }: Crossing): boolean => {
  const mirror = canvas.symmetry.copies[1];
  const isOnSide = (area: Area) => (cell: Cell) => cell.area === area && cell.use === 'free';
  const isCandidate = (cell: Cell): boolean =>
    cell.use === 'wall' &&
    (sides.length === 1 ? mirror?.(cell).x === cell.x : !cell.isRim && cell.around.every(exists)) &&
    sides.every((area) => cell.around.some(isOnSide(area))) &&
    cell.around.every((next) => next.use === 'wall' || sides.some((area) => isOnSide(area)(next)));

  for (const breach of bestFirst(
    canvas,
    sides.flatMap(({ cells }) => cells.filter(isCandidate)),
  )) {
    const approaches = sides
      .map((area) => approach(canvas, area, breach))
      .filter((found) => found !== undefined);
    if (approaches.length < sides.length) continue;

    for (const { area, mouth, door, watched, scraps } of approaches) {
      for (const cell of scraps) cell.use = 'wall';
      for (const cell of watched) cell.use = 'watched';
      [mouth.use, mouth.isRoad, door.use] = ['taken', hasRoad, 'path'];
      area.doors.push({ cell: door, hasRoad });
      claimRoom(mouth);
    }
    [breach.use, breach.isRoad] = ['taken', hasRoad];
    if (guard) canvas.items.push({ cell: breach, object: guard, footprint: [], tags: [tag, 'guard'] });
    return true;
  }
  return false;
};
