import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { either as E } from 'fp-ts';
import { isRecord } from '../base/json';
import { LIMITS } from '../base/limits';
import { type Checked, reject } from '../base/problem';

/** The system's own words for a failure, such as "permission denied". */
const causeOf = (error: unknown): string =>
  (isRecord(error) && getSystemErrorMap().get(Number(error.errno))?.[1]) || String(error);

/** The bytes of a file. A map can name others, so nothing is read that might have no end. */
export const readBytes = (path: string): Checked<Uint8Array> => {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return reject('', `this is ${stats.isDirectory() ? 'a folder, ' : ''}not a file.`);
    if (stats.size > LIMITS.bytes)
      return reject('', `the file is larger than the limit of ${LIMITS.bytes / 2 ** 20} MiB.`);
    return E.right(readFileSync(path));
  } catch (error) {
    return reject('', `cannot be read: ${causeOf(error)}.`);
  }
};

/** Whether two paths lead to one file that exists. */
export const isSameFile = (a: string, b: string): boolean => {
  try {
    const [first, second] = [statSync(a, { bigint: true }), statSync(b, { bigint: true })];
    return first.dev === second.dev && first.ino === second.ino;
  } catch {
    return false;
  }
};

/** Writes a file or, with the flag `a`, adds to it. It gives the reason if it could not. */
export const writeText = (path: string, text: string, flag: 'w' | 'a' = 'w'): string | undefined => {
  try {
    writeFileSync(path, text, { flag });
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
};
