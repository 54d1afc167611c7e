import { option as O } from 'fp-ts';
import { memo } from '../base/memo';
import type { Step } from './act';
import { type Board, type Game, noticeOf, type Outcome, type Viewer } from './board';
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

/** Remembers each viewer's view of a value for as long as the value lives, so that views keep their identity. */
const remembered = <A, V>(look: (subject: A, viewer: Viewer) => V): ((subject: A, viewer: Viewer) => V) => {
  const viewsOf = memo<object, Map<Viewer, V>>(() => new Map());
  return (subject, viewer) => {
    if (typeof subject !== 'object' || subject === null) return look(subject, viewer);

    const views = viewsOf(subject);
    const view = views.get(viewer) ?? look(subject, viewer);
    views.set(viewer, view);
    return view;
  };
};

/** Whoever names no seat of the table is a spectator. */
const admitted = (table: Table<Game>, viewer: Viewer): Viewer => (hasSeat(table, viewer) ? viewer : null);

/** Makes the function that gives a viewer's view of a table. */
export const viewing = <G extends Game>(
  rules: Ruleset<G>,
): ((table: Table<G>, viewer: Viewer) => TableView<G>) => {
  const boardView = remembered(rules.board.view);
  const tableView = remembered((table: Table<G>, seat): TableView<G> => ({
    seat,
    phase: phaseOf(rules, table),
    seats: table.chairs,
    mayAct: seat !== null && seatsToAct(rules, table).includes(seat),
    outcome: O.toNullable(outcomeOf(rules, table)),
    board: boardView(table.state, table.started ? seat : null),
  }));
  return (table, viewer) => tableView(table, admitted(table, viewer));
};

const isTableEvent = (event: Game['event']): event is TableEvent => event.type === 'table';

/** What a viewer is told of a step. */
export const noticesOf = <G extends Game>(
  { sight }: Board<G>,
  { table, events }: Step<G>,
  viewer: Viewer,
): ReadonlyArray<Notice<G>> => {
  const seat = admitted(table, viewer);
  return events
    .map((event): Notice<G> | null =>
      isTableEvent(event) ? event : noticeOf(sight, event, seat, table.state),
    )
    .filter((notice) => notice !== null);
};
