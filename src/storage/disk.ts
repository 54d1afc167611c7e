import { mkdir, open, rename } from 'node:fs/promises';
import { dirname } from 'node:path';

/** What some work on files gives, or `fallback` if it fails with this code, such as `ENOENT`. */
export const unless = <A, B>(code: string, work: Promise<A>, fallback: B): Promise<A | B> =>
  work.catch((error: unknown) => {
    if (error instanceof Error && 'code' in error && error.code === code) return fallback;
    throw error;
  });

/** Writes to a file that only its owner may read, and waits until the text is on the disk. */
export const writeDurably = async (path: string, flags: string | number, text: string): Promise<void> => {
  const file = await open(path, flags, 0o600);
  try {
    await file.writeFile(text);
    await file.datasync();
  } finally {
    await file.close();
  }
};

/** Waits until a folder's list of names is on the disk. Windows has no call for this. */
const syncFolder = async (path: string): Promise<void> => {
  if (process.platform === 'win32') return;

  const folder = await open(path, 'r');
  try {
    await folder.sync();
  } finally {
    await folder.close();
  }
};

/** Replaces a file wholly or not at all, whenever the process dies. */
export const replaceDurably = async (path: string, text: string): Promise<void> => {
  await writeDurably(`${path}.tmp`, 'w', text);
  await rename(`${path}.tmp`, path);
  await syncFolder(dirname(path));
};

/** Makes a folder and those above it, and waits until their names are on the disk. */
export const makeFolderDurably = async (path: string): Promise<void> => {
  const topmost = await mkdir(path, { recursive: true });
  if (topmost === undefined) return;
  for (let made = path; made.length >= topmost.length; made = dirname(made)) await syncFolder(dirname(made));
};
