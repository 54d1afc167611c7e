import fc from 'fast-check';
import * as G from 'tilemarch/grid';
import { describe, expect, test } from 'vitest';
import { around, at, gridWithTwoCells, key, open, raggedGrid, sketch, topologyName } from './arbitraries';
import { breadthFirst, stepsFrom } from './plain';

const terrain = fc.constantFrom('.', '.', '.', '#');
const isWall = (cell: string) => cell === '#';
const topologyOf = (grid: G.Grid<unknown>) => G.topology(G.shape(grid).topology);

describe('neighbours', () => {
  test('are the steps that lead to a cell, and each leads back', () => {
    fc.assert(
      fc.property(gridWithTwoCells(terrain), ({ grid, from }) => {
        const found = G.neighbours(grid, from);
        expect(found).toEqual(stepsFrom(topologyOf(grid))(from).filter((to) => G.has(grid, to)));
        for (const to of found) expect(G.neighbours(grid, to)).toContainEqual(from);
      }),
    );
  });
});

describe('distance', () => {
  test('equals the number of steps on an open board', () => {
    const coordinate = fc.nat(7);
    const cell = fc.tuple(coordinate, coordinate).map(([x, y]) => at(x, y));
    fc.assert(
      fc.property(topologyName, cell, cell, (name, from, to) => {
        const grid = open(name, 8, 8);
        expect(G.distance(grid, from, to)).toBe(
          breadthFirst(from, (c) => G.neighbours(grid, c)).get(key(to)),
        );
      }),
    );
  });
});

describe('within', () => {
  test('equals a filter of all cells by distance, wherever the centre is', () => {
    const cases = raggedGrid(terrain).chain((grid) => fc.tuple(fc.constant(grid), around(grid)));
    fc.assert(
      fc.property(cases, fc.constantFrom(-1, 0, 1, 1.5, 2, 3, 5, 1e9, NaN), ([grid, centre], radius) => {
        const cells = G.entries(grid).map(([cell]) => cell);
        expect(G.within(grid, centre, radius)).toEqual(
          cells.filter((c) => G.distance(grid, centre, c) <= radius),
        );
      }),
      { numRuns: 400 },
    );
  });

  test('an endless radius holds the level, and a fraction is the centre of nothing', () => {
    const grid = open('hex-odd-r', 3, 3);
    expect(G.within(grid, at(1, 1), Infinity)).toHaveLength(9);
    expect(G.within(grid, at(1.5, 1), 2)).toEqual([]);
  });
});

describe('lineOfSight', () => {
  test('is the same both ways, and holds when nothing on the line between is opaque', () => {
    fc.assert(
      fc.property(gridWithTwoCells(terrain), ({ grid, from, to }) => {
        const between = topologyOf(grid).line(from, to).slice(1, -1);
        const clear = from.z === to.z && between.every((cell) => G.get(grid, cell) !== '#');
        expect(G.lineOfSight(grid, from, to, isWall)).toBe(clear);
        expect(G.lineOfSight(grid, to, from, isWall)).toBe(clear);
      }),
      { numRuns: 300 },
    );
  });

  test('a wall is seen but hides what is behind it, and a hole does neither', () => {
    const grid = sketch('square4', '. _ . # .');
    const sees = (x: number) => G.lineOfSight(grid, at(0, 0), at(x, 0), (cell) => cell !== '.');
    expect([0, 1, 2, 3, 4].map(sees)).toEqual([true, false, true, true, false]);
    expect(G.lineOfSight(grid, at(1, 0), at(0, 0), isWall)).toBe(false);
    expect(G.lineOfSight(grid, at(0, 0), at(3, 0), (_, { x }) => x === 2)).toBe(false);
  });
});

describe('region', () => {
  test('equals a breadth-first search through the cells that belong', () => {
    fc.assert(
      fc.property(gridWithTwoCells(terrain), ({ grid, from }) => {
        const alike = (cell: G.Position) => G.get(grid, cell) === G.get(grid, from);
        const expected = breadthFirst(from, (cell) => G.neighbours(grid, cell).filter(alike));
        expect(G.region(grid, from, (_, cell) => alike(cell)).map(key)).toEqual([...expected.keys()]);
      }),
    );
  });

  test('ends at holes, and is empty if the start does not belong', () => {
    const grid = sketch('square8', '. # _ .');
    expect(G.region(grid, at(0, 0))).toEqual([at(0, 0), at(1, 0)]);
    expect(G.region(grid, at(0, 0), isWall)).toEqual([]);
    expect(G.region(grid, at(2, 0))).toEqual([]);
  });
});
