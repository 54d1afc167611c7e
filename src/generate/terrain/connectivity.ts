import { ranked } from '../chance';
import { type Area, type Canvas, type Cell, isOpen, type Use } from './canvas';

/** A dead end of up to so many cells is filled in instead of kept open. */
const LARGEST_SCRAP = 5;

/**
 * The scraps of ground that blocking some cells would cut off from an area's open piece, or `undefined` if it
 * would cut off more, or a `path`. A way round that takes over `effort` cells to find counts as none.
 */
export const cutOff = (
  canvas: Canvas,
  area: Area | undefined,
  blocked: ReadonlyArray<Cell>,
  effort: number,
): Cell[] | undefined => {
  const { stride } = canvas;
  const gone = ++canvas.clock;
  const beside = ++canvas.clock;
  for (const cell of blocked) cell.mark = gone;

  const edge: Cell[] = [];
  for (const cell of blocked)
    for (let side = 0; side < cell.around.length && isOpen(cell); side += stride) {
      const next = cell.around[side];
      if (next === undefined || next.area !== area || !isOpen(next) || next.mark >= gone) continue;
      next.mark = beside;
      edge.push(next);
    }

  const scraps: Cell[] = [];
  let unseen = edge.length;
  let hasMainPiece = false;
  for (const start of edge) {
    if (start.mark !== beside) continue;

    const mark = (start.mark = ++canvas.clock);
    const piece = [start];
    let joinsMainPiece = false;
    unseen--;
    for (const cell of piece) {
      if (unseen === 0 && !hasMainPiece) return scraps;
      for (let side = 0; side < cell.around.length; side += stride) {
        const next = cell.around[side];
        if (next === undefined || next.area !== area || !isOpen(next) || next.mark === gone) continue;
        if (next.mark > beside) joinsMainPiece ||= next.mark !== mark;
        else {
          if (next.mark === beside) unseen--;
          next.mark = mark;
          piece.push(next);
        }
      }
      if (joinsMainPiece || piece.length > effort) break;
    }

    canvas.budget.left -= piece.length / 20;
    if (joinsMainPiece) continue;
    if (piece.length <= LARGEST_SCRAP && piece.every(({ use }) => use === 'free')) scraps.push(...piece);
    else if (hasMainPiece) return undefined;
    else hasMainPiece = true;
  }
  return scraps;
};

/** Gives a use to the cells whose height is above 0, highest first, as far as that cuts no area in two. */
export const fill = (
  canvas: Canvas,
  cells: ReadonlyArray<Cell>,
  use: Use,
  height: (cell: Cell) => number,
): void => {
  const raised: Array<{ readonly cell: Cell; readonly rank: number }> = [];
  for (const cell of cells) {
    const rank = -height(cell);
    if (rank < 0) raised.push({ cell, rank });
  }
  for (const { cell } of ranked(raised, ({ rank }) => rank)) {
    const scraps = cutOff(canvas, cell.area, [cell], 40);
    if (scraps === undefined) continue;

    cell.use = use;
    for (const scrap of scraps) scrap.use = 'thicket';
  }
};

/** The pieces that some cells form, joined by sides. */
export const piecesOf = (canvas: Canvas, cells: ReadonlyArray<Cell>): Cell[][] => {
  const waiting = ++canvas.clock;
  for (const cell of cells) cell.mark = waiting;

  const pieces: Cell[][] = [];
  for (const start of cells) {
    if (start.mark !== waiting) continue;

    const piece = [start];
    start.mark = 0;
    for (const cell of piece)
      for (let side = 0; side < cell.around.length; side += canvas.stride) {
        const next = cell.around[side];
        if (next?.mark !== waiting) continue;
        next.mark = 0;
        piece.push(next);
      }
    pieces.push(piece);
  }
  return pieces;
};
