import type { Id } from '../../tile';
import { wound } from '../effects/health';
import { living, whole } from '../effects/play';
import { react } from '../effects/react';
import { cellsOf, stepsBetween, touches } from '../field/body';
import { type AboutBlow, ask, blowsHook, canActHook, canRetaliateHook, canTargetHook } from '../packs/hooks';
import type { BattleContext, BattleRules, PackRuntime, Play, Span } from '../rules';
import type { Battle } from '../state/battle';
import { draftOf, edit } from '../state/mutable';
import { commanderOf, type Stack } from '../state/stack';
import { statOf } from '../state/stat';
import { statsOf } from '../state/stats';
import type { Attack } from './ability';
import type { AttackType, Hit } from './event';

/**
 * The range of one blow's damage: the rules' formula, then `dealt` and `taken` of both stacks' abilities.
 *
 * @category Queries
 */
export const damageOf = (rules: BattleRules, blow: Attack): Span => {
  const attack = rules.runtime?.engaged(blow) ?? blow;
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
export const canShoot = (rules: BattleRules, battle: Battle, stack: Stack): boolean => {
  if (stack.count === 0 || stack.shots === 0) return false;

  const stats = statsOf(rules, battle, stack);
  const isBlocking = (other: Stack): boolean =>
    other.side !== commanderOf(stack) && other.id !== stack.id && touches(rules, battle, stack, other);
  return (
    stats.shoots &&
    (!battle.stacks.some(isBlocking) || (stats.hasPacks && statOf(stats, 'shoot-when-blocked') > 0))
  );
};

/**
 * Whether a stack may strike or shoot at another, wherever they stand. Without packs, whether that is a living enemy.
 *
 * @category Queries
 */
export const canTarget = (
  rules: BattleRules,
  battle: Battle,
  stack: Stack,
  target: Stack,
  manner: AttackType,
): boolean =>
  target.count > 0 &&
  target.id !== stack.id &&
  ask(canTargetHook, target.side !== commanderOf(stack), { rules, battle, stack, target, manner });

/**
 * Whether a stack is able to take a turn or deal a blow. Without packs, whether it is alive.
 *
 * @category Queries
 */
export const canAct = (rules: BattleRules, battle: Battle, stack: Stack): boolean =>
  stack.count > 0 &&
  (!rules.parts || ask(canActHook, !statsOf(rules, battle, stack).disabled, { rules, battle, stack }));

/** One blow of a stack against another, as they now stand. */
export const attackOf = (
  { rules, battle }: Play,
  stack: Stack,
  target: Stack,
  manner: AttackType,
  lucky: boolean,
): Attack => ({
  manner,
  side: commanderOf(stack),
  count: stack.count,
  distance: stack.at ? stepsBetween(battle, stack.at, cellsOf(rules, battle, target)) : 0,
  lucky,
  striker: statsOf(rules, battle, stack),
  target: statsOf(rules, battle, target),
});

/** Runs the reactions of both stacks' abilities to a blow. */
export const reactToHit = (play: Play, stack: Stack, target: Stack, event: Hit): void => {
  react(play, stack, (ability) => ability.afterHitting, event);
  react(play, target, (ability) => ability.afterBeingHit, event);
};

/** Deals one blow, if both stacks are still alive. */
const hit: PackRuntime['hit'] = (play, before, strikerId, targetId, manner, walked) => {
  const { rules, battle, roll } = play;
  if (rules.runtime) {
    rules.runtime.hit(play, before, strikerId, targetId, manner, walked);
    return;
  }
  const stack = living(play, strikerId);
  const target = living(play, targetId);
  if (!stack || !target) return;

  const lucky = rules.rollLuck(statsOf(rules, battle, stack).luck, roll);
  const attack = attackOf(play, stack, target, manner, lucky);
  if (manner === 'shot') edit(battle, stack).shots--;
  if (manner === 'retaliation') edit(battle, stack).retaliated++;

  const { damage, kills } = wound(play, target, rules.rollDamage(damageOf(rules, attack), attack, roll));
  const event: Hit = { type: 'hit', stack: strikerId, target: targetId, manner, lucky, damage, kills };
  play.events.push(event);
  reactToHit(play, stack, target, event);
};

const able = (play: Play, id: Id): Stack | undefined => {
  const stack = living(play, id);
  return stack && canAct(play.rules, play.battle, stack) ? stack : undefined;
};

/** A melee attack on a stack that is beside the striker, after so many steps. Only its first blow is answered. */
export const strike = (play: Play, stack: Stack, target: Stack, walked: number): void => {
  const { rules, battle } = play;
  const before = rules.parts ? draftOf(battle) : battle;
  const { strikes, unanswered } = statsOf(rules, battle, stack);
  const blows = ask(blowsHook, strikes, { rules, battle, stack, target, manner: 'strike' });
  hit(play, before, stack.id, target.id, 'strike', walked);

  const survivor = able(play, target.id);
  if (survivor) {
    const { retaliations, passive } = statsOf(rules, battle, survivor);
    const usually = !unanswered && !passive && survivor.retaliated < retaliations;
    const about: BattleContext & AboutBlow = {
      rules,
      battle,
      stack: survivor,
      target: stack,
      manner: 'retaliation',
      before,
      roll: play.rollOf(commanderOf(survivor)),
    };
    if (ask(canRetaliateHook, usually, about)) hit(play, before, target.id, stack.id, 'retaliation', 0);
  }
  for (let blow = 1; blow < blows && able(play, stack.id); blow++)
    hit(play, before, stack.id, target.id, 'strike', 0);
};

/** A ranged attack. It stops when the shots or the target's creatures run out. */
export const shoot = (play: Play, stack: Stack, target: Stack): void => {
  const { rules, battle } = play;
  const before = rules.parts ? draftOf(battle) : battle;
  const usually = Math.min(stack.shots, statsOf(rules, battle, stack).volleys);
  const shots = ask(blowsHook, usually, { rules, battle, stack, target, manner: 'shot' });
  for (let shot = 0; shot < shots && able(play, stack.id); shot++)
    hit(play, before, stack.id, target.id, 'shot', 0);
};
