import { leave } from '../../tile';
import { stageOf } from '../field/body';
import type { Play } from '../rules';
import { startingCount } from '../state/battle';
import { edit } from '../state/mutable';
import { splitHealth, type Stack, totalHealth } from '../state/stack';
import { lastingStats, statsOf } from '../state/stats';
import type { EffectOf } from './effect';
import { whole } from './play';

const fullHealth = ({ rules, battle }: Play, stack: Stack): number =>
  (rules.parts ? statsOf(rules, battle, stack) : lastingStats(rules, battle.config, stack)).health;

/** Gives a stack this much health in all, and tells how many creatures it then has. */
const setHealth = (play: Play, stack: Stack, total: number, full: number): number => {
  const { count, health } = splitHealth(total, full);
  const changed = edit(play.battle, stack);
  changed.count = count;
  changed.health = health;
  return count;
};

/**
 * Takes health from a stack, and the stack off the field if it dies. Damage beyond its health is dropped. The caller
 * tells of it, and then lets the packs' runtime know.
 */
export const wound = (play: Play, stack: Stack, amount: number): { damage: number; kills: number } => {
  const full = fullHealth(play, stack);
  const total = totalHealth(stack, full);
  const damage = Math.min(total, whole(amount));
  const left = setHealth(play, stack, total - damage, full);
  if (left === 0) {
    if (play.rules.parts && stack.at) edit(play.battle, stack).corpse = stack.at;
    leave(stageOf(play.rules), play.battle, stack.id);
  }
  return { damage, kills: stack.count - left };
};

/** Gives a stack health back. With `revive` that raises the fallen too. It gives what there is to tell. */
export const heal = (
  play: Play,
  stack: Stack,
  { amount, revive }: EffectOf<'heal'>,
): { health: number; revived: number } => {
  const full = fullHealth(play, stack);
  const total = totalHealth(stack, full);
  const health = Math.min(
    (revive ? startingCount(play.battle, stack) : stack.count) * full - total,
    whole(amount),
  );
  return { health, revived: setHealth(play, stack, total + health, full) - stack.count };
};
