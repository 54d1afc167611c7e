import fc from 'fast-check';
import { gzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { isLeft, orThrow, showProblem } from '../../../src/base/problem';
import { type H3mOptions, readH3m } from '../../../src/formats/h3m';
import { BLUE, CROWD, read, RED, thing } from './things';
import { EDITIONS, flatten, u32, unpacked, write } from './writer';

const failure = (bytes: Uint8Array, options?: H3mOptions): string => {
  const result = readH3m(bytes, options);
  return isLeft(result) ? result.left.map(showProblem).join('\n') : 'it was read';
};

const patched = (bytes: Uint8Array, at: number, value: number): Uint8Array => {
  const copy = bytes.slice();
  copy.set(flatten(u32(value), 'SoD'), at < 0 ? bytes.length + at : at);
  return copy;
};

describe('editions', () => {
  test.each(EDITIONS)('every layout of %s is read to its last byte', (edition) => {
    const { scenario, sourceObjects } = read({ ...CROWD, edition });
    expect(sourceObjects).toBe(CROWD.things!.length);
    expect(scenario.objects).toContainEqual(
      expect.objectContaining({ look: 'sign', gives: [{ type: 'message', text: 'The end' }] }),
    );
    expect(scenario.events![0]).toEqual({
      day: 8,
      every: 7,
      gives: [
        { type: 'message', text: 'Taxes' },
        { type: 'resources', amounts: { gold: -500 } },
      ],
    });
  });

  test('one map gives the same objects, goals and events in all three', () => {
    const [first, ...others] = EDITIONS.map((edition) => ({
      ...read({ ...CROWD, edition }).scenario,
      content: {},
    }));
    expect(others).toEqual([first, first]);
  });

  test.each([
    [0x20, 'Horn of the Abyss'],
    [0x33, 'In the Wake of Gods'],
    [0x1d, 'Heroes Chronicles'],
    [0x12345678, 'not a Heroes III map'],
  ])('the mark %i is refused as %s', (mark, name) => {
    expect(failure(gzipSync(patched(unpacked({}), 0, mark)))).toContain(name);
  });

  test('a file reads the same unpacked, and from the middle of a buffer', () => {
    const inside = Uint8Array.from([9, 9, 9, ...unpacked(CROWD)]).subarray(3);
    expect(orThrow(readH3m(inside))).toEqual(read(CROWD));
  });
});

describe('options', () => {
  test('text is Windows-1252 unless told otherwise', () => {
    expect(read({ name: '\x93Caf\xe9\x94 \x80' }).scenario.name).toBe('“Café” €');
    expect(read({ name: '\xcc\xe8\xf0' }, { encoding: 'windows-1251' }).scenario.name).toBe('Мир');
    expect(failure(write({}), { encoding: 'runes' })).toMatch(/^encoding: unknown encoding "runes"/);
  });

  test('the human is the first colour that can be one, or the one named', () => {
    const seats = [{ human: false }, undefined, {}, {}];
    const humans = (options?: H3mOptions): unknown =>
      read({ seats }, options).scenario.players!.flatMap(({ name, human }) => (human ? name : []));
    expect(humans()).toEqual(['tan']);
    expect(humans({ human: 'red' })).toEqual(['red']);
    expect(failure(write({ seats }), { human: 'blue' })).toBe(
      'human: "blue" does not play on this map, which has red, tan, green',
    );
  });
});

describe('players', () => {
  test('allies share a team, and a choice of factions stays open', () => {
    const seats = [{ factions: [4] }, { factions: [1, 8] }, {}];
    expect(read({ seats, teams: [0, 1, 0] }).scenario.players).toEqual([
      { name: 'red', team: 'red-tan', human: true, faction: 'necropolis' },
      { name: 'blue', factions: ['rampart', 'conflux'] },
      { name: 'tan', team: 'red-tan', faction: 'castle' },
    ]);
  });

  test('what belongs to a colour that does not play is neutral', () => {
    const things = [RED, BLUE].map((owner) => thing(53, owner, 1, { details: u32(owner) }));
    expect(read({ things }).scenario.objects!.map(({ owner }) => owner)).toEqual(['red', undefined]);
  });
});

describe('damage', () => {
  const empty = unpacked({});

  test('a problem names the part and the byte', () => {
    const bytes = unpacked({ things: [thing(215, 1, 1, { details: 77 })] });
    expect(failure(bytes)).toBe(
      `objects[0]: there is no quest of type 77 (at byte ${bytes.length - 129} of the unpacked file)`,
    );
    expect(failure(empty.subarray(0, -200))).toMatch(/^tiles: the file ends too soon/);
    expect(failure(write(CROWD).subarray(0, 200))).toBe('the compressed data is damaged or cut short');
    expect(failure(new Uint8Array())).toContain('not a Heroes III map');
  });

  test('an absurd count is refused before anything is made for it', () => {
    expect(failure(patched(empty, 5, 3000))).toMatch(/^header: .* limit of 4194304 cells/);
    expect(failure(patched(empty, 10, -1))).toMatch(/^header: a length of 4294967295 runs past the end/);
    expect(failure(patched(empty, -132, 500_001))).toMatch(/^objects: .* limit of 500000/);
    expect(failure(patched(empty, -136, 400_000))).toMatch(/^templates: a length of 400000 runs past/);
  });

  test.each(EDITIONS)('a file of %s that is cut short anywhere before its padding is refused', (edition) => {
    const bytes = unpacked({ ...CROWD, edition });
    fc.assert(
      fc.property(fc.nat(bytes.length - 125), (length) => isLeft(readH3m(bytes.subarray(0, length)))),
    );
  });

  test.each(EDITIONS)('changed bytes in a file of %s give a problem or plain JSON', (edition) => {
    const sketch = { ...CROWD, edition, levels: 1 };
    const source = fc.constantFrom(unpacked(sketch), unpacked(sketch), write(sketch));
    const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 6, size: 'max' });
    fc.assert(
      fc.property(source, fc.noBias(changes), (original, edits) => {
        const bytes = original.slice();
        for (const [at, value] of edits) bytes[at % bytes.length] = value;
        const result = readH3m(bytes);
        if (isLeft(result)) expect(result.left[0]!.message).not.toBe('');
        else expect(JSON.parse(JSON.stringify(result.right))).toStrictEqual(result.right);
      }),
      { numRuns: 60 },
    );
  });
});
