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

const isOwnAbility = ({ holder, trigger }: Listener): boolean =>
  holder === 'ability' && trigger.role === 'stack';

/** Many abilities answer a blow, and a creature has few of them. There is nothing to narrow if none answers. */
const narrowing = memo((listeners: ReadonlyArray<Listener>) => ({
  to: listeners.some(isOwnAbility)
    ? memo((abilities: ReadonlyArray<string>) =>
        listeners.filter((one) => !isOwnAbility(one) || abilities.includes(one.name)),
      )
    : null,
}));

const holds = (play: Play, stack: Stack, { holder, name }: Listener): boolean => {
  if (holder === 'ability') return abilitiesOf(play, stack).includes(name);

  for (const status of stack.statuses ?? []) if (status.name === name) return true;
  return false;
};

/** Runs a trigger, for a holder unless it is a pack's own. Gives its copy of the battle if the next may have that too. */
const fire = (
  play: Play,
  { trigger, name, holder: sort }: Listener,
  moment: AnyMoment,
  roller: Stack | undefined,
  depth: number,
  copy: Battle = draftOf(play.battle),
): Battle | undefined => {
  const side = roller ? commanderOf(roller) : 'attacker';
  const holder = roller && sort !== 'pack' ? stackOf(copy, roller.id) : undefined;
  const context: TriggerContext = { rules: play.rules, battle: copy, roll: play.rollOf(side), holder };
  const effects = trigger.react(moment, context);
  if (effects.length === 0) return copy;

  run(play, effects, name, side, depth);
  return undefined;
};

const answer = (play: Play, moment: AnyMoment, depth: number): void => {
  const { battle } = play;
  const { type, stack: id, target: targetId } = moment;
  const subject = id === undefined ? undefined : stackOf(battle, id);
  const target = targetId === undefined ? undefined : stackOf(battle, targetId);
  // Holders are taken from before the burial, so that a status can answer its holder's death.
  if (type === 'died' && subject) bury(play, subject);

  const all = play.rules.parts?.listeners.get(type) ?? [];
  let copy: Battle | undefined;
  for (const listener of (subject && narrowing(all).to?.(abilitiesOf(play, subject))) ?? all) {
    const named = listener.trigger.role === 'stack' ? subject : target;
    if (listener.holder === 'pack') copy = fire(play, listener, moment, subject, depth, copy);
    else if (subject === undefined) {
      for (const stack of battle.stacks.slice())
        if (stack.count > 0 && holds(play, stack, listener))
          copy = fire(play, listener, moment, stack, depth, copy);
    } else if (named && holds(play, named, listener)) copy = fire(play, listener, moment, named, depth, copy);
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
