/* eslint-disable @typescript-eslint/consistent-type-assertions --
   An object is built key by key from its fields' codecs. The mapped types below say what results. */
import * as t from 'io-ts';
import { type ByName, isRecord, named } from '../base/json';
import { type Codec, Described, expected, misspelling } from './codec';
import { isQuick, validateAt } from './context';

/** A field that may be left out, and is then absent. */
export interface Optional<A> {
  /** The codec of the value, when there is one. */
  readonly optional: Codec<A>;
}

/** A field that may be left out, and then has a default value. */
export interface Defaulted<A> {
  /** The codec of the value, when there is one. */
  readonly codec: Codec<A>;
  /** The value otherwise. */
  readonly fallback: A;
}

/** The fields of a {@link struct}, by key. */
export type Fields = ByName<Codec<unknown> | Optional<unknown> | Defaulted<unknown>>;

/** Merges an intersection into one object type, which reads better in an editor. */
export type Flat<A> = { readonly [K in keyof A]: A[K] };

/** The object that some fields decode to. */
export type Decoded<F extends Fields> = Flat<
  {
    [K in keyof F as F[K] extends Optional<unknown> ? never : K]: F[K] extends
      Defaulted<infer A> | Codec<infer A>
      ? A
      : never;
  } & {
    [K in keyof F as F[K] extends Optional<unknown> ? K : never]?: F[K] extends Optional<infer A> ? A : never;
  }
>;

/** The union that a {@link variant} decodes to. */
export type Variant<Key extends string, Cases extends ByName<Fields>> = {
  [Name in keyof Cases]: Flat<Record<Key, Name> & Decoded<Cases[Name]>>;
}[keyof Cases];

/** Marks a field of a {@link struct} as one that may be absent. */
export const optional = <A>(codec: Codec<A>): Optional<A> => ({ optional: codec });

/** Gives a field of a {@link struct} a value for when it is left out. */
export const withDefault = <A>(codec: Codec<A>, fallback: NoInfer<A>): Defaulted<A> => ({ codec, fallback });

const codecOf = (field: Fields[string]): Codec<unknown> =>
  'optional' in field ? field.optional : 'fallback' in field ? field.codec : field;

/** Data that was made by code, with the defaults that reading it would have filled in. */
export const withDefaults = <A>(fields: Fields, data: A): A => {
  let whole = data;
  for (const key in fields) {
    const field = fields[key];
    if (field && 'fallback' in field && isRecord(data) && named(data, key) === undefined)
      whole = { ...whole, [key]: field.fallback };
  }
  return whole;
};

/** The same fields, of which any may be absent and none has a default. */
export const allOptional = (fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, optional(codecOf(field))]));

/**
 * An object with known keys. Unlike `t.type` and `t.strict` it reports a key that it does not know.
 *
 * @example
 * ```ts
 * const well = codec.struct({ depth: codec.amount, dry: codec.withDefault(codec.flag, false) });
 * ```
 */
export const struct = <F extends Fields>(fields: F): t.Type<Decoded<F>> => {
  const parts = Object.entries(fields).map(([key, field]) => ({
    key,
    codec: codecOf(field),
    required: 'validate' in field,
    fallback: 'fallback' in field ? field.fallback : undefined,
  }));
  const keys = Object.keys(fields);

  return new Described<Decoded<F>>(
    'an object',
    (value, context) => {
      if (!isRecord(value)) return expected('an object', value, context);

      let errors: t.Errors | undefined;
      let unread = Object.keys(value).length;
      const decoded: Record<string, unknown> = {};
      for (const { key, codec, required, fallback } of parts) {
        const given = unread > 0 && Object.hasOwn(value, key) ? value[key] : undefined;
        if (given !== undefined) unread--;
        else if (!required) {
          if (fallback !== undefined) decoded[key] = fallback;
          continue;
        }
        const result = validateAt(codec, given, key, context);
        if (result._tag === 'Right') decoded[key] = result.right;
        else if (isQuick(context)) return result;
        else errors = (errors ?? []).concat(result.left);
      }
      for (const key of unread > 0 ? Object.keys(value) : [])
        if (!Object.hasOwn(fields, key))
          (errors ??= []).push(
            misspelling('key', key, keys, t.appendContext(context, key, t.unknown, value[key])),
          );

      return errors ? t.failures(errors) : t.success(decoded as Decoded<F>);
    },
    { parts },
  );
};

/** One of several codecs, chosen by the word under a key. Each codec reads the whole object, that key included. */
export const tagged = <A>(key: string, cases: ReadonlyMap<string, Codec<A>>): t.Type<A> =>
  new Described<A>(
    'an object',
    (value, context) => {
      if (!isRecord(value)) return expected(`an object with a "${key}"`, value, context);

      const tag = named(value, key);
      const chosen = typeof tag === 'string' ? cases.get(tag) : undefined;
      if (chosen !== undefined) return chosen.validate(value, context);

      const here = t.appendContext(context, key, t.string, tag);
      return typeof tag === 'string'
        ? t.failures([misspelling(key, tag, [...cases.keys()], here)])
        : expected('text', tag, here);
    },
    { tag: key, cases },
  );

/**
 * A union of {@link struct}s, told apart by the word under a key.
 *
 * @example
 * ```ts
 * const action = codec.variant('type', { pass: {}, bid: { gold: codec.amount } });
 * ```
 */
export const variant = <Key extends string, Cases extends ByName<Fields>>(
  key: Key,
  cases: Cases,
): t.Type<Variant<Key, Cases>> =>
  tagged(
    key,
    new Map(
      Object.entries(cases).map(([name, fields]) => [
        name,
        struct({ [key]: t.string, ...fields }) as Codec<unknown> as Codec<Variant<Key, Cases>>,
      ]),
    ),
  );
