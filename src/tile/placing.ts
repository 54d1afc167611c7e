import * as G from '../grid';
import { cellsUnder, type Footprint, type Stage } from './piece';
import { type Id, restack, type Tile } from './tile';

/** Puts an occupant and its footprint on the board (`+1`), or takes them off (`-1`). */
const mark = <P>(
  board: G.Grid<Tile<P>>,
  id: Id,
  at: G.Position,
  footprint: Footprint | undefined,
  sign: 1 | -1,
): G.Grid<Tile<P>> => {
  const entrance = G.get(board, at);
  if (entrance === undefined) return board;

  const { occupants, covered } = entrance;
  const stack = sign > 0 ? [...occupants, id] : occupants.filter((other) => other !== id);
  let tiles = G.set(board, at, restack(entrance, stack, covered));
  for (const cell of cellsUnder(at, footprint ?? [])) {
    const tile = G.get(tiles, cell);
    if (tile !== undefined) tiles = G.set(tiles, cell, restack(tile, tile.occupants, tile.covered + sign));
  }
  return tiles;
};

/**
 * Takes a piece off the board, wherever it is in its stack, and frees the cells under it. A piece that is on no
 * tile is left alone.
 *
 * @category Arrival
 */
export const leave = <W, P>(stage: Stage<W, P>, world: W, id: Id): W => {
  const piece = stage.piece(world, id);
  if (!piece?.at) return world;

  return stage.moved(world, id, null, mark(stage.tiles(world), id, piece.at, piece.footprint, -1));
};

/**
 * Sets a piece on top of a tile with no visit and no questions: for setting a board up, and for the far end of
 * a jump. Nothing happens if the piece is erased or the tile does not exist.
 *
 * @category Arrival
 */
export const put = <W, P>(stage: Stage<W, P>, world: W, id: Id, at: G.Position): W => {
  const piece = stage.piece(world, id);
  const board = stage.tiles(world);
  if (piece === undefined || piece.erased || !G.has(board, at)) return world;

  const vacated = piece.at === null ? board : mark(board, id, piece.at, piece.footprint, -1);
  return stage.moved(world, id, at, mark(vacated, id, at, piece.footprint, 1));
};
