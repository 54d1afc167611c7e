import { isLeft, type Refusal, refusal, type Result } from '../base/problem';
import type { Entry, HostedTable } from '../storage/stored-table';
import type { Game, Seat } from '../table/board';
import { createBots } from './bots';
import { createClocks } from './clocks';
import { type Hosting, report } from './hosting';
import { entryOf, type Move, timeOut } from './moves';
import type { Opened } from './open';
import { firstState, type RoomState, stateAfter } from './room-state';
import { LONGEST_TIMER } from './timeout';

type Decide<G extends Game> = (state: RoomState<G>) => Result<Move<G>>;

/** Holds one table, and changes it one move at a time: decide, save, and only then show. */
export interface Runner<G extends Game> {
  /** The latest state that was shown. */
  readonly state: () => RoomState<G>;
  /** When each seat whose clock is running runs out of time, by `performance.now()`. */
  readonly deadlines: () => ReadonlyMap<Seat, number>;
  /**
   * Makes a move once all that were asked for earlier are done. Gives the refusal, or `null`, and never rejects. An
   * urgent one does not wait for the end of a run of bots' actions.
   */
  readonly submit: (decide: Decide<G>, isUrgent: boolean) => Promise<Refusal | null>;
  /** Makes no more moves. Resolves once nothing more will be saved. */
  readonly close: () => Promise<unknown>;
}

/** What a runner tells its room. */
export interface RunnerEvents<G extends Game> {
  /** A saved move may be shown. */
  readonly moved: (after: RoomState<G>, before: RoomState<G>) => void;
  /** The clocks of the people to act have stopped for a storage outage, or started after one. */
  readonly clocksChanged: () => void;
  /** Another room has opened the table. */
  readonly lost: () => void;
}

// Neither tells what was thrown, which may hold a secret.
const rulesFailed = (): Refusal => refusal('rules-failed', 'The rules failed. Nothing has changed.');
const saveFailed = (): Refusal => refusal('save-failed', 'The table could not be saved. Try again.');
const closing = (): Refusal =>
  refusal('disconnected', 'The room is closing. Join again.', {}, 'room-closing');

/** In milliseconds. When the room's own work fails, the pause before the next try doubles from first to longest. */
const PAUSE = { first: 1000, longest: 16_000 };

/** Makes the runner of a table. It also moves the bots, watches the clocks, and retries storage that has failed. */
export const createRunner = <G extends Game>(
  hosting: Hosting<G>,
  id: string,
  { hosted, saver }: Opened<G>,
  events: RunnerEvents<G>,
): Runner<G> => {
  const { botDelay = 0 } = hosting;
  let shown = firstState(hosting, hosted);
  /** The states after bots' actions that are saved, and are shown one by one at the bots' pace. */
  const unshown: Array<RoomState<G>> = [];
  let queue: Promise<unknown> = Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [isClosed, isStorageDown, urgent] = [false, false, 0];
  let [botAt, retryAt, pause] = [performance.now() + botDelay, 0, 0];

  // Closing abandons a bot's decision, which is no fault.
  const onRuleError = (error: unknown): void => {
    if (!isClosed) report(hosting, error, id);
  };
  const bots = createBots(hosting, onRuleError);
  const clocks = createClocks(hosting.clock?.seconds);

  const backOff = (): void => {
    pause = Math.min(PAUSE.longest, 2 * pause || PAUSE.first);
    retryAt = performance.now() + pause;
  };

  /** Clocks stop while storage is down, and start afresh once it is back, so that an outage costs nobody the game. */
  const setStorageDown = (isDown: boolean): void => {
    if (isDown === isStorageDown) return;
    isStorageDown = isDown;
    clocks.runFor(isDown ? [] : shown.peopleToAct);
    events.clocksChanged();
  };

  const save = async (table: HostedTable<G>, entry?: Entry): Promise<Refusal | null> => {
    const write = saver.prepare(table, entry);
    const began = performance.now();
    try {
      if (!(await write())) {
        isClosed = true;
        events.lost();
        return closing();
      }
    } catch (error) {
      report(hosting, error, id);
      setStorageDown(true);
      return saveFailed();
    }
    clocks.extend(performance.now() - began);
    setStorageDown(false);
    [retryAt, pause] = [0, 0];
    return null;
  };

  const show = (states: ReadonlyArray<RoomState<G>>): void => {
    for (const state of states) {
      const before = shown;
      shown = state;
      if (before.botsToAct.length === 0) botAt = performance.now() + botDelay;
      clocks.runFor(state.peopleToAct, state.renewed);
      events.moved(state, before);
    }
  };

  const commit = async (decide: Decide<G>): Promise<Refusal | null> => {
    const move = decide(shown);
    if (isLeft(move)) return move.left;
    if (unshown.length > 0) {
      // The move must follow what is stored already, so the bots' remaining actions are shown at once.
      show(unshown.splice(0));
      return commit(decide);
    }

    const after = stateAfter(hosting, shown, move.right);
    const refused = await save(after, entryOf(move.right, shown));
    if (refused === null) show([after]);
    return refused;
  };

  const moveBots = async (seat: Seat): Promise<Refusal | null> => {
    if (unshown.length === 0) {
      const mayGoOn = (): boolean => !saver.hasLog && urgent === 0 && !isClosed;
      const { states, lastMove } = await bots.run(shown, seat, mayGoOn).catch((error: unknown) => {
        // A bot has a clock only while it fails, so that a broken one does not hold up the table for good.
        clocks.runFor([...shown.peopleToAct, seat]);
        throw error;
      });
      const refused = await save(lastMove, states.length === 1 ? entryOf(lastMove, shown) : undefined);
      if (refused !== null) return refused;
      unshown.push(...states);
    }
    show(unshown.splice(0, 1));
    botAt = performance.now() + botDelay;
    return null;
  };

  /** Does whatever is due of the room's own work. */
  const work = async (): Promise<Refusal | null> => {
    const now = performance.now();
    if (isStorageDown) return save(shown);

    const [late] = [...clocks.deadlines()].find(([, deadline]) => deadline <= now) ?? [];
    if (late !== undefined) return commit((state) => timeOut(hosting, state, late));

    const [bot] = shown.botsToAct;
    return bot !== undefined && botAt <= now ? moveBots(bot) : null;
  };

  const setTimer = (): void => {
    clearTimeout(timer);
    const botDue = shown.botsToAct.length > 0 ? botAt : Infinity;
    const due = isStorageDown ? retryAt : Math.max(retryAt, Math.min(botDue, ...clocks.deadlines().values()));
    if (isClosed || due === Infinity) return;

    // A timer that rings early finds nothing to do, and is set again.
    const wait = Math.min(LONGEST_TIMER, Math.max(0, Math.ceil(due - performance.now())));
    timer = setTimeout(() => void enqueue(work, true), wait);
  };

  const enqueue = (job: () => Promise<Refusal | null>, isOwn: boolean): Promise<Refusal | null> => {
    const answer = queue.then(async () => {
      if (isClosed) return closing();

      clearTimeout(timer);
      const refused = await job().catch((error: unknown) => {
        onRuleError(error);
        return rulesFailed();
      });
      if (isOwn ? refused !== null : isStorageDown && pause === 0) backOff();
      setTimer();
      return refused;
    });
    queue = answer;
    return answer;
  };

  /** A table that closes with a snapshot does not depend on the rules that wrote its log. */
  const saveSnapshot = async (): Promise<void> => {
    if (saver.needsSnapshot()) await saver.prepare(unshown.at(-1) ?? shown)();
  };

  clocks.runFor(shown.peopleToAct);
  setTimer();
  return {
    state: () => shown,
    deadlines: clocks.deadlines,
    submit: (decide, isUrgent) => {
      urgent += Number(isUrgent);
      return enqueue(() => commit(decide), false).finally(() => (urgent -= Number(isUrgent)));
    },
    close: () => {
      isClosed = true;
      clearTimeout(timer);
      bots.close();
      queue = queue.then(saveSnapshot).catch((error: unknown) => {
        report(hosting, error, id);
      });
      return queue;
    },
  };
};
