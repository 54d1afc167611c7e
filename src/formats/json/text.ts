import { either as E } from 'fp-ts';
import { LIMITS } from '../../base/limits';
import { type Checked, reject } from '../../base/problem';

/** The place of a character, as an editor shows it. */
export const placeOf = (text: string, offset: number): string => {
  let line = 1;
  let start = 0;
  for (let at = 0; at < offset; at++) {
    if (text[at] !== '\n' && (text[at] !== '\r' || text[at + 1] === '\n')) continue;
    line++;
    start = at + 1;
  }
  return `line ${line}, column ${offset - start + 1}`;
};

/** UTF-16 shows in its byte-order mark, or else in the zero half of a first character, which is always ASCII. */
const encodingOf = ([first, second]: Uint8Array): string => {
  if (second === 0 || (first === 0xff && second === 0xfe)) return 'UTF-16LE';
  return first === 0 || (first === 0xfe && second === 0xff) ? 'UTF-16BE' : 'UTF-8';
};

/** The text in a file, without its byte-order mark. */
export const decodeText = (bytes: Uint8Array | string): Checked<string> => {
  if (typeof bytes !== 'string' && !ArrayBuffer.isView(bytes))
    return reject('', 'expected the contents of a file, as a Uint8Array or as text.');
  if (bytes.length > LIMITS.bytes)
    return reject('', `the file is larger than the limit of ${LIMITS.bytes / 2 ** 20} MiB.`);
  if (typeof bytes === 'string') return E.right(bytes.startsWith('\uFEFF') ? bytes.slice(1) : bytes);

  const encoding = encodingOf(bytes);
  try {
    return E.right(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    const guess = new TextDecoder(encoding).decode(bytes);
    return reject(
      placeOf(guess, guess.indexOf('\uFFFD')),
      `this is not ${encoding} text. If it is the right file, save it again as UTF-8.`,
    );
  }
};
