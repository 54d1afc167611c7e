import { either as E, type option as O } from 'fp-ts';
import { clone } from '../base/copy';
import { type Checked, isLeft, type Result } from '../base/problem';
import { act, type Step } from './act';
import type { Game, Outcome, Seat, Viewer } from './board';
import type { Ruleset } from './ruleset';
import { type Command, record, type Replay, replay } from './save/record';
import { hash, load, toSaved } from './save/save';
import { openTable, outcomeOf, seatEveryone, seatsToAct, type Table, type TableOptions } from './table';
import { tableAct, type TableAction } from './table-action';
import { type Notice, noticesOf, type TableView, viewing } from './view';

/**
 * Plays one ruleset. It holds no game: every function is pure, takes a table and leaves it as it was.
 * Views, events and lists of actions are the caller's own copies, so changing one changes no ruling.
 *
 * @category Tables
 */
export interface Engine<G extends Game> {
  /** The rules that it plays. */
  readonly ruleset: Ruleset<G>;
  /** Checks a scenario, seats everyone and starts play. */
  readonly start: (scenario: unknown, options?: TableOptions) => Checked<Table<G>>;
  /** As `start`, but the seats are empty and the table waits. */
  readonly open: (scenario: unknown, options?: TableOptions) => Checked<Table<G>>;
  /** All the seats of a table. */
  readonly seats: (table: Table<G>) => ReadonlyArray<Seat>;
  /** The seats that may act now. This is for the host: under fog it can be a secret. */
  readonly toAct: (table: Table<G>) => ReadonlyArray<Seat>;
  /** What a seat may do now. Where an amount is open, it lists representative actions. */
  readonly legal: (table: Table<G>, seat: Seat) => ReadonlyArray<G['action']>;
  /** Takes a seat's action, or refuses it. The action may be any value, straight from the network. */
  readonly act: (table: Table<G>, seat: Seat, action: G['action'] | Untrusted) => Result<Step<G>>;
  /** Takes a table action, or refuses it. This action too may be any value. */
  readonly tableAct: (table: Table<G>, action: TableAction | Untrusted) => Result<Step<G>>;
  /** What a seat may know. `null`, or a name that is no seat, gets a spectator's view. */
  readonly view: (table: Table<G>, viewer: Viewer) => TableView<G>;
  /** What a spectator may know. */
  readonly publicView: (table: Table<G>) => TableView<G>;
  /** What a seat, or with `null` a spectator, is told of a step. */
  readonly eventsFor: (step: Step<G>, viewer: Viewer) => ReadonlyArray<Notice<G>>;
  /** How the game ended, if it has. */
  readonly outcome: (table: Table<G>) => O.Option<Outcome>;
  /** The whole table as JSON text, secrets included. */
  readonly save: (table: Table<G>) => string;
  /** Checks a save, and gives a table equal to the one that was saved. Never throws. */
  readonly load: (text: string) => Checked<Table<G>>;
  /** Identifies the board's state, secrets included: SHA-256, in hexadecimal. */
  readonly hash: (table: Table<G>) => string;
  /** JSON text that tells how the commands led from the first table to the last. */
  readonly record: (first: Table<G>, commands: ReadonlyArray<Command<G>>, last: Table<G>) => string;
  /** Plays a record again and verifies it. `watch` is shown every step. */
  readonly replay: (text: string, watch?: (step: Step<G>) => void) => Checked<Replay<G>>;
}

/**
 * Any value at all. Unlike `unknown` it does not swallow a union, so an editor still suggests the actions.
 *
 * @category Tables
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Only this union accepts an `unknown`.
export type Untrusted = {} | null | undefined;

/**
 * Makes the engine for a ruleset.
 *
 * @example
 * ```ts
 * const engine = createEngine(classic);
 * const table = orThrow(engine.start(scenario, { seed: 7 }));
 * const step = orThrow(engine.act(table, 'red', { type: 'end-turn' }));
 * console.log(engine.view(step.table, 'red'), engine.eventsFor(step, 'red'));
 * ```
 * @category Tables
 */
export const createEngine = <G extends Game>(rules: Ruleset<G>): Engine<G> => {
  const view = viewing(rules);
  return {
    ruleset: rules,
    start: (scenario, options) => {
      const opened = openTable(rules, scenario, options);
      return isLeft(opened) ? opened : E.right(seatEveryone(opened.right));
    },
    open: (scenario, options) => openTable(rules, scenario, options),
    seats: (table) => table.chairs.map(({ seat }) => seat),
    toAct: (table) => [...seatsToAct(rules, table)],
    legal: (table, seat) =>
      seatsToAct(rules, table).includes(seat)
        ? clone(rules.board.legal(rules.board.view(table.state, seat)))
        : [],
    act: (table, seat, action) => act(rules, table, seat, action),
    tableAct: (table, action) => tableAct(rules, table, action),
    view,
    publicView: (table) => view(table, null),
    eventsFor: (step, viewer) => noticesOf(rules.board, step, viewer),
    outcome: (table) => clone(outcomeOf(rules, table)),
    save: (table) => JSON.stringify(toSaved(rules, table)),
    load: (text) => load(rules, text),
    hash: (table) => hash(rules, table),
    record: (first, commands, last) => record(rules, first, commands, last),
    replay: (text, watch) => replay(rules, text, watch),
  };
};
