import type { Roller } from '../../base/dice';
import type { Position } from '../../grid';
import type { Id } from '../../tile';
import type { Attack } from '../combat/ability';
import type { AnyEvent, AttackType, BattleEvent, Hit, PackEvent } from '../combat/event';
import { ask, resultHook } from '../packs/hooks';
import type { BattleRules } from '../rules';
import type { Side } from '../state/army';
import { type Battle, resultWith, stackOf } from '../state/battle';
import { type Draft, draftOf } from '../state/mutable';
import type { Stack } from '../state/stack';

/**
 * What a trigger can answer: any event but `battle-ended`, or one of these, of which nobody is told. A `hit` comes with
 * its `attack`, and with its target as it was `before`.
 *
 * | `type` | When |
 * | --- | --- |
 * | `battle-began` | Once, before anything else. |
 * | `turn-began` | A stack's first turn of a round comes, before it is known whether it can act. |
 * | `turn-ready` | Then, if it can act and morale has not stopped it. |
 * | `acted` | It has taken an action that uses its turn, or has defended. `moved` says whether it left its place. |
 * | `turn-ended` | It has no turn left in this round. |
 * | `entered` | It has been set down, or has walked to the end of its way or onto one of `trapsHook`'s cells. |
 * | `before-hit` | A blow is about to be dealt. |
 * | `attack-ended` | An exchange is over. `from` is where the attacker began its turn. |
 * | `died` | A stack has lost its last creature, or was removed. |
 *
 * @category Packs
 */
export type Moment =
  | Exclude<BattleEvent, { readonly type: 'hit' | 'battle-ended' }>
  | PackEvent
  | (Hit & { readonly attack: Attack; readonly before: Stack })
  | { readonly type: 'battle-began' }
  | { readonly type: 'turn-began'; readonly stack: Id }
  | { readonly type: 'turn-ready'; readonly stack: Id }
  | { readonly type: 'acted'; readonly stack: Id; readonly moved: boolean }
  | { readonly type: 'turn-ended'; readonly stack: Id }
  | { readonly type: 'entered'; readonly stack: Id; readonly from: Position; readonly at: Position }
  | { readonly type: 'before-hit'; readonly stack: Id; readonly target: Id; readonly manner: AttackType }
  | {
      readonly type: 'attack-ended';
      readonly stack: Id;
      readonly target: Id;
      readonly manner: AttackType;
      readonly from: Position;
    }
  | { readonly type: 'died'; readonly stack: Id };

/** What the order of triggers needs of a moment, a pack's own included. */
export interface AnyMoment extends AnyEvent {
  readonly stack?: Id;
  readonly target?: Id;
}

/** One call of the board in progress. It is made for that call, so no caller sees it change. */
export interface Play {
  readonly rules: BattleRules;
  /** The dice of the rules' formulas and of abilities' reactions. */
  readonly roll: Roller;
  /** The dice of packs. They are the same, except in a preview, which loads each side's. */
  readonly rollOf: (side: Side) => Roller;
  readonly events: AnyEvent[];
  /** What has happened that triggers have yet to answer. */
  readonly pending: AnyMoment[];
  readonly battle: Draft;
  /** An effect has ended the walk in progress. */
  halted: boolean;
}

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
  pending: [],
  battle: draftOf(battle),
  halted: false,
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
export const note = (play: Play, moment: Moment): void => {
  if (play.rules.parts?.listeners.has(moment.type)) play.pending.push(moment);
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
    result: ask(rules, battle, resultHook, resultWith(battle.stacks, winner, retreated), {}),
  };
  battle.active = null;
  battle.result = event.result;
  events.push(event);
};
