/**
 * A column and a row, in Tiled or on the board.
 *
 * @category Tiled
 */
export interface TiledCell {
  /** The column. */
  readonly x: number;
  /** The row. */
  readonly y: number;
}

/**
 * How a board lies on the Tiled map that it came from. A fixed map that is not staggered has `{ x: 0, y: 0 }`, and
 * the same coordinates in both.
 *
 * @category Tiled
 */
export interface TiledFrame {
  /** What is added to a column of the board. */
  readonly x: number;
  /** What is added to a row of the board. */
  readonly y: number;
  /** On a staggered isometric map, whose board is turned by 45°: which of its rows or columns are shifted. */
  readonly stagger?: { readonly axis: 'x' | 'y'; readonly index: 'odd' | 'even' };
}

/** How many half cells a staggered line lies from line 0. */
const shiftOf = (line: number, index: 'odd' | 'even'): number => (index === 'odd' ? 1 : -1) * (line & 1);

/**
 * Where a cell of the board is in Tiled.
 *
 * @example
 * ```ts
 * const { x, y } = toTiled(reading.frame, hero.at);
 * ```
 * @category Tiled
 */
export const toTiled = ({ x, y, stagger }: TiledFrame, cell: TiledCell): TiledCell => {
  const [u, v] = [cell.x + x, cell.y + y];
  if (stagger === undefined) return { x: u, y: v };

  // Both are in half cells on the screen.
  const [across, down] = [u - v, u + v];
  return stagger.axis === 'y'
    ? { x: (across - shiftOf(down, stagger.index)) / 2, y: down }
    : { x: across, y: (down - shiftOf(across, stagger.index)) / 2 };
};

/**
 * Where a cell of Tiled is on the board. It undoes {@link toTiled}.
 *
 * @category Tiled
 */
export const fromTiled = ({ x, y, stagger }: TiledFrame, cell: TiledCell): TiledCell => {
  if (stagger === undefined) return { x: cell.x - x, y: cell.y - y };

  const across = stagger.axis === 'y' ? 2 * cell.x + shiftOf(cell.y, stagger.index) : cell.x;
  const down = stagger.axis === 'x' ? 2 * cell.y + shiftOf(cell.x, stagger.index) : cell.y;
  return { x: (down + across) / 2 - x, y: (down - across) / 2 - y };
};
