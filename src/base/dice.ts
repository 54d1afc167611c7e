import { sha256 } from '@noble/hashes/sha2';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/**
 * What a game's luck grows from. `7` and `'7'` are the same seed.
 *
 * @category Dice
 */
export type Seed = number | string;

/**
 * The whole state of a random generator, as plain numbers. Keep it in the game's state and out of its views.
 *
 * @category Dice
 */
export type Dice = ReadonlyArray<number>;

/**
 * Rolls dice during one call of {@link rolling}.
 *
 * @category Dice
 */
export interface Roller {
  /** A whole number from `low` to `high`, both included. Nothing is rolled when there is only one. */
  readonly between: (low: number, high: number) => number;
  /** True in `times` cases out of `outOf`. Nothing is rolled when the answer is certain. */
  readonly chance: (times: number, outOf: number) => boolean;
  /** One of the items, each as likely as the others, or `undefined` if there is none. */
  readonly pick: <A>(items: ReadonlyArray<A>) => A | undefined;
}

/**
 * Dice for one purpose. The seed is hashed with the stream's name into all 128 bits of the generator, so one
 * stream tells nothing of another, or of the seed.
 *
 * @category Dice
 */
export const seedDice = (seed: Seed, stream: string): Dice => {
  const digest = new DataView(sha256(JSON.stringify([stream, String(seed)])).buffer);
  return [0, 4, 8, 12].map((offset) => digest.getInt32(offset));
};

/**
 * Runs a function that rolls dice, and gives its answer with the dice as they are afterwards.
 *
 * @example
 * ```ts
 * const [total, next] = rolling(dice, (roll) => roll.between(1, 6) + roll.between(1, 6));
 * ```
 * @category Dice
 */
export const rolling = <A>(dice: Dice, draw: (roll: Roller) => A): readonly [A, Dice] => {
  const generator = xoroshiro128plusFromState(dice);
  const between = (low: number, high: number): number =>
    high > low ? uniformInt(generator, low, high) : low;
  const answer = draw({
    between,
    chance: (times, outOf) => times >= outOf || (times > 0 && between(1, outOf) <= times),
    pick: (items) => items[between(0, items.length - 1)],
  });

  // Dice that were not rolled keep their identity.
  const after = generator.getState();
  return [answer, after.every((word, at) => word === dice[at]) ? dice : after];
};
