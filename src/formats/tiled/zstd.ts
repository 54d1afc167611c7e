// fzstd believes what a frame says of itself, in its streaming form too: it sets aside the window that a header asks
// for, and nineteen bytes make it copy gigabytes within one block, before a caller can stop it. So each frame is
// measured and checked first, by the rules of RFC 8878, and unpacked only if it is no larger than expected.
import { either as E } from 'fp-ts';
import { decompress } from 'fzstd';
import type { Checked } from '../../base/problem';
import { damagedData, tooLarge } from '../inflate';
import { checksumOf } from './xxhash';
import { damaged, type History, matchedBytes } from './zstd-sequences';

const MAGIC = 0xfd2fb528;
/** A frame that holds no data starts with this and any four further bits. */
const SKIPPABLE = 0x184d2a5;
const LARGEST_BLOCK = 128 * 1024;
/** Each compressed block may bring tables that take time to build. No encoder makes them this small. */
const SMALLEST_BLOCK = 64;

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

/** What a frame says of itself, and where its blocks start. */
const headerOf = (frame: Uint8Array) => {
  const flags = littleEndian(frame, 4, 1);
  const isOneSegment = (flags >> 5) & 1;
  const dictionaryBytes = (1 << (flags & 3)) >> 1;
  const sizeBytes = flags >> 6 ? 1 << (flags >> 6) : isOneSegment;
  const sizeAt = 6 - isOneSegment + dictionaryBytes;
  const dictionary = littleEndian(frame, sizeAt - dictionaryBytes, dictionaryBytes);
  if (littleEndian(frame, 0, 4) !== MAGIC || flags & 8 || dictionary !== 0) damaged();

  const size = littleEndian(frame, sizeAt, sizeBytes) + (sizeBytes === 2 ? 256 : 0);
  const code = littleEndian(frame, 5, 1);
  return {
    size: sizeBytes > 0 ? size : undefined,
    window: isOneSegment ? size : 2 ** (7 + (code >> 3)) * (8 + (code & 7)),
    checksumBytes: flags & 4,
    start: sizeAt + sizeBytes,
  };
};

/** What is left of the allowance for all frames together. */
interface Room {
  bytes: number;
  blocks: number;
}

/** Unpacks the first frame of some data and says where it ends, or gives `null` if there is no room for it. */
const unpackFrame = (data: Uint8Array, room: Room): { content: Uint8Array; end: number } | null => {
  const { size, window, checksumBytes, start } = headerOf(data);
  const history: History = { size: 0, offsets: [1, 4, 8], tables: [] };
  let at = start;
  for (let isLast = false; !isLast;) {
    const header = littleEndian(data, at, 3);
    const [type, length] = [(header >> 1) & 3, header >> 3];
    const block = data.subarray(at + 3, (at += 3 + (type === 1 ? 1 : length)));
    if (type === 3 || (type === 2 && room.blocks-- <= 0)) damaged();

    const literals = type === 2 ? literalsOf(block) : undefined;
    const unpacked = literals
      ? literals.count + matchedBytes(block.subarray(literals.end), literals.count, history)
      : length;
    history.size += unpacked;
    if (history.size > room.bytes) return null;
    if (unpacked > Math.min(window, LARGEST_BLOCK)) damaged();
    isLast = (header & 1) === 1;
  }
  if ((size ?? history.size) !== history.size) damaged();

  const checksum = littleEndian(data, at, checksumBytes);
  const content = new Uint8Array(history.size);
  if (content.length > 0) decompress(data.subarray(0, at), content);
  if (checksumBytes > 0 && checksum !== checksumOf(content)) damaged();
  return { content, end: at + checksumBytes };
};

/** Unpacks Zstandard data of one frame or more, unless it holds more than `bound` bytes. */
export const unzstd = (data: Uint8Array, bound: number): Checked<Uint8Array> => {
  const whole = new Uint8Array(bound);
  const room = { bytes: bound, blocks: 16 + bound / SMALLEST_BLOCK };
  let at = 0;
  try {
    do {
      if (littleEndian(data, at, 4) >>> 4 === SKIPPABLE) {
        at += 8 + littleEndian(data, at + 4, 4);
        continue;
      }
      const frame = unpackFrame(data.subarray(at), room);
      if (frame === null) return tooLarge(bound);
      whole.set(frame.content, bound - room.bytes);
      room.bytes -= frame.content.length;
      at += frame.end;
    } while (at < data.length);
  } catch {
    return damagedData();
  }
  return at === data.length ? E.right(whole.subarray(0, bound - room.bytes)) : damagedData();
};
