import { modified } from '../../rules/modifier';
import type { Id } from '../../tile';
import { wound } from '../effects/health';
import { living, note, whole } from '../effects/play';
import { react } from '../effects/react';
import { cellsOf, stepsBetween, touches } from '../field/body';
import {
  type AboutBlow,
  ask,
  attackHook,
  attackTargetsHook,
  blowsHook,
  canActHook,
  canRetaliateHook,
  canTargetHook,
  damageHook,
} from '../packs/hooks';
import type { BattleRules, Play, Span } from '../rules';
import type { Battle } from '../state/battle';
import { draftOf, edit } from '../state/mutable';
import { commanderOf, type Stack } from '../state/stack';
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
    (!battle.stacks.some(isBlocking) ||
      (stats.hasPacks && modified(0, 'shoot-when-blocked', stats.modifiers, stats.facets) > 0))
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
  ask(rules, battle, canTargetHook, target.side !== commanderOf(stack), { stack, target, manner });

/**
 * Whether a stack is able to take a turn or deal a blow. Without packs, whether it is alive.
 *
 * @category Queries
 */
export const canAct = (rules: BattleRules, battle: Battle, stack: Stack): boolean =>
  stack.count > 0 && ask(rules, battle, canActHook, true, { stack });

/** One blow against one stack. */
const land = (play: Play, about: AboutBlow, lucky: boolean, walked: number, splash: boolean): Hit => {
  const { rules, battle } = play;
  const { stack, target, manner } = about;
  let attack: Attack = {
    manner,
    side: commanderOf(stack),
    count: stack.count,
    distance: stack.at ? stepsBetween(battle, stack.at, cellsOf(rules, battle, target)) : 0,
    lucky,
    striker: statsOf(rules, battle, stack),
    target: statsOf(rules, battle, target),
  };
  if (rules.runtime)
    attack = ask(rules, battle, attackHook, rules.runtime.engaged({ ...attack, walked }), about);

  const rolled = rules.rollDamage(damageOf(rules, attack), attack, play.roll);
  const { damage, kills } = wound(
    play,
    target,
    rules.parts ? ask(rules, battle, damageHook, rolled, { ...about, attack }) : rolled,
  );
  const plain: Hit = { type: 'hit', stack: stack.id, target: target.id, manner, lucky, damage, kills };
  const event: Hit = splash ? { ...plain, splash } : plain;
  play.events.push(event);
  if (rules.runtime) {
    note(play, { ...event, attack, before: target });
    rules.runtime.afterWound(play, target);
  }
  return event;
};

/** Deals one blow, if both stacks are still alive. Luck counts only against the stack that it is aimed at. */
const hit = (
  play: Play,
  before: Battle,
  strikerId: Id,
  targetId: Id,
  manner: AttackType,
  walked = 0,
): void => {
  const { rules, battle } = play;
  if (rules.parts?.listeners.has('before-hit') && living(play, strikerId) && living(play, targetId))
    rules.runtime?.announce(play, { type: 'before-hit', stack: strikerId, target: targetId, manner });
  const stack = living(play, strikerId);
  const target = living(play, targetId);
  if (!stack || !target || battle.result) return;

  const stats = statsOf(rules, battle, stack);
  const about = { stack, target, manner, before, roll: play.rollOf(commanderOf(stack)) };
  const lucky = rules.rollLuck(stats.luck, rules.parts ? about.roll : play.roll);
  const others = ask(rules, battle, attackTargetsHook, [], about);
  if (manner === 'shot')
    edit(battle, stack).shots = whole(
      stack.shots - (rules.parts ? whole(modified(1, 'shot-cost', stats.modifiers, stats.facets)) : 1),
    );
  if (manner === 'retaliation') edit(battle, stack).retaliated++;

  const event = land(play, about, lucky, walked, false);
  for (const id of others) {
    const other = living(play, id);
    if (other) land(play, { ...about, target: other }, false, walked, true);
  }
  react(play, stack, (ability) => ability.afterHitting, event);
  react(play, target, (ability) => ability.afterBeingHit, event);
  rules.runtime?.announce(play);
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
  const blows = ask(rules, battle, blowsHook, strikes, { stack, target, manner: 'strike' });
  hit(play, before, stack.id, target.id, 'strike', walked);

  const survivor = able(play, target.id);
  if (survivor) {
    const { retaliations, passive } = statsOf(rules, battle, survivor);
    const usually = !unanswered && !passive && survivor.retaliated < retaliations;
    const about: AboutBlow = {
      stack: survivor,
      target: stack,
      manner: 'retaliation',
      before,
      roll: play.rollOf(commanderOf(survivor)),
    };
    if (ask(rules, battle, canRetaliateHook, usually, about))
      hit(play, before, target.id, stack.id, 'retaliation');
  }
  for (let blow = 1; blow < blows && able(play, stack.id); blow++)
    hit(play, before, stack.id, target.id, 'strike');
};

/** A ranged attack. It stops when the shots or the target's creatures run out. */
export const shoot = (play: Play, stack: Stack, target: Stack): void => {
  const { rules, battle } = play;
  const before = rules.parts ? draftOf(battle) : battle;
  const usually = Math.min(stack.shots, statsOf(rules, battle, stack).volleys);
  const shots = ask(rules, battle, blowsHook, usually, { stack, target, manner: 'shot' });
  for (let shot = 0; shot < shots && able(play, stack.id); shot++)
    hit(play, before, stack.id, target.id, 'shot');
};
