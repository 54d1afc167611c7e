import type { Grid, Position } from '../grid';
import type { Id, Tile } from './tile';

/**
 * The cells that a large object blocks, as columns and rows to add to its position.
 *
 * @category Tiles
 */
export type Footprint = ReadonlyArray<readonly [dx: number, dy: number]>;

/**
 * The little that tiles need to know of an object.
 *
 * @category Arrival
 */
export interface Piece {
  /** The tile that it occupies, if any. For a large object this is its entrance. */
  readonly at: Position | null;
  /** Only a mobile piece may arrive. */
  readonly mobile: boolean;
  /** Only an active piece may arrive or be visited. */
  readonly active: boolean;
  /** It is gone from the game. */
  readonly erased: boolean;
  /** The cells that it blocks. None by default. Change it only while the piece is on no tile. */
  readonly footprint?: Footprint;
  /** It takes up none of a tile's capacity, which would give it away. */
  readonly hidden?: boolean;
  /** Something that lies on the ground: see `Arrivals.pickups`. */
  readonly pickup?: boolean;
}

/**
 * How to read and write tiles and pieces in a world `W`, which may have any shape.
 *
 * @category Arrival
 */
export interface Stage<W, Properties> {
  /** The world's board. */
  readonly tiles: (world: W) => Grid<Tile<Properties>>;
  /** Describes an object, erased or not. `undefined` if the world never had it. */
  readonly piece: (world: W, id: Id) => Piece | undefined;
  /** Records a piece's new place together with the board that agrees with it. */
  readonly moved: (world: W, id: Id, at: Position | null, tiles: Grid<Tile<Properties>>) => W;
}

/**
 * The cells that a footprint blocks when its owner is at a position.
 *
 * @category Tiles
 */
export const cellsUnder = (at: Position, footprint: Footprint): ReadonlyArray<Position> =>
  footprint.map(([dx, dy]) => ({ x: at.x + dx, y: at.y + dy, z: at.z }));
