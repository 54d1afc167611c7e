import { createHash } from 'node:crypto';
import type { Contents } from './storage';

// A log file has the snapshot on its first line and an entry on each further one. A line begins with a checksum of
// its number and its text, so a line that was changed, repeated or taken out of the middle is noticed.

const CHECKSUM_LENGTH = 16;

/** Stands for a line break in the text. JSON cannot hold this character. */
const RECORD_SEPARATOR = '\u001e';

const checksum = (index: number, body: string): string =>
  createHash('sha256').update(`${index} `).update(body).digest('hex').slice(0, CHECKSUM_LENGTH);

/** A text as the line at an index of a log file. */
export const logLine = (index: number, text: string): string => {
  const body = text.replaceAll('\n', RECORD_SEPARATOR);
  return `${checksum(index, body)} ${body}\n`;
};

/**
 * What a log file holds. An append that was cut short was never acknowledged, and is left out: it lacks its line
 * break or, after a power failure, has zeros where a block was not written. Any other damage throws.
 */
export const parseLog = (file: string, path: string): Contents => {
  const lines = file.split('\n').slice(0, -1);
  if (file.endsWith('\n') && lines.at(-1)?.includes('\0') === true) lines.pop();

  const damaged = (index: number): Error => new Error(`${path}: line ${index + 1} is damaged.`);
  const [snapshot, ...entries] = lines.map((line, index) => {
    const body = line.slice(CHECKSUM_LENGTH + 1);
    if (!line.startsWith(`${checksum(index, body)} `)) throw damaged(index);
    return body.replaceAll(RECORD_SEPARATOR, '\n');
  });
  if (snapshot === undefined) throw damaged(0);
  return { snapshot, entries };
};
