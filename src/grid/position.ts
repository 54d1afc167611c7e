/**
 * Where a cell is. Hexes use offset coordinates, as Tiled does.
 *
 * @category Geometry
 */
export interface Position {
  /** The column, counted from the left. */
  readonly x: number;
  /** The row, counted from the top. */
  readonly y: number;
  /** The level. */
  readonly z: number;
}

/** Adding zero turns `-0`, which JSON cannot hold, into `0`. */
export const position = (x: number, y: number, z: number): Position => ({ x: x + 0, y: y + 0, z: z + 0 });

/** Whether a position could be a cell's, on a board that was large enough. */
export const isWhole = ({ x, y, z }: Position): boolean =>
  Number.isInteger(x) && Number.isInteger(y) && Number.isInteger(z);

/**
 * Whether two positions name one cell.
 *
 * @category Geometry
 */
export const samePosition = (a: Position, b: Position): boolean => a.x === b.x && a.y === b.y && a.z === b.z;
