import { named } from '../../base/json';
import { isLeft, type Refusal, refusal } from '../../base/problem';
import type { Game, Viewer } from '../board';
import { playBots } from '../bots';
import type { Engine } from '../engine';
import { explain } from '../save/guarded';
import { type Command, obey } from '../save/record';
import type { Table } from '../table';
import type { TableAction } from '../table-action';
import type { Notice } from '../view';
import { createFeed } from './feed';
import type { Snapshot, Store, StoreOptions } from './store';
import {
  advance,
  advanceByHand,
  commandsOf,
  takenBack,
  type Timeline,
  timelineFrom,
  toRedo,
} from './timeline';

/** Bots that are not scheduled stop after this many actions in a row, so that they cannot hang a page. */
const LONGEST_RUN = 10_000;

const NO_SEAT: Refusal = refusal('unknown-seat', 'A spectator cannot act.', {}, 'no-seat');
const NO_UNDO: Refusal = refusal('cannot-undo', 'There is nothing that may be taken back.');
const NO_REDO: Refusal = refusal('cannot-redo', 'There is nothing to do again.');

/**
 * Makes a store for a table. Bots that are to act begin at once.
 *
 * @example
 * ```ts
 * const store = createStore(engine, table, { seat: 'red', bots: { blue: randomBot(engine.ruleset.board) } });
 * const { view, notices } = useSyncExternalStore(store.subscribe, store.getSnapshot);
 * store.dispatch({ type: 'end-turn' });
 * ```
 * @category Store
 */
export const createStore = <G extends Game>(
  engine: Engine<G>,
  first: Table<G>,
  { seat, bots = {}, schedule, onError = console.error }: StoreOptions<NoInfer<G>>,
): Store<G> => {
  const snapshotOf = (timeline: Timeline<G>, viewer: Viewer): Snapshot<G> => ({
    view: engine.view(timeline.table, viewer),
    notices: [],
    canUndo: takenBack(timeline, viewer) !== null,
    canRedo: toRedo(timeline, viewer) !== null,
  });

  let timeline = timelineFrom(first);
  let viewer = seat;
  let snapshot = snapshotOf(timeline, viewer);
  let untold: Array<Notice<G>> = [];
  let scheduled = false;
  const feed = createFeed(snapshot, onError);
  let published = snapshot;

  // Nothing is kept until the rules have also shown it, so that whichever of them throws, the state is good.
  const keep = (next: Timeline<G>, notices: ReadonlyArray<Notice<G>> = [], nextViewer = viewer): null => {
    snapshot = snapshotOf(next, nextViewer);
    [timeline, viewer] = [next, nextViewer];
    for (const notice of notices) untold.push(notice);
    return null;
  };

  const attempt = (work: () => Refusal | null): Refusal | null => {
    try {
      return work();
    } catch (error) {
      onError(error);
      return refusal(
        'rules-failed',
        `The rules failed: ${explain(error)}`,
        { error: explain(error) },
        'rules-failed.error',
      );
    }
  };

  const publish = (): void => {
    if (published === snapshot) return;
    const notices = untold;
    [published, untold] = [snapshot, []];
    feed.publish({ ...snapshot, notices });
  };

  const botIsToAct = (): boolean =>
    engine.toAct(timeline.table).some((next) => named(bots, next) !== undefined);

  const moveBots = (most: number): null => {
    let moves = 0;
    for (const step of playBots(engine, timeline.table, bots, timeline.memories)) {
      const command = { seat: step.seat, action: step.action };
      keep(advance(timeline, command, step, step.memories), engine.eventsFor(step, viewer));
      if (++moves === most) break;
    }
    return null;
  };

  const wakeBots = (): null => {
    if (schedule === undefined) {
      moveBots(LONGEST_RUN);
      if (botIsToAct())
        throw new Error(`Bots were stopped after ${LONGEST_RUN} actions. Give the store a schedule.`);
    } else if (!scheduled && botIsToAct()) {
      scheduled = true;
      schedule(() => {
        scheduled = false;
        change(() => moveBots(1));
      });
    }
    return null;
  };

  /** Makes a change, lets bots answer it, and tells the listeners. */
  const change = (work: () => Refusal | null): Refusal | null => {
    const refusal = attempt(work);
    if (refusal === null) attempt(wakeBots);
    publish();
    return refusal;
  };

  const take = (command: Command<G>, undone: ReadonlyArray<Command<G>> = []): Refusal | null => {
    const step = obey(engine.ruleset, timeline.table, command);
    if (isLeft(step)) return step.left;

    const next = advanceByHand(engine.ruleset.board, timeline, command, step.right);
    return keep({ ...next, undone }, engine.eventsFor(step.right, viewer));
  };

  const tableAct = (action: TableAction): Refusal | null => {
    const refusal = take({ seat: null, action });
    if (refusal !== null || action.type !== 'rematch') return refusal;

    for (const bot of Object.keys(bots)) take({ seat: null, action: { type: 'rematch', seat: bot } });
    return null;
  };

  const undo = (): Refusal | null => {
    const earlier = takenBack(timeline, viewer);
    return earlier === null ? NO_UNDO : keep(earlier);
  };

  const redo = (): Refusal | null => {
    const command = toRedo(timeline, viewer);
    return command === null ? NO_REDO : take(command, timeline.undone.slice(1));
  };

  const resume = (): void => void change(() => null);
  resume();

  return {
    getSnapshot: feed.latest,
    subscribe: feed.subscribe,
    dispatch: (action, other) => {
      const actor = other ?? viewer;
      return actor === null ? NO_SEAT : change(() => take({ seat: actor, action }));
    },
    tableAct: (action) => change(() => tableAct(action)),
    undo: () => change(undo),
    redo: () => change(redo),
    setSeat: (next) => void change(() => (next === viewer ? null : keep(timeline, [], next))),
    resume,
    getTable: () => timeline.table,
    record: () => engine.record(first, commandsOf(timeline), timeline.table),
  };
};
