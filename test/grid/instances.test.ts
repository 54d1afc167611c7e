import fc from 'fast-check';
import {
  either as E,
  function as F,
  identity,
  number,
  option as O,
  readonlyArray as A,
  state as S,
  string,
} from 'fp-ts';
import * as G from 'tilemarch/grid';
import { describe, expect, test } from 'vitest';
import { at, gridWithTwoCells, key, open, raggedGrid, sketch } from './arbitraries';

const grids = raggedGrid(fc.nat(9), 5);
const law = (name: string, holds: (grid: G.Grid<number>) => void) =>
  test(name, () =>
    fc.assert(
      fc.property(grids, (grid) => void holds(grid)),
      { numRuns: 50 },
    ),
  );

const values = <T>(grid: G.Grid<T>) => G.entries(grid).map(([, value]) => value);
const label = (where: G.Position, n: number) => `${key(where)}=${n};`;
const labels = (grid: G.Grid<number>) => G.entries(grid).map(([where, n]) => label(where, n));
const isEven = (n: number) => n % 2 === 0;
const half = (n: number) => (isEven(n) ? O.some(n / 2) : O.none);
const sort = (n: number) => (isEven(n) ? E.right(n / 2) : E.left(`${n}`));
const onEvenSum = ({ x }: G.Position, n: number) => isEven(x + n);

describe('Functor', () => {
  const { map, mapWithIndex } = G.FunctorWithIndex;

  law('identity', (grid) => expect(G.Functor.map(grid, F.identity)).toStrictEqual(grid));

  law('composition, through null and undefined too', (grid) => {
    const f = (n: number) => [null, undefined, n][n % 3];
    expect(map(map(grid, f), String)).toStrictEqual(map(grid, F.flow(f, String)));
  });

  law('mapping to null deletes nothing', (grid) => {
    expect(G.entries(map(grid, () => null))).toEqual(G.entries(grid).map(([where]) => [where, null]));
  });

  law('the index is the position', (grid) => expect(values(mapWithIndex(grid, label))).toEqual(labels(grid)));
});

describe('Foldable', () => {
  const folds = G.FoldableWithIndex;

  law('every fold agrees with the list of values', (grid) => {
    const text = values(grid).join('');
    expect(G.Foldable.reduce(grid, '>', (sum, n) => sum + n)).toBe(`>${text}`);
    expect(G.Foldable.reduceRight(grid, '<', (n, sum) => n + sum)).toBe(`${text}<`);
    expect(G.Foldable.foldMap(string.Monoid)(grid, String)).toBe(text);
  });

  law('every indexed fold agrees with the list of entries', (grid) => {
    const text = labels(grid).join('');
    expect(folds.reduceWithIndex(grid, '>', (where, sum, n) => sum + label(where, n))).toBe(`>${text}`);
    expect(folds.reduceRightWithIndex(grid, '<', (where, n, sum) => label(where, n) + sum)).toBe(`${text}<`);
    expect(folds.foldMapWithIndex(string.Monoid)(grid, label)).toBe(text);
  });
});

describe('Traversable', () => {
  const { traverse, traverseWithIndex, sequence } = G.TraversableWithIndex;
  const small = (n: number) => (n < 9 ? E.right(n + 1) : E.left('nine'));
  const logged =
    (text: string) =>
    (log: string): [string, string] => [text, log + text];

  law('identity', (grid) => {
    expect(G.Traversable.traverse(identity.Applicative)(grid, String)).toStrictEqual(G.map(String)(grid));
  });

  law('naturality', (grid) => {
    expect(O.fromEither(traverse(E.Applicative)(grid, small))).toStrictEqual(
      traverse(O.Applicative)(grid, F.flow(small, O.fromEither)),
    );
  });

  law('composition', (grid) => {
    const some = (n: number) => (n === 5 ? O.none : O.some(n));
    const both = {
      URI: 'both',
      of: F.flow(O.some, E.right),
      map: (fa, f) => E.Functor.map(fa, O.map(f)),
      ap: (fab, fa) =>
        E.Apply.ap(
          E.Functor.map(fab, (f) => (a) => O.Apply.ap(f, a)),
          fa,
        ),
    };
    expect(traverse(both)(grid, F.flow(small, E.map(some)))).toStrictEqual(
      F.pipe(grid, G.traverse(E.Applicative)(small), E.map(G.traverse(O.Applicative)(some))),
    );
  });

  law('effects run in reading order, and each answer goes to its cell', (grid) => {
    const expected = [G.mapWithIndex(label)(grid), labels(grid).join('')];
    const effect = F.flow(label, logged);
    expect(traverseWithIndex(S.Applicative)(grid, effect)('')).toStrictEqual(expected);
    expect(G.traverseWithIndex(S.Applicative)(effect)(grid)('')).toStrictEqual(expected);
    expect(sequence(S.Applicative)(G.mapWithIndex(effect)(grid))('')).toStrictEqual(expected);
  });

  test('an effect with many answers gives a grid for each choice', () => {
    const choices = G.traverse(A.Applicative)((cell: string) => [...cell])(sketch('square4', 'ab _ cd'));
    expect(choices).toEqual(['a _ c', 'a _ d', 'b _ c', 'b _ d'].map((row) => sketch('square4', row)));
  });

  test('a large board does not overflow the stack', () => {
    const count =
      () =>
      (n: number): [number, number] => [n, n + 1];
    const [numbered, total] = G.traverse(S.Applicative)(count)(open('square4', 200, 200))(0);
    expect([G.get(numbered, at(199, 199)), total]).toEqual([39_999, 40_000]);
  });
});

describe('Filterable', () => {
  const sieve = G.FilterableWithIndex;

  law('identity', (grid) => {
    expect(G.Filterable.filter(grid, F.constTrue)).toStrictEqual(grid);
    expect(sieve.compact(G.map(O.some)(grid))).toStrictEqual(grid);
  });

  law('annihilation leaves the shape', (grid) => {
    expect(sieve.filter(grid, F.constFalse)).toStrictEqual(G.generate(G.shape(grid), () => null));
  });

  law('composition', (grid) => {
    expect(sieve.filterMap(sieve.filterMap(grid, half), half)).toStrictEqual(
      sieve.filterMap(grid, F.flow(half, O.chain(half))),
    );
  });

  law('filters agree with the list of entries', (grid) => {
    const cells = G.entries(grid);
    expect(G.entries(sieve.filter(grid, isEven))).toEqual(cells.filter(([, n]) => isEven(n)));
    expect(G.entries(sieve.filterWithIndex(grid, onEvenSum))).toEqual(
      cells.filter((cell) => onEvenSum(...cell)),
    );
    expect(values(sieve.filterMapWithIndex(grid, ({ x }, n) => half(x + n)))).toEqual(
      A.compact(cells.map(([{ x }, n]) => half(x + n))),
    );
  });

  law('a partition is a filter and its complement', (grid) => {
    expect(sieve.partition(grid, isEven)).toStrictEqual({
      left: sieve.filter(grid, (n) => !isEven(n)),
      right: sieve.filter(grid, isEven),
    });
    expect(sieve.partitionWithIndex(grid, onEvenSum)).toStrictEqual({
      left: sieve.filterWithIndex(grid, (where, n) => !onEvenSum(where, n)),
      right: sieve.filterWithIndex(grid, onEvenSum),
    });
  });

  law('separate parts the lefts from the rights', (grid) => {
    const parts = {
      left: sieve.filterMap(grid, F.flow(sort, O.getLeft)),
      right: sieve.filterMap(grid, F.flow(sort, O.getRight)),
    };
    expect(sieve.separate(G.map(sort)(grid))).toStrictEqual(parts);
    expect(sieve.partitionMap(grid, sort)).toStrictEqual(parts);
    expect(sieve.partitionMapWithIndex(grid, (where) => sort(G.get(grid, where)!))).toStrictEqual(parts);
  });
});

describe('Eq', () => {
  const equals = (a: G.Grid<number>, b: G.Grid<number>): boolean => G.getEq(number.Eq).equals(a, b);

  law('a grid equals its copy', (grid) => expect(equals(grid, structuredClone(grid))).toBe(true));

  test('one value or one hole makes a difference, as far as the values’ own Eq sees it', () => {
    const byParity = G.getEq<number>({ equals: (a, b) => isEven(a) === isEven(b) });
    const always = G.getEq<number>({ equals: F.constTrue });
    fc.assert(
      fc.property(gridWithTwoCells(fc.nat(9)), ({ grid, from, to }) => {
        const plus = (where: G.Position, more: number) => G.modifyAt(where, (n: number) => n + more);
        expect(equals(grid, plus(from, 2)(grid))).toBe(false);
        expect(byParity.equals(grid, plus(from, 2)(grid))).toBe(true);
        expect(byParity.equals(grid, F.pipe(grid, plus(from, 2), plus(to, 1)))).toBe(false);
        expect(always.equals(grid, G.remove(grid, from))).toBe(false);
        expect(always.equals(G.remove(grid, from), grid)).toBe(false);
      }),
    );
  });

  test.each([{ topology: 'square8' }, { width: 3 }, { height: 3 }, { levels: 3 }] as const)(
    'another shape makes a difference: %o',
    (other) => {
      const shape = { topology: 'square4', width: 2, height: 2, levels: 2 } as const;
      const blank = (box: G.Shape) => G.generate<number>(box, () => null);
      expect(equals(blank(shape), blank({ ...shape, ...other }))).toBe(false);
    },
  );
});

test('the instances carry the name that is registered with fp-ts', () => {
  expect([G.URI, G.Functor.URI]).toEqual(['tilemarch/Grid', 'tilemarch/Grid']);
});
