import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readScenario } from 'tilemarch/json';
import { LIMITS } from '../../../src/base/limits';
import { isLeft, orThrow, showProblem } from '../../../src/base/problem';

const problems = (bytes: Uint8Array | string): string[] => {
  const result = readScenario(bytes);
  return isLeft(result) ? result.left.map(showProblem) : [];
};

const value = { name: 'Fjörd 🏰 // "x" /*', levels: [['..#', '~,]']] };
const clean = JSON.stringify(value, null, 2);

describe('a file as people save it', () => {
  test.each<[string, Uint8Array | string]>([
    ['UTF-8', Buffer.from(clean)],
    ['a byte-order mark', Buffer.from(`\uFEFF${clean}`)],
    ['text with a byte-order mark', `\uFEFF${clean}`],
    ['UTF-16LE', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\uFEFF${clean}`, 'utf16le').swap16()],
    ['UTF-16LE with no mark', Buffer.from(clean, 'utf16le')],
    ['UTF-16BE with no mark', Buffer.from(clean, 'utf16le').swap16()],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['comments', `// it's "a": [\n${clean.replace('[', `/* ${'['.repeat(70)} */ [`)} // end`],
    ['trailing commas', clean.replace(/(["\]])\n/g, '$1,\n')],
  ])('%s reads like the clean file', (_name, bytes) => {
    expect(orThrow(readScenario(bytes))).toEqual(value);
  });

  test('any JSON reads as JSON.parse reads it, with a comment or without', () => {
    fc.assert(
      fc.property(fc.json({ maxDepth: 5 }), (text) => {
        expect(orThrow(readScenario(text))).toEqual(JSON.parse(text));
        expect(orThrow(readScenario(`/**/${text}`))).toEqual(JSON.parse(text));
      }),
    );
  });

  test.each(['{"__proto__":{"a":1}}', '{"__proto__":{"a":1},}'])('__proto__ is a key in %s', (text) => {
    const read = orThrow(readScenario(text));
    expect(Object.entries(read!)).toEqual([['__proto__', { a: 1 }]]);
    expect(Object.getPrototypeOf(read)).toBe(Object.prototype);
  });

  test('-0 is 0', () => {
    expect(orThrow(readScenario('[-0]'))).toEqual([0]);
  });
});

describe('a mistake', () => {
  test.each([
    [
      '{\n  "a": 1\n  "b": 2\n}',
      'line 3, column 3: expected a comma or a closing bracket, but found "\\"b\\"".',
    ],
    ['{\r\n"a": [1', 'line 2, column 8: expected a closing ], but found the end of the file.'],
    ["{'a': 1}", `line 1, column 2: unexpected "'a'". Keys and text go in straight double quotes.`],
    ['{"a": "b\n}', 'line 1, column 7: this text has no closing quote on its line.'],
    ['[\u00a01]', 'line 1, column 2: unexpected invisible character U+00A0.'],
    ['[NaN]', 'line 1, column 2: JSON has no NaN. Write a number.'],
    ['[1e999]', 'line 1, column 2: this number is too large.'],
    [' \n', 'the file is empty.'],
  ])('in %j has its place', (text, problem) => {
    expect(problems(text)).toEqual([problem]);
  });

  test('every repeated key is reported', () => {
    expect(problems('{"a": 1, "b": {"a": 1, "c": 1,\n"\\u0063": 2}, "a": 2}')).toEqual([
      'line 2, column 1: the key "c" is given twice in one object.',
      'line 2, column 15: the key "a" is given twice in one object.',
    ]);
  });

  test('another encoding is told from UTF-8 where it first differs', () => {
    expect(problems(Buffer.from('{\n"name": "Fjörd"}', 'latin1'))).toEqual([
      'line 2, column 12: this is not UTF-8 text. If it is the right file, save it again as UTF-8.',
    ]);
  });

  test('damaged text is refused only if JSON.parse refuses it too', () => {
    const damage = fc.tuple(
      fc.nat(clean.length),
      fc.nat(4),
      fc.string({ unit: fc.constantFrom(...'[]{}",:\\1 \n') }),
    );
    fc.assert(
      fc.property(damage, ([at, cut, junk]) => {
        const text = clean.slice(0, at) + junk + clean.slice(at + cut);
        if (isLeft(readScenario(text))) expect(() => JSON.parse(text)).toThrow();
      }),
      { numRuns: 1000 },
    );
  });

  test('no bytes make it throw', () => {
    fc.assert(
      fc.property(fc.nat(clean.length), fc.uint8Array(), (cut, junk) => {
        expect(() => readScenario(Buffer.concat([Buffer.from(clean).subarray(0, cut), junk]))).not.toThrow();
      }),
      { numRuns: 1000 },
    );
  });
});

describe('limits', () => {
  const nested = (depth: number): string => '['.repeat(depth) + ']'.repeat(depth);

  test('nesting is allowed up to its limit', () => {
    expect(problems(nested(LIMITS.nesting))).toEqual([]);
  });

  test.each<[string, () => Uint8Array | string, string]>([
    ['one level too many', () => nested(LIMITS.nesting + 1), 'the limit is 64 levels'],
    ['a million levels', () => `// deep\n${'{"a":'.repeat(1e6)}`, 'the limit is 64 levels'],
    ['bytes', () => new Uint8Array(LIMITS.bytes + 1), 'limit of 64 MiB'],
    ['objects', () => `[${'{},'.repeat(LIMITS.objects)}{}]`, 'the limit is 500000'],
    ['blanks', () => `${' '.repeat(2e6)}x`, 'the limit is 1000000'],
    ['items', () => `[${'0,'.repeat(LIMITS.cells + 1)}0]`, 'the limit is 4194304'],
  ])('%s', (_name, input, words) => {
    expect(problems(input())).toEqual([expect.stringContaining(words)]);
  });
});
