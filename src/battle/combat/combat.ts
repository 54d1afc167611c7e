import type { Id } from '../../tile';
import type { Battle } from '../state/battle';
import { cellsOf, stepsBetween, touches } from '../field/body';
import { edit } from '../state/mutable';
import type { Hit } from './event';
import { living, type Play, react, whole, wound } from './effects';
import type { Attack, BattleRules, Manner, Span } from '../rules';
import type { Stack } from '../state/stack';
import { statsOf } from '../state/stats';

/**
 * The range of one blow's damage: the rules' formula, then the hooks of both stacks' abilities.
 *
 * @category Queries
 */
export const damageOf = (rules: BattleRules, attack: Attack): Span => {
  const adjusted = (base: number): number => {
    let damage = base;
    for (const [, { dealt }] of attack.striker.abilities) if (dealt) damage = dealt(damage, attack);
    for (const [, { taken }] of attack.target.abilities) if (taken) damage = taken(damage, attack);
    return whole(damage);
  };
  const range = rules.damage(attack);
  const min = adjusted(range.min);
  return { min, max: Math.max(min, adjusted(range.max)) };
};

/**
 * Whether a stack could shoot now: it is a shooter, it has a shot left, and no enemy is beside it.
 *
 * @category Queries
 */
export const canShoot = (rules: BattleRules, battle: Battle, stack: Stack): boolean =>
  stack.count > 0 &&
  stack.shots > 0 &&
  statsOf(rules, battle, stack).shoots &&
  !battle.stacks.some((other) => other.side !== stack.side && touches(rules, battle, stack, other));

/** Deals one blow, if both stacks are still alive. */
const hit = (play: Play, strikerId: Id, targetId: Id, manner: Manner): void => {
  const { rules, battle, roll } = play;
  const striker = living(play, strikerId);
  const target = living(play, targetId);
  if (!striker?.at || !target) return;

  const stats = statsOf(rules, battle, striker);
  const attack: Attack = {
    manner,
    side: striker.side,
    count: striker.count,
    distance: stepsBetween(battle, striker.at, cellsOf(rules, battle, target)),
    lucky: rules.rollLuck(stats.luck, roll),
    striker: stats,
    target: statsOf(rules, battle, target),
  };
  if (manner === 'shot') edit(battle, striker).shots--;
  if (manner === 'retaliation') edit(battle, striker).retaliated++;

  const { damage, kills } = wound(play, target, rules.rollDamage(damageOf(rules, attack), attack, roll));
  const { lucky } = attack;
  const event: Hit = { type: 'hit', stack: strikerId, target: targetId, manner, lucky, damage, kills };
  play.events.push(event);
  react(play, striker, (ability) => ability.afterHitting, event);
  react(play, target, (ability) => ability.afterBeingHit, event);
};

/** A melee attack on a stack that is beside the striker. Only its first blow is answered. */
export const strike = (play: Play, striker: Stack, target: Stack): void => {
  const { strikes, unanswered } = statsOf(play.rules, play.battle, striker);
  hit(play, striker.id, target.id, 'strike');

  const survivor = unanswered ? undefined : living(play, target.id);
  if (survivor && survivor.retaliated < statsOf(play.rules, play.battle, survivor).retaliations)
    hit(play, target.id, striker.id, 'retaliation');

  for (let blow = 1; blow < strikes; blow++) hit(play, striker.id, target.id, 'strike');
};

/** A ranged attack. It stops when the shots or the target's creatures run out. */
export const shoot = (play: Play, shooter: Stack, target: Stack): void => {
  const shots = Math.min(shooter.shots, statsOf(play.rules, play.battle, shooter).volleys);
  for (let shot = 0; shot < shots; shot++) hit(play, shooter.id, target.id, 'shot');
};
