import { LIMITS } from '../../base/limits';
import { memo } from '../../base/memo';
import { quote } from '../../codec/codec';
import type { PackEffect } from '../effects/effect';
import type { AnyMoment, Moment } from '../effects/moment';
import { note } from '../effects/play';
import type { Listener, Listeners } from '../packs/parts';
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

const abilitiesOf = ({ rules, battle }: Play, stack: Stack): ReadonlyArray<string> =>
  lastingStats(rules, battle.config, stack).creature.abilities;

const isOwnAbility = ({ holder, trigger }: Listener): boolean =>
  holder === 'ability' && trigger.role === 'stack';

/** Many abilities answer a blow, and a creature has few of them. */
const narrowing = (all: ReadonlyArray<Listener>): Listeners['narrowed'] =>
  all.some(isOwnAbility)
    ? memo((abilities: ReadonlyArray<string>) =>
        all.filter((one) => !isOwnAbility(one) || abilities.includes(one.name)),
      )
    : undefined;

/** Groups triggers by the moment that they answer: by priority, and equal ones as they are listed. */
export const indexListeners = (listeners: ReadonlyArray<Listener>): ReadonlyMap<string, Listeners> => {
  const sorted = listeners.toSorted((a, b) => a.trigger.priority - b.trigger.priority);
  const moments = new Set(sorted.map(({ trigger }) => trigger.moment));
  return new Map(
    [...moments].map((moment) => {
      const all = sorted.filter(({ trigger }) => trigger.moment === moment);
      return [moment, { all, narrowed: narrowing(all) }];
    }),
  );
};

const holds = (play: Play, stack: Stack, { holder, name }: Listener): boolean => {
  if (holder === 'ability') return abilitiesOf(play, stack).includes(name);

  return stack.statuses?.some((status) => status.name === name) ?? false;
};

const answer = (play: Play, moment: AnyMoment, depth: number): void => {
  const { rules, battle } = play;
  const { type, stack: id = null } = moment;
  // Holders are taken from before the burial, so that a status can answer its holder's death.
  const subject = stackOf(battle, id);
  const target = stackOf(battle, moment.target ?? null);
  let current = subject;
  if (type === 'died' && subject) {
    bury(play, subject);
    current = stackOf(battle, id);
  }

  // Triggers share a copy of the battle until one of them changes something.
  let copy: Battle | undefined;
  const fire = ({ trigger, name, holder: sort }: Listener, roller: Stack | undefined): void => {
    const side = roller ? commanderOf(roller) : 'attacker';
    const holder = roller && sort !== 'pack' ? stackOf(battle, roller.id) : undefined;
    copy ??= draftOf(battle);
    const context: TriggerContext = {
      rules,
      battle: copy,
      roll: play.rollOf(side),
      subject: current,
      holder,
    };
    const effects = trigger.react(moment, context);
    if (effects.length === 0) return;

    run(play, effects, name, side, depth);
    copy = undefined;
    current = stackOf(battle, id);
  };

  const listeners = rules.parts?.listeners.get(type);
  if (listeners === undefined) return;

  for (const listener of (subject && listeners.narrowed?.(abilitiesOf(play, subject))) ?? listeners.all) {
    if (listener.holder === 'pack') fire(listener, subject);
    else if (subject === undefined) {
      for (const stack of battle.stacks.slice())
        if (stack.count > 0 && holds(play, stack, listener)) fire(listener, stack);
    } else {
      const named = listener.trigger.role === 'stack' ? subject : target;
      if (named && holds(play, named, listener)) fire(listener, named);
    }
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
