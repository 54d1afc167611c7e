import type { Roller } from '../../base/dice';
import { capped } from '../../base/limits';
import { type Id, leave } from '../../tile';
import type { Ability, BattleEffect, Reaction } from './ability';
import { stackOf } from '../state/battle';
import { stageOf } from '../field/body';
import { type Draft, draftOf, edit } from '../state/mutable';
import type { BattleEvent } from './event';
import type { BattleRules } from '../rules';
import { type Stack, splitHealth, totalHealth } from '../state/stack';
import { lastingStats } from '../state/stats';

/** One call of the board in progress. It is made for that call, so no caller sees it change. */
export interface Play {
  readonly rules: BattleRules;
  readonly roll: Roller;
  readonly events: BattleEvent[];
  readonly battle: Draft;
}

/** The stack with an id as it is now, if it is alive. */
export const living = ({ battle }: Play, id: Id | null): Stack | undefined => {
  const stack = stackOf(battle, id);
  return stack !== undefined && stack.count > 0 ? stack : undefined;
};

/** A user's number as an exact integer that is not negative. `NaN` counts as 0. */
export const whole = (amount: number): number =>
  amount >= 1 ? Math.min(Math.floor(amount), Number.MAX_SAFE_INTEGER) : 0;

/** Gives a stack this much health in all, and tells how many creatures it then has. */
const setHealth = (play: Play, stack: Stack, total: number, full: number): number => {
  const { count, health } = splitHealth(total, full);
  const changed = edit(play.battle, stack);
  changed.count = count;
  changed.health = health;
  return count;
};

/** Takes health from a stack, and the stack off the field if it dies. Damage beyond its health is dropped. */
export const wound = (play: Play, stack: Stack, amount: number): { damage: number; kills: number } => {
  const full = lastingStats(play.rules, play.battle.config, stack).creature.health;
  const total = totalHealth(stack, full);
  const damage = Math.min(total, whole(amount));
  const left = setHealth(play, stack, total - damage, full);
  if (left === 0) leave(stageOf(play.rules), play.battle, stack.id);
  return { damage, kills: stack.count - left };
};

const heal = (
  play: Play,
  stack: Stack,
  amount: number,
  revive: boolean,
): { health: number; revived: number } => {
  const { config } = play.battle;
  const full = lastingStats(play.rules, config, stack).creature.health;
  const most = revive ? (config[stack.side].army[stack.slot]?.count ?? 0) : stack.count;
  const total = totalHealth(stack, full);
  const health = Math.min(most * full - total, whole(amount));
  return { health, revived: setHealth(play, stack, total + health, full) - stack.count };
};

const apply = (play: Play, ability: string, effect: BattleEffect): void => {
  const stack = living(play, effect.stack);
  if (stack === undefined) return;

  if (effect.type === 'hurt') {
    const harm = wound(play, stack, effect.amount);
    if (harm.damage > 0) play.events.push({ type: 'hurt', stack: stack.id, ability, ...harm });
  } else if (effect.type === 'heal') {
    const cure = heal(play, stack, effect.amount, effect.revive ?? false);
    if (cure.health > 0) play.events.push({ type: 'healed', stack: stack.id, ability, ...cure });
  } else if (effect.rounds >= 1) {
    const charm = { ability, modifiers: effect.modifiers, rounds: capped(whole(effect.rounds)) };
    edit(play.battle, stack).charms = [...stack.charms.filter((old) => old.ability !== ability), charm];
    play.events.push({ type: 'charmed', stack: stack.id, charm });
  }
};

/** Runs one hook of each of a stack's abilities, and applies what they ask for. */
export const react = <Cause>(
  play: Play,
  stack: Stack,
  hookOf: (ability: Ability) => Reaction<Cause> | undefined,
  cause: Cause,
): void => {
  for (const [name, ability] of lastingStats(play.rules, play.battle.config, stack).abilities) {
    const hook = hookOf(ability);
    // A hook gets a copy, which stays as it is if the hook keeps it.
    if (hook) for (const effect of hook(cause, draftOf(play.battle), play.roll)) apply(play, name, effect);
  }
};
