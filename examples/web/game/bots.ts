import type { Seat, Store } from 'tilemarch';
import type { ClassicGame } from 'tilemarch/classic';
import { type Action, type ClassicTable, engine } from './rules';

export interface Question {
  readonly table: ClassicTable;
  readonly seats: ReadonlyArray<Seat>;
}

export type Answer = { readonly seat: Seat; readonly action: Action } | 'done';

/** Plays some seats of a store from a Web Worker, until the function that it returns is called. */
export const seatBots = (
  store: Store<ClassicGame>,
  seats: ReadonlyArray<Seat>,
  onError: (message: string) => void,
): (() => void) => {
  const worker = new Worker(new URL('./bots.worker.ts', import.meta.url), { type: 'module' });
  let thinking = false;

  const wake = () => {
    const table = store.getTable();
    if (thinking || !engine.toAct(table).some((seat) => seats.includes(seat))) return;

    thinking = true;
    worker.postMessage({ table, seats } satisfies Question);
  };

  worker.onerror = ({ message = 'their worker did not start.' }) =>
    onError(`The bots have stopped: ${message}`);
  worker.onmessage = ({ data }: MessageEvent<Answer>) => {
    if (data === 'done') {
      thinking = false;
      return wake();
    }
    const refusal = store.dispatch(data.action, data.seat);
    if (refusal) onError(`A bot's action was refused: ${refusal.message}`);
  };

  const unsubscribe = store.subscribe(wake);
  wake();
  return () => {
    unsubscribe();
    worker.onmessage = null;
    worker.terminate();
  };
};
