import { either as E } from 'fp-ts';
import { isLeft, type Refusal, type Result } from '../base/problem';
import type { Game } from '../table/board';
import { type Hosting, report } from './hosting';
import { botMove, type Move, timeOut } from './moves';
import { firstScene, type Scene, sceneAfter } from './scene';
import { type Sitting, writeSitting } from './sitting';

/** Holds one table, and changes it one move at a time: decide, save, and only then show. */
export interface Keeper<G extends Game> {
  /** The latest scene that was saved. */
  readonly scene: () => Scene<G>;
  /** Makes a move once all that were asked for earlier are done. Gives the refusal, or `null`, and never rejects. */
  readonly make: (decide: (scene: Scene<G>) => Result<Move<G> | null>) => Promise<Refusal | null>;
  /** Makes no more moves. Resolves when the save in progress, if any, is done. */
  readonly close: () => Promise<unknown>;
}

// Neither tells what was thrown, which may hold a secret.
const RULES_FAILED: Refusal = { code: 'rules-failed', message: 'The rules failed. Nothing has changed.' };
const SAVE_FAILED: Refusal = { code: 'save-failed', message: 'The table could not be saved. Try again.' };
const CLOSED: Refusal = { code: 'disconnected', message: 'The room is closing. Join again.' };

/** In milliseconds. When a bot's move or a time-out fails, the pause before the next try doubles up to this. */
const LONGEST_PAUSE = 60_000;

/** Makes the keeper of a table. It also moves the bots and watches the clocks. */
export const createKeeper = <G extends Game>(
  hosting: Hosting<G>,
  id: string,
  sitting: Sitting<G>,
  show: (after: Scene<G>, before: Scene<G>) => void,
): Keeper<G> => {
  let scene = firstScene(hosting, sitting);
  let queue: Promise<unknown> = Promise.resolve();
  let alarm: ReturnType<typeof setTimeout> | undefined;
  let closed = false;

  const commit: Keeper<G>['make'] = async (decide) => {
    let failure = RULES_FAILED;
    const before = scene;
    try {
      const move = closed ? E.left(CLOSED) : decide(before);
      if (isLeft(move)) return move.left;
      if (move.right === null) return null;

      const after = sceneAfter(hosting, before, move.right);
      const text = writeSitting(hosting.engine, after);
      failure = SAVE_FAILED;
      await hosting.storage.save(id, text);
      scene = after;
    } catch (error) {
      report(hosting, error, id);
      return failure;
    }
    setAlarm(0);
    show(scene, before);
    return null;
  };

  const make: Keeper<G>['make'] = (decide) => {
    const answer = queue.then(() => commit(decide));
    queue = answer;
    return answer;
  };

  const ownMove = (now: Scene<G>): Result<Move<G> | null> => {
    const late = [...now.deadlines].find(([, deadline]) => deadline <= performance.now());
    return E.right(late ? timeOut(hosting, now, late[0]) : botMove(hosting, now, now.memories));
  };

  const setAlarm = (pause: number): void => {
    clearTimeout(alarm);
    const untilBot = scene.botIsToAct ? (hosting.botDelay ?? 0) : Infinity;
    const wait = Math.min(untilBot, Math.min(...scene.deadlines.values()) - performance.now());
    if (closed || wait === Infinity) return;

    const ring = async (): Promise<void> => {
      const refusal = await make(ownMove);
      setAlarm(refusal === null ? 0 : Math.min(LONGEST_PAUSE, 2 * pause || 1000));
    };
    // A timer cannot count past 24 days. One that rings early finds nothing to do, and is set again.
    alarm = setTimeout(() => void ring(), Math.min(2 ** 31 - 1, Math.max(pause, wait)));
  };

  setAlarm(0);
  return {
    scene: () => scene,
    make,
    close: () => {
      closed = true;
      clearTimeout(alarm);
      return queue;
    },
  };
};
