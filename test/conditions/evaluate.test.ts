import fc from 'fast-check';
import * as C from 'tilemarch/conditions';
import { describe, expect, test } from 'vitest';
import { partsOf } from '../../src/conditions/condition';
import { PLAYERS } from '../object/arbitraries';
import { atom, condition, scene, selector, several } from './arbitraries';
import { holds, isPicked, scan, valueOf } from './plain';

const { all, any, atLeast, not } = C;

describe('indexed answers equal a full scan', () => {
  test('for select and fits', () => {
    const ids = (list: ReadonlyArray<C.GameObject>): string[] => list.map(({ id }) => id).sort();
    fc.assert(
      fc.property(scene, several(selector), (now, selectors) => {
        const { facts, subject, list } = now;
        for (const one of selectors) {
          expect(ids(C.select(facts, subject, one))).toEqual(ids(scan(now, one)));
          expect(ids(list.filter((object) => C.fits(facts, subject, one, object)))).toEqual(
            ids(list.filter((object) => isPicked(now, one, object))),
          );
        }
      }),
    );
  });

  test('for the number that each atom looks at', () => {
    fc.assert(
      fc.property(scene, several(atom, 40), (now, atoms) => {
        expect(atoms.map((one) => C.progress(now.facts, now.subject, one).value)).toEqual(
          atoms.map((one) => valueOf(now, one)),
        );
      }),
    );
  });

  test('for whole conditions', () => {
    fc.assert(
      fc.property(scene, several(condition, 10), (now, conditions) => {
        expect(conditions.map((one) => C.evaluate(now.facts, now.subject, one))).toEqual(
          conditions.map((one) => holds(now, one)),
        );
      }),
    );
  });
});

type Law = (a: C.Condition, b: C.Condition, c: C.Condition) => [C.Condition, C.Condition];

const LAWS: Record<string, Law> = {
  'all has an identity': (a) => [all(a, all()), a],
  'any has an identity': (a) => [any(a, any()), a],
  'all commutes and associates': (a, b, c) => [all(a, all(b, c)), all(all(c, a), b)],
  'any commutes and associates': (a, b, c) => [any(a, any(b, c)), any(any(c, a), b)],
  'all distributes over any': (a, b, c) => [all(a, any(b, c)), any(all(a, b), all(a, c))],
  'any distributes over all': (a, b, c) => [any(a, all(b, c)), all(any(a, b), any(a, c))],
  absorption: (a, b) => [any(a, all(a, b)), all(a, any(a, b))],
  'double negation': (a) => [not(not(a)), a],
  'excluded middle': (a) => [any(a, not(a)), all()],
  'no contradiction': (a) => [all(a, not(a)), any()],
  'De Morgan for all': (a, b) => [not(all(a, b)), any(not(a), not(b))],
  'De Morgan for any': (a, b) => [not(any(a, b)), all(not(a), not(b))],
  'at least none always holds': (a) => [atLeast(0, a), all()],
  'at least one is any': (a, b, c) => [atLeast(1, a, b, c), any(a, b, c)],
  'at least two is a majority': (a, b, c) => [atLeast(2, a, b, c), any(all(a, b), all(b, c), all(a, c))],
  'at least all is all': (a, b, c) => [atLeast(3, a, b, c), all(a, b, c)],
  'a label changes no answer': (a) => [C.labelled('words', a), a],
};

test('the Boolean laws hold', () => {
  fc.assert(
    fc.property(scene, condition, condition, condition, ({ facts, subject }, a, b, c) => {
      for (const [name, law] of Object.entries(LAWS)) {
        const [left, right] = law(a, b, c).map((side) => C.evaluate(facts, subject, side));
        expect(left, name).toBe(right);
      }
    }),
  );
});

test('progress agrees with evaluate and describe at every node, and its numbers show why', () => {
  const words: C.Vocabulary = { object: (id) => id.toUpperCase() };
  fc.assert(
    fc.property(scene, several(condition, 4), ({ facts, subject }, conditions) => {
      const check = (one: C.Condition, node: C.Progress): void => {
        const { value, atLeast = value, atMost = value } = node;
        const answer = C.evaluate(facts, subject, one);
        expect([node.holds, atLeast <= value && value <= atMost, node.text, node.parts.length]).toEqual([
          answer,
          answer,
          C.describe(one, words),
          partsOf(one).length,
        ]);
        partsOf(one).forEach((part, at) => check(part, node.parts[at]!));
      };
      for (const one of conditions) {
        const tree = C.progress(facts, subject, one, words);
        check(one, tree);
        expect(JSON.parse(JSON.stringify(tree))).toStrictEqual(tree);
      }
    }),
  );
});

describe('with five mines, three of them held by one team', () => {
  const red = { player: 'red' };
  const mines = ['red', 'red', 'tan', 'blue', null].map((owner, at) =>
    C.gameObject({ id: `m${at}`, kind: 'mine', owner, props: { stock: { ore: 10 } } }),
  );
  const facts: C.Facts = { objects: C.objectsFrom(mines), players: PLAYERS, day: 1 };

  test('progress reads 3 of 5', () => {
    expect(C.progress(facts, red, C.every({ kind: 'mine' }, { owner: 'team' }))).toEqual({
      text: 'every mine is held by your team',
      holds: false,
      value: 3,
      atLeast: 5,
      parts: [],
    });
  });

  test('a key that is undefined asks nothing', () => {
    const flagged = C.every({ kind: 'mine', owner: 'self' }, { owner: undefined, kind: undefined });
    expect(C.progress(facts, red, flagged)).toMatchObject({ value: 2, atLeast: 2 });
    expect(C.progress(facts, red, C.every({ kind: 'mine' }, { owner: undefined })).value).toBe(5);
  });

  test('a visitor is selected only while there is one', () => {
    expect(C.select(facts, { ...red, visitor: 'm3' }, { visitor: true })).toEqual([mines[3]]);
    expect(C.select(facts, red, { visitor: true })).toEqual([]);
  });

  test('a sum reads a path into the props, unless the facts measure it themselves', () => {
    const ore = C.sum('stock.ore', { owner: 'self' });
    const measure: C.Facts['measure'] = ({ id }, property) => `${id} ${property}`.length;
    expect(C.progress(facts, red, ore).value).toBe(20);
    expect(C.progress({ ...facts, measure }, red, ore).value).toBe(24);
  });

  test('a custom atom holds only if the facts say so, and its args are null by default', () => {
    const custom: C.Facts['custom'] = (name, args) => name === 'dusk' && args === null;
    for (const dusk of [C.custom('dusk'), { type: 'custom', name: 'dusk' } as const])
      expect([facts, { ...facts, custom }].map((one) => C.evaluate(one, red, dusk))).toEqual([false, true]);
  });
});
