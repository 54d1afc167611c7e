import type { Decoded, Fields } from '../../codec';
import { withDefaults } from '../../codec/struct';
import { applyEffects, type Change, type Effect, type EffectRule, type Target } from '../../object/effect';
import { rulesOf } from '../rulebook';
import type { AdventureRules } from '../rules';
import type { Surroundings } from '../view/surroundings';
import type { World } from '../world/world';

/**
 * A type of effect. Make one with {@link defineEffect}.
 *
 * @category Effects
 */
export interface EffectType<Type extends string = string, Terms = unknown> extends EffectRule<
  World,
  unknown
> {
  /** The `type` of its effects. */
  readonly type: Type;
  /** An effect of this type. */
  make(terms: Terms): Effect;
  /** Whether an effect is of this type, and so has its keys. */
  is(effect: Effect): effect is Effect & Terms;
}

/**
 * Defines a type of effect. The type of its keys is inferred from its fields.
 *
 * @example
 * ```ts
 * const fanfare = defineEffect({
 *   type: 'fanfare',
 *   fields: { tune: codec.text },
 *   apply: (world, { tune }, { player }) => announce(world, [player], 'fanfare', tune),
 * });
 * ```
 * @category Effects
 */
export const defineEffect = <F extends Fields, const Type extends string = string>(
  rule: { readonly type: Type; readonly fields: F } & EffectRule<World, Decoded<F>>,
): EffectType<Type, Decoded<F>> => ({
  ...rule,
  make: (terms) => Object.assign({ type: rule.type }, terms),
  is: (effect): effect is Effect & Decoded<F> => effect.type === rule.type,
});

/**
 * What an effect changes, as its type says. One that does not say changes a property of its own name by one.
 *
 * @param holder - A world, a chart, or a ruleset.
 * @category Effects
 */
export const changesOf = (
  holder: World | Surroundings | { readonly rules: AdventureRules },
  effect: Effect,
): ReadonlyArray<Change> => {
  const rule =
    'content' in holder
      ? rulesOf(holder).effects.get(effect.type)
      : holder.rules.effects?.findLast(({ type }) => type === effect.type);
  return rule?.changes?.(withDefaults(rule.fields, effect)) ?? [[effect.type, 1]];
};

/**
 * Applies effects in order.
 *
 * @category Effects
 */
export const give = (world: World, effects: ReadonlyArray<Effect>, target: Target): World =>
  applyEffects(rulesOf(world).effects, world, effects, target);
