import { cellAround } from './figures';
import { axialOf, type Lattice } from './lattice';
import type { Position } from './position';

/**
 * A point of a drawing, measured from the top left corner of the box around the board.
 *
 * @category Geometry
 */
export interface Pixel {
  /** Grows to the right. */
  readonly x: number;
  /** Grows downward. */
  readonly y: number;
}

/**
 * The box around one cell, in pixels. A regular pointy hex is √3/2 as wide as it is high.
 *
 * @category Geometry
 */
export interface CellSize {
  /** From its leftmost point to its rightmost. */
  readonly width: number;
  /** From its highest point to its lowest. */
  readonly height: number;
}

// Staggered rows overlap by a quarter of a cell, and each starts half a cell further along. Columns do likewise.

export const toPixel = (lattice: Lattice, at: Position, { width, height }: CellSize): Pixel => {
  const { rows, columns, even } = lattice;
  const { q, r } = axialOf(lattice, at);
  return {
    x: width * (q * (1 - columns / 4) + (rows * (r + even) + 1) / 2),
    y: height * (r * (1 - rows / 4) + (columns * (q + even) + 1) / 2),
  };
};

export const fromPixel = (
  lattice: Lattice,
  pixel: Pixel,
  { width, height }: CellSize,
  z: number,
): Position => {
  const { rows, columns, even } = lattice;
  const across = (pixel.x / width - 0.5) / (1 - columns / 4);
  const down = (pixel.y / height - 0.5) / (1 - rows / 4);
  return cellAround(lattice, across - (rows * (down + even)) / 2, down - (columns * (across + even)) / 2, z);
};
