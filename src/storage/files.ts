import { constants } from 'node:fs';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { makeFolderDurably, replaceDurably, unless, writeDurably } from './disk';
import { logLine, parseLog } from './log-file';
import { type Contents, type LogStorage, logStorage, type TableLog } from './storage';

// Each table has a folder, and each opening of it a generation number, which it takes by creating `N.lock`. A writer
// touches only its own `N.log`, and the highest log is the table. An opener locks and then reads, while a writer
// writes and then looks for a higher lock. So either the opener reads a write, or the writer reports it as refused.

const namesIn = async (folder: string): Promise<ReadonlyArray<string>> =>
  (await unless('ENOENT', readdir(folder), [])).filter((name) => /^\d+\.(lock|log|log\.tmp)$/.test(name));

/** The highest generation that has a file with this ending, or 0. */
const newest = (names: ReadonlyArray<string>, ending = ''): number =>
  Math.max(0, ...names.filter((name) => name.endsWith(ending)).map((name) => parseInt(name)));

const readTable = async (folder: string): Promise<Contents> => {
  const generation = newest(await namesIn(folder), '.log');
  // A table that has no log yet may have a whole text beside its folder, as the example server of 1.0 wrote them.
  if (generation === 0)
    return { snapshot: await unless('ENOENT', readFile(`${folder}.json`, 'utf8'), null), entries: [] };

  const path = join(folder, `${generation}.log`);
  const file = await unless('ENOENT', readFile(path, 'utf8'), null);
  if (file !== null) return parseLog(file, path);
  if (newest(await namesIn(folder), '.log') > generation) return readTable(folder);
  throw new Error(`${path} is listed, but cannot be read.`);
};

/** False if someone else has that generation. */
const lock = async (folder: string, generation: number): Promise<boolean> => {
  await makeFolderDurably(folder);
  const created = writeFile(join(folder, `${generation}.lock`), '', { flag: 'wx' }).then(() => true);
  return unless('EEXIST', created, false);
};

const removeBefore = async (folder: string, generation: number, ending = ''): Promise<void> => {
  for (const name of await namesIn(folder))
    if (name.endsWith(ending) && parseInt(name) < generation) await rm(join(folder, name), { force: true });
};

/** The log of one generation. Unless that is locked already, the first write locks it. */
const logOf = (folder: string, generation: number, locked: boolean): TableLog => {
  const path = join(folder, `${generation}.log`);
  const isNewest = async (): Promise<boolean> => newest(await namesIn(folder)) === generation;
  let [isLocked, isWriting, lines] = [locked, false, 0];

  const fenced = async (write: () => Promise<void>): Promise<boolean> => {
    if (isWriting) throw new Error(`${path}: an earlier write has not finished.`);
    isWriting = true;
    try {
      isLocked ||= await lock(folder, generation);
      if (isLocked) await write();
      return isLocked && (await isNewest());
    } catch (error) {
      // The next generation removes this one's files.
      if (newest(await namesIn(folder)) > generation) return false;
      throw error;
    } finally {
      isWriting = false;
    }
  };

  return {
    append: (entry) =>
      fenced(() => writeDurably(path, constants.O_WRONLY | constants.O_APPEND, logLine(lines++, entry))),
    replace: (snapshot) =>
      fenced(async () => {
        if (!(await isNewest())) return;
        await replaceDurably(path, logLine(0, snapshot));
        lines = 1;
        if (await isNewest()) await removeBefore(folder, generation);
      }),
  };
};

const takeTable = async (folder: string): Promise<TableLog> => {
  const generation = newest(await namesIn(folder)) + 1;
  if (!(await lock(folder, generation))) return takeTable(folder);

  await removeBefore(folder, generation, '.lock');
  return logOf(folder, generation, true);
};

/**
 * Keeps each table as a log under a folder, which it creates. A write is flushed to the disk before it counts.
 * Processes on one machine may share the folder. Give each game its own.
 *
 * @example
 * ```ts
 * defineTables(server, 'classic', { storage: fileStorage('saves/classic'), ...others });
 * ```
 * @category Storage
 */
export const fileStorage = (folder: string): LogStorage => {
  const root = resolve(folder);
  // A client chose the id. In hexadecimal it names no other folder and no device, and has no upper case to lose.
  const folderOf = (table: string): string => join(root, Buffer.from(table).toString('hex'));

  return logStorage(
    (table) => readTable(folderOf(table)),
    (table) => takeTable(folderOf(table)),
    async (table) => {
      const folder = folderOf(table);
      const generation = newest(await namesIn(folder)) + 1;
      // Reading first leaves no file behind for a table that is unknown or damaged.
      const found = await readTable(folder);
      if (found.snapshot === null && generation === 1)
        return { ...found, log: logOf(folder, generation, false) };

      const log = await takeTable(folder);
      return { ...(await readTable(folder)), log };
    },
  );
};
