import * as G from '../grid';
import { cellsUnder, type Footprint, type Stage } from './piece';
import { type Id, restack, type Tile } from './tile';

type Board<P> = G.Grid<Tile<P>>;

/** Changes a tile, if there is one: a footprint may hang over a hole or the edge. */
/** What leaves a cell is nearly always on top, so the search starts there. */
const without = (ids: ReadonlyArray<Id>, id: Id): ReadonlyArray<Id> => {
  const at = ids.lastIndexOf(id);
  return at < 0 ? ids : ids.toSpliced(at, 1);
};

const alter = <P>(board: Board<P>, at: G.Position, change: (tile: Tile<P>) => Tile<P>): Board<P> => {
  const tile = G.get(board, at);
  return tile === undefined ? board : G.set(board, at, change(tile));
};

/** Puts an occupant and its footprint on the board (`+1`), or takes them off (`-1`). */
const mark = <P>(
  board: Board<P>,
  id: Id,
  at: G.Position,
  footprint: Footprint | undefined,
  sign: 1 | -1,
): Board<P> => {
  const stack = (ids: ReadonlyArray<Id>): ReadonlyArray<Id> => (sign === 1 ? [...ids, id] : without(ids, id));

  let tiles = alter(board, at, (tile) => restack(tile, stack(tile.occupants), tile.covered));
  for (const cell of cellsUnder(at, footprint ?? []))
    tiles = alter(tiles, cell, (tile) => restack(tile, tile.occupants, tile.covered + sign));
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

/** Puts many pieces on a board in order, changing each cell once however many stand on it. */
export const putAll = <P>(
  start: Board<P>,
  pieces: ReadonlyArray<{ readonly id: Id; readonly at: G.Position | null; readonly footprint: Footprint }>,
): Board<P> => {
  const { width, height } = G.shape(start);
  const cells = new Map<number, { readonly at: G.Position; readonly ids: Id[]; covered: number }>();
  const cellAt = (at: G.Position): { readonly ids: Id[]; covered: number } => {
    const key = (at.z * height + at.y) * width + at.x;
    const cell = cells.get(key) ?? { at, ids: [], covered: 0 };
    cells.set(key, cell);
    return cell;
  };
  for (const { id, at, footprint } of pieces) {
    if (at === null || !G.has(start, at)) continue;

    cellAt(at).ids.push(id);
    for (const under of cellsUnder(at, footprint)) if (G.has(start, under)) cellAt(under).covered++;
  }

  let board = start;
  for (const { at, ids, covered } of cells.values())
    board = alter(board, at, (tile) => restack(tile, tile.occupants.concat(ids), tile.covered + covered));
  return board;
};
