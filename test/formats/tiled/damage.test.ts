import { readFileSync } from 'node:fs';
import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readTiled } from 'tilemarch/tiled';
import { LIMITS } from '../../../src/base/limits';
import { isLeft } from '../../../src/base/problem';
import { parseFile } from '../../../src/formats/tiled/files';
import {
  element,
  files,
  land,
  layer,
  map,
  meadow,
  object,
  objects,
  problems,
  properties,
  scattered,
} from './maps';

const file = (path: string) => readFileSync(new URL(`../../../scenarios/tiled/${path}`, import.meta.url));
const xml = file('crossing.tmx');
const json = JSON.stringify(parseFile(xml, 'map'));

const damaged = (bytes: Uint8Array) =>
  fc.oneof(
    fc.nat(bytes.length).map((length) => bytes.subarray(0, length)),
    fc
      .array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 })
      .map((changes) => {
        const copy = Uint8Array.from(bytes);
        for (const [at, byte] of changes) copy[at] = byte;
        return copy;
      }),
  );

/** Text with one of the matches of a pattern replaced. */
const retyped = (text: string, pattern: RegExp, values: fc.Arbitrary<string>) =>
  fc
    .tuple(fc.constantFrom(...text.matchAll(pattern)), values)
    .map(([{ index, 0: old }, value]) => text.slice(0, index) + value + text.slice(index + old.length));

const awkward = fc.constantFrom(
  '',
  '-1',
  '-0',
  '0.5',
  '1e11',
  '1e999',
  '4294967296',
  'x',
  '__proto__',
  '[',
  '{}',
  '[[]]',
);

describe('damage gives problems or plain JSON, and never throws', () => {
  const holds = (...args: Parameters<typeof readTiled>): void => {
    const result = readTiled(...args);
    if (isLeft(result)) expect(result.left.length).toBeGreaterThan(0);
    else expect(JSON.parse(JSON.stringify(result.right))).toStrictEqual(result.right);
  };

  test.each<[string, fc.Arbitrary<Uint8Array | string>]>([
    ['bytes of XML', damaged(xml)],
    ['bytes of JSON', damaged(Buffer.from(json))],
    ['attributes', retyped(xml.toString(), /(?<==")[^"]*/g, awkward)],
    ['JSON values', retyped(json, /(?<=":)("[^"]*"|\w+|\[\])/g, fc.oneof(fc.json({ maxDepth: 2 }), awkward))],
  ])('in %s', (_name, inputs) => {
    fc.assert(
      fc.property(inputs, (bytes) => holds(bytes, { file })),
      { numRuns: 300 },
    );
  });

  test('in a tileset', () => {
    fc.assert(fc.property(damaged(file('tiles.tsj')), (bytes) => holds(xml, { file: () => bytes })));
  });
});

test('an invisible character that breaks the XML is named', () => {
  expect(problems('<map>\n<layer\u00a0name="a"/></map>')[0]).toMatch(/^line 2, column 7: .* U\+00A0\.$/);
  expect(problems('<map>\n<layer name=a/></map>')[0]).not.toContain('invisible');
});

describe('input past a limit is refused by name', () => {
  const packed = (compression: string, bytes: Uint8Array): string => {
    const data = element('data', { encoding: 'base64', compression }, Buffer.from(bytes).toString('base64'));
    return map({ width: 4, height: 4 }, land, element('layer', {}, data));
  };
  const zstd = (...bytes: number[]) => packed('zstd', Uint8Array.of(0x28, 0xb5, 0x2f, 0xfd, ...bytes));
  const repeats = Array<number[]>(9000).fill([0x02, 0x00, 0x10, 0]).flat();
  // One block of 98,047 sequences, each of which asks for 65,539 bytes or more.
  const endless = [0x55, 0, 0, 0, 0xff, 0xff, 0xff, 0x54, 0, 0, 52, 0, 1];
  const wide = element('layer', { width: 2048, height: 2048 }, element('data', { encoding: 'csv' }, '1'));
  const group = (count: number) => ({ type: 'objectgroup', objects: Array(count).fill({}) });

  test.each<[string, () => string, string]>([
    ['cells', () => map({ width: 2049, height: 2048 }), '4194304 cells'],
    ['cells of a layer', () => map({}, wide.replace('2048', '99999')), '4194304 cells'],
    [
      'levels',
      () => map({ width: 2048, height: 2048 }, layer([[1]], properties({ level: 1 }))),
      '4194304 cells',
    ],
    [
      'far-apart chunks',
      () =>
        map(
          { infinite: 1 },
          land,
          scattered([
            { x: -1e9, y: 0 },
            { x: 1e9, y: 9 },
          ]),
        ),
      '4194304 cells',
    ],
    ['layers', () => map({}, wide.repeat(5)), '64 MiB'],
    ['objects in XML', () => meadow({}, objects('<object/>'.repeat(LIMITS.objects + 1))), 'limit is 500000'],
    [
      'objects in JSON',
      () => JSON.stringify({ layers: [group(250_000), group(250_001)] }),
      'limit is 500000',
    ],
    ['groups', () => map({}, '<group>'.repeat(1e5) + '</group>'.repeat(1e5)), '64 levels'],
    ['players', () => meadow({}, properties({ players: [...'abcdefghijklmnopq'].join() })), 'limit is 16'],
    ['a shape', () => meadow({}, objects(object({ type: 'town', width: 1e9, height: 1e9 }))), '64 MiB'],
    ['gzip', () => packed('gzip', gzipSync(new Uint8Array(2e7))), 'limit of 64 bytes'],
    ['zlib', () => packed('zlib', deflateSync(new Uint8Array(2e7))), 'limit of 64 bytes'],
    ['zstd with a vast window', () => zstd(0, 0xa0, ...repeats), 'limit of 64 bytes'],
    ['zstd that declares a vast size', () => zstd(0xa0, 0, 0, 0, 0x7f, ...repeats), 'limit of 64 bytes'],
    ['zstd that copies without end', () => zstd(0, 0x58, ...endless), 'damaged'],
  ])('%s', (_name, text, words) => {
    expect(problems(text())).toEqual([expect.stringContaining(words)]);
  });

  test('a large template that is used again and again', () => {
    const template = element('template', {}, object({ type: 'pile' }, { message: 'x'.repeat(2 ** 20) }));
    const text = meadow({}, objects(object({ template: 'a.tx' }).repeat(100)));
    expect(problems(text, files({ 'a.tx': template }))).toEqual([expect.stringContaining('64 MiB')]);
  });
});
