import type { Position } from 'tilemarch/grid';
import { type Layout, outlined } from '../layout';
import type { Pen } from './shapes';

/** Tints and outlines some cells. */
export const mark = (
  pen: Pen,
  layout: Layout,
  cells: ReadonlyArray<Position>,
  fill: string,
  edge: string,
): void => {
  const path = outlined(cells.map(layout.corners));
  [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [fill, edge, 2];
  pen.fill(path);
  pen.stroke(path);
};
