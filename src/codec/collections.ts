import * as t from 'io-ts';
import { type ByName, isList, isRecord, type Json } from '../base/json';
import { LIMITS } from '../base/limits';
import { type Codec, type Outline, Described, expected, type Validation } from './codec';
import { depthOf, isQuick, validateAt } from './context';
import { text } from './scalars';

/** Every value, or every failure. */
const gather = <A>(
  length: number,
  context: t.Context,
  resultAt: (at: number) => Validation<A>,
): Validation<A[]> => {
  const values: A[] = [];
  let errors: t.Errors | undefined;
  for (let at = 0; at < length; at++) {
    const result = resultAt(at);
    if (result._tag === 'Right') values.push(result.right);
    else if (isQuick(context)) return result;
    else for (const error of result.left) (errors ??= []).push(error);
  }
  return errors ? t.failures(errors) : t.success(values);
};

/** A list of like items, with bounds on its length. */
export const list = <A>(
  item: Codec<A>,
  { min = 0, max = LIMITS.cells }: { readonly min?: number; readonly max?: number } = {},
): t.Type<ReadonlyArray<A>> =>
  new Described<ReadonlyArray<A>>(
    'a list',
    (value, context) => {
      if (!isList(value)) return expected('a list', value, context);
      if (value.length < min) return t.failure(value, context, `too few items: it needs at least ${min}.`);
      if (value.length > max) return t.failure(value, context, `too many items: the limit is ${max}.`);
      return gather(value.length, context, (at) => validateAt(item, value[at], at, context));
    },
    { type: 'array', items: item, minItems: min, maxItems: max },
  );

/** An object in which each key, once `key` has allowed it, decides the codec of its value. */
export const byKey = <A>(
  codecAt: (key: string) => Codec<A>,
  key: Codec<string>,
  outline: Outline,
): t.Type<ByName<A>> =>
  new Described<ByName<A>>(
    'an object',
    (value, context) => {
      if (!isRecord(value)) return expected('an object', value, context);

      const names = Object.keys(value);
      const entries = gather(names.length, context, (at): Validation<readonly [string, A]> => {
        const name = names[at] ?? '';
        const checkedName = validateAt(key, name, name, context);
        const result =
          checkedName._tag === 'Left' ? checkedName : validateAt(codecAt(name), value[name], name, context);
        return result._tag === 'Left' ? result : t.success([name, result.right]);
      });
      return entries._tag === 'Left' ? entries : t.success(Object.fromEntries(entries.right));
    },
    outline,
  );

/** An object whose keys are names of the user's choosing, or those that `key` allows. */
export const byName = <A>(item: Codec<A>, key: Codec<string> = text): t.Type<ByName<A>> =>
  byKey(() => item, key, { type: 'object', additionalProperties: item });

/** A value or `null`. */
export const nullable = <A>(inner: Codec<A>): t.Type<A | null> =>
  new Described<A | null>(
    inner.name,
    (value, context) => (value === null ? t.success(null) : inner.validate(value, context)),
    { anyOf: [inner, { type: 'null' }] },
  );

/** A word or something else. The input's own sort picks the codec, so a failure speaks of one of them only. */
export const wordOr = <Word extends string, A>(word: Codec<Word>, other: Codec<A>): t.Type<Word | A> =>
  new Described<Word | A>(
    `${word.name} or ${other.name}`,
    (value, context) => (typeof value === 'string' ? word : other).validate(value, context),
    { anyOf: [word, other] },
  );

/** A value that holds itself has no bottom, and may branch at every level on the way down to the limit. */
const isInsideItself = (context: t.Context): boolean => {
  const here = context.at(-1);
  if (typeof here?.actual !== 'object') return false;
  return context.some((above) => above !== here && above.actual === here.actual && above.type === here.type);
};

/** A `Map` or a `Date` has no keys of its own, and would be read as an empty object. */
const isPlain = (value: unknown): boolean => Object.prototype.toString.call(value) === '[object Object]';

/** A codec that contains itself. It refuses input that is nested deeper than `LIMITS.nesting`. */
export const recursive = <A>(name: string, define: (self: t.Type<A>) => Codec<A>): t.Type<A> => {
  let inner: Codec<A> | undefined;
  const defined = (): Codec<A> => (inner ??= define(self));
  const self: t.Type<A> = new Described<A>(
    name,
    (value, context) =>
      depthOf(context) > LIMITS.nesting || isInsideItself(context)
        ? t.failure(value, context, `nested too deep: the limit is ${LIMITS.nesting} levels.`)
        : defined().validate(value, context),
    { like: defined },
  );
  return self;
};

/** Any JSON value. */
export const json: t.Type<Json> = recursive<Json>('JSON', (self) => {
  const items = list(self);
  const fields = byName(self);
  return new Described<Json>('JSON', (value, context) => {
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return t.success(value);
    if (typeof value === 'number' && Number.isFinite(value)) return t.success(value + 0);
    if (isList(value)) return items.validate(value, context);
    return isPlain(value) ? fields.validate(value, context) : expected('a JSON value', value, context);
  });
});
