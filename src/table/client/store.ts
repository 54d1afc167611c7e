import type { Refusal } from '../../base/problem';
import type { Game, Seat, Viewer } from '../board';
import type { Bots } from '../bots';
import type { Table } from '../table';
import type { TableAction } from '../table-action';
import type { Notice, TableView } from '../view';

/**
 * What a front end draws. It is replaced when something changes, and not otherwise.
 *
 * @category Store
 */
export interface Snapshot<G extends Game> {
  /** What the store's seat knows now. */
  readonly view: TableView<G>;
  /** What that seat was told since the snapshot before, to animate. Empty after an undo. */
  readonly notices: ReadonlyArray<Notice<G>>;
  /** Whether `undo` would do something. */
  readonly canUndo: boolean;
  /** Whether `redo` would do something. */
  readonly canRedo: boolean;
}

/**
 * How a store is set up.
 *
 * @category Store
 */
export interface StoreOptions<G extends Game> {
  /** The seat of the person at the screen, or `null` to watch. */
  readonly seat: Viewer;
  /** The bots of the other seats. */
  readonly bots?: Bots<G>;
  /**
   * Calls `move` later, as `(move) => setTimeout(move, 200)` does. Each bot action then has a snapshot of its own.
   * Without it, bots play before `dispatch` returns, and one snapshot tells it all.
   */
  readonly schedule?: (move: () => void) => void;
  /** Is given whatever a rule, a bot or a listener throws. By default, `console.error`. */
  readonly onError?: (error: unknown) => void;
}

/**
 * Holds the table of a front end. Its functions need no `this`, and may be passed around.
 *
 * @category Store
 */
export interface Store<G extends Game> {
  /** The latest snapshot. */
  readonly getSnapshot: () => Snapshot<G>;
  /** Calls a listener with each new snapshot, until the function that it returns is called. */
  readonly subscribe: (listener: (snapshot: Snapshot<G>) => void) => () => void;
  /** Acts for the store's seat, or for another, and then lets bots move. Gives the refusal, or `null` if done. */
  readonly dispatch: (action: G['action'], seat?: Seat) => Refusal | null;
  /** Takes a table action, and answers as `dispatch` does. The store's bots agree to any rematch. */
  readonly tableAct: (action: TableAction) => Refusal | null;
  /** Takes back the seat's latest action, if the board allows that and nothing has happened since. */
  readonly undo: () => Refusal | null;
  /** Does again what `undo` took back. */
  readonly redo: () => Refusal | null;
  /** Hands the screen to another seat. */
  readonly setSeat: (seat: Viewer) => void;
  /** Lets bots go on after an error has stopped them. */
  readonly resume: () => void;
  /** The table, secrets included, to save or to ask the engine about. */
  readonly getTable: () => Table<G>;
  /** A record of all that was played in this store and not taken back. */
  readonly record: () => string;
}
