import type { Unplaced } from '../../map';
import { fraction, ranked } from '../chance';
import { type Area, type Canvas, type Cell, claimRoom, isOpen } from '../terrain/canvas';
import { cutOff } from '../terrain/connectivity';
import { blockedBy, type Piece, type Shape, type Stamp, stampAt } from './stamp';

/** Objects that lie together, behind one guard or none. Only the first may be a building. */
export interface Group {
  readonly pieces: ReadonlyArray<Piece>;
  readonly guard?: Unplaced | undefined;
  /** Tags for the guard and the pieces, in place of the usual. */
  readonly tags?: ReadonlyArray<string>;
}

/** Where to try a group. */
export interface Search {
  /** Doors to try. By default, a random sample of the area's cells. */
  readonly doors?: ReadonlyArray<Cell>;
  /** How much worse a door is than the best. One point weighs as much as one open cell that the group takes. */
  readonly dislike?: (door: Cell) => number;
}

const SAMPLE = 24;
const EFFORT = 120;

const apart = ({ clearance }: Cell): number => -2.5 * clearance;

const press = (canvas: Canvas, area: Area, group: Group, stamp: Stamp, scraps: ReadonlyArray<Cell>): void => {
  const { passage, spots, built } = stamp;
  for (const cell of scraps) cell.use = 'thicket';
  for (const cell of stamp.watched) cell.use = 'watched';
  for (const cell of stamp.walls) cell.use = 'wall';
  for (const cell of built) cell.use = 'built';
  for (const cell of [...passage, ...spots]) cell.use = 'taken';

  const post = passage[1];
  const zone = `zone-${area.plan.zone.id}`;
  const tags = [zone, ...(group.tags ?? (post ? [`group-${canvas.items.length}`] : []))];
  if (post && group.guard)
    canvas.items.push({ cell: post, object: group.guard, footprint: [], tags: [...tags, 'guard'] });
  spots.forEach((cell, at) => {
    const piece = group.pieces[at];
    if (piece) canvas.items.push({ ...piece, cell, footprint: at === 0 ? built : [], tags });
  });
  claimRoom(spots[0] ?? stamp.door);
};

/** Places a group at the best of some doors at which it cuts no way. */
const placeAt = (
  canvas: Canvas,
  area: Area,
  group: Group,
  { doors, dislike = apart }: Search & { readonly doors: ReadonlyArray<Cell> },
  { effort, isSmall }: { readonly effort: number; readonly isSmall: boolean },
): Stamp | undefined => {
  const [first] = group.pieces;
  const whole = first?.isPickup ? undefined : (first?.object.footprint ?? []);
  const footprint = isSmall ? whole?.filter(([dx, dy]) => dx === 0 && dy === -1) : whole;
  const shape: Shape = { pieces: group.pieces.length, footprint, isGuarded: group.guard !== undefined };

  const stamps: Array<{ stamp: Stamp; blocked: ReadonlyArray<Cell>; rank: number }> = [];
  canvas.budget.left -= doors.length;
  for (const door of doors) {
    if (door.area !== area || !isOpen(door)) continue;
    for (let direction = 0; direction < door.around.length; direction += canvas.stride) {
      const stamp =
        !footprint || canvas.northward.includes(direction)
          ? stampAt(canvas, door, direction, shape)
          : undefined;
      if (stamp === undefined) continue;

      const blocked = blockedBy(stamp);
      const rank = blocked.length + fraction(canvas.roll) + dislike(door) / (area.isCramped ? 8 : 1);
      stamps.push({ stamp, blocked, rank });
    }
  }
  for (const { stamp, blocked } of ranked(stamps, ({ rank }) => rank)) {
    const { use } = stamp.door;
    stamp.door.use = 'path';
    const scraps = cutOff(canvas, area, blocked, effort);
    if (scraps !== undefined) {
      press(canvas, area, group, stamp, scraps);
      return stamp;
    }
    stamp.door.use = use;
  }
  return undefined;
};

const sample = ({ roll }: Canvas, { cells }: Area, count: number): Cell[] =>
  Array.from({ length: count }, () => roll.pick(cells)).filter((cell) => cell !== undefined);

/** Places a group if a quick search finds room. */
export const tryToPlace = (
  canvas: Canvas,
  area: Area,
  group: Group,
  search: Search = {},
): Stamp | undefined => {
  const doors = search.doors ?? sample(canvas, area, SAMPLE);
  return placeAt(canvas, area, group, { ...search, doors }, { effort: EFFORT, isSmall: area.isCramped });
};

/** Places a group if there is room anywhere in the area, with a smaller footprint if need be. */
export const place = (canvas: Canvas, area: Area, group: Group, search: Search = {}): Stamp | undefined => {
  const { budget } = canvas;
  const crowded = (): ReadonlyArray<Cell> =>
    area.cells.length > 12 * SAMPLE ? sample(canvas, area, 12 * SAMPLE) : area.cells;
  const doors = area.isCramped ? crowded() : (search.doors ?? sample(canvas, area, 3 * SAMPLE));
  const anywhere = (isSmall: boolean): Stamp | undefined =>
    budget.left > 0
      ? placeAt(canvas, area, group, { ...search, doors: area.cells }, { effort: 10 * EFFORT, isSmall })
      : undefined;
  return tryToPlace(canvas, area, group, { ...search, doors }) ?? anywhere(area.isCramped) ?? anywhere(true);
};
