import type { option as O } from 'fp-ts';
import { estimateTo } from './estimate';
import { type Grid, has } from './grid';
import { none, some } from '../base/option';
import type { PathOptions } from './path-options';
import type { Position } from './position';
import { emptyTree, search, type Tree } from './search';
import { indexOf, OUTSIDE, positionOf } from './shape';
import { straightRoute } from './straighten';
import { BLOCKED, type Terrain, terrainOf } from './terrain';

/**
 * A cheapest route.
 *
 * @category Paths
 */
export interface Path {
  /** From the start to the goal, both included. */
  readonly cells: ReadonlyArray<Position>;
  /** The sum of its steps' prices. */
  readonly cost: number;
}

/**
 * All that can be reached from one start on a budget. It stays valid whatever is searched afterwards.
 *
 * @category Paths
 */
export interface Reach {
  /** The cost of the cheapest route to a cell, or `Infinity` if it was not reached. */
  readonly costTo: (at: Position) => number;
  /** The cheapest route to a cell, if it was reached. */
  readonly pathTo: (at: Position) => O.Option<Path>;
  /** The cells that were reached, cheapest first, beginning with the start. */
  readonly cells: () => Position[];
}

/**
 * Searches one grid under one set of options. It remembers prices, so keep it for as long as the grid stands.
 *
 * @category Paths
 */
export interface Pathfinder {
  /** The cheapest route, if there is any. It is straight on open ground, and the same every time. */
  readonly path: (from: Position, to: Position) => O.Option<Path>;
  /** Every cell whose cheapest route costs no more than a budget, which by default has no limit. */
  readonly reach: (from: Position, budget?: number) => Reach;
}

const pathIn = (terrain: Terrain, tree: Tree, goal: number): O.Option<Path> => {
  const cost = tree.costs[goal] ?? Infinity;
  return cost === Infinity ? none : some({ cells: straightRoute(terrain, tree, goal), cost });
};

/**
 * Prepares to search a grid. No cell is priced before a search needs it.
 *
 * @example
 * ```ts
 * const finder = G.pathfinder({ cost: (cell) => (cell === '#' ? Infinity : 1), diagonal: Math.SQRT2 })(grid);
 * finder.path({ x: 0, y: 0, z: 0 }, { x: 9, y: 4, z: 0 }); // Option<{ cells, cost }>
 * finder.reach({ x: 0, y: 0, z: 0 }, 5).cells();
 * ```
 * @category Paths
 */
export const pathfinder =
  <A>(options: PathOptions<A> = {}) =>
  (grid: Grid<A>): Pathfinder => {
    const { shape } = grid;
    const terrain = terrainOf(grid, options);
    // A search takes its tree off this list, so a callback that searches too, or throws, spoils no other's.
    const spare: Tree[] = [];
    let straight: number | undefined;

    const path = (from: Position, to: Position): O.Option<Path> => {
      if (!has(grid, from) || !has(grid, to)) return none;

      const start = indexOf(shape, from);
      const goal = indexOf(shape, to);
      if (goal !== start && terrain.kindOf(goal) === BLOCKED && terrain.blockedGoal === Infinity) return none;

      const estimate = estimateTo(terrain, goal, (straight ??= terrain.cheapestStep()));
      const tree = spare.pop() ?? emptyTree(shape);
      const touched = search(terrain, tree, start, goal, Infinity, estimate);
      const found = pathIn(terrain, tree, goal);
      // Only what was touched is emptied, so a short path takes no longer on a large map.
      for (const index of touched) {
        tree.marks[index] = 0;
        tree.costs[index] = Infinity;
      }
      spare.push(tree);
      return found;
    };

    const reach = (from: Position, budget = Infinity): Reach => {
      const tree = emptyTree(shape);
      const settled =
        has(grid, from) && budget >= 0
          ? search(terrain, tree, indexOf(shape, from), OUTSIDE, budget, () => 0)
          : [];
      return {
        costTo: (at) => tree.costs[indexOf(shape, at)] ?? Infinity,
        pathTo: (at) => pathIn(terrain, tree, indexOf(shape, at)),
        cells: () => settled.map((index) => positionOf(shape, index)),
      };
    };

    return { path, reach };
  };
