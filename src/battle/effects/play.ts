import type { Roller } from '../../base/dice';
import type { Id } from '../../tile';
import type { BattleEvent, PackEvent } from '../combat/event';
import { ask, resultHook } from '../packs/hooks';
import type { BattleRules, Play } from '../rules';
import type { Side } from '../state/army';
import { type Battle, resultWith, stackOf } from '../state/battle';
import { draftOf } from '../state/mutable';
import type { Stack } from '../state/stack';
import type { AnyMoment, Moment } from './moment';

/** Begins to change a copy of a battle. */
export const playOn = (
  rules: BattleRules,
  battle: Battle,
  roll: Roller,
  rollOf: Play['rollOf'] = () => roll,
): Play => ({
  rules,
  roll,
  rollOf,
  events: [],
  listeners: rules.parts?.listeners(battle.components),
  pending: [],
  battle: draftOf(battle),
  halted: false,
  moved: false,
});

/** The stack with an id as it is now, if it is alive. */
export const living = ({ battle }: Play, id: Id | null): Stack | undefined => {
  const stack = stackOf(battle, id);
  return stack !== undefined && stack.count > 0 ? stack : undefined;
};

/** A user's number as an exact integer that is not negative. `NaN` counts as 0. */
export const whole = (amount: number): number =>
  amount >= 1 ? Math.min(Math.floor(amount), Number.MAX_SAFE_INTEGER) : 0;

/** Notes a moment for the triggers that answer it. */
export const note = (play: Play, moment: Moment | AnyMoment): void => {
  if (play.listeners?.has(moment.type)) play.pending.push(moment);
};

/** Tells of an event, and notes it for triggers. */
export const emit = (play: Play, event: Moment & (BattleEvent | PackEvent)): void => {
  play.events.push(event);
  note(play, event);
};

/** Ends the battle. */
export const finish = ({ rules, battle, events }: Play, winner: Side | null, retreated: boolean): void => {
  const event: BattleEvent = {
    type: 'battle-ended',
    result: ask(resultHook, resultWith(battle.stacks, winner, retreated), { rules, battle }),
  };
  battle.active = null;
  battle.result = event.result;
  events.push(event);
};
