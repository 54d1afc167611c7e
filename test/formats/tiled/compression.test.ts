import { readFileSync } from 'node:fs';
import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isLeft, orThrow } from '../../../src/base/problem';
import { unzstd } from '../../../src/formats/tiled/zstd';
import { element, grounds, land, map, problems, read } from './maps';

const packed = (compression: string, bytes: Iterable<number>): string => {
  const data = element(
    'data',
    { encoding: 'base64', compression },
    Buffer.from([...bytes]).toString('base64'),
  );
  return map({ width: 2, height: 1 }, land, element('layer', { name: 'Ground' }, data));
};
const DAMAGED = ['layer "Ground": its tiles can\'t be read: the compressed data is damaged or cut short.'];

test.each([
  ['zlib', deflateSync, 7],
  ['gzip', gzipSync, 15],
] as const)('one wrong tile in %s data is refused', (compression, pack, start) => {
  const bytes = pack(Uint32Array.of(1, 1), { level: 0 });
  expect(problems(packed(compression, bytes))).toEqual([]);
  bytes[start + 4] = 2;
  expect(problems(packed(compression, bytes))).toEqual(DAMAGED);
});

describe('Zstandard', () => {
  const MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
  const block = (type: number, bytes: number[]) => [1 | (type << 1) | (bytes.length << 3), 0, 0, ...bytes];
  const frame = (...bytes: number[]) => [...MAGIC, 0x20, bytes.length, ...block(0, bytes)];
  const [grass, water] = [frame(1, 0, 0, 0), frame(2, 0, 0, 0)];
  const skippable = [0x53, 0x2a, 0x4d, 0x18, 2, 0, 0, 0, 9, 9];
  /** Four literal bytes, and four more copied from so far back. */
  const copying = (distance: number) => [
    ...[...MAGIC, 0, 0],
    ...block(2, [4 << 3, 1, 0, 0, 0, 1, 0x54, 4, Math.floor(Math.log2(distance + 3)), 1, distance + 3]),
  ];

  test.each([
    ['two frames', [...grass, ...water], 'water'],
    ['skippable and empty frames', [...skippable, ...grass, ...frame(), ...water, ...skippable], 'water'],
    ['a copy from the very start', copying(4), 'grass'],
  ])('%s can be read', (_name, bytes, second) => {
    expect(grounds(read(packed('zstd', bytes)))).toMatchObject([[{ terrain: 'grass' }, { terrain: second }]]);
  });

  test.each([
    ['a second frame that is cut short', [...grass, ...water.slice(0, -1)]],
    ['a skippable frame that is cut short', [...grass, ...water, ...skippable.slice(0, -1)]],
    ['junk after the last frame', [...grass, ...water, 7]],
    ['a frame that is smaller than it says', [...grass, ...water.with(5, 5)]],
    ['a frame that needs a dictionary', [...grass, ...MAGIC, 0x21, 7, ...water.slice(5)]],
    ['a copy from before the start', copying(5)],
    ['nothing', []],
  ])('%s is refused', (_name, bytes) => {
    expect(problems(packed('zstd', bytes))).toEqual(DAMAGED);
  });

  test('the bound is for all frames together', () => {
    expect(problems(packed('zstd', [...grass, ...water, ...grass]))[0]).toContain('limit of 8 bytes');
  });

  // The frames below were made by the zstd command.
  test.each([
    [0, '28b52ffd240001000099e9d851'],
    [3, '28b52ffd0468190000000102dd65bc33'],
    [7, '28b52ffd046839000000010203040001451028b5'],
    [13, '28b52ffd046869000000010203040001020304000102a86bee0a'],
    [45, '28b52ffd04685d0000280001020304010051162d39068997'],
    [64, '28b52ffd04685d000028000102030401008054b409065501'],
  ])('the checksum of %i bytes is verified', (length, hex) => {
    const bytes = Buffer.from(hex, 'hex');
    expect([...orThrow(unzstd(bytes, length))]).toEqual(Array.from({ length }, (_, at) => at % 5));
    bytes[bytes.length - 1]! ^= 1;
    expect(isLeft(unzstd(bytes, length))).toBe(true);
  });

  test('no wrong bit in a frame with a checksum gives other data', () => {
    const data = Buffer.from(Uint32Array.from({ length: 150 }, (_, at) => (((at * at) >> 5) % 7) + 1).buffer);
    const bytes = Buffer.from(
      'KLUv/QRo9QIAQscIhkEhERDwxQWkPjrER0701eP0fegBH/kKTjvEF3X6yOPxfYcZoFBMJDvVHiCQyPMafzilBnQY/UnbXMwNb3oyhgZotIBoGx+9mgczDD5kzDg7Bp8UljVMJtHlBe7C/Oc=',
      'base64',
    );
    expect(data.equals(orThrow(unzstd(bytes, data.length)))).toBe(true);

    const wrong = [...Array(8 * bytes.length).keys()].filter((bit) => {
      const result = unzstd(
        bytes.map((byte, at) => (at === bit >> 3 ? byte ^ (1 << (bit & 7)) : byte)),
        data.length,
      );
      return !isLeft(result) && !data.equals(result.right);
    });
    expect(wrong).toEqual([]);
  });

  const squares = Uint32Array.from({ length: 40_000 }, (_, at) => (((at * at) >> 5) % 23) + (at >> 11));
  const long = readFileSync(new URL('squares.zst', import.meta.url));

  test('a frame of several blocks unpacks within its size and no less', () => {
    expect(Buffer.from(squares.buffer).equals(orThrow(unzstd(long, squares.byteLength)))).toBe(true);
    expect(isLeft(unzstd(long, squares.byteLength - 1))).toBe(true);
  });

  test('a damaged frame never gives more than the bound', () => {
    fc.assert(
      fc.property(fc.nat(long.length - 1), fc.nat(255), (at, byte) => {
        const result = unzstd(Uint8Array.from(long).with(at, byte), squares.byteLength);
        return isLeft(result) || result.right.length <= squares.byteLength;
      }),
    );
  });
});
