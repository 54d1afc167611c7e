import fc from 'fast-check';
import { classic } from 'tilemarch/classic';
import { all, conditionCodec, count, day, heldFor, labelled, not, sum } from 'tilemarch/conditions';
import { scenarioSchema } from 'tilemarch/json';
import { describe, expect, test } from 'vitest';
import { showProblem } from '../../src/base/problem';
import { decode } from '../../src/codec/decode';
import { goalCodec } from '../../src/conditions/codecs';
import { condition, several } from './arbitraries';

const NAMES = {
  object: new Set(['keep']),
  kind: new Set(['mine', 'town']),
  tag: new Set(['holy']),
  player: new Set(['blue']),
  team: new Set(['north']),
  property: new Set(['army', 'level', 'flags']),
  'name in army': new Set(['wolf']),
  atom: new Set(['moon']),
};

const problems = (input: unknown, codec: Codec<unknown> = conditionCodec): string[] => {
  const result = decode(codec, input, NAMES);
  return result._tag === 'Left' ? result.left.map(showProblem) : [];
};

const counting = (of: unknown) => ({ type: 'count', of });

test('any condition survives JSON and the codec, with or without a label', () => {
  fc.assert(
    fc.property(several(condition, 5), (conditions) => {
      for (const one of conditions.flatMap((bare) => [bare, labelled('words', bare)]))
        expect(decode(conditionCodec, JSON.parse(JSON.stringify(one)))).toStrictEqual({
          _tag: 'Right',
          right: one,
        });
    }),
    { numRuns: 40 },
  );
});

test('no input throws', () => {
  const type = fc.constantFrom('count', 'sum', 'every', 'all', 'not', 'atLeast', '__proto__');
  fc.assert(
    fc.property(type, fc.anything(), (type, junk) => {
      expect(problems({ type, of: junk, property: junk, count: junk, stray: 1 })).not.toEqual([]);
    }),
  );
});

test('a streak counts days by default', () => {
  expect(decode(conditionCodec, { type: 'heldFor', count: 2, of: all() })).toMatchObject({
    right: heldFor(2, 'days', all()),
  });
});

describe('a condition that names something the scenario lacks is a problem', () => {
  test.each<[unknown, string]>([
    [counting({ id: 'kep' }), 'of.id: unknown object "kep". Did you mean "keep"?'],
    [counting({ kind: 'mien' }), 'of.kind: unknown kind "mien". Did you mean "mine"?'],
    [counting({ kind: ['mine', 'tonw'] }), 'of.kind[1]: unknown kind "tonw". Did you mean "town"?'],
    [counting({ tag: 'holey' }), 'of.tag: unknown tag "holey". Did you mean "holy"?'],
    [counting({ owner: { player: 'bleu' } }), 'of.owner.player: unknown player "bleu". Did you mean "blue"?'],
    [counting({ owner: { team: 'nort' } }), 'of.owner.team: unknown team "nort". Did you mean "north"?'],
    [counting({ owner: 'enemey' }), 'of.owner: unknown value "enemey". Did you mean "enemy"?'],
    [sum('levl', {}), 'property: unknown property "levl". Did you mean "level"?'],
    [sum('armey.wolf', {}), 'property: unknown property "armey". Did you mean "army"?'],
    [sum('army.wolff', {}), 'property: unknown name in army "wolff". Did you mean "wolf"?'],
    [{ type: 'custom', name: 'mooon' }, 'name: unknown atom "mooon". Did you mean "moon"?'],
    [{ type: 'cuont' }, 'type: unknown type "cuont". Did you mean "count"?'],
  ])('%j', (input, problem) => {
    expect(problems(input)).toEqual([problem]);
  });

  test('but a name under a property is free if none are listed', () => {
    expect(
      problems(all(sum('level', {}), sum('army', {}), sum('army.wolf', {}), sum('flags.any', {}))),
    ).toEqual([]);
    expect(problems(sum('army.', {}))).toHaveLength(1);
  });
});

test.each<[unknown, string]>([
  [counting({ owner: {} }), 'of.owner: name either a "player" or a "team".'],
  [counting({ owner: { player: 'blue', team: 'north' } }), 'of.owner: name either a "player" or a "team".'],
  [counting({ kind: [] }), 'of.kind: too few items: it needs at least 1.'],
  [{ type: 'sum', of: {}, property: 3 }, 'property: expected text, but found 3.'],
  [{ type: 'day', atleast: 3 }, 'atleast: unknown key "atleast". Did you mean "atLeast"?'],
  [not(day({ atLeast: 5, atMost: 4 })), 'of: it can never hold: "atLeast" is 5, but "atMost" is 4.'],
  [{ type: 'atLeast', count: 2, of: [all()] }, 'it can never hold: "count" is 2, but "of" lists only 1.'],
])('%j is reported as %s', (input, problem) => {
  expect(problems(input)).toEqual([problem]);
});

test('a bound may be negative, or larger than any one stock', () => {
  expect(problems(sum('level', {}, { atLeast: -5, atMost: 2 ** 40 }))).toEqual([]);
});

test('all the problems of a goal are reported at once, each with its path', () => {
  const goal = {
    when: all(count({ id: 'x' }), not(day({ atMost: 0.5 }))),
    for: { players: ['y'], human: 1 },
  };
  expect(problems(goal, goalCodec).map((line) => line.split(':')[0])).toEqual([
    'when.of[0].of.id',
    'when.of[1].of.atMost',
    'for.players[0]',
    'for.human',
  ]);
  expect(problems({ when: all(), for: { players: ['blue'], human: true } }, goalCodec)).toEqual([]);
});

test('a condition that is nested too deep is a problem that names the limit', () => {
  const deep = Array.from({ length: 10_000 }).reduce(not as never, all());
  expect(problems(deep)).toEqual([expect.stringContaining('nested too deep: the limit is 64 levels.')]);
});

test('the schema tells an editor that a property is text, and an owner has one key', () => {
  const schema = JSON.stringify(scenarioSchema(classic).definitions.condition);
  expect(schema).toContain('"property":{"type":"string"}');
  expect(schema).toContain('"additionalProperties":false,"minProperties":1,"maxProperties":1');
});

test('a dotted property is kept whole, and a bound that is undefined is dropped', () => {
  expect(
    decode(conditionCodec, sum('army.wolf', {}, { atLeast: undefined, atMost: 3 }), NAMES),
  ).toStrictEqual({
    _tag: 'Right',
    right: sum('army.wolf', {}, { atMost: 3 }),
  });
});
