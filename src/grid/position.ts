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
export const isWhole = ({ x, y, z }: Position): boolean => x % 1 === 0 && y % 1 === 0 && z % 1 === 0;

/**
 * Whether two positions name one cell.
 *
 * @category Geometry
 */
export const samePosition = (a: Position, b: Position): boolean => a.x === b.x && a.y === b.y && a.z === b.z;

/**
 * A position as text, such as `'3,1,0'`, for a `Set`, a `Map` or a record. Only positions of one cell share a key.
 *
 * @category Geometry
 */
export const toKey = ({ x, y, z }: Position): string => `${x},${y},${z}`;

/**
 * Undoes {@link toKey}.
 *
 * @category Geometry
 */
export const fromKey = (key: string): Position => {
  const [x = NaN, y = NaN, z = NaN] = key.split(',').map(parseFloat);
  return position(x, y, z);
};
