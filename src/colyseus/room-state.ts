import type { ByName } from '../base/json';
import type { HostedTable } from '../storage/stored-table';
import type { Game, Seat, Viewer } from '../table/board';
import type { Memory } from '../table/ruleset';
import { hasBot, type Hosting } from './hosting';
import type { Move } from './moves';
import { firstViewerState, type ViewerState, viewerStateAfter } from './viewer-state';

/** All that a room holds at one moment. Making one runs every rule that could throw, so showing it runs none. */
export interface RoomState<G extends Game> extends HostedTable<G> {
  /** For every seat, and for spectators. */
  readonly viewers: ReadonlyMap<Viewer, ViewerState<G>>;
  /** The seats that are to act and that the server plays. */
  readonly botsToAct: ReadonlyArray<Seat>;
  /** The other seats that are to act. */
  readonly peopleToAct: ReadonlyArray<Seat>;
  /** The seat whose last action gave it its full time again. */
  readonly renewed: Seat | null;
  readonly memories: ByName<Memory>;
}

const whoIsToAct = <G extends Game>(
  hosting: Hosting<G>,
  { table }: HostedTable<G>,
): Pick<RoomState<G>, 'botsToAct' | 'peopleToAct'> => {
  const toAct = hosting.engine.toAct(table);
  const isBot = (seat: Seat): boolean =>
    hasBot(hosting) && table.chairs.some((chair) => chair.seat === seat && chair.occupant === 'bot');
  return { botsToAct: toAct.filter(isBot), peopleToAct: toAct.filter((seat) => !isBot(seat)) };
};

/** The state of a room that has just opened. */
export const firstState = <G extends Game>(hosting: Hosting<G>, hosted: HostedTable<G>): RoomState<G> => {
  const { engine } = hosting;
  const { table, players } = hosted;
  const viewers = [null, ...engine.seats(table)];
  return {
    table,
    players,
    viewers: new Map(viewers.map((viewer) => [viewer, firstViewerState(engine.view(table, viewer))])),
    ...whoIsToAct(hosting, hosted),
    renewed: null,
    memories: {},
  };
};

/** The state of a room after a move. */
export const stateAfter = <G extends Game>(
  hosting: Hosting<G>,
  before: RoomState<G>,
  move: Move<G>,
): RoomState<G> => {
  const { engine, clock } = hosting;
  const { table, players, command } = move;
  const viewers = [...before.viewers].map(
    ([viewer, told]) => [viewer, viewerStateAfter(engine, told, move, viewer)] as const,
  );
  return {
    table,
    players,
    viewers: new Map(viewers),
    ...whoIsToAct(hosting, move),
    renewed: command.seat !== null && clock?.renews?.(command.action) === true ? command.seat : null,
    memories: engine.publicView(table).phase === 'playing' ? (move.memories ?? before.memories) : {},
  };
};
