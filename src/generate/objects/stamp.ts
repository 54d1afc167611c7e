// The cells that a group of objects takes. A guard is a plug: what it guards touches only walls and its cell.
import { type Canvas, type Cell, exists, type Item } from '../terrain/canvas';

/** An object that is yet to be placed. */
export interface Piece extends Pick<Item, 'object' | 'owner' | 'inCopy'> {
  readonly isPickup?: boolean | undefined;
}

/** Where a group would lie. */
export interface Stamp {
  /** The open cell from which it is reached. */
  readonly door: Cell;
  /** The cells from the door inward, if it is guarded. The guard stands on the second. */
  readonly passage: ReadonlyArray<Cell>;
  /** One for each piece. */
  readonly spots: ReadonlyArray<Cell>;
  /** The footprint of the first piece. */
  readonly built: ReadonlyArray<Cell>;
  readonly walls: ReadonlyArray<Cell>;
  readonly watched: ReadonlyArray<Cell>;
}

/** How a group is laid out from its door. */
export interface Shape {
  readonly pieces: number;
  /** Only the first piece may be a building. It then lies straight ahead. */
  readonly footprint: ReadonlyArray<readonly [number, number]> | undefined;
  readonly isGuarded: boolean;
}

const TURNS = [0, 1, -1, 2, -2];

const ahead = (cell: Cell, direction: number): Cell =>
  cell.around[(direction + cell.around.length) % cell.around.length] ?? cell;

const isSolid = ({ use }: Cell): boolean => use === 'wall' || use === 'built';

/** Walls in what lies behind a guard, and keeps ways off the cells around the guard. */
const seal = (stamp: Stamp): Stamp | undefined => {
  const { door, passage, spots, built } = stamp;
  const [mouth, guard] = passage;
  if (mouth === undefined || guard === undefined) return stamp;

  const own = [...passage, ...spots, ...built];
  const [walls, watched]: [Cell[], Cell[]] = [[], []];
  for (const inner of [...passage.slice(2), ...spots, guard])
    for (const cell of inner.around) {
      if (isSolid(cell) || own.includes(cell)) continue;
      if (
        cell.area !== door.area ||
        !(cell.use === 'free' || cell.use === 'thicket' || cell.use === 'watched')
      )
        return undefined;

      own.push(cell);
      (inner === guard && cell.use !== 'thicket' ? watched : walls).push(cell);
    }
  return own.includes(door) ? undefined : { ...stamp, walls, watched };
};

const stampWith = (
  canvas: Canvas,
  door: Cell,
  direction: number,
  shape: Shape,
  depth: number,
): Stamp | undefined => {
  const isClear = ({ area, use }: Cell): boolean =>
    area === door.area && (use === 'free' || use === 'thicket');
  const passage: Cell[] = [];
  let hub = door;
  while (passage.length < depth) {
    passage.push((hub = ahead(hub, direction)));
    if (!isClear(hub)) return undefined;
  }

  const front = ahead(hub, direction);
  if (shape.footprint && !isClear(front)) return undefined;

  const built = shape.footprint?.map(([dx, dy]) => canvas.at(front.x + dx, front.y + dy, front.z)) ?? [];
  const canBuild = (cell: Cell): boolean =>
    (isClear(cell) || (cell.use === 'wall' && exists(cell) && !cell.isRim && !door.isWater)) &&
    cell !== door &&
    !passage.includes(cell);
  if (!built.every(canBuild)) return undefined;

  const spots = TURNS.map((turn) => ahead(hub, direction + turn))
    .filter((cell) => cell === front || !(built.includes(cell) || door.isWater))
    .filter((cell, at, all) => isClear(cell) && all.indexOf(cell) === at)
    .filter((cell) => !passage.includes(cell) && !passage[0]?.around.includes(cell))
    .slice(0, shape.pieces);
  return spots.length < shape.pieces
    ? undefined
    : seal({ door, passage, spots, built, walls: [], watched: [] });
};

/** A group that lies in some direction from a door, if the cells allow it. It may still cut a way. */
export const stampAt = (canvas: Canvas, door: Cell, direction: number, shape: Shape): Stamp | undefined => {
  if (!shape.isGuarded) return stampWith(canvas, door, direction, shape, 0);

  // Pieces that do not fit around the guard lie around a cell behind it.
  const tight = stampWith(canvas, door, direction, shape, 2);
  return tight ?? (shape.pieces > 1 ? stampWith(canvas, door, direction, shape, 3) : undefined);
};

/** The cells that a stamp takes from the open ground. */
export const blockedBy = ({ passage, spots, built, walls, watched }: Stamp): ReadonlyArray<Cell> =>
  passage.concat(spots, built, walls, watched).filter(({ use }) => use === 'free');
