import { type ByName, isRecord, type Json } from '../base/json';

// These two are aliases since, unlike an interface, an alias is assignable to JSON.

/** A message that has no English yet. It may be an argument of another. */
export type Said = { readonly key: string; readonly args: ByName<Json> };

/** An argument that names something whose sort does not follow from the argument's own name. */
export type Reference = { readonly sort: string; readonly id: string };

/** Makes a {@link Said}. */
export const said = (key: string, args: ByName<Json> = {}): Said => ({ key, args });

/** Makes a {@link Reference}. */
export const reference = (sort: string, id: string): Reference => ({ sort, id });

/** Whether an argument is a message. */
export const isSaid = (value: unknown): value is Said =>
  isRecord(value) && typeof value.key === 'string' && isRecord(value.args);

/** Whether an argument is a reference. */
export const isReference = (value: unknown): value is Reference =>
  isRecord(value) && typeof value.sort === 'string' && typeof value.id === 'string';

/** The keys of some data from a view, or none if it has none. */
export const fieldsOf = (value: unknown): ByName<Json> =>
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- A view is plain JSON.
  isRecord(value) ? (value as ByName<Json>) : {};

/** Some data if it is text. */
export const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
