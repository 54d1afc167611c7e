import fc from 'fast-check';
import { entries, type Grid, HOLE, tabulate } from '../grid/grid';
import { TOPOLOGIES, type TopologyName } from '../grid/lattice';
import type { Position } from '../grid/position';
import { volume } from '../grid/shape';

/**
 * Which grids {@link arbitraryGrid} makes.
 *
 * @category Arbitraries
 */
export interface GridBounds {
  /** By default, all six. */
  readonly topologies?: ReadonlyArray<TopologyName>;
  /** By default 8. */
  readonly maxWidth?: number;
  /** By default 8. */
  readonly maxHeight?: number;
  /** By default 1. */
  readonly maxLevels?: number;
  /** Whether about one cell in five is missing, as it is by default. */
  readonly holes?: boolean;
}

/**
 * Grids with at least one cell. They shrink to small ones without holes.
 *
 * @example
 * ```ts
 * const swamps = arbitraryGrid(fc.integer({ min: 1, max: 9 }), { topologies: ['hex-odd-r'] });
 * ```
 * @category Arbitraries
 */
export const arbitraryGrid = <A>(cell: fc.Arbitrary<A>, bounds: GridBounds = {}): fc.Arbitrary<Grid<A>> => {
  const { topologies = TOPOLOGIES, maxWidth = 8, maxHeight = 8, maxLevels = 1, holes = true } = bounds;
  const upTo = (max: number): fc.Arbitrary<number> => fc.integer({ min: 1, max });
  const isHole = holes ? fc.nat(4).map((draw) => draw === 4) : fc.constant(false);

  return fc
    .tuple(fc.constantFrom(...topologies), upTo(maxWidth), upTo(maxHeight), upTo(maxLevels))
    .chain(([topology, width, height, levels]) => {
      const shape = { topology, width, height, levels };
      const length = volume(shape);
      return fc.array(fc.tuple(isHole, cell), { minLength: length, maxLength: length }).map((slots) =>
        tabulate(shape, (index) => {
          const slot = slots[index];
          return slot === undefined || slot[0] ? HOLE : slot[1];
        }),
      );
    })
    .filter((grid) => grid.size > 0);
};

/**
 * The positions of a grid's cells. The grid must have one.
 *
 * @category Arbitraries
 */
export const arbitraryPosition = (grid: Grid<unknown>): fc.Arbitrary<Position> =>
  fc.constantFrom(...entries(grid).map(([at]) => at));
