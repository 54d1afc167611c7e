import { filed } from '../base/memo';
import type { Mutable } from '../base/mutable';
import * as G from '../grid';
import { alterOver, type Grid } from '../grid/grid';
import { indexOf } from '../grid/shape';
import { cellsUnder, type Footprint, type Piece, type Stage } from './piece';
import { emptyTile, type Id, restack, type Tile } from './tile';

type Board<P> = Grid<Tile<P>>;

/** What leaves a cell is nearly always on top, so the search starts there. */
const without = (ids: ReadonlyArray<Id>, id: Id): ReadonlyArray<Id> => {
  const at = ids.lastIndexOf(id);
  return at < 0 ? ids : ids.toSpliced(at, 1);
};

/** Lays a footprint on the board (`+1`), or lifts it (`-1`). It may hang over a hole or the edge. */
const cover = <P>(
  base: Board<P>,
  draft: Board<P>,
  at: G.Position,
  footprint: Footprint,
  sign: 1 | -1,
): Board<P> =>
  footprint.length === 0
    ? draft
    : cellsUnder(at, footprint).reduce(
        (board, cell) =>
          alterOver(base, board, cell, (tile) => restack(tile, tile.occupants, tile.covered + sign)),
        draft,
      );

/** The board with a piece taken from where it is, if anywhere, and set on a cell, if one is given. */
export const shifted = <P>(
  base: Board<P>,
  id: Id,
  { at: from, footprint = [] }: Pick<Piece, 'at' | 'footprint'>,
  to: G.Position | null,
): Board<P> => {
  let board = base;
  if (from) {
    board = alterOver(base, board, from, (tile) => restack(tile, without(tile.occupants, id), tile.covered));
    board = cover(base, board, from, footprint, -1);
  }
  if (to === null) return board;

  board = alterOver(base, board, to, (tile) => restack(tile, [...tile.occupants, id], tile.covered));
  return cover(base, board, to, footprint, 1);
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

  return stage.moved(world, id, null, shifted(stage.tiles(world), id, piece, null));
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

  return stage.moved(world, id, at, shifted(board, id, piece, at));
};

/**
 * Puts many pieces on an empty board in order, changing each cell once however many stand on it. Its tiles are not made by
 * `restack`: V8 would learn that those last, and put every step's tiles straight into its old generation.
 */
export const putAll = <P>(
  start: Board<P>,
  pieces: ReadonlyArray<{ readonly id: Id; readonly at: G.Position | null; readonly footprint: Footprint }>,
): Board<P> => {
  const stacks = new Map<number, Id[]>();
  let board = start;
  const own = (at: G.Position): Mutable<Tile<P>> | undefined => {
    board = alterOver(start, board, at, (tile) =>
      tile === G.get(start, at) ? emptyTile(tile.properties, tile) : tile,
    );
    return G.get(board, at);
  };
  for (const { id, at, footprint } of pieces) {
    const tile = at && own(at);
    if (!tile) continue;

    const stack = filed(stacks, indexOf(G.shape(start), at), () => []);
    stack.push(id);
    tile.occupants = stack;
    for (const cell of cellsUnder(at, footprint)) {
      const under = own(cell);
      if (under) under.covered++;
    }
  }
  return board;
};
