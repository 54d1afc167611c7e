import * as figures from './figures';
import { type Grid, has, HOLE, slotAt } from './grid';
import { LATTICES, movesAt, stepsTo } from './lattice';
import { isWhole, type Position, position } from './position';
import { indexOf } from './shape';

/**
 * The cells one step from a position, clockwise from north.
 *
 * @category Queries
 */
export const neighbours = (grid: Grid<unknown>, { x, y, z }: Position): Position[] =>
  movesAt(LATTICES[grid.shape.topology], x, y)
    .map(({ dx, dy }) => position(x + dx, y + dy, z))
    .filter((at) => has(grid, at));

/**
 * The fewest steps between two positions if there were no holes. Between levels it is `Infinity`.
 *
 * @category Queries
 */
export const distance = (grid: Grid<unknown>, a: Position, b: Position): number =>
  figures.distance(LATTICES[grid.shape.topology], a, b);

/**
 * The cells whose {@link distance} from a centre is at most a radius, the centre included, in reading order.
 *
 * @example
 * ```ts
 * const blast = G.within(grid, { x: 4, y: 4, z: 0 }, 2);
 * ```
 * @category Queries
 */
export const within = (grid: Grid<unknown>, centre: Position, radius: number): Position[] => {
  const { topology, width, height } = grid.shape;
  if (!isWhole(centre)) return [];

  // No step changes the column or the row by more than one, so a square holds them all.
  const lattice = LATTICES[topology];
  const steps = Math.floor(radius);
  const found: Position[] = [];
  for (let y = Math.max(0, centre.y - steps); y <= centre.y + steps && y < height; y++)
    for (let x = Math.max(0, centre.x - steps); x <= centre.x + steps && x < width; x++) {
      const at = position(x, y, centre.z);
      if (stepsTo(lattice, x, y, centre) <= steps && has(grid, at)) found.push(at);
    }
  return found;
};

/** Whether there is a cell at a position, and it passes a test. */
const holds = <A>(grid: Grid<A>, at: Position, test: (cell: A, at: Position) => boolean): boolean => {
  const slot = slotAt(grid, indexOf(grid.shape, at));
  return slot !== HOLE && test(slot, at);
};

/**
 * Whether two cells of one level see each other: no cell of the line between them is opaque. The ends may be
 * opaque, and a hole hides nothing. The answer is the same both ways.
 *
 * @example
 * ```ts
 * G.lineOfSight(grid, archer, target, (cell) => cell === 'wall');
 * ```
 * @category Queries
 */
export const lineOfSight = <A>(
  grid: Grid<A>,
  a: Position,
  b: Position,
  isOpaque: (cell: A, at: Position) => boolean,
): boolean => {
  if (a.z !== b.z || !has(grid, a) || !has(grid, b)) return false;

  const between = figures.line(LATTICES[grid.shape.topology], a, b).slice(1, -1);
  return !between.some((at) => holds(grid, at, isOpaque));
};

/**
 * The cells that are joined to a start through cells that belong, nearest first. It is empty if the start itself
 * does not belong. By default every cell does.
 *
 * @example
 * ```ts
 * const lake = G.region(grid, shore, (cell) => cell === 'water');
 * ```
 * @category Queries
 */
export const region = <A>(
  grid: Grid<A>,
  start: Position,
  belongs: (cell: A, at: Position) => boolean = () => true,
): Position[] => {
  const found: Position[] = [];
  const seen = new Set<number>();
  const visit = (at: Position): void => {
    const index = indexOf(grid.shape, at);
    if (!seen.has(index) && holds(grid, at, belongs)) found.push(at);
    seen.add(index);
  };

  visit(position(start.x, start.y, start.z));
  for (const at of found) neighbours(grid, at).forEach(visit);
  return found;
};
