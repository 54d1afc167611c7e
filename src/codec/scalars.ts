import * as t from 'io-ts';
import { LIMITS } from '../base/limits';
import { type Codec, Described, expected, misspelling, type Outline } from './codec';
import { namesIn } from './context';

const guarded = <A>(wanted: string, is: (value: unknown) => value is A, outline: Outline): t.Type<A> =>
  new Described<A>(
    wanted,
    (value, context) => (is(value) ? t.success(value) : expected(wanted, value, context)),
    outline,
  );

/** Any text. */
export const text: t.Type<string> = guarded('text', t.string.is, { type: 'string' });

/** `true` or `false`. */
export const flag: t.Type<boolean> = guarded('true or false', t.boolean.is, { type: 'boolean' });

/** A whole number within bounds. Unlike `t.number` it refuses `NaN` and the infinities, and reads `-0` as `0`. */
export const integer = (min: number = -LIMITS.amount, max: number = LIMITS.amount): t.Type<number> => {
  const wanted = `a whole number from ${min} to ${max}`;
  return new Described<number>(
    wanted,
    (value, context) =>
      typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max
        ? t.success(value + 0)
        : expected(wanted, value, context),
    { type: 'integer', minimum: min, maximum: max },
  );
};

/** A whole number from zero to `LIMITS.amount`. */
export const amount: t.Type<number> = integer(0);

/** One of a few words. */
export const oneOf = <const Word extends string>(...words: ReadonlyArray<Word>): t.Type<Word> => {
  const wanted = words.map((word) => JSON.stringify(word)).join(' or ');
  return new Described<Word>(
    wanted,
    (value, context) => {
      const word = words.find((candidate) => candidate === value);
      if (word !== undefined) return t.success(word);
      return typeof value === 'string'
        ? t.failures([misspelling('value', value, words, context)])
        : expected(wanted, value, context);
    },
    { enum: words },
  );
};

/**
 * The name of something that the input must also define, such as a `'creature'` or a `'player'`. It is checked
 * against the names of that sort that were handed to `decode`, and is any text if none were.
 */
export const reference = (sort: string): t.Type<string> =>
  new Described<string>(
    sort,
    (value, context) => {
      if (typeof value !== 'string') return expected(`the name of the ${sort}`, value, context);

      const known = namesIn(context, sort);
      return known === undefined || known.has(value)
        ? t.success(value)
        : t.failures([misspelling(sort, value, known, context)]);
    },
    { type: 'string', title: sort },
  );

/** A codec with one more demand. `complaint` says what is wrong with a value, or `null` if nothing is. */
export const refine = <A>(inner: Codec<A>, complaint: (value: A) => string | null): t.Type<A> =>
  new Described<A>(
    inner.name,
    (value, context) => {
      const result = inner.validate(value, context);
      const message = result._tag === 'Right' ? complaint(result.right) : null;
      return message === null ? result : t.failure(value, context, message);
    },
    { like: inner },
  );
