import { mkdir, open, readFile, rename } from 'node:fs/promises';
import { join } from 'node:path';
import type { TableStorage } from 'tilemarch/colyseus';

const isMissing = (error: unknown): boolean =>
  error instanceof Error && 'code' in error && error.code === 'ENOENT';

/** Waits until a file, or a folder's list of names, is on the disk. */
const flush = async (path: string, text?: string): Promise<void> => {
  const file = await open(path, text === undefined ? 'r' : 'w', 0o600);
  try {
    if (text !== undefined) await file.writeFile(text);
    await file.sync();
  } finally {
    await file.close();
  }
};

/** Keeps each table in a file of its own. Whenever the process dies, the file holds a whole save. */
export const filesIn = (folder: string): TableStorage => {
  // A client chose the id. In hexadecimal it names no other folder and no device, and has no upper case to lose.
  const pathOf = (table: string): string => join(folder, `${Buffer.from(table).toString('hex')}.json`);

  return {
    load: async (table) => {
      try {
        return await readFile(pathOf(table), 'utf8');
      } catch (error) {
        if (isMissing(error)) return null;
        throw error;
      }
    },
    save: async (table, text) => {
      const draft = `${pathOf(table)}.${process.pid}.tmp`;
      await mkdir(folder, { recursive: true });
      await flush(draft, text);
      await rename(draft, pathOf(table));
      if (process.platform !== 'win32') await flush(folder);
    },
  };
};
