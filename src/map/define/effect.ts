import type { Decoded, Fields } from '../../codec';
import { applyEffects, type Effect, type EffectRule, type Target } from '../../object/effect';
import type { World } from '../world/world';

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
export const defineEffect = <F extends Fields>(
  rule: { readonly fields: F } & EffectRule<World, Decoded<F>>,
): EffectRule<World, unknown> => rule;

/**
 * Applies effects in order.
 *
 * @category Effects
 */
export const give = (world: World, effects: ReadonlyArray<Effect>, target: Target): World =>
  applyEffects(world.rules.effects, world, effects, target);
