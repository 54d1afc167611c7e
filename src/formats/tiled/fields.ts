// The codecs of which Tiled's documents are made. They forgive what its two formats and its versions differ in.
import * as t from 'io-ts';
import { type ByName, isList, isRecord, type Json, named } from '../../base/json';
import { type Codec, Described, expected } from '../../codec/codec';
import { byName, type Decoded, type Fields, integer, json, struct } from '../../codec';

/** A codec that tidies its input first. */
export const tidied = <A>(tidy: (value: unknown) => unknown, inner: Codec<A>): Codec<A> =>
  new Described<A>(inner.name, (value, context) => inner.validate(tidy(value), context));

/** An object of which only some keys matter. */
export const partOf = <F extends Fields>(fields: F): Codec<Decoded<F>> => {
  const keys = Object.keys(fields);
  const pick = (value: ByName<unknown>): ByName<unknown> => {
    const picked: Record<string, unknown> = {};
    for (const key of keys) if (Object.hasOwn(value, key)) picked[key] = value[key];
    return picked;
  };
  return tidied((value) => (isRecord(value) ? pick(value) : value), struct(fields));
};

/** The number that text spells. Anything else stays as it is. */
export const numeric = (value: unknown): unknown =>
  typeof value === 'string' && value.trim() !== '' && Number.isFinite(Number(value)) ? Number(value) : value;

/** A whole number, or text that spells one. */
export const whole = (min: number, max: number): Codec<number> => tidied(numeric, integer(min, max));

const FARTHEST = 1e12;

/** A length, a coordinate or an angle. */
export const measure: Codec<number> = tidied(
  numeric,
  new Described<number>('a number', (value, context) =>
    typeof value === 'number' && Math.abs(value) <= FARTHEST
      ? t.success(value)
      : expected(`a number within ±${FARTHEST}`, value, context),
  ),
);

/** Custom properties, by name. */
export type Properties = ByName<Json>;

/** Each item of a list property is wrapped with its type. */
const unwrapped = (value: unknown): unknown => {
  if (isList(value))
    return value.map((item) => unwrapped(isRecord(item) ? (named(item, 'value') ?? item) : item));
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, unwrapped(member)]));
};

const isProperty = (item: unknown): item is { name: string; value?: unknown } =>
  isRecord(item) && typeof item.name === 'string';

/** Custom properties: a list of names and values, or before Tiled 1.2 an object. */
export const properties: Codec<Properties> = tidied(
  (given) =>
    isList(given) && given.every(isProperty)
      ? Object.fromEntries(given.map(({ name, value = '' }) => [name, unwrapped(value)]))
      : given,
  byName(json),
);
