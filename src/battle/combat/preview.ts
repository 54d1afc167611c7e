import { either as E } from 'fp-ts';
import type { Roller } from '../../base/dice';
import type { Result } from '../../base/problem';
import type { Id } from '../../tile';
import { attack, OVER } from '../turn/act';
import type { BattleAction } from '../turn/action';
import { type Battle, stackOf } from '../state/battle';
import { draftOf } from '../state/mutable';
import type { BattleEvent } from './event';
import type { Play } from './effects';
import type { BattleRules, Span } from '../rules';

/**
 * What an attack may come to, over all its blows and without luck.
 *
 * @category Queries
 */
export interface Preview {
  /** The health that the target loses. */
  readonly damage: Span;
  /** How many of the target's creatures die. */
  readonly kills: Span;
  /** The health that the attacking stack loses in return. */
  readonly damageTaken: Span;
  /** How many of its own creatures die. */
  readonly losses: Span;
}

/** For abilities that roll dice: nothing happens that is not certain. */
const noChance: Roller = {
  between: (low) => low,
  chance: (times, outOf) => times >= outOf,
  pick: (items) => items[0],
};

const toll = (events: ReadonlyArray<BattleEvent>, victim: Id, of: 'damage' | 'kills'): number => {
  let sum = 0;
  for (const event of events)
    if (
      (event.type === 'hit' && event.target === victim) ||
      (event.type === 'hurt' && event.stack === victim)
    )
      sum += event[of];
  return sum;
};

/**
 * What a strike or a shot by the active stack would do, or why it would be refused. The attack is played out
 * with the worst dice and with the best, so abilities count just as they will in earnest.
 *
 * @example
 * ```ts
 * const { kills } = orThrow(previewAttack(rules, view, { type: 'shoot', target: 'D0' }));
 * console.log(`kills ${kills.min} to ${kills.max}`);
 * ```
 * @category Queries
 */
export const previewAttack = (
  rules: BattleRules,
  battle: Battle,
  action: Extract<BattleAction, { readonly target: Id }>,
): Result<Preview> => {
  const stack = stackOf(battle, battle.active);
  if (stack === undefined) return E.left(OVER);

  const rehearsal = (ours: keyof Span, theirs: keyof Span): Play => ({
    rules: {
      ...rules,
      rollLuck: () => false,
      rollDamage: (range, { side }) => range[side === stack.side ? ours : theirs],
    },
    roll: noChance,
    events: [],
    battle: draftOf(battle),
  });
  const worst = rehearsal('min', 'max');
  const best = rehearsal('max', 'min');
  const refusal = attack(worst, stack, action) ?? attack(best, stack, action);
  if (refusal !== null) return E.left(refusal);

  const span = (victim: Id, of: 'damage' | 'kills'): Span => {
    const ends = [toll(worst.events, victim, of), toll(best.events, victim, of)];
    return { min: Math.min(...ends), max: Math.max(...ends) };
  };
  return E.right({
    damage: span(action.target, 'damage'),
    kills: span(action.target, 'kills'),
    damageTaken: span(stack.id, 'damage'),
    losses: span(stack.id, 'kills'),
  });
};
