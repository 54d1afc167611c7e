import fc from 'fast-check';
import { option as O } from 'fp-ts';
import * as G from 'tilemarch/grid';
import { describe, expect, test } from 'vitest';
import { at, key, open, sketch } from './arbitraries';
import { dijkstra } from './plain';

const SIDE = 7;
const cost = (cell: number): number => cell;
const coordinate = fc.noBias(fc.nat(SIDE - 1));
const cell = fc.tuple(coordinate, coordinate).map(([x, y]) => at(x, y));

/** Most cells have the lowest price, so that the estimate is tight and the least excess in it costs a route. */
const prices = fc.array(fc.noBias(fc.constantFrom(2, 2, 2, 2, 3, Infinity)), {
  minLength: SIDE * SIDE,
  maxLength: SIDE * SIDE,
});
const link = fc.record({ from: cell, to: cell, cost: fc.constantFrom(0, 1, 3) });

describe('the estimate that guides a search never costs it the cheapest route', () => {
  test.each<[string, G.TopologyName, G.PathOptions<number>, number]>([
    ['where a diagonal is cheaper than a straight step', 'square8', { diagonal: 0.5 }, 0],
    ['where it is dearer', 'square8', { diagonal: 1.5 }, 0],
    ['where it is dearer and has a floor', 'square8', { diagonal: 1.5, cheapestStep: 3 }, 0],
    ['where the board has no diagonals', 'hex-odd-r', { diagonal: 2 }, 0],
    ['where links are shortcuts, some onto a blocked goal', 'square4', { blockedGoal: 1 }, 4],
    ['where a blocked goal is free', 'square8', { diagonal: 1.5, blockedGoal: 0 }, 0],
  ])('%s', (_where, topology, more, linked) => {
    const links = fc.array(link, { minLength: linked, maxLength: linked });
    fc.assert(
      fc.property(prices, cell, links, (prices, from, links) => {
        const shape = { topology, width: SIDE, height: SIDE, levels: 1 };
        const grid = G.generate(shape, ({ x, y }) => prices[y * SIDE + x]!);
        const options = { cost, links, ...more };
        const finder = G.pathfinder(options)(grid);
        const plain = dijkstra(grid, options, from);
        const goals = G.entries(grid).map(([goal]) => goal);
        expect(goals.map((to) => O.toUndefined(finder.path(from, to))?.cost)).toEqual(
          goals.map((to) => plain.get(key(to))),
        );
      }),
      { numRuns: 20 },
    );
  });
});

test('a link from or to what is no cell leads nowhere', () => {
  const links = [
    { from: at(0, 0), to: at(1, 0), cost: 1 },
    { from: at(0, 0), to: at(9, 9), cost: 1 },
    { from: at(1, 0), to: at(2, 0), cost: 1 },
  ];
  const reach = G.pathfinder({ links })(sketch('square4', '. _ .')).reach(at(0, 0));
  expect(reach.cells().map(key)).toEqual(['0,0,0']);
});

test('a stop is not passed to make a route straighter', () => {
  const finder = G.pathfinder({ stop: (_, { x, y }) => x === 1 && y === 1 })(open('square8', 3, 3));
  expect(O.toUndefined(finder.path(at(0, 1), at(2, 1)))?.cells.map(key)).not.toContain('1,1,0');
});
