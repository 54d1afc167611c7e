import fc from 'fast-check';
import { option as O } from 'fp-ts';
import * as G from 'tilemarch/grid';
import { describe, expect, test } from 'vitest';
import { deepFreeze } from '../freeze';
import { around, at, cellOf, gridWithTwoCells, key, open, topologyName } from './arbitraries';
import { dijkstra, hopPrice, isPassable } from './plain';

type Options = G.PathOptions<number>;

// Prices are halves and quarters, whose sums are exact.
const palettes = [[2], [2, 2, 2, Infinity], [1, 2, 2, 3, 8, Infinity], [4, 4, 5, 6], [0, 0, 1, 0.5, -1, NaN]];

const steps: Array<NonNullable<Options['step']>> = [
  (_from, _to, _direction, usual) => usual,
  (from, to, _direction, usual) => (from.y === to.y && to.y % 3 === 0 ? 0.25 : usual),
  (_from, to, direction, usual) => (direction.startsWith('S') && to.x % 2 === 0 ? Infinity : usual + 1),
  (from, _to, direction) => [1, 3, -2, NaN, 2][(from.x + from.y + direction.length) % 5]!,
];

const optionsFor = (grid: G.Grid<number>): fc.Arbitrary<Options> => {
  const end = fc.oneof(cellOf(grid), cellOf(grid), around(grid));
  const link = fc.record({ from: end, to: end, cost: fc.constantFrom(0, 1, 3, 10, -1, NaN) });
  const optional = {
    pay: fc.constantFrom('entered', 'left'),
    diagonal: fc.constantFrom(1, 1.5, 1.5, 0.5, 2, 3, 0, -1, Infinity, NaN),
    cutCorners: fc.boolean(),
    step: fc.constantFrom(...steps),
    cheapestStep: fc.constantFrom(0, 0.25, 1, 2, 5, -1, Infinity, NaN),
    stop: fc.constantFrom<Options['stop']>(
      (_, { x, y }) => (x + 2 * y) % 5 === 0,
      (cell) => cell === 3,
    ),
    blockedGoal: fc.constantFrom(0, 1, 20, -1, NaN),
    links: fc.array(link, { maxLength: 6 }),
  };
  // Each option is left out half of the time, so that it is also tried alone.
  const entries = Object.entries(optional).map(([name, value]) => [name, fc.option(value, { freq: 2 })]);
  return fc
    .record(Object.fromEntries(entries))
    .map((drawn) => Object.fromEntries(Object.entries(drawn).filter(([, value]) => value !== null)))
    .map((drawn) => deepFreeze({ cost: (cell: number) => cell, ...drawn }));
};

const journeys = fc
  .constantFrom(...palettes)
  .chain((palette) => gridWithTwoCells(fc.constantFrom(...palette)))
  .chain((board) => optionsFor(board.grid).map((options) => ({ ...board, options })));

/** A path's cost, once it is known to be a real route between two cells at that cost. */
const audited = (
  grid: G.Grid<number>,
  options: Options,
  ends: G.Position[],
  path: O.Option<G.Path>,
): number => {
  if (O.isNone(path)) return Infinity;

  const { cells, cost } = path.value;
  const paid = cells.slice(1).reduce((sum, to, step) => sum + hopPrice(grid, options, cells[step]!, to), 0);
  const sound =
    key(cells[0]!) === key(ends[0]!) &&
    key(cells.at(-1)!) === key(ends[1]!) &&
    cells.every((cell) => G.has(grid, cell)) &&
    cells.slice(1, -1).every((cell) => isPassable(grid, options, cell)) &&
    new Set(cells.map(key)).size === cells.length &&
    paid === cost;
  if (!sound) expect.fail(`No route at ${cost}: ${cells.map(key).join(' ')}`);
  return cost;
};

describe('with any options, on ragged boards', () => {
  test('a path is a real route that costs what a plain Dijkstra says', () => {
    fc.assert(
      fc.property(journeys, ({ grid, options, from }) => {
        const finder = G.pathfinder(options)(grid);
        const plain = dijkstra(grid, options, from);
        const goals = G.entries(grid).map(([goal]) => goal);
        expect(goals.map((to) => audited(grid, options, [from, to], finder.path(from, to)))).toEqual(
          goals.map((to) => plain.get(key(to)) ?? Infinity),
        );
      }),
      { numRuns: 600 },
    );
  });

  test('the reachable set matches the budget exactly', () => {
    fc.assert(
      fc.property(
        journeys,
        fc.constantFrom(0, 2, 4, 7.5, 12, undefined),
        ({ grid, options, from }, budget) => {
          const reach = G.pathfinder(options)(grid).reach(from, budget);
          const plain = new Map(
            [...dijkstra(grid, options, from)].filter(([, cost]) => cost <= (budget ?? cost)),
          );
          const goals = G.entries(grid).map(([goal]) => goal);
          const costs = goals.map((to) => plain.get(key(to)) ?? Infinity);
          expect(goals.map(reach.costTo)).toEqual(costs);
          expect(goals.map((to) => audited(grid, options, [from, to], reach.pathTo(to)))).toEqual(costs);
          expect(reach.cells().map(key).sort()).toEqual([...plain.keys()].sort());
          expect(reach.cells().map(reach.costTo)).toEqual([...plain.values()]);
        },
      ),
      { numRuns: 300 },
    );
  });

  test('ties are stable: a path does not depend on what was searched before', () => {
    fc.assert(
      fc.property(journeys, ({ grid, options, from, to }) => {
        const used = G.pathfinder(options)(grid);
        used.path(to, from);
        used.reach(to, 5);
        expect(used.path(from, to)).toEqual(G.pathfinder(options)(grid).path(from, to));
      }),
    );
  });
});

test('a path on open ground is the straight line', () => {
  const cell = fc
    .tuple(fc.integer({ min: 1, max: 18 }), fc.integer({ min: 1, max: 18 }))
    .map(([x, y]) => at(x, y));
  const prices = fc.record({
    price: fc.constantFrom(1, 0.1, 100),
    diagonal: fc.constantFrom(1, Math.SQRT2, 2),
  });
  const boards = new Map(G.TOPOLOGIES.map((name) => [name, open(name, 20, 20)]));
  fc.assert(
    fc.property(topologyName, cell, cell, prices, (name, from, to, { price, diagonal }) => {
      const finder = G.pathfinder({ cost: () => price, diagonal })(boards.get(name)!);
      const line = G.topology(name).line(from, to);
      expect(O.toNullable(finder.path(from, to))?.cells).toEqual(line);
      expect(O.toNullable(finder.reach(from).pathTo(to))?.cells).toEqual(line);
    }),
    { numRuns: 200 },
  );
});
