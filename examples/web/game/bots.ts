import type { Seat, Store } from 'tilemarch';
import type { Action, Game, GameTable, Rules } from './rules';

export interface Question {
  readonly rules: string;
  readonly table: GameTable;
  readonly seats: ReadonlyArray<Seat>;
}

export type Answer = { readonly seat: Seat; readonly action: Action } | 'done';

/** Plays some seats of a store from a Web Worker, until it fails or the function that it returns is called. */
export const seatBots = (
  { engine, ruleset }: Rules,
  store: Store<Game>,
  seats: ReadonlyArray<Seat>,
  onFailure: (cause: string) => void,
): (() => void) => {
  const worker = new Worker(new URL('./bots.worker.ts', import.meta.url), { type: 'module' });
  let thinking = false;

  const wake = () => {
    const table = store.getTable();
    if (thinking || !engine.toAct(table).some((seat) => seats.includes(seat))) return;

    thinking = true;
    worker.postMessage({ rules: ruleset.name, table, seats } satisfies Question);
  };
  const unsubscribe = store.subscribe(wake);
  const stop = () => {
    unsubscribe();
    worker.onmessage = worker.onerror = null;
    worker.terminate();
  };
  const fail = (cause: string) => {
    stop();
    onFailure(cause);
  };

  // A worker that could not be fetched gives an event with no message.
  worker.onerror = (event) => {
    event.preventDefault();
    fail(event instanceof ErrorEvent ? event.message : '');
  };
  worker.onmessage = ({ data }: MessageEvent<Answer>) => {
    if (data === 'done') {
      thinking = false;
      return wake();
    }
    const refusal = store.dispatch(data.action, data.seat);
    if (refusal) fail(refusal.message);
  };

  wake();
  return stop;
};
