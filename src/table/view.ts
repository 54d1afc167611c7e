import { toNullable } from '../base/option';
import { clone, type Copy, copier } from '../base/copy';
import { isRecord } from '../base/json';
import { memo } from '../base/memo';
import type { Step } from './act';
import { type Board, type Game, noticeOf, type Outcome, type Viewer } from './board';
import { copiedViews } from './copied-views';
import type { Ruleset } from './ruleset';
import { type Chair, hasSeat, outcomeOf, type Phase, phaseOf, seatsToAct, type Table } from './table';
import type { TableEvent } from './table-action';

/**
 * All that one viewer may know of a table. It is plain JSON, and safe to send to that viewer.
 *
 * @category Tables
 */
export interface TableView<G extends Game> {
  /** The viewer's seat, or `null` for a spectator. */
  readonly seat: Viewer;
  /** Where the table stands. */
  readonly phase: Phase;
  /** Every seat, and who is in it. */
  readonly seats: ReadonlyArray<Chair>;
  /** Whether the viewer is to act. Who else is, only the board's view may tell. */
  readonly mayAct: boolean;
  /** How the game ended, or `null` until it has. */
  readonly outcome: Outcome | null;
  /** The board's view. Until play starts it is a spectator's, so that changing seats shows no secret. */
  readonly board: G['view'];
}

/**
 * What one viewer is told of an event: the board's notice, or a table event, which is public.
 *
 * @category Tables
 */
export type Notice<G extends Game> = G['notice'] | TableEvent;

/** Whoever names no seat of the table is a spectator. */
const admitted = (table: Table<Game>, viewer: Viewer): Viewer => (hasSeat(table, viewer) ? viewer : null);

/** The latest view of one viewer of a game, with the functions that made it. */
interface Latest<G extends Game> {
  readonly table: Table<G>;
  readonly view: TableView<G>;
  readonly copy: Copy;
  readonly look: Board<G>['view'];
}

/**
 * Makes the function that gives a viewer's view of a table. It remembers each viewer's latest view of a game, so
 * that asking again gives the identical one, and no earlier view, which would make a long history heavy.
 *
 * A board's view shares parts with the state and with the rules' caches, so the caller is given a copy.
 */
export const viewing = <G extends Game>(
  rules: Ruleset<G>,
): ((table: Table<G>, viewer: Viewer) => TableView<G>) => {
  // The tables of one game share their chairs until someone comes or goes, and always their configuration.
  const latestOf = memo<object, Map<Viewer, Latest<G>>>(() => new Map());

  return (table, viewer) => {
    const seat = admitted(table, viewer);
    const latest = latestOf(isRecord(table.config) ? table.config : table.chairs);
    const last = latest.get(seat);
    if (last?.table === table) return last.view;

    const copy = last?.copy ?? copier();
    const look = last?.look ?? copiedViews<G>(rules.board, copy);
    const isSameBoard = last && last.table.state === table.state && last.table.started === table.started;
    const view = {
      seat,
      phase: phaseOf(rules, table),
      seats: copy(table.chairs),
      mayAct: seat !== null && seatsToAct(rules, table).includes(seat),
      outcome: copy(toNullable(outcomeOf(rules, table))),
      board: isSameBoard ? last.view.board : look(table.state, table.started ? seat : null),
    };
    latest.set(seat, { table, view, copy, look });
    return view;
  };
};

const isTableEvent = (event: Game['event']): event is TableEvent => event.type === 'table';

/** What a viewer is told of a step. */
export const noticesOf = <G extends Game>(
  { sight }: Board<G>,
  { table, events, before }: Step<G>,
  viewer: Viewer,
): ReadonlyArray<Notice<G>> => {
  const seat = admitted(table, viewer);
  return events
    .map((event): Notice<G> | null =>
      clone(isTableEvent(event) ? event : noticeOf(sight, event, seat, table.state, before)),
    )
    .filter((notice) => notice !== null);
};
