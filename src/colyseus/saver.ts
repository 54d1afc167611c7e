import { type Entry, type HostedTable, snapshotOf } from '../storage/stored-table';
import type { TableLog } from '../storage/storage';
import type { Game } from '../table/board';
import type { Engine } from '../table/engine';

/** Writes one table. Storage that has only the two hooks cannot `append`. */
export type Writer = Pick<TableLog, 'replace'> & Partial<TableLog>;

/** Chooses between adding an entry to a table's log and writing a snapshot. */
export interface Saver<G extends Game> {
  /** Whether one action can be saved without writing the whole table. */
  readonly hasLog: boolean;
  /** Whether the storage may hold anything but a snapshot of what was last saved. */
  readonly needsSnapshot: () => boolean;
  /**
   * Makes the text for a table that an entry has led to, which runs rules, and gives the function that writes it.
   * That gives `false` if the room has lost the table. With no entry it is a snapshot.
   */
  readonly prepare: (hosted: HostedTable<G>, entry?: Entry) => () => Promise<boolean>;
}

/** A log ends at so many entries, or once it is longer than both its snapshot and so many characters. */
const LONGEST_LOG = { entries: 500, characters: 65_536 };

/** Makes the saver of a table. Its first write is a snapshot, so a log never mixes two versions of the rules. */
export const createSaver = <G extends Game>(engine: Engine<G>, writer: Writer): Saver<G> => {
  const { append, replace } = writer;
  const FULL = { entries: 0, characters: 0 };
  /** How much more the log takes. */
  let room = FULL;
  let needsSnapshot = false;

  const writing = (write: () => Promise<boolean>, left: typeof room, isSnapshot: boolean) => async () => {
    // A write that fails may have landed in part or in full, and only a snapshot puts that right.
    [room, needsSnapshot] = [FULL, true];
    const holdsTable = await write();
    [room, needsSnapshot] = [left, holdsTable && !isSnapshot];
    return holdsTable;
  };

  return {
    hasLog: append !== undefined,
    needsSnapshot: () => needsSnapshot,
    prepare: (hosted, entry) => {
      if (append !== undefined && entry !== undefined) {
        const line = JSON.stringify(entry);
        const left = { entries: room.entries - 1, characters: room.characters - line.length };
        if (left.entries >= 0 && left.characters >= 0) return writing(() => append(line), left, false);
      }
      const text = snapshotOf(engine, hosted);
      const characters = Math.max(LONGEST_LOG.characters, text.length);
      return writing(() => replace(text), { ...LONGEST_LOG, characters }, true);
    },
  };
};
