import fc from 'fast-check';
import * as G from 'tilemarch/grid';
import { describe, expect, test } from 'vitest';
import { anywhere, at, cellOf, key, open, sketch } from './arbitraries';

const isWall = (cell: string) => cell === '#';
const sorted = (cells: G.Position[]) => cells.map(key).sort();

const cave = (topology: G.TopologyName, side: number) =>
  fc
    .record({
      width: fc.noBias(fc.integer({ min: 1, max: side })),
      height: fc.noBias(fc.integer({ min: 1, max: side })),
      marks: fc.constantFrom('#_..', '#_........', `#${'.'.repeat(30)}`),
      picks: fc.infiniteStream(fc.noBias(fc.nat(999))),
    })
    .map(({ width, height, marks, picks }) =>
      G.generate({ topology, width, height, levels: 2 }, () => {
        const mark = marks[picks.next().value % marks.length]!;
        return mark === '_' ? null : mark;
      }),
    )
    .filter((grid) => G.size(grid) > 0);

const radius = fc.constantFrom(0, 1, 2.5, 6, 13, Infinity);

describe.each(G.TOPOLOGIES)('on %s', (topology) => {
  test('a field of view is the cells within the radius that have a line of sight, each once', () => {
    const scene = cave(topology, 24).chain((grid) => fc.tuple(fc.constant(grid), cellOf(grid)));
    fc.assert(
      fc.property(scene, radius, ([grid, from], radius) => {
        const plain = G.within(grid, from, radius).filter((to) => G.lineOfSight(grid, from, to, isWall));
        expect(sorted(G.fieldOfView(grid, from, radius, isWall))).toEqual(sorted(plain));
      }),
      { numRuns: 60 },
    );
  });

  test('two cells see each other, or neither sees the other', () => {
    fc.assert(
      fc.property(cave(topology, 9), radius, (grid, radius) => {
        const pairs = G.entries(grid).flatMap(([from]) =>
          G.fieldOfView(grid, from, radius, isWall).map((to) => [key(from), key(to)]),
        );
        expect(pairs.map(([a, b]) => `${a} ${b}`).sort()).toEqual(pairs.map(([a, b]) => `${b} ${a}`).sort());
      }),
      { numRuns: 15 },
    );
  });

  test('a long corridor is seen to its end', () => {
    for (const corridor of [open(topology, 5000, 1), open(topology, 1, 5000)]) {
      expect(G.fieldOfView(corridor, at(0, 0), Infinity, isWall)).toHaveLength(5000);
    }
  });
});

test('a wall is seen and hides what is behind it, and a hole hides nothing', () => {
  expect(G.fieldOfView(sketch('square4', '# _ . # .'), at(0, 0), 9, isWall)).toEqual([
    at(0, 0),
    at(2, 0),
    at(3, 0),
  ]);
});

test('nothing is seen from what is no cell, or within no radius', () => {
  const grid = sketch('square8', '. _ .');
  for (const from of [at(1, 0), at(-1, 0), at(0.5, 0), at(0, 0, 1)])
    expect(G.fieldOfView(grid, from, 3, isWall)).toEqual([]);
  for (const radius of [-1, NaN]) expect(G.fieldOfView(grid, at(0, 0), radius, isWall)).toEqual([]);
});

test('a key names one position, and gives it back', () => {
  expect(G.toKey(at(3, -0, 1))).toBe('3,0,1');
  fc.assert(fc.property(anywhere(), (at) => void expect(G.fromKey(G.toKey(at))).toEqual(at)));
  for (const text of ['', '0,0', '0,,0', 'a,b,c'])
    expect(G.has(open('square4', 2, 2), G.fromKey(text))).toBe(false);
});
