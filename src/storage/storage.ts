/**
 * Where tables are kept, as text, by id. An id is 1 to 64 ASCII letters, digits, `-` and `_`, chosen by a client.
 *
 * @category Online
 */
export interface TableStorage {
  /** The text that was last saved, or `null` if there is no such table. Throw if you cannot tell. */
  readonly load: (table: string) => Promise<string | null> | string | null;
  /** Replaces the text, wholly or not at all. Nobody learns of an action until this is done. Throw to refuse it. */
  readonly save: (table: string, text: string) => unknown;
}

/**
 * Storage that can also add one action to a table. A room then calls only `openLog`, which leaves `load` and `save`
 * for backups and migrations.
 *
 * @category Storage
 */
export interface LogStorage extends TableStorage {
  /** The table with its log, as one text for {@link restoreTable} or `save`. It does not disturb the table's room. */
  readonly load: (table: string) => Promise<string | null>;
  /** Replaces the table. Its room, if it has one, loses it. */
  readonly save: (table: string, text: string) => Promise<void>;
  /** Takes a table from whoever was writing it, and reads it. It throws if the table is damaged. */
  readonly openLog: (table: string) => Promise<OpenedTable>;
}

/**
 * What is stored of a table, and the right to write it.
 *
 * @category Storage
 */
export interface OpenedTable {
  /** The text of the last `replace`, or `null` if there is no such table. */
  readonly snapshot: string | null;
  /** All that was appended since, in order. */
  readonly entries: ReadonlyArray<string>;
  /** Writes until the table is opened again. */
  readonly log: TableLog;
}

/**
 * Writes one table. A write gives `true` once it is durable, and `false` if someone else has opened the table since.
 * It must never land after a later one. The first write, and the next after one that threw or hung, is a `replace`.
 *
 * @category Storage
 */
export interface TableLog {
  /** Adds an entry, which is one line of JSON. */
  readonly append: (entry: string) => Promise<boolean>;
  /** Replaces the snapshot and drops the entries, wholly or not at all. */
  readonly replace: (snapshot: string) => Promise<boolean>;
}

/** What is stored of a table. */
export type Contents = Omit<OpenedTable, 'log'>;

/** A snapshot and its entries as one JSON text. The snapshot is an object, and too large to parse for this. */
export const wholeText = ({ snapshot, entries }: Contents): string | null =>
  snapshot === null || entries.length === 0
    ? snapshot
    : `${snapshot.slice(0, snapshot.lastIndexOf('}'))},"log":[${entries.join()}]}`;

/** Makes a storage from its ways to read a table, to take one without reading it, and to do both. */
export const logStorage = (
  read: (table: string) => Promise<Contents>,
  take: (table: string) => Promise<TableLog>,
  openLog: LogStorage['openLog'],
): LogStorage => ({
  openLog,
  load: async (table) => wholeText(await read(table)),
  save: async (table, text) => {
    const log = await take(table);
    if (!(await log.replace(text)))
      throw new Error(`The table "${table}" was opened while it was being saved.`);
  },
});
