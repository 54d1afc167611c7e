import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Roller, rolling, seedDice } from '../../src/base/dice';
import { deepFreeze } from '../freeze';

const anyDice = fc.oneof(fc.integer(), fc.string()).map((seed) => deepFreeze(seedDice(seed, 'play')));
const die = (roll: Roller) => roll.between(1, 6);
const many = <A>(count: number, draw: (roll: Roller) => A) =>
  rolling(seedDice(1, 'play'), (roll) => Array.from({ length: count }, () => draw(roll)))[0];

test('dice are the first 128 bits of the SHA-256 of stream and seed', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.string(), (seed, stream) => {
      const digest = createHash('sha256')
        .update(JSON.stringify([stream, seed]))
        .digest();
      expect(seedDice(seed, stream)).toEqual([0, 4, 8, 12].map((offset) => digest.readInt32BE(offset)));
    }),
  );
});

test('a number is the same seed as its text, and stream and seed do not run together', () => {
  expect(seedDice(7, 'play')).toEqual(seedDice('7', 'play'));
  expect(seedDice('bc', 'a')).not.toEqual(seedDice('c', 'ab'));
});

test('rolling in two calls, with a save between, equals rolling in one', () => {
  fc.assert(
    fc.property(anyDice, (dice) => {
      const [first, middle] = rolling(dice, die);
      const [second, last] = rolling(JSON.parse(JSON.stringify(middle)), die);
      expect(middle).not.toEqual(dice);
      expect(rolling(dice, (roll) => [die(roll), die(roll)])).toEqual([[first, second], last]);
    }),
  );
});

test('what is certain rolls nothing', () => {
  const dice = seedDice(1, 'play');
  const [answers, after] = rolling(dice, (roll) => [
    roll.between(4, 4),
    roll.between(4, 2),
    roll.chance(0, 5),
    roll.chance(5, 5),
    roll.pick(['only']),
    roll.pick([]),
  ]);
  expect(answers).toEqual([4, 4, false, true, 'only', undefined]);
  expect(after).toBe(dice);
});

test('between gives every number of its range about as often, and no other', () => {
  const rolls = many(5000, (roll) => roll.between(-2, 2));
  expect(new Set(rolls)).toEqual(new Set([-2, -1, 0, 1, 2]));
  for (const face of new Set(rolls))
    expect(rolls.filter((n) => n === face).length / 5000).toBeCloseTo(0.2, 1);
});

test('chance and pick are a roll of between', () => {
  const rolls = many(200, (roll) => roll.between(1, 4));
  expect(many(200, (roll) => roll.chance(3, 4))).toEqual(rolls.map((n) => n <= 3));
  expect(many(200, (roll) => roll.pick([1, 2, 3, 4]))).toEqual(rolls);
});
