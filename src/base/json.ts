/**
 * A value that survives `JSON.stringify` unchanged.
 *
 * @category Data
 */
export type Json = null | boolean | number | string | ReadonlyArray<Json> | { readonly [key: string]: Json };

/**
 * Values by name. Read it with {@link named}, since a name may be any text.
 *
 * @category Data
 */
export type ByName<A> = Readonly<Record<string, A>>;

/**
 * Looks a name up among a record's own keys, so that `constructor` and `__proto__` are ordinary text.
 *
 * @category Data
 */
export const named = <A>(record: ByName<A>, name: string): A | undefined =>
  Object.hasOwn(record, name) ? record[name] : undefined;

/** `Array.isArray`, without its `any`. */
export const isList = (value: unknown): value is ReadonlyArray<unknown> => Array.isArray(value);

/** Whether a value is an object with keys, as opposed to an array or `null`. */
export const isRecord = (value: unknown): value is ByName<unknown> =>
  typeof value === 'object' && value !== null && !isList(value);

/** Orders text by code unit, which is the same in every locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** A record's entries in the order of their keys, so that the order in which they were written makes no difference. */
export const sortedEntries = <A>(record: ByName<A>): Array<[string, A]> =>
  Object.entries(record).sort(([a], [b]) => compareText(a, b));

/** JSON text with sorted keys: equal values give equal text. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value, (_key, inner: unknown) =>
    isRecord(inner) ? Object.fromEntries(sortedEntries(inner)) : inner,
  );

/** Plain data as {@link Json}. An interface is none to the compiler, since it has no index signature. */
// eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- Only what a codec has read is passed here.
export const asJson = (data: object): Json => data as Json;

/** Whether two JSON values are equal. The order of keys does not matter. */
export const isEqual = (a: unknown, b: unknown): boolean => {
  if (a === b) return true;
  if (isList(a)) return isList(b) && a.length === b.length && a.every((item, at) => isEqual(item, b[at]));
  if (!isRecord(a) || !isRecord(b)) return false;

  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isEqual(a[key], named(b, key)));
};
