import type { TopologyName } from './lattice';
import type { Position } from './position';

/**
 * The box that a grid's cells lie in, and how they touch.
 *
 * @category Grids
 */
export interface Shape {
  /** How cells touch. */
  readonly topology: TopologyName;
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** The number of levels. */
  readonly levels: number;
}

/** The index of a position that is not in the box. */
export const OUTSIDE = -1;

/** The number of positions in the box. */
export const volume = ({ width, height, levels }: Shape): number => width * height * levels;

const fits = (coordinate: number, extent: number): boolean =>
  coordinate >>> 0 === coordinate && coordinate < extent;

/** A position's place in reading order (by level, then row, then column), or `OUTSIDE`. */
export const indexOf = ({ width, height, levels }: Shape, { x, y, z }: Position): number =>
  fits(x, width) && fits(y, height) && fits(z, levels) ? ((z * height + y) * width + x) | 0 : OUTSIDE;

/** Undoes {@link indexOf}. */
export const positionOf = ({ width, height }: Shape, index: number): Position => {
  const row = (index / width) | 0;
  return { x: index - row * width, y: row % height, z: (row / height) | 0 };
};

export const sameShape = (a: Shape, b: Shape): boolean =>
  a.topology === b.topology && a.width === b.width && a.height === b.height && a.levels === b.levels;
