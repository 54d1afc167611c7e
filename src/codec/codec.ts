import type { either as E } from 'fp-ts';
import * as t from 'io-ts';

/**
 * Anything that checks unknown input and gives an `A`: every io-ts codec, and those of {@link codec}.
 *
 * @category Codecs
 */
export type Codec<A> = t.Decoder<unknown, A>;

/**
 * What a codec reads, from which its JSON Schema is derived. Any key but these is a keyword of JSON Schema, in which a
 * codec stands for its own schema.
 */
export interface Outline {
  /** It reads what this codec does. */
  readonly like?: Codec<unknown> | (() => Codec<unknown>);
  /** It reads an object with these keys. */
  readonly parts?: ReadonlyArray<Part>;
  /** It reads one of these objects, told apart by the word under `tag`. */
  readonly cases?: ReadonlyMap<string, Codec<unknown>>;
  readonly tag?: string;
  readonly [keyword: string]: unknown;
}

/** One key of an object. */
export interface Part {
  readonly key: string;
  readonly codec: Codec<unknown>;
  readonly required: boolean;
  readonly fallback: unknown;
}

/** What `validate` answers. */
export type Validation<A> = E.Either<t.Errors, A>;

/** An io-ts codec that can also describe itself to an editor. What it decodes is JSON that it decodes again. */
export class Described<A> extends t.Type<A> {
  constructor(
    name: string,
    validate: t.Validate<unknown, A>,
    readonly outline: Outline = {},
  ) {
    super(name, (input): input is A => validate(input, [])._tag === 'Right', validate, t.identity);
  }
}

/** A failure about a word that is not among the known ones. The nearest is looked for when it is reported. */
export interface Misspelling extends t.ValidationError {
  readonly known: Iterable<string>;
}

/** Whether a failure is about an unknown word. */
export const isMisspelling = (error: t.ValidationError): error is Misspelling => 'known' in error;

const SHOWN_LENGTH = 40;

/** Text in quotes, safe to print. JSON alone leaves some control characters as they are. */
export const quote = (text: string): string =>
  JSON.stringify(text).replace(/\p{Cc}/gu, (mark) => `\\u00${mark.charCodeAt(0).toString(16)}`);

/** A value as it should appear in a message: short, and with its control characters escaped. */
export const show = (value: unknown): string => {
  if (typeof value === 'string')
    return quote(value.length > SHOWN_LENGTH ? `${value.slice(0, SHOWN_LENGTH)}…` : value);
  if (typeof value === 'number' || typeof value === 'boolean' || value === null) return String(value);
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'an object';
  return value === undefined ? 'nothing' : `a ${typeof value}`;
};

/** The words for a value of the wrong sort. */
export const mismatch = (wanted: string, value: unknown): string =>
  value === undefined ? `missing: expected ${wanted}.` : `expected ${wanted}, but found ${show(value)}.`;

/** Fails because the value is of the wrong sort. */
export const expected = (wanted: string, value: unknown, context: t.Context): Validation<never> =>
  t.failure(value, context, mismatch(wanted, value));

/** The failure for a word that is not among the known ones. */
export const misspelling = (
  sort: string,
  value: string,
  known: Iterable<string>,
  context: t.Context,
): Misspelling => ({ value, context, known, message: `unknown ${sort} ${show(value)}.` });
