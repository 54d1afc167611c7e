import type { Seat } from './board';

/**
 * An action that concerns the whole table. The engine does not know who sent it: a host that takes these from
 * players checks `seat` against the sender, and keeps `time-out` to itself.
 *
 * @category Tables
 */
export type TableAction =
  | {
      /** Fills an empty seat with a person or a bot, before a game or after one. */
      readonly type: 'join' | 'add-bot';
      /** The seat to fill. */
      readonly seat: Seat;
      /** What the occupant is called, in at most 64 characters. By default, the name of the seat. */
      readonly name?: string;
    }
  | {
      /** Begins play, once every seat is filled. */
      readonly type: 'start';
    }
  | {
      /**
       * `concede` and `time-out` take a seat out of the game. `leave` does too, and empties the seat. `rematch`
       * asks for another game, which begins when every human has asked.
       */
      readonly type: 'leave' | 'concede' | 'time-out' | 'rematch';
      /** The seat concerned. */
      readonly seat: Seat;
    };

/**
 * Tells everyone of a table action. A rematch that begins is told as a `start`.
 *
 * @category Tables
 */
export interface TableEvent {
  /** No board may use this type. */
  readonly type: 'table';
  /** What was done. */
  readonly action: TableAction;
}
