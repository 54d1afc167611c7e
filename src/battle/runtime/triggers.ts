import { LIMITS } from '../../base/limits';
import { quote } from '../../codec/codec';
import type { PackEffect } from '../effects/effect';
import type { AnyMoment, Moment } from '../effects/moment';
import { note } from '../effects/play';
import type { Listener } from '../packs/parts';
import type { Play, RollingContext } from '../rules';
import type { Side } from '../state/army';
import { stackOf } from '../state/battle';
import { draftOf } from '../state/mutable';
import { commanderOf, type Stack } from '../state/stack';
import { lastingStats } from '../state/stats';
import { apply, unlisted } from './apply';
import { bury } from './deaths';

/**
 * What a trigger is given beside its moment. The dice are those of the holder, or else of the moment's `stack`.
 *
 * @category Packs
 */
export interface TriggerContext extends RollingContext {
  /** The stack that has the trigger's ability or status. A pack's own trigger has none. */
  readonly holder: Stack | undefined;
}

/** A pack is given a copy of the battle, which stays as it is if the pack keeps it. */
const contextOf = (play: Play, side: Side, holder?: Stack): TriggerContext => ({
  rules: play.rules,
  battle: draftOf(play.battle),
  roll: play.rollOf(side),
  holder,
});

/** Applies effects in order, each with all that it sets off before the next. They stop when the battle has ended. */
export const run = (
  play: Play,
  effects: ReadonlyArray<PackEffect>,
  source: string,
  side: Side,
  depth = 0,
): void => {
  for (const effect of effects) {
    if (play.battle.result !== null) return;
    if (depth > LIMITS.nesting)
      throw new Error(`The effects of ${quote(source)} set each other off more than ${LIMITS.nesting} deep.`);

    if (effect.type === 'custom') {
      const part = play.rules.parts?.effects.get(effect.name);
      if (part === undefined) throw unlisted('effect', effect.name);
      run(play, part.follow(effect.data, contextOf(play, side)), source, side, depth + 1);
    } else {
      apply(play, effect, source);
      settle(play, depth + 1);
    }
  }
};

const holds = ({ rules, battle }: Play, stack: Stack, { holder, name }: Listener): boolean =>
  holder === 'status'
    ? (stack.statuses?.some((status) => status.name === name) ?? false)
    : lastingStats(rules, battle.config, stack).creature.abilities.includes(name);

const answer = (play: Play, moment: AnyMoment, depth: number): void => {
  const { battle } = play;
  const subject = stackOf(battle, moment.stack ?? null);
  const target = moment.target === undefined ? undefined : stackOf(battle, moment.target);
  // Holders are taken from before the burial, so that a status can answer its holder's death.
  if (moment.type === 'died' && subject) bury(play, subject);

  const fire = ({ trigger, name }: Listener, holder?: Stack): void => {
    const roller = holder ?? subject;
    const side = roller ? commanderOf(roller) : 'attacker';
    run(
      play,
      trigger.react(moment, contextOf(play, side, holder && stackOf(battle, holder.id))),
      name,
      side,
      depth,
    );
  };
  for (const listener of play.rules.parts?.listeners.get(moment.type) ?? []) {
    const named = listener.trigger.role === 'target' ? target : subject;
    if (listener.holder === 'pack') fire(listener);
    else if (subject === undefined) {
      for (const stack of battle.stacks.slice())
        if (stack.count > 0 && holds(play, stack, listener)) fire(listener, stack);
    } else if (named && holds(play, named, listener)) fire(listener, named);
  }
};

/** Lets triggers answer all that has happened since they last did. */
export const settle = (play: Play, depth = 0): void => {
  if (play.pending.length > 0) for (const moment of play.pending.splice(0)) answer(play, moment, depth);
};

/** Lets triggers answer a moment of which nobody is told, after whatever came before it. */
export const announce = (play: Play, moment?: Moment): void => {
  if (moment) note(play, moment);
  settle(play);
};
