import type { ByName } from '../base/json';
import type { Game, Seat, Viewer } from '../table/board';
import type { Memory } from '../table/ruleset';
import { packFrame } from '../table/protocol/wire';
import type { Hosting } from './hosting';
import { botsToAct, type Move } from './moves';
import { firstOutlook, type Outlook, outlookAfter } from './outlook';
import type { Sitting } from './sitting';

/** All that a room holds at one moment. Making one runs every rule that could throw, so showing it runs none. */
export interface Scene<G extends Game> extends Sitting<G> {
  /** For every seat, and for spectators. */
  readonly outlooks: ReadonlyMap<Viewer, Outlook<G>>;
  /** When each seat whose clock is running runs out of time, by `performance.now()`. */
  readonly deadlines: ReadonlyMap<Seat, number>;
  readonly botIsToAct: boolean;
  readonly memories: ByName<Memory>;
}

const deadlinesOf = <G extends Game>(
  { engine, clock }: Hosting<G>,
  { table, by }: Pick<Move<G>, 'table' | 'by'>,
  running: ReadonlyMap<Seat, number>,
): ReadonlyMap<Seat, number> => {
  if (clock === undefined) return running;

  const full = performance.now() + clock.seconds * 1000;
  const renewed = by !== undefined && clock.renews?.(by.action) === true ? by.seat : null;
  return new Map(
    engine.toAct(table).map((seat) => [seat, seat === renewed ? full : (running.get(seat) ?? full)]),
  );
};

const botIsToAct = <G extends Game>(hosting: Hosting<G>, sitting: Sitting<G>): boolean =>
  hosting.bot !== undefined && botsToAct(hosting, sitting).length > 0;

/** The scene in a room that has just opened. Clocks start afresh, so that an outage costs nobody the game. */
export const firstScene = <G extends Game>(hosting: Hosting<G>, sitting: Sitting<G>): Scene<G> => {
  const { engine } = hosting;
  const viewers = [null, ...engine.seats(sitting.table)];
  return {
    ...sitting,
    outlooks: new Map(viewers.map((viewer) => [viewer, firstOutlook(engine.view(sitting.table, viewer))])),
    deadlines: deadlinesOf(hosting, sitting, new Map()),
    botIsToAct: botIsToAct(hosting, sitting),
    memories: {},
  };
};

/** The scene after a move. */
export const sceneAfter = <G extends Game>(
  hosting: Hosting<G>,
  before: Scene<G>,
  move: Move<G>,
): Scene<G> => {
  const { engine } = hosting;
  const outlooks = [...before.outlooks].map(
    ([viewer, outlook]) => [viewer, outlookAfter(engine, outlook, move, viewer)] as const,
  );
  return {
    table: move.table,
    players: move.players,
    outlooks: new Map(outlooks),
    deadlines: deadlinesOf(hosting, move, before.deadlines),
    botIsToAct: botIsToAct(hosting, move),
    memories: engine.publicView(move.table).phase === 'playing' ? (move.memories ?? before.memories) : {},
  };
};

/** The packed frame that shows a scene to a viewer: whole, or as a change from the viewer's last. */
export const frameOf = <G extends Game>(
  { deadlines }: Scene<G>,
  { view, revision, patch, notices }: Outlook<G>,
  form: 'first' | 'whole' | 'change',
): Uint8Array => {
  const deadline = view.seat === null ? undefined : deadlines.get(view.seat);
  const timeLeft = deadline === undefined ? undefined : Math.max(0, Math.round(deadline - performance.now()));
  if (form === 'change') return packFrame<G>({ revision, timeLeft, patch, notices });
  return packFrame<G>({ revision, timeLeft, view, notices: form === 'first' ? [] : notices });
};
