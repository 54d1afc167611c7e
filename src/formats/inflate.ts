import { either as E } from 'fp-ts';
import { FlateErrorCode, Gunzip, Unzlib } from 'fflate';
import { isRecord } from '../base/json';
import { LIMITS } from '../base/limits';
import { type Checked, reject } from '../base/problem';

/** Deflate expands about a thousandfold at most, so one sip overshoots a bound by 8 MiB at most. */
const SIP = 8 * 1024;
/** No real stream goes this long without output, and fflate would copy all of it again at every sip. */
const DRY_SPELL = 256 * 1024;
/** Each member of a gzip file costs a fresh window, however little it holds. */
const MEMBERS = 1024;

const DEFLATE = 8;
const SHORTEST_ZLIB = 8;
const NO_HEADER = new Uint8Array(4);

/** Whether bytes start as a gzip file does. */
export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

const joined = (chunks: ReadonlyArray<Uint8Array>, size: number): Uint8Array => {
  const whole = new Uint8Array(size);
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
};

const showSize = (bytes: number): string =>
  bytes >= 2 ** 20 && bytes % 2 ** 20 === 0 ? `${bytes / 2 ** 20} MiB` : `${bytes} bytes`;

/**
 * Unpacks gzip or zlib data, told apart by its first bytes. It gives up as soon as the output passes `bound`,
 * which is never more than `LIMITS.bytes`. Junk after the end of the data is ignored, as zlib ignores it.
 */
export const inflate = (bytes: Uint8Array, bound: number = LIMITS.bytes): Checked<Uint8Array> => {
  const limit = Math.min(bound, LIMITS.bytes);
  const chunks: Uint8Array[] = [];
  let size = 0;
  let members = 0;
  const keep = (chunk: Uint8Array): void => {
    chunks.push(chunk);
    size += chunk.length;
  };
  const gzip = isGzip(bytes);
  const stream = gzip ? Object.assign(new Gunzip(keep), { onmember: () => members++ }) : new Unzlib(keep);

  let isWhole = !gzip && bytes.length >= SHORTEST_ZLIB;
  try {
    for (let at = 0, lastOutput = 0, last = false; !last && size <= limit; at += SIP) {
      const before = size;
      last = at + SIP >= bytes.length || at - lastOutput > DRY_SPELL;
      stream.push(bytes.subarray(at, at + SIP), last && !gzip);
      if (members > MEMBERS) return reject('', `it has more than the limit of ${MEMBERS} gzip members`);
      if (size > before) lastOutput = at;
    }
    // fflate does not say that a gzip stream has ended, but only then does it take what follows for a header.
    if (gzip) stream.push(NO_HEADER);
  } catch (error) {
    isWhole = gzip && bytes[2] === DEFLATE && isRecord(error) && error.code === FlateErrorCode.InvalidHeader;
  }
  if (size > limit) return reject('', `it unpacks to more than the limit of ${showSize(limit)}`);

  return isWhole ? E.right(joined(chunks, size)) : reject('', 'the compressed data is damaged or cut short');
};
