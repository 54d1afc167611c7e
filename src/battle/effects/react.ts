import { capped } from '../../base/limits';
import type { Ability, Reaction } from '../combat/ability';
import type { Play } from '../rules';
import { draftOf, edit } from '../state/mutable';
import type { Stack } from '../state/stack';
import { lastingStats } from '../state/stats';
import type { BattleEffect } from './effect';
import { heal, wound } from './health';
import { emit, living, whole } from './play';

/** Applies to a living stack one of the effects that every battle has. */
export const affect = (play: Play, stack: Stack, effect: BattleEffect, ability: string): void => {
  const { id } = stack;
  if (effect.type === 'hurt') {
    const harm = wound(play, stack, effect.amount);
    if (harm.damage === 0) return;

    emit(play, { type: 'hurt', stack: id, ability, ...harm });
    play.rules.runtime?.afterWound(play, stack);
  } else if (effect.type === 'heal') {
    const cure = heal(play, stack, effect);
    if (cure.health > 0) emit(play, { type: 'healed', stack: id, ability, ...cure });
  } else if (effect.rounds >= 1) {
    const charm = { ability, modifiers: effect.modifiers, rounds: capped(whole(effect.rounds)) };
    edit(play.battle, stack).charms = [...stack.charms.filter((old) => old.ability !== ability), charm];
    emit(play, { type: 'charmed', stack: id, charm });
  }
};

/** Runs one reaction of each of a stack's abilities, and applies what they ask for. */
export const react = <Cause>(
  play: Play,
  stack: Stack,
  reactionOf: (ability: Ability) => Reaction<Cause> | undefined,
  cause: Cause,
): void => {
  const { rules, battle } = play;
  for (const [name, ability] of lastingStats(rules, battle.config, stack).abilities) {
    // A reaction gets a copy, which stays as it is if the reaction keeps it.
    const effects = reactionOf(ability)?.(cause, draftOf(battle), play.roll);
    if (effects === undefined) continue;

    if (rules.runtime) rules.runtime.run(play, effects, name, stack.side);
    else
      for (const effect of effects) {
        const target = living(play, effect.stack);
        if (target) affect(play, target, effect, name);
      }
  }
};
