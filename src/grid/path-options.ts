import type { Direction } from './direction';
import type { Position } from './position';

/**
 * A one-way passage between two cells that need not touch: stairs, a gate, a ferry.
 *
 * @category Paths
 */
export interface Link {
  /** Where it is taken. */
  readonly from: Position;
  /** Where it leads. */
  readonly to: Position;
  /** Its whole price. Neither cell is paid for. */
  readonly cost: number;
}

/**
 * What a route may do, and what it pays. Wherever a price is asked for, `Infinity` and `NaN` forbid, and a negative
 * number counts as 0. The functions must be pure: they are called only when a search needs them.
 *
 * @category Paths
 */
export interface PathOptions<A> {
  /** The price of a cell, 1 by default. `Infinity` blocks it, though a route may still start there. */
  readonly cost?: (cell: A, at: Position) => number;
  /** Which cell a step pays for, `'entered'` by default. Leaving a blocked start pays for the cell entered. */
  readonly pay?: 'entered' | 'left';
  /** What the price of a diagonal step is multiplied by, 1 by default. */
  readonly diagonal?: number;
  /** Whether a diagonal step may brush past a blocked cell or a hole. By default it may. */
  readonly cutCorners?: boolean;
  /** Prices a step that the other options allow, given what they would charge. For roads and one-way doors. */
  readonly step?: (from: Position, to: Position, direction: Direction, usual: number) => number;
  /**
   * The least that a straight step costs, which steers a search toward its goal. A lower price is raised to it, so
   * routes stay optimal. Without it, the first `path` prices every cell or, if there is a `step`, searches all around.
   */
  readonly cheapestStep?: number;
  /** Whether a route that enters a cell must end there. It may also start there. */
  readonly stop?: (cell: A, at: Position) => boolean;
  /** Lets a route end on a blocked cell. The last step pays this in place of a cell's price; a link adds it. */
  readonly blockedGoal?: number;
  /** Passages besides the steps. One with an end that is no cell is ignored. */
  readonly links?: ReadonlyArray<Link>;
}
