import fc from 'fast-check';
import * as t from 'io-ts';
import { codec, type Codec, isLeft, LIMITS, orThrow } from 'tilemarch';
import { describe, expect, test } from 'vitest';

const problems = (checker: Codec<unknown>, input: unknown, names?: codec.Names) => {
  const result = codec.decode(checker, input, names);
  return isLeft(result) ? result.left.map(({ path, message }) => `${path}: ${message}`) : [];
};

const read = <A>(checker: Codec<A>, input: unknown) => orThrow(codec.decode(checker, input));

const well = codec.struct({
  depth: codec.amount,
  dry: codec.withDefault(codec.flag, false),
  name: codec.optional(codec.text),
});

const order = codec.variant('type', { pass: {}, bid: { gold: codec.amount } });

describe('scalars', () => {
  test('an integer is accepted just when it is whole and within bounds', () => {
    fc.assert(
      fc.property(fc.oneof(fc.double(), fc.integer({ min: -9, max: 9 })), (value) => {
        expect(codec.integer(-3, 5).is(value)).toBe([-3, -2, -1, 0, 1, 2, 3, 4, 5].includes(value));
      }),
    );
  });

  test('-0 is read as 0', () => {
    expect([read(codec.amount, -0), read(codec.json, [-0])]).toStrictEqual([0, [0]]);
  });

  test('an unknown word gets the nearest known one, or else all of them', () => {
    const site = codec.oneOf('gold-mine', 'mill');
    expect(problems(site, 'gold-mien')).toEqual([': unknown value "gold-mien". Did you mean "gold-mine"?']);
    expect(problems(site, 'xyzzy')).toEqual([': unknown value "xyzzy". Expected "gold-mine", "mill".']);
  });

  test('a reference is checked against the names of its sort, if there are any', () => {
    const pack = codec.list(codec.reference('creature'));
    expect(problems(pack, ['wolf', 'wolv'], { creature: new Set(['wolf']) })).toEqual([
      '[1]: unknown creature "wolv". Did you mean "wolf"?',
    ]);
    expect(problems(pack, ['wolv'])).toEqual([]);
  });

  test('a refinement is asked only about values that passed', () => {
    const short = codec.refine(codec.text, (text) => (text.length > 2 ? 'too long.' : null));
    expect(['ab', 'abc', null].map((input) => problems(short, input))).toEqual([
      [],
      [': too long.'],
      [': expected text, but found null.'],
    ]);
  });

  test('a position is read as the plain struct of its coordinates is', () => {
    const coordinate = codec.integer(-LIMITS.cells, LIMITS.cells);
    const plain = codec.struct({ x: coordinate, y: coordinate, z: codec.withDefault(coordinate, 0) });
    const value = fc.constantFrom(0, -0, 3, -1, 1.5, LIMITS.cells, LIMITS.cells + 1, 2 ** 32, '3', null);
    const given = fc.record({ x: value, y: value, z: value, w: value }, { requiredKeys: ['x', 'y'] });
    fc.assert(
      fc.property(given, (input) => {
        expect(codec.decode(codec.position, input)).toEqual(codec.decode(plain, input));
      }),
      { numRuns: 1000 },
    );
  });

  test('a position is on level 0 by default, and dice cannot be all zero', () => {
    expect(read(codec.position, { x: 1, y: 2 })).toEqual({ x: 1, y: 2, z: 0 });
    expect([[0, 0, 0, 1], [0, 0, 0, 0], [1]].map(codec.dice.is)).toEqual([true, false, false]);
  });
});

describe('objects', () => {
  test('defaults are filled in, and an absent field stays absent', () => {
    expect(read(well, { depth: 3, name: undefined })).toStrictEqual({ depth: 3, dry: false });
  });

  test('every problem is reported, each with its path', () => {
    const wells = codec.struct({ wells: codec.byName(codec.list(well)) });
    expect(problems(wells, { wells: { 'old town': [{ depth: 1 }, { dept: 1, dry: 'no' }] } })).toEqual([
      'wells["old town"][1].depth: missing: expected a whole number from 0 to 1000000000.',
      'wells["old town"][1].dry: expected true or false, but found "no".',
      'wells["old town"][1].dept: unknown key "dept". Did you mean "depth"?',
    ]);
  });

  test('a variant speaks only of the case that its tag names', () => {
    expect(read(order, { type: 'bid', gold: 2 })).toEqual({ type: 'bid', gold: 2 });
    expect(problems(order, { type: 'pass', gold: 2 })).toEqual([
      'gold: unknown key "gold". Expected "type".',
    ]);
    expect(problems(order, {})).toEqual(['type: missing: expected text.']);
  });

  test('__proto__ and constructor are ordinary text', () => {
    const input = JSON.parse('{"__proto__":1,"constructor":2}');
    expect(Object.entries(read(codec.byName(codec.amount), input))).toEqual(Object.entries(input));
    expect(problems(codec.struct({}), input)).toHaveLength(2);
    expect(problems(order, { type: 'constructor' })[0]).toMatch(/^type: unknown type/);
    expect(problems(codec.struct({ constructor: codec.optional(codec.text) }), {})).toEqual([]);
  });

  test("io-ts's own codecs mix in, with paths that skip their unions", () => {
    const mixed = codec.struct({ at: t.union([t.null, t.type({ x: codec.amount })]) });
    expect(read(mixed, { at: { x: 1 } })).toEqual({ at: { x: 1 } });
    expect(problems(mixed, { at: { x: -1 } }).map((line) => line.split(':')[0])).toEqual(['at', 'at.x']);
  });
});

describe('collections', () => {
  test('a list has bounds, and a hole in it is a missing item', () => {
    const pair = codec.list(codec.text, { min: 1, max: 2 });
    expect([[], ['a', 'b', 'c'], Array(1)].map((input) => problems(pair, input))).toEqual([
      [': too few items: it needs at least 1.'],
      [': too many items: the limit is 2.'],
      ['[0]: missing: expected text.'],
    ]);
  });

  test('a word or an object is judged as the one that it is', () => {
    const target = codec.nullable(codec.wordOr(codec.oneOf('any'), well));
    expect([null, 'any', 'ani', {}].map((input) => problems(target, input)[0]?.slice(0, 15))).toEqual([
      undefined,
      undefined,
      ': unknown value',
      'depth: missing:',
    ]);
  });

  test('json reads any JSON as itself', () => {
    fc.assert(
      fc.property(fc.json({ maxDepth: 4 }), (text) => {
        expect(JSON.stringify(read(codec.json, JSON.parse(text)))).toBe(JSON.stringify(JSON.parse(text)));
      }),
    );
  });

  test('json refuses what JSON cannot hold, and loses none of it in silence', () => {
    for (const value of [NaN, Infinity, undefined, 1n, () => 1, new Map([[1, 2]]), new Date(0)])
      expect(problems(codec.json, [value])).toHaveLength(1);
  });

  test('nesting stops at the limit, even for a value that holds itself twice', () => {
    const nested = (depth: number) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));
    const cyclic: unknown[] = [];
    cyclic.push(cyclic, cyclic);

    expect(problems(codec.json, nested(LIMITS.nesting))).toEqual([]);
    for (const input of [nested(LIMITS.nesting + 1), nested(20_000), cyclic])
      expect(problems(codec.json, input)[0]).toMatch(/nested too deep: the limit is 64/);
  });
});

test('no input makes a codec throw, what it reads it reads again, and its messages are safe to print', () => {
  const checkers = [well, order, codec.json, codec.position, codec.byName(codec.list(codec.oneOf('a')))];
  const odd = fc.string({ unit: fc.constantFrom('a', '\u001b', '\n', '\u009b', '\u007f') });
  const input = fc.anything({
    key: odd,
    values: [odd, fc.double(), fc.constant(undefined), fc.bigInt()],
    withNullPrototype: true,
  });
  fc.assert(
    fc.property(input, (value) => {
      for (const checker of checkers as Array<Codec<unknown>>) {
        const result = codec.decode(checker, value);
        if (isLeft(result)) expect(problems(checker, value).join('')).toMatch(/^\P{Cc}+$/u);
        else expect(codec.decode(checker, result.right)).toEqual(result);
      }
    }),
  );
});
