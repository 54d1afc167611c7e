/* eslint-disable @typescript-eslint/no-non-null-assertion --
   The arrays have an item for every cell of the layout, and are read only at the numbers of its cells. */
import type { Position } from '../../grid';
import { type Layout, numberOf } from './field';

// A field is small and changes with every action, so preparing a pathfinder would cost more than these searches.

/** The position of a cell's number. */
export const positionOf = (layout: Layout, cell: number): Position => layout.positions[cell]!;

/** The numbers of the cells that touch a cell. */
export const neighboursOf = (layout: Layout, cell: number): ReadonlyArray<number> => layout.neighbours[cell]!;

/**
 * For each cell, the least cost from any of some starts, or `Infinity` if that is over the budget. A step pays the
 * price of the cell that it enters. No way leads on from one of the `stops`.
 */
export const flood = (
  layout: Layout,
  prices: ReadonlyArray<number>,
  starts: ReadonlyArray<readonly [cell: number, cost: number]>,
  budget: number,
  stops?: ReadonlyArray<number>,
): number[] => {
  const costs = layout.unreached.slice();

  const queue = starts.map(([cell]) => cell);
  for (const [cell, cost] of starts) costs[cell] = cost;

  // A cell that gets cheaper is queued again. On even ground none does.
  for (const from of queue) {
    const paid = costs[from]!;
    if (paid + layout.cheapestStep > budget || stops?.includes(from)) continue;

    for (const to of layout.neighbours[from]!) {
      const cost = paid + prices[to]!;
      if (cost > budget || cost >= costs[to]!) continue;

      costs[to] = cost;
      queue.push(to);
    }
  }
  return costs;
};

interface Lead {
  readonly cell: number;
  readonly cost: number;
  /** The least that a whole route through here can cost. */
  readonly bound: number;
  readonly previous: Lead | null;
}

/** Of equally good leads the latest is taken, which is the furthest along. */
const takeBest = (leads: Lead[]): Lead => {
  let best = leads.length - 1;
  for (let at = best - 1; at >= 0; at--) if (leads[at]!.bound < leads[best]!.bound) best = at;

  const lead = leads[best]!;
  leads[best] = leads.at(-1)!;
  leads.pop();
  return lead;
};

/** A cheapest route with both of its ends, or `null` if there is none within the budget. This is A*. */
export const route = (
  layout: Layout,
  price: (at: Position) => number,
  from: Position,
  goal: Position,
  budget: number,
  stops?: ReadonlyArray<number>,
): Position[] | null => {
  const { positions, neighbours, topology, cheapestStep } = layout;
  const end = numberOf(layout, goal);
  const costs = layout.unreached.slice();
  const leads: Lead[] = [{ cell: numberOf(layout, from), cost: 0, bound: 0, previous: null }];
  costs[numberOf(layout, from)] = 0;

  while (leads.length > 0) {
    const lead = takeBest(leads);
    if (lead.cell === end) {
      const path: Position[] = [];
      for (let step: Lead | null = lead; step !== null; step = step.previous)
        path.push(positions[step.cell]!);
      return path.reverse();
    }
    if (lead.cost > costs[lead.cell]! || stops?.includes(lead.cell)) continue;

    for (const cell of neighbours[lead.cell]!) {
      if (lead.cost + cheapestStep >= costs[cell]!) continue;

      const cost = lead.cost + price(positions[cell]!);
      const bound = cost + topology.distance(positions[cell]!, goal) * cheapestStep;
      if (bound > budget || cost >= costs[cell]!) continue;

      costs[cell] = cost;
      leads.push({ cell, cost, bound, previous: lead });
    }
  }
  return null;
};
