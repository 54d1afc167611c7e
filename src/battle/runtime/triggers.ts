import { LIMITS } from '../../base/limits';
import { memo } from '../../base/memo';
import { quote } from '../../codec/codec';
import type { PackEffect } from '../effects/effect';
import type { AnyMoment, Moment } from '../effects/moment';
import { note } from '../effects/play';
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

const abilitiesOf = ({ rules, battle }: Play, stack: Stack): ReadonlyArray<string> =>
  lastingStats(rules, battle.config, stack).creature.abilities;

const holds = (
  { statuses }: Stack,
  abilities: ReadonlyArray<string> | undefined,
  { holder, name }: Listener,
): boolean =>
  (holder === 'status' ? statuses?.some((status) => status.name === name) : abilities?.includes(name)) ??
  false;

/** Many abilities answer a blow, and a creature has few of them. */
const listenersFor = memo((listeners: ReadonlyArray<Listener>) =>
  memo((abilities: ReadonlyArray<string>) =>
    listeners.filter(
      ({ holder, name, trigger }) =>
        holder !== 'ability' || trigger.role === 'target' || abilities.includes(name),
    ),
  ),
);

const answer = (play: Play, moment: AnyMoment, depth: number): void => {
  const { battle } = play;
  const subject = moment.stack === undefined ? undefined : stackOf(battle, moment.stack);
  const target = moment.target === undefined ? undefined : stackOf(battle, moment.target);
  // Holders are taken from before the burial, so that a status can answer its holder's death.
  if (moment.type === 'died' && subject) bury(play, subject);

  // Most triggers do nothing, and the next can then be given the same copy of the battle.
  let copy: Battle | undefined;
  const fire = ({ trigger, name }: Listener, roller: Stack | undefined, isHeld: boolean): void => {
    const side = roller ? commanderOf(roller) : 'attacker';
    const holder = isHeld && roller ? stackOf(battle, roller.id) : undefined;
    const effects = trigger.react(moment, {
      rules: play.rules,
      battle: (copy ??= draftOf(battle)),
      roll: play.rollOf(side),
      holder,
    } satisfies TriggerContext);
    if (effects.length === 0) return;

    copy = undefined;
    run(play, effects, name, side, depth);
  };
  const all = play.rules.parts?.listeners.get(moment.type) ?? [];
  const abilities = subject && abilitiesOf(play, subject);
  for (const listener of abilities ? listenersFor(all)(abilities) : all) {
    if (listener.holder === 'pack') fire(listener, subject, false);
    else if (subject === undefined) {
      for (const stack of battle.stacks.slice())
        if (stack.count > 0 && holds(stack, abilitiesOf(play, stack), listener)) fire(listener, stack, true);
    } else if (listener.trigger.role === 'stack') {
      if (holds(subject, abilities, listener)) fire(listener, subject, true);
    } else if (target && holds(target, abilitiesOf(play, target), listener)) fire(listener, target, true);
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
  if (moment) note(play, moment);
  settle(play);
};
