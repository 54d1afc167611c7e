import { LIMITS } from '../../base/limits';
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

const NONE: ReadonlyArray<Listener> = [];

/** Whether a stack has the ability or the status that a trigger belongs to. */
const holds = ({ rules, battle }: Play, stack: Stack, { holder, name }: Listener): boolean =>
  holder === 'ability'
    ? lastingStats(rules, battle.config, stack).creature.abilities.includes(name)
    : (stack.statuses?.some((status) => status.name === name) ?? false);

/** A moment that triggers are answering. */
interface Answering {
  readonly moment: AnyMoment;
  readonly depth: number;
  /** The copy of the battle that they share, until one of them changes something. */
  copy: Battle | undefined;
}

/** Runs a trigger, with the dice of a stack's commander. */
const fire = (
  play: Play,
  answering: Answering,
  { trigger, name, holder }: Listener,
  roller?: Stack,
): void => {
  const { moment, depth } = answering;
  const battle = (answering.copy ??= draftOf(play.battle));
  const side = roller ? commanderOf(roller) : 'attacker';
  const context: TriggerContext = {
    rules: play.rules,
    battle,
    roll: play.rollOf(side),
    subject: stackOf(battle, moment.stack ?? null),
    holder: roller && holder !== 'pack' ? stackOf(battle, roller.id) : undefined,
  };
  const effects = trigger.react(moment, context);
  if (effects.length === 0) return;

  run(play, effects, name, side, depth);
  answering.copy = undefined;
};

/** For a moment that names no stack, a pack's own trigger runs once, and any other for each living holder. */
const fireForAll = (play: Play, answering: Answering, listener: Listener): void => {
  if (listener.holder === 'pack') fire(play, answering, listener);
  else
    for (const stack of play.battle.stacks.slice())
      if (stack.count > 0 && holds(play, stack, listener)) fire(play, answering, listener, stack);
};

const answer = (play: Play, moment: AnyMoment, depth: number): void => {
  const { type } = moment;
  // Holders are taken from before the burial, so that a status can answer its holder's death.
  const subject = stackOf(play.battle, moment.stack ?? null);
  const target = stackOf(play.battle, moment.target ?? null);
  if (type === 'died' && subject) bury(play, subject);

  const answering: Answering = { moment, depth, copy: undefined };
  for (const listener of play.listeners?.get(type) ?? NONE) {
    const isOwn = listener.holder === 'pack';
    const named = isOwn || listener.trigger.role === 'stack' ? subject : target;
    if (subject === undefined) fireForAll(play, answering, listener);
    else if (named && (isOwn || holds(play, named, listener))) fire(play, answering, listener, named);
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
  if (moment && play.listeners?.has(moment.type)) answer(play, moment, 0);
};
