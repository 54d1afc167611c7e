import type { ByName } from '../base/json';
import { orThrow } from '../base/problem';
import { type LogStorage, type TableStorage, wholeText } from '../storage/storage';
import { type HostedTable, restoreTable } from '../storage/stored-table';
import type { Game } from '../table/board';
import { type Hosting, report } from './hosting';
import { saveInOrder } from './ordered-save';
import { createSaver, type Saver, type Writer } from './saver';
import { inTime } from './timeout';

/** A table that a room has opened. */
export interface Opened<G extends Game> {
  readonly hosted: HostedTable<G>;
  readonly saver: Saver<G>;
}

interface Found {
  readonly text: string | null;
  readonly writer: Writer;
}

const keepsLogs = (storage: TableStorage): storage is LogStorage => 'openLog' in storage;

// The writers are made apart from the reading, so that they do not keep the text that was read in memory.

const logWriter = <G extends Game>(hosting: Hosting<G>, log: Required<Writer>): Writer => ({
  append: (entry) => inTime(hosting, 'append', log.append(entry)),
  replace: (snapshot) => inTime(hosting, 'replace', log.replace(snapshot)),
});

/** The two hooks cannot refuse a room that has lost its table, so the room's claim is checked before each save. */
const hookWriter = <G extends Game>(
  hosting: Hosting<G>,
  id: string,
  holds: () => Promise<boolean>,
): Writer => ({
  replace: async (snapshot) => {
    if (!(await holds())) return false;

    const saving = saveInOrder(hosting.storage, id, snapshot, (error) => {
      report(hosting, error, id);
    });
    await inTime(hosting, 'save', saving);
    return true;
  },
});

const find = async <G extends Game>(
  hosting: Hosting<G>,
  id: string,
  holds: () => Promise<boolean>,
): Promise<Found> => {
  const { storage } = hosting;
  if (!keepsLogs(storage))
    return { text: await inTime(hosting, 'load', storage.load(id)), writer: hookWriter(hosting, id, holds) };

  const opened = await inTime(hosting, 'openLog', storage.openLog(id));
  return { text: wholeText(opened), writer: logWriter(hosting, opened.log) };
};

/** The stored table, or a new one if there is none. Throws if it is damaged, so that it is not written over. */
export const openHosted = async <G extends Game>(
  hosting: Hosting<G>,
  id: string,
  options: ByName<unknown>,
  holdsClaim: () => Promise<boolean>,
): Promise<Opened<G>> => {
  const { engine, fog } = hosting;
  const { text, writer } = await find(hosting, id, holdsClaim);
  const saver = createSaver(engine, writer);
  if (text === null) {
    const scenario = await inTime(hosting, 'scenario', hosting.scenario(id, options));
    const table = orThrow(engine.open(scenario, { seed: crypto.randomUUID(), fog }));
    return { hosted: { table, players: {} }, saver };
  }

  const { dropped, ...hosted } = orThrow(restoreTable(engine, text));
  if (dropped.length > 0) {
    const message = `The rules have changed, and the table opens without its last ${dropped.length} action(s).`;
    report(hosting, new Error(message, { cause: dropped }), id);
  }
  return { hosted, saver };
};
