import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/base/limits';
import { applyEffects, type Effect, type EffectRule } from '../../src/object/effect';
import { deepFreeze } from '../freeze';

type Log = ReadonlyArray<string>;
type Say = { readonly type: 'say'; readonly word: string; readonly next: ReadonlyArray<Say> };

const say: EffectRule<Log, Say> = {
  type: 'say',
  fields: {},
  apply: (log, { word }) => deepFreeze([...log, word]),
  follow: (_log, { next }) => next,
};
const sign: EffectRule<Log, Effect> = {
  type: 'sign',
  fields: {},
  apply: (log, _effect, { player, object }) => [...log, player, object],
};
const echo: EffectRule<Log, Effect> = {
  type: 'echo',
  fields: {},
  follow: (log) => [saying(log.at(-1)!), { type: 'sign' }],
};
const loop: EffectRule<Log, Effect> = {
  type: 'loop',
  fields: {},
  follow: (_log, effect) => [effect, effect],
};
const rules = new Map<string, EffectRule<Log, unknown>>(
  [say, sign, echo, loop].map((rule) => [rule.type, rule]),
);

const saying = (word: string, next: ReadonlyArray<Say> = []): Say => ({ type: 'say', word, next });
const run = (...effects: Effect[]): Log =>
  applyEffects(rules, deepFreeze([]), deepFreeze(effects), { player: 'red', object: 'ann' });

const tree = (depth: number): fc.Arbitrary<Say> =>
  fc
    .tuple(fc.string(), depth === 0 ? fc.constant([]) : fc.array(tree(depth - 1), { maxLength: 3 }))
    .map(([word, next]) => saying(word, next));

test('effects happen in order, each with all that it sets off before the next', () => {
  const depthFirst = ({ word, next }: Say): string[] => [word, ...next.flatMap(depthFirst)];
  fc.assert(
    fc.property(fc.array(tree(3)), (trees) => void expect(run(...trees)).toEqual(trees.flatMap(depthFirst))),
  );
});

test('what an effect sets off sees the world so far, and has the same target', () => {
  expect(run(saying('hello'), { type: 'echo' })).toEqual(['hello', 'hello', 'red', 'ann']);
});

test('each effect may set off as many others as the limit, and no more', () => {
  const burst = (size: number): Say => saying('', Array(size).fill(saying('')));
  expect(run(burst(LIMITS.nesting), burst(LIMITS.nesting))).toHaveLength(2 * (LIMITS.nesting + 1));
  expect(() => run(burst(LIMITS.nesting + 1))).toThrow('more than the limit of 64 others');
});

test('an endless chain and an unknown effect are faults of the rules, and are named', () => {
  expect(() => run({ type: 'loop' })).toThrow('The effect "loop" set off more than');
  expect(() => run({ type: 'constructor' })).toThrow('The ruleset has no effect "constructor".');
});
