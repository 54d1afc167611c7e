import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as V from '../../src/base/vector';
import { deepFreeze } from '../freeze';

// Sizes on either side of each new level of the tree.
const sizes = fc.oneof(fc.integer({ min: 1, max: 100 }), fc.constantFrom(31, 32, 33, 1023, 1024, 1025, 2100));

const histories = sizes.chain((size) => {
  const index = fc.oneof(fc.nat(size - 1), fc.constant(size - 1));
  // Arrays as values must not be mistaken for nodes.
  const value = fc.constantFrom<unknown>(0, 1, null, NaN, deepFreeze([1, 2]));
  return fc.record({ size: fc.constant(size), edits: fc.array(fc.tuple(index, value), { maxLength: 20 }) });
});

const play = ({ size, edits }: { size: number; edits: Array<[number, unknown]> }) => {
  const before = deepFreeze(V.generate<unknown>(size, (index) => index % 3));
  const model = Array.from({ length: size }, (_, index): unknown => index % 3);
  for (const [index, value] of edits) model[index] = value;
  const after = edits.reduce((vector, [index, value]) => deepFreeze(V.set(vector, index, value)), before);
  return { before, after, model };
};

test('a vector acts as an array', () => {
  fc.assert(
    fc.property(histories.map(play), ({ after, model }) => {
      expect(after.size).toBe(model.length);
      expect(V.toArray(after)).toEqual(model);
      expect(model.map((_, index) => V.get(after, index))).toEqual(model);
    }),
  );
});

test('equal contents give deeply equal vectors', () => {
  fc.assert(
    fc.property(histories.map(play), ({ after, model }) => {
      expect(after).toEqual(V.generate(model.length, (index) => model[index]));
    }),
  );
});

test('changes equals a comparison of every index', () => {
  fc.assert(
    fc.property(histories.map(play), ({ before, after, model }) => {
      expect(V.changes(before, after)).toEqual(
        [...model.keys()].filter((index) => model[index] !== index % 3),
      );
    }),
  );
});

test('setting what is there gives the same vector', () => {
  fc.assert(
    fc.property(histories, (history) => {
      const { after } = play(history);
      for (const [index] of history.edits) expect(V.set(after, index, V.get(after, index))).toBe(after);
    }),
  );
});

test.each([
  [0, 0],
  [32, 0],
  [33, 5],
  [1024, 5],
  [1025, 10],
  [32_769, 15],
])('%i values are asked for in order, and make a tree no deeper than it must be', (size, shift) => {
  let asked = 0;
  const vector = V.generate(size, (index) => index === asked++);
  expect([vector.shift, asked, V.toArray(vector).filter(Boolean).length]).toEqual([shift, size, size]);
});

test('changes does not look into what is shared', () => {
  const before = V.generate(64, () => 0);
  const unread = new Proxy([], { get: () => expect.fail('A shared node was read.') });
  const guarded = { ...before, root: before.root.with(0, unread) };
  expect(V.changes(guarded, V.set(guarded, 40, 1))).toEqual([40]);
});

test('a run of changes over one base gives what single changes give, and leaves the base as it was', () => {
  fc.assert(
    fc.property(histories, (history) => {
      const { before, after } = play(history);
      const run = history.edits.reduce(
        (draft, [index, value]) => V.setOver(before, draft, index, value),
        before,
      );
      expect(run).toEqual(after);
    }),
  );
});
