import { either as E } from 'fp-ts';
import { isList, isRecord, type Json } from '../../base/json';
import { type Checked, isLeft, reject } from '../../base/problem';
import { parseLoosely } from './loose';
import { survey } from './survey';

/** The keys in a value at every depth, or `NaN` if it holds a number that JSON does not give back. */
const keysIn = (value: unknown): number => {
  if (typeof value === 'number') return Number.isFinite(value) && !Object.is(value, -0) ? 0 : NaN;
  if (isList(value)) return value.reduce<number>((sum, item) => sum + keysIn(item), 0);
  if (!isRecord(value)) return 0;

  const values = Object.values(value);
  return values.length + keysIn(values);
};

/** `JSON.parse` is much the quickest, but it drops a repeated key in silence, so its keys are counted. */
const parseStrictly = (text: string, keys: number): Json | undefined => {
  try {
    // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- It gives nothing but JSON.
    const value = JSON.parse(text) as Json;
    return keysIn(value) === keys ? value : undefined;
  } catch {
    return undefined;
  }
};

/** The value of JSON text, which may have comments and trailing commas. */
export const parseJson = (text: string): Checked<Json> => {
  if (text.trim() === '') return reject('', 'the file is empty.');

  const keys = survey(text);
  if (isLeft(keys)) return keys;

  const value = parseStrictly(text, keys.right);
  return value === undefined ? parseLoosely(text) : E.right(value);
};
