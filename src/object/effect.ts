import type * as t from 'io-ts';
import type { Json } from '../base/json';
import { LIMITS } from '../base/limits';
import type { Fields } from '../codec';
import { provided } from '../codec/provided';
import { withDefaults } from '../codec/struct';
import type { Id } from '../tile';

/**
 * A change to the game, written as data: `{ type: 'experience', amount: 500 }`.
 *
 * @category Effects
 */
export interface Effect {
  /** The name of one of the ruleset's effects. */
  readonly type: string;
  /** That effect's own keys. */
  readonly [key: string]: Json | undefined;
}

/**
 * Whom an effect happens to.
 *
 * @category Effects
 */
export interface Target {
  /** The player. */
  readonly player: string;
  /** The visitor of a site, the object of a timed event, or else the player's own object. */
  readonly object: Id;
}

/**
 * What one type of effect does, in a world `W` of any shape.
 *
 * @category Effects
 */
export interface EffectRule<W, E> {
  /** The `type` of its effects. */
  readonly type: string;
  /** The codecs of their other keys. */
  readonly fields: Fields;
  /** Makes the change. */
  apply?(world: W, effect: E, target: Target): W;
  /** Further effects that it sets off, given the world after `apply`. */
  follow?(world: W, effect: E, target: Target): ReadonlyArray<Effect>;
  /** What it changes and by how much, for bots and map checks that have never met it. */
  changes?(effect: E): ReadonlyArray<Change>;
}

/**
 * A property as a condition names it, such as `resources.gold`, and how much an effect adds to it.
 *
 * @category Effects
 */
export type Change = readonly [property: string, amount: number];

/**
 * Reads an {@link Effect} of whichever ruleset is decoding. Use it in the props of a kind.
 *
 * @category Effects
 */
export const effectCodec: t.Type<Effect> = provided('effect');

/**
 * Applies effects in order, each with all that it sets off before the next. One effect may set off at most
 * `LIMITS.nesting` others in all. More is a fault of the rules, and throws.
 */
export const applyEffects = <W>(
  rules: ReadonlyMap<string, EffectRule<W, unknown>>,
  start: W,
  effects: ReadonlyArray<Effect>,
  target: Target,
): W => {
  let world = start;
  for (const first of effects) {
    const chain = [first];
    for (let effect = chain.shift(), length = 0; effect !== undefined; effect = chain.shift(), length++) {
      const rule = rules.get(effect.type);
      if (rule === undefined) throw new Error(`The ruleset has no effect "${effect.type}".`);
      if (length > LIMITS.nesting)
        throw new Error(
          `The effect "${first.type}" set off more than the limit of ${LIMITS.nesting} others.`,
        );

      const terms = withDefaults(rule.fields, effect);
      world = rule.apply?.(world, terms, target) ?? world;
      chain.unshift(...(rule.follow?.(world, terms, target) ?? []));
    }
  }
  return world;
};
