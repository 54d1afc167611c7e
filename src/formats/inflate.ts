import { either as E } from 'fp-ts';
import {
  Z_NO_FLUSH,
  Z_OK,
  Z_STREAM_END,
  zlibInflate,
  zlibInflateInit2,
  zlibInflateReset,
  ZStream,
} from 'pako';
import { LIMITS } from '../base/limits';
import { type Checked, reject } from '../base/problem';

/** Asks zlib for its largest window, and to tell gzip from zlib by the header. */
const EITHER_HEADER = 15 + 32;
const FIRST_BUFFER = 64 * 1024;
/** Each member of a gzip file costs fresh tables, however little it holds. */
const MEMBERS = 1024;

/** Whether bytes start as a gzip file does. */
export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** The problem with data that unpacks to more than so many bytes. */
export const tooLarge = (limit: number): Checked<never> => {
  const size = limit >= 2 ** 20 && limit % 2 ** 20 === 0 ? `${limit / 2 ** 20} MiB` : `${limit} bytes`;
  return reject('', `it unpacks to more than the limit of ${size}`);
};

/** The problem with data that breaks its format or fails its checksum. */
export const damagedData = (): Checked<never> => reject('', 'the compressed data is damaged or cut short');

/**
 * Unpacks gzip or zlib data, and verifies its checksums. It gives up as soon as the output passes `bound`, which is
 * never more than `LIMITS.bytes`. The members of a gzip file are joined, and junk after the last is ignored.
 */
export const inflate = (bytes: Uint8Array, bound: number = LIMITS.bytes): Checked<Uint8Array> => {
  const limit = Math.min(bound, LIMITS.bytes);
  const stream = Object.assign(new ZStream(), {
    input: bytes,
    avail_in: bytes.length,
    output: new Uint8Array(),
  });
  zlibInflateInit2(stream, EITHER_HEADER);

  for (let members = 1; members <= MEMBERS;) {
    if (stream.avail_out === 0) {
      const larger = new Uint8Array(Math.min(limit + 1, Math.max(FIRST_BUFFER, 2 * stream.next_out)));
      larger.set(stream.output);
      stream.output = larger;
      stream.avail_out = larger.length - stream.next_out;
    }

    const status = zlibInflate(stream, Z_NO_FLUSH);
    if (stream.next_out > limit) return tooLarge(limit);
    if (status === Z_OK) continue;
    if (status !== Z_STREAM_END) return damagedData();

    const hasMore = isGzip(bytes) && isGzip(bytes.subarray(stream.next_in));
    if (!hasMore) return E.right(stream.output.subarray(0, stream.next_out));
    zlibInflateReset(stream);
    members++;
  }
  return reject('', `it has more than the limit of ${MEMBERS} gzip members`);
};
