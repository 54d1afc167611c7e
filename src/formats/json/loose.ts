import { either as E } from 'fp-ts';
import { printParseErrorCode, visit } from 'jsonc-parser';
import { type Json, named } from '../../base/json';
import { type Checked, type Problem, reject } from '../../base/problem';
import { show } from '../../codec/codec';
import { placeOf } from './text';

const MOST_PROBLEMS = 100;
/** The parser holds dozens of bytes for each blank in a row. */
const MOST_BLANKS = 1_000_000;

const FAULTS = {
  InvalidNumberFormat: 'this number is malformed.',
  UnexpectedEndOfNumber: 'this number is not finished.',
  UnexpectedEndOfComment: 'this comment is never closed with */.',
  UnexpectedEndOfString: 'this text has no closing quote on its line.',
  InvalidUnicode: 'in this text, \\u must be followed by four hexadecimal digits.',
  InvalidEscapeCharacter: 'this text has a stray backslash. Write \\\\ for a backslash.',
  InvalidCharacter: 'this text holds a tab or another control character. Write \\t for a tab.',
};

const WANTED = {
  PropertyNameExpected: 'a key in double quotes',
  ValueExpected: 'a value',
  ColonExpected: 'a colon',
  CommaExpected: 'a comma or a closing bracket',
  CloseBraceExpected: 'a closing }',
  CloseBracketExpected: 'a closing ]',
  EndOfFileExpected: 'the end of the file',
};

/** A token as a message shows it. Word processors and web pages leave blanks that look like spaces and are not. */
const showToken = (token: string): string => {
  if (token === '') return 'the end of the file';
  if (!/^[\p{C}\p{Z}]/u.test(token)) return show(token);
  return `invisible character U+${token.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
};

const explain = (code: string, token: string): string => {
  const wanted = named(WANTED, code);
  if (wanted !== undefined) return `expected ${wanted}, but found ${showToken(token)}.`;

  if (token === 'NaN' || token === 'Infinity') return `JSON has no ${token}. Write a number.`;

  const hint = /^['‘’“”„\p{L}]/u.test(token) ? ' Keys and text go in straight double quotes.' : '';
  return named(FAULTS, code) ?? `unexpected ${showToken(token)}.${hint}`;
};

/** Where too many blanks in a row start, if anywhere. */
const longBlank = (text: string): number | undefined => {
  for (let at = 0, start = 0; at < text.length; at++) {
    if (text[at] !== ' ' && text[at] !== '\t') start = at + 1;
    else if (at - start >= MOST_BLANKS) return start;
  }
  return undefined;
};

/** A list or an object that is being read, and the key under which it will go. */
interface Open {
  readonly key: string;
  readonly items: Json[] | Map<string, Json>;
}

/** Parses JSON with comments and trailing commas. It reports repeated keys, and the first syntax error. */
export const parseLoosely = (text: string): Checked<Json> => {
  const blank = longBlank(text);
  if (blank !== undefined)
    return reject(placeOf(text, blank), `too many blanks in a row: the limit is ${MOST_BLANKS}.`);

  const problems: Problem[] = [];
  const stop = new Error();
  const report = (line: number, column: number, message: string): void => {
    if (problems.push({ path: `line ${line + 1}, column ${column + 1}`, message }) === MOST_PROBLEMS)
      throw stop;
  };

  const whole: Json[] = [];
  const outer: Open[] = [];
  let open: Open = { key: '', items: whole };
  let key = '';
  const add = (value: Json): void => {
    if (Array.isArray(open.items)) open.items.push(value);
    else open.items.set(key, value);
  };
  const begin = (items: Open['items']): void => {
    outer.push(open);
    open = { key, items };
  };
  const end = (): void => {
    const { items } = open;
    key = open.key;
    open = outer.pop() ?? open;
    add(Array.isArray(items) ? items : Object.fromEntries(items));
  };

  try {
    visit(
      text,
      {
        onArrayBegin: () => {
          begin([]);
        },
        onObjectBegin: () => {
          begin(new Map());
        },
        onArrayEnd: end,
        onObjectEnd: end,
        onObjectProperty: (name, _offset, _length, line, column) => {
          key = name;
          if (!Array.isArray(open.items) && open.items.has(name))
            report(line, column, `the key ${show(name)} is given twice in one object.`);
        },
        onLiteralValue: (value: Json, _offset, _length, line, column) => {
          if (value === Infinity || value === -Infinity) report(line, column, 'this number is too large.');
          add(value === 0 ? 0 : value);
        },
        onError: (code, offset, length, line, column) => {
          report(line, column, explain(printParseErrorCode(code), text.slice(offset, offset + length)));
          throw stop;
        },
      },
      { allowTrailingComma: true },
    );
  } catch (error) {
    if (error !== stop) throw error;
  }
  return problems.length > 0 ? E.left(problems) : E.right(whole[0] ?? null);
};
