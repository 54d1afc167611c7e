import fc from 'fast-check';
import { option as O } from 'fp-ts';
import * as G from 'tilemarch/grid';
import { describe, expect, test } from 'vitest';
import { deepFreeze } from '../freeze';
import { around, at, key, open, raggedGrid, raggedLevels, sketch, topologyName } from './arbitraries';

const digit = fc.nat(3);

/** A grid with edits to make: a value to set, which may be `null`, or `'remove'`. */
const gridWithEdits = raggedGrid<number | null>(digit).chain((grid) => {
  const edit = fc.tuple(around(grid), fc.oneof(digit, fc.constantFrom(null, 'remove' as const)));
  return fc.tuple(fc.constant(grid), fc.array(edit, { maxLength: 30, size: 'max' }));
});

const edited = <A>(grid: G.Grid<A>, edits: Array<[G.Position, A | 'remove']>) =>
  edits.reduce(
    (last, [where, value]) =>
      deepFreeze(value === 'remove' ? G.remove(last, where) : G.set(last, where, value)),
    grid,
  );

const everywhere = (grid: G.Grid<unknown>) =>
  G.entries(G.generate(G.shape(grid), () => 1)).map(([where]) => where);

const objectsIn = (value: unknown): unknown[] =>
  typeof value === 'object' && value !== null ? [value, ...Object.values(value).flatMap(objectsIn)] : [];

describe('building', () => {
  test('a grid holds exactly the cells of its levels, in reading order', () => {
    fc.assert(
      fc.property(topologyName, raggedLevels(digit), (name, levels) => {
        const grid = G.fromLevels(name, deepFreeze(levels));
        const cells = levels
          .flatMap((rows, z) => rows.flatMap((row, y) => row.map((value, x) => [at(x, y, z), value])))
          .filter(([, value]) => value !== null);
        expect(G.entries(grid)).toEqual(cells);
        expect(G.size(grid)).toBe(cells.length);
      }),
    );
  });

  test('the box fits the longest row and the tallest level', () => {
    const grid = G.fromLevels('hex-odd-q', [
      [[1], [2, null, 3, null]],
      [[], [], [4]],
    ]);
    expect(G.shape(grid)).toEqual({ topology: 'hex-odd-q', width: 4, height: 3, levels: 2 });
    expect(G.toLevels(G.fromRows('square4', [[0, ''], [false]]))).toEqual([
      [
        [0, ''],
        [false, null],
      ],
    ]);
  });

  test('fromLevels undoes toLevels', () => {
    fc.assert(
      fc.property(raggedGrid(digit), (grid) => {
        expect(G.fromLevels(G.shape(grid).topology, G.toLevels(grid))).toStrictEqual(grid);
      }),
    );
  });

  test('generate keeps nothing of the shape that it was given', () => {
    const scenario = { topology: 'square4' as const, width: 1, height: 1, levels: 1, name: 'Vale' };
    const grid = G.generate(scenario, () => '.');
    scenario.width = 5;
    expect(grid).toStrictEqual(open('square4', 1, 1));
  });

  test.each([-1, -0, 0.5, NaN, Infinity])('an extent of %d gives no cells', (width) => {
    const grid = G.generate({ topology: 'square4', width, height: 2.9, levels: 1 }, () => 1);
    expect(G.shape(grid)).toEqual({ topology: 'square4', width: 0, height: 2, levels: 1 });
    expect(G.entries(grid)).toEqual([]);
  });

  test('custom cell data survives save and load', () => {
    const cell = fc.record({
      bonus: fc.nat(),
      zone: fc.string(),
      tags: fc.array(fc.string(), { maxLength: 2 }),
    });
    fc.assert(
      fc.property(raggedGrid(cell.map((data) => ({ ...data }))), (grid) => {
        expect(JSON.parse(JSON.stringify(grid))).toStrictEqual(grid);
        expect(G.entries(structuredClone(grid))).toStrictEqual(G.entries(grid));
      }),
      { numRuns: 30 },
    );
  });
});

describe('cells', () => {
  test('set and remove act as on a Map that is confined to the box', () => {
    fc.assert(
      fc.property(gridWithEdits, ([start, edits]) => {
        const box = new Set(everywhere(start).map(key));
        const model = new Map(G.entries(start).map(([where, value]) => [key(where), value]));
        for (const [where, value] of edits) {
          if (value === 'remove') model.delete(key(where));
          else if (box.has(key(where))) model.set(key(where), value);
        }

        const grid = edited(start, edits);
        const asked = [...everywhere(grid), ...edits.map(([where]) => where)];
        expect(G.size(grid)).toBe(model.size);
        expect(asked.map((where) => [G.has(grid, where), G.get(grid, where), G.lookup(where)(grid)])).toEqual(
          asked
            .map(key)
            .map((k) => [model.has(k), model.get(k), model.has(k) ? O.some(model.get(k)) : O.none]),
        );
      }),
    );
  });

  test('equal contents give deeply equal grids, however they were made', () => {
    fc.assert(
      fc.property(gridWithEdits, ([start, edits]) => {
        const grid = edited(start, edits);
        const boxed = G.generate(G.shape(grid), (where) =>
          G.has(grid, where) ? [G.get(grid, where)] : null,
        );
        expect(G.map(([value]: unknown[]) => value)(boxed)).toStrictEqual(grid);
      }),
    );
  });

  test('changes equals a comparison of every position', () => {
    fc.assert(
      fc.property(gridWithEdits, ([before, edits]) => {
        const after = edited(before, edits);
        const differing = everywhere(before).filter((where) => G.get(before, where) !== G.get(after, where));
        expect(G.changes(before, after)).toEqual(differing);
        expect(G.changes(after, before)).toEqual(differing);
      }),
    );
  });

  test('changes tells a hole from a null, at every position', () => {
    const nulls = G.map(() => null)(open('square4', 10, 7));
    for (const where of everywhere(nulls)) expect(G.changes(nulls, G.remove(nulls, where))).toEqual([where]);
  });

  test('between grids of different shapes, every cell of either has changed', () => {
    const changed = G.changes(sketch('square4', 'a _\nb _'), open('square4', 40, 1));
    expect(changed).toEqual([...Array.from({ length: 40 }, (_, x) => at(x, 0)), at(0, 1)]);
  });

  test('what is not a whole position in the box is absent', () => {
    const grid = deepFreeze(G.generate({ topology: 'square8', width: 4, height: 4, levels: 2 }, () => '.'));
    for (const axis of ['x', 'y', 'z']) {
      for (const bad of [-1, 4, 0.5, NaN, Infinity, 2 ** 32]) {
        const where = { ...at(1, 1), [axis]: bad };
        expect([G.has(grid, where), G.get(grid, where)]).toEqual([false, undefined]);
        expect(G.set(grid, where, '#')).toBe(grid);
        expect(G.remove(grid, where)).toBe(grid);
      }
    }
  });

  test('an edit that changes nothing gives the same grid', () => {
    const grid = sketch('square4', 'a _');
    expect(G.set(grid, at(0, 0), 'a')).toBe(grid);
    expect(G.remove(grid, at(1, 0))).toBe(grid);
    expect(G.modifyAt(at(1, 0), () => 'b')(grid)).toBe(grid);
  });

  test('modifyAt changes one cell', () => {
    expect(G.modifyAt(at(1, 0), (cell: string) => `${cell}!`)(sketch('square4', 'a b'))).toEqual(
      sketch('square4', 'a b!'),
    );
  });

  test('set copies one path and shares the rest', () => {
    const before = open('square8', 144, 144);
    const after = G.set(before, at(70, 70), '#');
    const old = new Set(objectsIn(before));
    expect(objectsIn(after).filter((part) => !old.has(part))).toHaveLength(5);
    expect(G.shape(after)).toBe(G.shape(before));
  });
});
