import type * as t from 'io-ts';
import * as c from '../codec';

/**
 * A bonus or a penalty to one number, from wherever it comes: an artifact, a tile, a stance.
 *
 * @category Objects
 */
export interface Modifier {
  /** The number that it changes, such as `attack` or `movement`. A ruleset chooses these names. */
  readonly stat: string;
  /** Added to the base. */
  readonly add?: number;
  /** Then the total grows by this many hundredths. */
  readonly percent?: number;
}

/**
 * Reads a {@link Modifier}.
 *
 * @category Objects
 */
export const modifierCodec: t.Type<Modifier> = c.struct({
  stat: c.reference('stat'),
  add: c.optional(c.integer(-1_000_000, 1_000_000)),
  percent: c.optional(c.integer(-100, 10_000)),
});

/**
 * A number with its modifiers applied. Flat bonuses add up, then percentages add up, and the result is rounded
 * down once, so their order never matters.
 *
 * @example
 * ```ts
 * modified(10, 'attack', [{ stat: 'attack', add: 2 }, { stat: 'attack', percent: 50 }]); // 18
 * ```
 * @category Objects
 */
export const modified = (base: number, stat: string, modifiers: ReadonlyArray<Modifier>): number => {
  let total = base;
  let hundredths = 100;
  for (const modifier of modifiers) {
    if (modifier.stat !== stat) continue;
    total += modifier.add ?? 0;
    hundredths += modifier.percent ?? 0;
  }
  // Adding zero turns -0 into 0, which JSON can hold.
  return Math.floor((total * Math.max(0, hundredths)) / 100) + 0;
};
