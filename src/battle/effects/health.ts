import { leave, put } from '../../tile';
import { fitting, stageOf } from '../field/body';
import { stackOf, startingCount } from '../state/battle';
import { edit, replace, without } from '../state/mutable';
import { splitHealth, type Stack, totalHealth } from '../state/stack';
import { lastingStats, statsOf } from '../state/stats';
import { refreshAuras } from './auras';
import { emit, type Play, whole } from './play';
import { bearing, changeStatuses } from './statuses';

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
 * tells of it, and then calls {@link afterWound}.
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

/** What follows from a wound under rules with packs: a death, or the end of statuses that last until then. */
export const afterWound = (play: Play, { id }: Stack): void => {
  const stack = play.rules.parts && stackOf(play.battle, id);
  if (stack?.count === 0) play.pending.push({ type: 'died', stack: id });
  else if (stack?.statuses) changeStatuses(play, id, ({ until }) => until === 'attacked');
};

/** Clears a dead stack's statuses, but for those that last for ever, and takes its auras away. */
export const bury = ({ rules, battle }: Play, stack: Stack): void => {
  if (stack.count === 0 && stack.statuses)
    replace(
      battle,
      bearing(
        rules,
        battle,
        stack,
        stack.statuses.filter(({ until }) => until === 'never'),
      ),
    );
  refreshAuras(rules, battle);
};

/** Gives a stack health back, and tells of it. With `revive` that raises the fallen, and a corpse that has room. */
export const heal = (play: Play, stack: Stack, amount: number, revive: boolean, ability: string): void => {
  const { rules, battle } = play;
  const { corpse, id } = stack;
  if (stack.count === 0 && !(revive && corpse && fitting(rules, battle, stack)(corpse))) return;

  const full = fullHealth(play, corpse ? { ...stack, at: corpse } : stack);
  const total = totalHealth(stack, full);
  const health = Math.min(
    (revive ? startingCount(battle, stack) : stack.count) * full - total,
    whole(amount),
  );
  if (health <= 0) return;

  if (corpse) replace(battle, without(stack, 'corpse'));
  const revived = setHealth(play, stack, total + health, full) - stack.count;
  if (corpse) {
    put(stageOf(rules), battle, id, corpse);
    refreshAuras(rules, battle);
  }
  emit(play, { type: 'healed', stack: id, ability, health, revived });
};
