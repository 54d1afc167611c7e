import type { Position } from '../../grid';
import type { Id } from '../../tile';
import type { Attack } from '../combat/ability';
import type { AnyEvent, AttackType, BattleEvent, Hit, PackEvent } from '../combat/event';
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
 * | `acted` | It has taken an action that uses its turn, or has defended. `moved` says whether it left its place, if only for a while. |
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
