// fzstd believes what a frame says of itself: twenty bytes can ask it for gigabytes, or for a minute of copying.
// So a frame is measured first, by the rules of RFC 8878, and unpacked only if it is no larger than expected.
import { either as E } from 'fp-ts';
import { decompress } from 'fzstd';
import { type Checked, reject } from '../../base/problem';
import { damaged, matchedBytes, type Tables } from './zstd-sequences';

const MAGIC = 0xfd2fb528;
/** Each block may bring tables that take time to build. No encoder makes its blocks this small. */
const SMALLEST_BLOCK = 256;

const littleEndian = (bytes: Uint8Array, at: number, length: number): number =>
  at + length > bytes.length
    ? damaged()
    : bytes.subarray(at, at + length).reduceRight((sum, byte) => sum * 256 + byte, 0);

/** How many literal bytes a compressed block gives, and where its sequences start. */
const literalsOf = (block: Uint8Array): { count: number; end: number } => {
  const first = littleEndian(block, 0, 1);
  const [type, format] = [first & 3, (first >> 2) & 3];
  if (type < 2) {
    const header = format & 1 ? (format + 3) / 2 : 1;
    const count = littleEndian(block, 0, header) >> (header === 1 ? 3 : 4);
    return { count, end: header + (type === 0 ? count : 1) };
  }
  const header = Math.max(3, format + 2);
  const range = 2 ** (4 * header - 2);
  const sizes = Math.floor(littleEndian(block, 0, header) / 16);
  return { count: sizes % range, end: header + Math.floor(sizes / range) };
};

/** The size to which a frame unpacks, or any size past `bound` if it is larger, and where the frame ends. */
const measure = (frame: Uint8Array, bound: number): { size: number; end: number } => {
  if (littleEndian(frame, 0, 4) !== MAGIC) damaged();

  const flags = littleEndian(frame, 4, 1);
  const isOneSegment = (flags >> 5) & 1;
  const sizeBytes = flags >> 6 ? 1 << (flags >> 6) : isOneSegment;
  let at = 6 - isOneSegment + ((1 << (flags & 3)) >> 1) + sizeBytes;

  const tables: Tables = [];
  let size = 0;
  for (let blocks = 0, isLast = false; !isLast && size <= bound; blocks++) {
    if (blocks > 16 + bound / SMALLEST_BLOCK) damaged();

    const header = littleEndian(frame, at, 3);
    const [type, length] = [(header >> 1) & 3, header >> 3];
    const block = frame.subarray(at + 3, (at += 3 + (type === 1 ? 1 : length)));
    isLast = (header & 1) === 1;
    if (type === 2) {
      const { count, end } = literalsOf(block);
      size += count + matchedBytes(block.subarray(end), count, tables);
    } else size += length;
  }
  return { size, end: at };
};

/** Unpacks one Zstandard frame, unless it holds more than `bound` bytes. */
export const unzstd = (frame: Uint8Array, bound: number): Checked<Uint8Array> => {
  try {
    const { size, end } = measure(frame, bound);
    if (size > bound) return reject('', `it unpacks to more than the limit of ${bound} bytes`);
    return E.right(decompress(frame.subarray(0, end), new Uint8Array(size)));
  } catch {
    return reject('', 'the compressed data is damaged or cut short');
  }
};
