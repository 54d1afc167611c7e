/* eslint-disable @typescript-eslint/no-non-null-assertion -- Both ends of a stretch are in the branch. */
import { along, distance } from './figures';
import { moveBetween } from './lattice';
import type { Position } from './position';
import type { Tree } from './search';
import { indexOf, OUTSIDE, positionOf } from './shape';
import { OPEN, type Terrain } from './terrain';

/** Sums of the same prices in another order differ by less than this part of them. */
const ROUNDING = 1e-12;

/** The cells after `a` on the line to `b`, if a route may walk it for no more than an allowance. */
const walkLine = (terrain: Terrain, a: Position, b: Position, allowance: number): Position[] | undefined => {
  const { shape, lattice } = terrain;
  const steps = distance(lattice, a, b);
  if (steps === Infinity) return undefined;

  const cells: Position[] = [];
  for (let from = a, step = 1, paid = 0; step <= steps; step++) {
    const to = along(lattice, a, b, step, steps);
    const index = indexOf(shape, to);
    if (index === OUTSIDE || (step < steps && terrain.kindOf(index) !== OPEN)) return undefined;

    // Over free steps a line could cross another part of the route, and make a loop.
    const price = terrain.stepPrice(indexOf(shape, from), index, moveBetween(lattice, from, to)!);
    paid += price;
    if (price === 0 || paid > allowance) return undefined;

    cells.push(to);
    from = to;
  }
  return cells;
};

/**
 * The route to a cell that was reached. Of the many that cost the same, a search finds one by accident of order.
 * This takes the straight line wherever that costs no more: for the whole route, or else for each half.
 */
export const straightRoute = (terrain: Terrain, { costs, parents }: Tree, goal: number): Position[] => {
  const branch: number[] = [];
  for (let at = goal; at !== OUTSIDE; at = parents[at]!) branch.push(at);
  const found = branch.reverse().map((index) => positionOf(terrain.shape, index));

  // The cells after the first of a stretch of the branch.
  const follow = (first: number, last: number): Position[] => {
    const allowance = costs[branch[last]!]! * (1 + ROUNDING) - costs[branch[first]!]!;
    const cells =
      last - first < 2
        ? found.slice(first + 1, last + 1)
        : walkLine(terrain, found[first]!, found[last]!, allowance);
    const middle = (first + last) >> 1;
    return cells ?? follow(first, middle).concat(follow(middle, last));
  };

  return found.slice(0, 1).concat(follow(0, branch.length - 1));
};
