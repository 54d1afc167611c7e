/* eslint-disable @typescript-eslint/no-non-null-assertion --
   The arrays have an item for every position, and are read only at indexes that are in the box. */
import type { Estimate } from './estimate';
import { pop, push } from './heap';
import { movesAt } from './lattice';
import { OUTSIDE, positionOf, type Shape, volume } from './shape';
import { BLOCKED, OPEN, type Terrain } from './terrain';

/** The cheapest routes from one start. A cell that no route has come to costs `Infinity`. */
export interface Tree {
  /** 1 where the cost is final. */
  readonly marks: Uint8Array;
  readonly costs: Float64Array;
  readonly parents: Int32Array;
}

export const emptyTree = (shape: Shape): Tree => ({
  marks: new Uint8Array(volume(shape)),
  costs: new Float64Array(volume(shape)).fill(Infinity),
  parents: new Int32Array(volume(shape)),
});

/**
 * A*, which is Dijkstra's search when the estimate is 0, in an empty tree. With `OUTSIDE` for a goal it goes
 * everywhere. It lists the cells as it settled them, and after those the cells that were still queued at the goal.
 */
export const search = (
  { shape, lattice, kindOf, stepPrice, prices, share, isPlain, diagonal, links, blockedGoal }: Terrain,
  { marks, costs, parents }: Tree,
  start: number,
  goal: number,
  budget: number,
  estimate: Estimate,
): number[] => {
  const { width, height } = shape;
  // The queue. Ranks begin with a float, so that their array never has to change its layout.
  const ranks = [Infinity];
  const items = [start];
  let queued = 0;
  const settled: number[] = [];

  // A cell that gets cheaper is queued again, and its older entry is skipped when it comes up.
  const offer = (from: number, to: number, x: number, y: number, cost: number): void => {
    if (cost > budget || cost >= costs[to]!) return;

    costs[to] = cost;
    parents[to] = from;
    push(ranks, items, queued++, to, cost + estimate(to, x, y));
  };

  offer(OUTSIDE, start, 0, 0, 0);
  while (queued > 0) {
    const from = pop(ranks, items, queued--);
    if (marks[from]) continue;

    marks[from] = 1;
    settled.push(from);
    if (from === goal) return settled.concat(items);
    if (kindOf(from) !== OPEN && from !== start) continue;

    const paid = costs[from]!;
    const { x, y } = positionOf(shape, from);
    const moves = movesAt(lattice, x, y);
    for (let side = 0; side < moves.length; side++) {
      const move = moves[side]!;
      const toX = x + move.dx;
      const toY = y + move.dy;
      if (toX < 0 || toX >= width || toY < 0 || toY >= height) continue;

      // Mispredicted branches are most of a search's time, so one test turns away blocked cells and cheaper ones.
      // A blocked cell at a share of 0 gives NaN. It goes on to be priced, as does a cell that has no price yet.
      const to = from + move.dy * width + move.dx;
      const least = paid + prices[to]! * share * (move.diagonal ? diagonal : 1);
      if (least >= costs[to]! || marks[to]) continue;

      offer(from, to, toX, toY, isPlain && least > paid ? least : paid + stepPrice(from, to, move));
    }

    if (links.size === 0) continue;
    for (const [to, cost] of links.get(from) ?? []) {
      const { x, y } = positionOf(shape, to);
      if (!marks[to]) offer(from, to, x, y, paid + (kindOf(to) === BLOCKED ? cost + blockedGoal : cost));
    }
  }
  return settled;
};
