import { LIMITS } from '../../base/limits';
import { filed } from '../../base/memo';
import { quote } from '../../codec/codec';
import type { PackEffect } from '../effects/effect';
import type { AnyMoment, Moment } from '../effects/moment';
import type { Listener } from '../packs/parts';
import type { Play, RollingContext } from '../rules';
import type { Side } from '../state/army';
import { type Battle, stackOf } from '../state/battle';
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
  /** The stack that the moment names as its `stack`, as it now is. */
  readonly subject: Stack | undefined;
  /** The stack that has the trigger's ability or status. A pack's own trigger has none. */
  readonly holder: Stack | undefined;
}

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
      run(
        play,
        part.follow(effect.data, {
          rules: play.rules,
          battle: draftOf(play.battle),
          roll: play.rollOf(side),
        }),
        source,
        side,
        depth + 1,
      );
    } else {
      apply(play, effect, source);
      settle(play, depth + 1);
    }
  }
};

/** Groups triggers by the moment that they answer: by priority, and equal ones as they are listed. */
export const indexListeners = (
  listeners: ReadonlyArray<Listener>,
): ReadonlyMap<string, ReadonlyArray<Listener>> => {
  const index = new Map<string, Listener[]>();
  for (const listener of listeners.toSorted((a, b) => a.trigger.priority - b.trigger.priority))
    filed(index, listener.trigger.moment, () => []).push(listener);
  return index;
};

const abilitiesOf = ({ rules, battle }: Play, stack: Stack): ReadonlyArray<string> =>
  lastingStats(rules, battle.config, stack).creature.abilities;

/** Whether a stack with these abilities has the ability or the status that a trigger belongs to. */
const holds = ({ statuses }: Stack, abilities: ReadonlyArray<string>, { holder, name }: Listener): boolean =>
  holder === 'ability'
    ? abilities.includes(name)
    : (statuses?.some((status) => status.name === name) ?? false);

/** Runs a trigger with a copy of the battle, and gives a copy that the next may share, unless this changed something. */
const fire = (
  play: Play,
  moment: AnyMoment,
  { trigger, name, holder }: Listener,
  roller: Stack | undefined,
  depth: number,
  battle: Battle = draftOf(play.battle),
): Battle | undefined => {
  const side = roller ? commanderOf(roller) : 'attacker';
  const context: TriggerContext = {
    rules: play.rules,
    battle,
    roll: play.rollOf(side),
    subject: stackOf(battle, moment.stack ?? null),
    holder: roller && holder !== 'pack' ? stackOf(battle, roller.id) : undefined,
  };
  const effects = trigger.react(moment, context);
  if (effects.length === 0) return battle;

  run(play, effects, name, side, depth);
  return undefined;
};

const answer = (play: Play, moment: AnyMoment, depth: number): void => {
  const { rules, battle } = play;
  const { type } = moment;
  const listeners = rules.parts?.listeners.get(type);
  if (listeners === undefined && type !== 'died') return;

  // Holders are taken from before the burial, so that a status can answer its holder's death.
  const subject = stackOf(battle, moment.stack ?? null);
  const target = stackOf(battle, moment.target ?? null);
  if (type === 'died' && subject) bury(play, subject);

  let copy: Battle | undefined;
  let abilities: ReadonlyArray<string> | undefined;
  for (const listener of listeners ?? []) {
    if (listener.holder === 'pack') copy = fire(play, moment, listener, subject, depth, copy);
    else if (subject === undefined) {
      for (const stack of battle.stacks.slice())
        if (stack.count > 0 && holds(stack, abilitiesOf(play, stack), listener))
          copy = fire(play, moment, listener, stack, depth, copy);
    } else if (listener.trigger.role === 'target') {
      if (target && holds(target, abilitiesOf(play, target), listener))
        copy = fire(play, moment, listener, target, depth, copy);
    } else if (holds(subject, (abilities ??= abilitiesOf(play, subject)), listener))
      copy = fire(play, moment, listener, subject, depth, copy);
  }
};

/** Lets triggers answer all that has happened since they last did. */
export const settle = (play: Play, depth = 0): void => {
  const { pending } = play;
  if (pending.length === 0) return;

  play.pending = [];
  for (const moment of pending) answer(play, moment, depth);
};

/** Lets triggers answer a moment of which nobody is told, after whatever came before it. */
export const announce = (play: Play, moment?: Moment): void => {
  settle(play);
  if (moment) answer(play, moment, 0);
};
