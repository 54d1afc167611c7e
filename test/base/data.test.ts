import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canonical, compareText, isList, isRecord, named } from '../../src/base/json';
import { capped, LIMITS } from '../../src/base/limits';
import { memo } from '../../src/base/memo';

test('any name is ordinary text', () => {
  expect(['constructor', '__proto__', 'a'].map((name) => named({ a: 1 }, name))).toEqual([
    undefined,
    undefined,
    1,
  ]);
  expect(named(JSON.parse('{"__proto__":2}'), '__proto__')).toBe(2);
});

test('a list, a record and anything else are told apart', () => {
  const samples = [[], {}, null, 'text'];
  expect(samples.map(isList)).toEqual([true, false, false, false]);
  expect(samples.map(isRecord)).toEqual([false, true, false, false]);
});

test('text is ordered by code unit', () => {
  expect([compareText('Z', 'a'), compareText('é', 'z'), compareText('a', 'a')]).toEqual([-1, 1, 0]);
});

test('canonical text keeps the value and forgets the order of its keys', () => {
  expect(canonical({ b: [{ d: 1, c: 2 }, 0], a: null })).toBe('{"a":null,"b":[{"c":2,"d":1},0]}');
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 })), (record) => {
      expect(canonical(Object.fromEntries(Object.entries(record).reverse()))).toBe(canonical(record));
      expect(JSON.parse(canonical(record))).toEqual(JSON.parse(JSON.stringify(record)));
    }),
  );
});

test('an amount stops at zero and at the cap', () => {
  expect([-5, -0, 7, LIMITS.amount + 1].map(capped)).toEqual([0, 0, 7, 1_000_000_000]);
});

test('memo computes once for each object', () => {
  let calls = 0;
  const numbered = memo(() => calls++);
  const [a, b] = [{}, {}];
  expect([a, b, a, b].map(numbered)).toEqual([0, 1, 0, 1]);
});
