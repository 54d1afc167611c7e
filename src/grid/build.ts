import { get, type Grid, HOLE, tabulate } from './grid';
import type { TopologyName } from './lattice';
import type { Position } from './position';
import { positionOf, type Shape } from './shape';

const extent = (count: number): number => (count >= 1 && count < Infinity ? Math.floor(count) : 0);

/**
 * A grid whose cells are given by a function, which is called once for each position in reading order. `null`
 * makes a hole. An extent is rounded down, and one that is negative or not finite counts as 0.
 *
 * @example
 * ```ts
 * const shape = { topology: 'square4', width: 8, height: 8, levels: 1 } as const;
 * const chess = G.generate(shape, ({ x, y }) => ((x + y) % 2 === 0 ? 'light' : 'dark'));
 * ```
 * @category Grids
 */
export const generate = <A>(shape: Shape, cellAt: (at: Position) => A | null): Grid<A> => {
  const box = {
    topology: shape.topology,
    width: extent(shape.width),
    height: extent(shape.height),
    levels: extent(shape.levels),
  };
  return tabulate<A>(box, (index) => cellAt(positionOf(box, index)) ?? HOLE);
};

/** The length of the longest. */
export const longest = (lists: ReadonlyArray<ArrayLike<unknown>>): number =>
  lists.reduce((most, list) => Math.max(most, list.length), 0);

/**
 * A grid from `levels[z][y][x]`. `null` makes a hole, and so does the missing end of a short row or level.
 *
 * @category Grids
 */
export const fromLevels = <A>(
  topology: TopologyName,
  levels: ReadonlyArray<ReadonlyArray<ReadonlyArray<A | null>>>,
): Grid<A> =>
  generate(
    { topology, width: longest(levels.flat()), height: longest(levels), levels: levels.length },
    ({ x, y, z }) => levels[z]?.[y]?.[x] ?? null,
  );

/**
 * A grid of one level from `rows[y][x]`. `null` makes a hole, and so does the missing end of a short row.
 *
 * @example
 * ```ts
 * const grid = G.fromRows('hex-odd-r', [
 *   [null, 'grass', 'grass'],
 *   ['grass', 'swamp'],
 * ]);
 * ```
 * @category Grids
 */
export const fromRows = <A>(topology: TopologyName, rows: ReadonlyArray<ReadonlyArray<A | null>>): Grid<A> =>
  fromLevels(topology, [rows]);

/**
 * The values as `levels[z][y][x]`, with `null` for a hole. {@link fromLevels} reads it back, so it is the form to
 * keep in a file.
 *
 * @category Grids
 */
export const toLevels = <A>(grid: Grid<A>): Array<Array<Array<A | null>>> =>
  Array.from({ length: grid.shape.levels }, (_, z) =>
    Array.from({ length: grid.shape.height }, (_, y) =>
      Array.from({ length: grid.shape.width }, (_, x) => get(grid, { x, y, z }) ?? null),
    ),
  );
