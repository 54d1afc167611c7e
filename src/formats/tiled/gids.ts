import { isLeft } from '../../base/problem';
import { show } from '../../codec/codec';
import { inflate } from '../inflate';
import type { ChunkDocument, LayerDocument } from './document';
import { fail } from './fault';
import { unzstd } from './zstd';

/** Bytes in a tile's number. */
export const GID_BYTES = 4;

const isGid = (value: unknown): value is number => typeof value === 'number' && value === value >>> 0;

const fromBase64 = (text: string, where: string): Uint8Array => {
  let binary: string;
  try {
    binary = atob(text.trim());
  } catch {
    return fail(where, 'its tiles are not valid Base64.');
  }
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
};

const unpacked = (bytes: Uint8Array, compression: string, bound: number, where: string): Uint8Array => {
  if (compression === '') return bytes;

  const result = compression === 'zstd' ? unzstd(bytes, bound) : inflate(bytes, bound);
  if (!isLeft(result)) return result.right;
  return fail(where, `its tiles can't be read: ${result.left.map(({ message }) => message).join()}.`);
};

const numbersIn = (bytes: Uint8Array): Uint32Array => {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const gids = new Uint32Array(Math.floor(bytes.length / GID_BYTES));
  for (let at = 0; at < gids.length; at++) gids[at] = view.getUint32(at * GID_BYTES, true);
  return gids;
};

/** The fields between commas, as numbers where they are numbers. A comma at the very end is harmless. */
function* fieldsIn(csv: string): Generator<number | string> {
  for (let start = 0; start < csv.length;) {
    const comma = csv.indexOf(',', start);
    const end = comma < 0 ? csv.length : comma;
    const field = csv.slice(start, end).trim();
    yield /^\d+$/.test(field) ? Number(field) : field;
    start = end + 1;
  }
}

/** The tile numbers of a chunk, row by row, in whichever way its layer stores them. */
export const gidsOf = (
  { width, height, data }: ChunkDocument,
  { encoding, compression }: LayerDocument,
  where: string,
): Uint32Array => {
  const size = width * height;
  const misfit = (found: number | string): never =>
    fail(where, `expected ${width} × ${height} = ${size} tiles, but found ${found}.`);

  if (typeof data === 'string' && encoding === 'base64') {
    const gids = numbersIn(unpacked(fromBase64(data, where), compression, size * GID_BYTES, where));
    return gids.length === size ? gids : misfit(gids.length);
  }

  const gids = new Uint32Array(size);
  let count = 0;
  for (const value of typeof data === 'string' ? fieldsIn(data.trim()) : data) {
    if (count === size) misfit('more');
    gids[count] = isGid(value)
      ? value
      : fail(where, `tile ${count + 1} of its data should be a tile's number, but is ${show(value)}.`);
    count++;
  }
  return count === size ? gids : misfit(count);
};
