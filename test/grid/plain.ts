// The slow and obvious versions that the grid is compared with.
import * as G from 'tilemarch/grid';
import { key } from './arbitraries';

/** The number of steps to everything within a limit, by breadth-first search. */
export const breadthFirst = (
  start: G.Position,
  next: (from: G.Position) => ReadonlyArray<G.Position>,
  limit = Infinity,
): Map<string, number> => {
  const steps = new Map([[key(start), 0]]);
  const queue = [start];
  for (const from of queue) {
    const taken = steps.get(key(from))!;
    if (taken >= limit) break;
    for (const to of next(from)) {
      if (steps.has(key(to))) continue;
      steps.set(key(to), taken + 1);
      queue.push(to);
    }
  }
  return steps;
};

export const stepsFrom = (topology: G.Topology) => (from: G.Position) =>
  topology.directions.map((direction) => topology.step(from, direction));

const sane = (price: number): number => (Number.isNaN(price) ? Infinity : Math.max(0, price));

/** The price of going straight from one cell to another, by a step or a link, as the manual states it. */
export const hopPrice = <A>(
  grid: G.Grid<A>,
  options: G.PathOptions<A>,
  from: G.Position,
  to: G.Position,
): number => {
  const topology = G.topology(G.shape(grid).topology);
  const price = (at: G.Position) =>
    G.has(grid, at) ? sane(options.cost?.(G.get(grid, at)!, at) ?? 1) : Infinity;
  const blocked = price(to) === Infinity;
  const ending = sane(options.blockedGoal ?? Infinity);

  const byStep = (): number => {
    const direction = topology.direction(from, to);
    if (direction === undefined) return Infinity;

    const diagonal = topology.isDiagonal(direction);
    const corners = [price({ ...from, x: to.x }), price({ ...from, y: to.y })];
    if (diagonal && options.cutCorners === false && corners.includes(Infinity)) return Infinity;

    const paid = options.pay === 'left' && price(from) < Infinity ? from : to;
    const factor = diagonal ? sane(options.diagonal ?? 1) : 1;
    const usual = sane((blocked ? ending : price(paid)) * factor);
    if (usual === Infinity) return Infinity;

    const asked = sane(options.step?.(from, to, direction, usual) ?? usual);
    const least = Number.isFinite(options.cheapestStep) ? sane(options.cheapestStep!) : 0;
    return blocked ? asked : Math.max(asked, least * Math.min(factor, options.step ? 1 : 2));
  };

  const byLinks = (options.links ?? [])
    .filter((link) => G.samePosition(link.from, from) && G.samePosition(link.to, to))
    .map((link) => sane(link.cost) + (blocked ? ending : 0));
  return Math.min(byStep(), ...byLinks);
};

/** Whether a route may go on from a cell that it entered. */
export const isPassable = <A>(grid: G.Grid<A>, options: G.PathOptions<A>, at: G.Position): boolean => {
  const cell = G.get(grid, at)!;
  return sane(options.cost?.(cell, at) ?? 1) < Infinity && !options.stop?.(cell, at);
};

/** The cost of every cell that can be reached, by Dijkstra's search with no heap. */
export const dijkstra = <A>(
  grid: G.Grid<A>,
  options: G.PathOptions<A>,
  start: G.Position,
): Map<string, number> => {
  const settled = new Map<string, number>();
  const queue = [{ at: start, cost: 0 }];
  while (queue.length > 0) {
    const { at, cost } = queue.sort((a, b) => b.cost - a.cost).pop()!;
    if (cost === Infinity || settled.has(key(at))) continue;

    settled.set(key(at), cost);
    if (at !== start && !isPassable(grid, options, at)) continue;

    const linked = (options.links ?? []).map((link) => link.to).filter((to) => G.has(grid, to));
    for (const to of [...G.neighbours(grid, at), ...linked])
      if (!settled.has(key(to))) queue.push({ at: to, cost: cost + hopPrice(grid, options, at, to) });
  }
  return settled;
};
