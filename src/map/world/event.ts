import type { Json } from '../../base/json';
import type { Message } from '../../base/message';
import type { BattleEvent, Side } from '../../battle';
import type { Position } from '../../grid';
import type { Outcome, Seat } from '../../table/board';
import type { Id } from '../../tile';

/**
 * Something that happened in an adventure. Players are told of it in the same form, with `null` in place of what
 * they may not know.
 *
 * | `type` | Who is told |
 * | --- | --- |
 * | `day-started`, `turn-started`, `eliminated`, `ended` | everyone |
 * | `moved`, `appeared`, `erased`, `captured` | whoever has explored the cell |
 * | `visited`, `changed`, `message` | that player |
 * | `battle-started`, `battle`, `battle-ended` | the players who fight |
 * | `announced` | those that it names |
 *
 * @category Events
 */
export type AdventureEvent =
  | { readonly type: 'day-started'; readonly day: number }
  | { readonly type: 'turn-started'; readonly player: Seat }
  | ({ readonly type: 'eliminated'; readonly player: Seat } & Pick<Outcome, 'reason' | 'key' | 'args'>)
  | { readonly type: 'ended'; readonly outcome: Outcome }
  /** A step, or a jump if the two cells do not touch. */
  | {
      readonly type: 'moved';
      readonly object: Id;
      readonly from: Position | null;
      readonly to: Position | null;
    }
  | { readonly type: 'appeared'; readonly object: Id; readonly at: Position }
  | { readonly type: 'erased'; readonly object: Id; readonly at: Position | null; readonly by: Seat | null }
  | {
      readonly type: 'captured';
      readonly object: Id;
      readonly at: Position | null;
      readonly owner: Seat | null;
    }
  | { readonly type: 'visited'; readonly player: Seat | null; readonly visitor: Id; readonly host: Id }
  /** The ledger: a `property` such as `resources.gold` or `army.wolf` went up or down by `amount`. */
  | {
      readonly type: 'changed';
      readonly player: Seat | null;
      readonly object: Id;
      readonly property: string;
      readonly amount: number;
    }
  | ({ readonly type: 'message'; readonly player: Seat; readonly text: string } & Partial<Message>)
  | {
      readonly type: 'battle-started';
      readonly seats: ReadonlyArray<Seat>;
      readonly attacker: Id;
      readonly defender: Id;
    }
  | { readonly type: 'battle'; readonly seats: ReadonlyArray<Seat>; readonly event: BattleEvent }
  | {
      readonly type: 'battle-ended';
      readonly seats: ReadonlyArray<Seat>;
      readonly winner: Side | null;
      readonly retreated: boolean;
    }
  /** An event of your own rules. */
  | {
      readonly type: 'announced';
      readonly to: 'everyone' | ReadonlyArray<Seat>;
      readonly name: string;
      readonly data: Json;
    };

/** Any event of an adventure, with those of packs known by their type alone. */
export interface AnyEvent {
  readonly type: string;
}
