import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as D from '../../src/base/dictionary';
import { deepFreeze } from '../freeze';

const name = fc.oneof(
  { weight: 9, arbitrary: fc.nat(40).map((n) => `hero-${n}`) },
  { weight: 1, arbitrary: fc.constantFrom('', '__proto__', 'constructor', 'keys', 'children') },
);

// Sizes around a leaf's limit, where it splits and merges, and one with three levels.
const histories = fc.record({
  size: fc.constantFrom(0, 3, 15, 16, 17, 18, 40, 700),
  edits: fc.array(fc.tuple(name, fc.constantFrom(0, 1, null, undefined, undefined)), {
    maxLength: 40,
    size: 'max',
  }),
});

type Value = number | null;

const played = histories.map(({ size, edits }) => {
  const first = new Map<string, Value>(Array.from({ length: size }, (_, n) => [`hero-${n}`, n % 2]));
  const before = deepFreeze(D.fromEntries(first));
  const model = new Map(first);
  let after = before;
  for (const [key, value] of edits) {
    if (value === undefined) model.delete(key);
    else model.set(key, value);
    after = deepFreeze(value === undefined ? D.remove(after, key) : D.set(after, key, value));
  }
  return { first, before, model, after, touched: [...new Set(edits.map(([key]) => key))] };
});

test('a dictionary acts as a Map', () => {
  fc.assert(
    fc.property(played, ({ model, after, touched }) => {
      const asked = [...model.keys(), ...touched];
      expect(D.size(after)).toBe(model.size);
      expect(asked.map((key) => D.get(after, key))).toEqual(asked.map((key) => model.get(key)));
      expect(D.keys(after).toSorted()).toEqual([...model.keys()].sort());
      expect(D.values(after)).toEqual(D.keys(after).map((key) => model.get(key)));
      expect(D.entries(after)).toEqual(D.keys(after).map((key) => [key, model.get(key)]));
    }),
  );
});

test('equal contents give deeply equal dictionaries, which are plain JSON', () => {
  fc.assert(
    fc.property(played, ({ model, after }) => {
      expect(JSON.parse(JSON.stringify(after))).toStrictEqual(D.fromEntries([...model].reverse()));
    }),
  );
});

test('changes equals a comparison of every key', () => {
  fc.assert(
    fc.property(played, ({ first, before, model, after, touched }) => {
      const differing = touched.filter((key) => first.get(key) !== model.get(key)).sort();
      expect(D.changes(before, after).sort()).toEqual(differing);
      expect(D.changes(after, before).sort()).toEqual(differing);
    }),
  );
});

test('an edit that changes nothing gives the same dictionary', () => {
  fc.assert(
    fc.property(played, name, ({ model, after }, key) => {
      expect(model.has(key) ? D.set(after, key, model.get(key)!) : D.remove(after, key)).toBe(after);
    }),
  );
});

test('of two entries with one key the later stays', () => {
  const pairs = [1, 2].map((value) => ['a', value] as const);
  expect(D.entries(D.fromEntries(pairs))).toEqual([['a', 2]]);
});

test('values that are arrays stay whole', () => {
  const dictionary = D.fromEntries(Array.from({ length: 50 }, (_, n) => [`${n}`, [n, n]] as const));
  expect(D.values(dictionary)).toEqual(D.keys(dictionary).map((key) => [Number(key), Number(key)]));
});

test('removing every key leaves the empty dictionary', () => {
  const full = D.fromEntries(Array.from({ length: 700 }, (_, n) => [`${n}`, n] as const));
  expect(D.keys(full).reduce(D.remove, full)).toBe(D.empty);
});

test('an edit of a large dictionary copies little of it', () => {
  const parts = (value: unknown): unknown[] =>
    typeof value === 'object' && value !== null ? [value, ...Object.values(value).flatMap(parts)] : [];
  const before = D.fromEntries(Array.from({ length: 5000 }, (_, n) => [`object-${n}`, n] as const));
  const old = new Set(parts(before));
  const copied = parts(D.set(before, 'object-77', -1)).filter((part) => !old.has(part));
  expect(copied.flatMap((part) => Object.keys(part!)).length).toBeLessThan(100);
});
