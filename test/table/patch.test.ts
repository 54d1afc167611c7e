import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { packFrame } from '../../src/colyseus/frames';
import { diff } from '../../src/table/protocol/diff';
import { applyPatch } from '../../src/table/protocol/patch';
import { unpackFrame } from '../../src/table/protocol/wire';

const copy = <A>(value: A): A => JSON.parse(JSON.stringify(value)) as A;

const key = fc.constantFrom('a', 'b', 'id', '0', '__proto__', 'constructor', 'toString', 'length');
const scalar = fc.constantFrom(null, true, false, 0, 1, 2, 0.5, '', 'a', 'b', '#a', '\ud800');

// Few keys and scalars, so that two values have much in common.
const { json } = fc.letrec<{ json: unknown }>((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    scalar,
    fc.array(tie('json'), { maxLength: 6 }),
    fc.array(fc.tuple(key, tie('json')), { maxLength: 4 }).map((entries) => Object.fromEntries(entries)),
  ),
}));

/** Two lists drawn from one pool, so that they share items by identity. */
const lists = fc
  .array(json, { minLength: 1, maxLength: 12 })
  .chain((pool) => fc.tuple(...[0, 1].map(() => fc.array(fc.constantFrom(...pool), { maxLength: 14 }))));

const pair = fc.oneof(fc.tuple(json, json), lists);

const patched = (before: unknown, after: unknown) => {
  const frame = unpackFrame(packFrame({ revision: 1, notices: [], patch: diff(before, after) }));
  return 'patch' in frame && frame.patch !== undefined ? applyPatch(before, frame.patch) : before;
};

/** Keys as data, since `toEqual` is misled by keys such as `constructor`. */
const spelledOut = (value: unknown): unknown => {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(spelledOut);
  expect(Object.getPrototypeOf(value)).toBe(Object.prototype);
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return { entries: entries.map(([name, inner]) => [name, spelledOut(inner)]) };
};

const sizeOf = (value: unknown) => JSON.stringify(value ?? '').length;

describe('a patch', () => {
  test('leads from any value to any other, over the wire, and changes neither', () => {
    fc.assert(
      fc.property(pair, ([before, after]) => {
        const text = JSON.stringify([before, after]);
        expect(spelledOut(patched(before, after))).toEqual(spelledOut(after));
        expect(JSON.stringify([before, after])).toBe(text);
      }),
      { numRuns: 1500 },
    );
  });

  test('is nothing between equal values', () => {
    fc.assert(fc.property(json, (value) => diff(value, copy(value)) === undefined));
    expect(diff({ a: 1, b: 2 }, { b: 2, a: 1 })).toBeUndefined();
  });

  test('depends on the values alone, and not on what they share', () => {
    fc.assert(
      fc.property(lists, ([before, after]) => {
        expect(JSON.stringify(diff(before, after))).toBe(JSON.stringify(diff(copy(before), copy(after))));
      }),
      { numRuns: 500 },
    );
  });

  test('treats __proto__ as an ordinary key', () => {
    const after = patched(JSON.parse('{"__proto__":{"a":1}}'), JSON.parse('{"__proto__":{"a":1,"b":2}}'));
    expect(JSON.stringify(after)).toBe('{"__proto__":{"a":1,"b":2}}');
    expect(JSON.stringify(patched({}, after))).toBe('{"__proto__":{"a":1,"b":2}}');
    expect('b' in {}).toBe(false);
  });

  test('does not look inside what is identical', () => {
    const shared = {
      get inside(): never {
        throw new Error('It looked.');
      },
    };
    expect(diff({ shared, list: [shared, 1] }, { shared, list: [shared, 2] })).toEqual({
      list: [0, [[1, 1, [2]]]],
    });
  });
});

describe('in a long list', () => {
  const edits = fc.array(fc.tuple(fc.constantFrom('add', 'remove', 'change', 'move'), fc.nat(497)), {
    maxLength: 3,
  });

  test.each([
    ['objects with ids', (n: number): unknown => ({ id: `o${n}`, props: { gold: n } })],
    ['objects without', (n: number): unknown => ({ x: n, props: { gold: n } })],
    ['numbers', (n: number): unknown => n],
  ])('of %s, a patch grows with the edits alone, and other items keep their identity', (_name, itemOf) => {
    const before = Array.from({ length: 500 }, (_, n) => itemOf(n));
    fc.assert(
      fc.property(edits, (changes) => {
        const after = [...before];
        changes.forEach(([type, at], n) => {
          if (type === 'add') after.splice(at, 0, itemOf(1000 + n));
          else if (type === 'remove') after.splice(at, 1);
          else if (type === 'change') after[at] = itemOf(2000 + n);
          else after.push(...after.splice(at, 1));
        });
        expect(sizeOf(diff(before, after))).toBeLessThanOrEqual(10 + 70 * changes.length);

        const result = patched(before, copy(after)) as unknown[];
        const old = new Set(before);
        expect(result).toEqual(after);
        expect(result.filter((item) => !old.has(item)).length).toBeLessThanOrEqual(changes.length);
      }),
      { numRuns: 60 },
    );
  });

  test('an object that changed between two that came and went is patched, and keeps its other parts', () => {
    const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((id) => ({ id, at: 0, props: { name: id } }));
    const after = [{ ...b, at: 1 }, c, d];
    expect(diff([a, b, c], after)).toEqual([
      0,
      [
        [0, 1, []],
        [1, { at: 1 }],
        [3, 0, [d]],
      ],
    ]);
    expect((patched([a, b, c], after) as typeof after)[0]!.props).toBe(b!.props);
  });

  test('a piece that crosses a row of like cells changes two of them', () => {
    const rowWith = (x: number) => Array.from({ length: 100 }, (_, at) => (at === x ? 'piece' : null));
    expect(diff(rowWith(3), rowWith(90))).toEqual([
      0,
      [
        [3, 1, [null]],
        [90, 1, ['piece']],
      ],
    ]);
  });
});
