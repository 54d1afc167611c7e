import fc from 'fast-check';
import { deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { isLeft, orThrow } from '../../src/base/problem';
import { inflate } from '../../src/formats/inflate';

const message = (bytes: Uint8Array, bound?: number): string | undefined => {
  const result = inflate(bytes, bound);
  return isLeft(result) ? result.left[0]!.message : undefined;
};

const same = (a: Uint8Array, b: Uint8Array): boolean => Buffer.compare(a, b) === 0;
const squares = Uint8Array.from({ length: 300_000 }, (_, at) => (at * at) >> 7);

test("inflating undoes Node's gzip and zlib", () => {
  const pack = fc.constantFrom(gzipSync, deflateSync);
  fc.assert(
    fc.property(fc.uint8Array(), pack, (bytes, packer) => same(orThrow(inflate(packer(bytes))), bytes)),
  );
});

test.each([0, 9])('a long stream packed at level %i comes back whole, whatever follows it', (level) => {
  for (const pack of [gzipSync, deflateSync])
    for (const junk of [0, 3, 1_000_000])
      expect(
        same(orThrow(inflate(Buffer.concat([pack(squares, { level }), Buffer.alloc(junk, 7)]))), squares),
      ).toBe(true);
});

test('output may reach the bound but not pass it', () => {
  expect(message(gzipSync(squares), 300_000)).toBeUndefined();
  expect(message(gzipSync(squares), 299_999)).toBe('it unpacks to more than the limit of 299999 bytes');
});

test('a small file that inflates to gigabytes is stopped at the limit', () => {
  const bomb = Buffer.concat(Array<Buffer>(500).fill(gzipSync(Buffer.alloc(8 * 2 ** 20))));
  expect(message(bomb, Infinity)).toBe('it unpacks to more than the limit of 64 MiB');
});

test('a file of countless empty members is refused', () => {
  expect(message(Buffer.concat(Array<Buffer>(50_000).fill(gzipSync(''))))).toContain('gzip members');
});

test.each([gzipSync, deflateSync])('a stream that is cut short anywhere is refused', (pack) => {
  const packed = pack(squares.subarray(0, 600));
  const lengths = [...packed.keys()];
  expect(lengths.filter((length) => !isLeft(inflate(packed.subarray(0, length))))).toEqual([]);
});

test.each([gzipSync, deflateSync])('no wrong bit gives other data', (pack) => {
  const data = squares.subarray(0, 200);
  for (const level of [0, 9]) {
    const packed = pack(data, { level });
    const wrong = [...Array(8 * packed.length).keys()].filter((bit) => {
      const result = inflate(packed.map((byte, at) => (at === bit >> 3 ? byte ^ (1 << (bit & 7)) : byte)));
      return !isLeft(result) && !same(result.right, data);
    });
    expect(wrong).toEqual([]);
  }
});

test('the members of a gzip file are joined, and each is checked', () => {
  const [first, second] = [gzipSync('ab'), gzipSync('cd')];
  expect(Buffer.from(orThrow(inflate(Buffer.concat([first, second])))).toString()).toBe('abcd');
  second[second.length - 8]! ^= 1;
  expect(message(Buffer.concat([first, second]))).toBe('the compressed data is damaged or cut short');
});
