/**
 * Tiles, and the pure reducer that brings a piece onto one. It works on a world of any shape.
 *
 * @module tilemarch/tile
 */
export type { Arrival, Arrivals, Continuation, Settled, Visit } from './arrival';
export { arrive, resume } from './arrive';
export { cellsUnder, type Footprint, type Piece, type Stage } from './piece';
export { leave, put } from './placing';
export { emptyTile, type Id, isBlocked, type Tile } from './tile';
