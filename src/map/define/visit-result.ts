import type { Message } from '../../base/message';
import type { GameObject } from '../../conditions';
import type { Position } from '../../grid';
import { rulesOf } from '../rulebook';
import type { World } from '../world/world';
import { arrangeBattleHook, runHook } from './hooks';
import type { VisitResult } from './kind';

/**
 * Ends a visit. The visitor stands on the host's cell, or meets the next one down if the host was erased.
 *
 * @category Kinds
 */
export const goOn = (world: World): VisitResult => ({ verdict: 'go-on', world });

/**
 * Ends a visit. The visitor stays where it came from.
 *
 * @category Kinds
 */
export const repel = (world: World): VisitResult => ({ verdict: 'repel', world });

/**
 * Ends a visit with a free jump, which wakes no guard and visits nothing, unless something stands in its way.
 *
 * @category Kinds
 */
export const sendTo = (world: World, to: Position): VisitResult => ({ verdict: 'relocate', world, to });

/**
 * Suspends a visit for a battle. The host's kind goes on with `resume`.
 *
 * @category Kinds
 */
export const fight = (world: World, attacker: GameObject, defender: GameObject): VisitResult => ({
  verdict: 'suspend',
  world,
  request: {
    type: 'battle',
    defender: defender.id,
    config: runHook(world, arrangeBattleHook, rulesOf(world).war.arrange(world, attacker, defender), {
      world,
      attacker,
      defender,
    }),
  },
});

/**
 * Suspends a visit until the visitor's owner has picked one of some options, of which there must be one or more.
 * The host's kind goes on with `resume`.
 *
 * @category Kinds
 */
export const ask = (world: World, options: ReadonlyArray<string | Message>): VisitResult => ({
  verdict: 'suspend',
  world,
  request: { type: 'choice', options },
});
