/* eslint-disable @typescript-eslint/no-non-null-assertion --
   The arrays have an item for every position, and are read only at indexes that are in the box. */
import type { Estimate } from './estimate';
import { emptyHeap, pop, push } from './heap';
import { movesAt } from './lattice';
import { OUTSIDE, positionOf } from './shape';
import { BLOCKED, exitPrice, kindOf, MISSING, OPEN, stepPrice, type Terrain } from './terrain';

const UNSEEN = 0;
const QUEUED = 1;
const SETTLED = 2;

/** The cheapest routes from one start. A cost and a parent mean something only where the cell is marked. */
export interface Tree {
  readonly marks: Uint8Array;
  readonly costs: Float64Array;
  readonly parents: Int32Array;
}

export const emptyTree = ({ kinds: { length } }: Terrain): Tree => ({
  marks: new Uint8Array(length),
  costs: new Float64Array(length),
  parents: new Int32Array(length),
});

/** The cost of the cheapest route to an index, which may be `OUTSIDE`. `Infinity` if none was found. */
export const costIn = ({ marks, costs }: Tree, index: number): number =>
  marks[index] === SETTLED ? costs[index]! : Infinity;

/** The indexes from the start to a cell that was reached. */
export const branchTo = ({ parents }: Tree, index: number): number[] => {
  const branch: number[] = [];
  for (let at = index; at !== OUTSIDE; at = parents[at]!) branch.push(at);
  return branch.reverse();
};

/** Where a search starts, and when it is over. */
export interface Quest {
  readonly start: number;
  /** `OUTSIDE` to go everywhere. */
  readonly goal: number;
  /** Finite, so that a forbidden step is never within it. */
  readonly budget: number;
  readonly estimate: Estimate;
}

/** A*, which is Dijkstra's search when the estimate is 0. Overwrites the tree, and lists the cells as it settled them. */
export const search = (terrain: Terrain, tree: Tree, { start, goal, budget, estimate }: Quest): number[] => {
  const { shape, lattice, exits } = terrain;
  const { width, height } = shape;
  const { marks, costs, parents } = tree;
  const closed = terrain.blockedGoal === Infinity ? BLOCKED : MISSING;
  const frontier = emptyHeap();
  const settled: number[] = [];

  // A cell that gets cheaper is queued again, and its older entry is skipped when it comes up.
  const offer = (from: number, to: number, x: number, y: number, cost: number): void => {
    if (cost > budget || (marks[to] !== UNSEEN && cost >= costs[to]!)) return;

    marks[to] = QUEUED;
    costs[to] = cost;
    parents[to] = from;
    push(frontier, to, cost + estimate(to, x, y));
  };

  marks.fill(UNSEEN);
  offer(OUTSIDE, start, 0, 0, 0);
  while (frontier.size > 0) {
    const from = pop(frontier);
    if (marks[from] === SETTLED) continue;

    marks[from] = SETTLED;
    settled.push(from);
    if (from === goal) break;
    if (kindOf(terrain, from) !== OPEN && from !== start) continue;

    const paid = costs[from]!;
    const { x, y } = positionOf(shape, from);
    for (const move of movesAt(lattice, x, y)) {
      const toX = x + move.dx;
      const toY = y + move.dy;
      if (toX < 0 || toX >= width || toY < 0 || toY >= height) continue;

      const to = from + move.dy * width + move.dx;
      if (marks[to] === SETTLED || kindOf(terrain, to) >= closed) continue;

      offer(from, to, toX, toY, paid + stepPrice(terrain, from, to, move));
    }

    if (exits.size === 0) continue;
    for (const exit of exits.get(from) ?? []) {
      const { x, y } = positionOf(shape, exit.to);
      if (marks[exit.to] !== SETTLED) offer(from, exit.to, x, y, paid + exitPrice(terrain, exit));
    }
  }
  return settled;
};
