import { type ByName, named } from '../../base/json';
import * as c from '../../codec';
import type { Codec } from '../../codec/codec';
import type { MapContent } from '../world/ground';

/**
 * A part of the content that a pack brings. Other packs and a scenario's `content` extend it entry by entry.
 *
 * @category Content
 */
export interface ContentTable<Name extends string = string, Value = unknown, F extends c.Fields = c.Fields> {
  /** Its key in the content. */
  readonly name: Name;
  /** The sort of `codec.reference` that names its rows, if any does. */
  readonly sort?: string;
  /** The codecs of a row, or of the settings. Spread them to make a wider table that replaces this one. */
  readonly fields: F;
  /** Reads the whole table. */
  readonly codec: Codec<Value>;
  /** What it starts with, written as in a scenario. */
  readonly entries: object;
  /** The table in the content of a world, a chart, a view, an onlooker or a setup context. */
  of(holder: { readonly content: MapContent }): Value;
}

const reading =
  <Value>(name: string): ContentTable<string, Value>['of'] =>
  ({ content }) => {
    /* eslint-disable @typescript-eslint/consistent-type-assertions -- The table's own codec has read what is under its name. */
    const table = named(content as unknown as ByName<Value>, name);
    /* eslint-enable @typescript-eslint/consistent-type-assertions */
    if (table === undefined) throw new Error(`No pack of these rules lists the table "${name}".`);
    return table;
  };

/**
 * Defines a table of rows by name.
 *
 * @example
 * ```ts
 * const talents = defineTable({
 *   name: 'talents',
 *   sort: 'talent',
 *   fields: { modifiers: codec.list(modifierCodec) },
 *   entries: { offence: { modifiers: [{ stat: 'attack', add: 2 }] } },
 * });
 * ```
 * @category Content
 */
export const defineTable = <const Name extends string, F extends c.Fields>(table: {
  /** Its key in the content. */
  readonly name: Name;
  /** The sort of `codec.reference` that names its rows. */
  readonly sort?: string;
  /** A codec for each key of a row. */
  readonly fields: F;
  /** What is wrong with a row whose keys are each right, or `null`. */
  readonly check?: (row: c.Decoded<F>) => string | null;
  /** Its rows. Keys that have a default may be left out. */
  readonly entries: ByName<NoInfer<Partial<c.Decoded<F>>>>;
}): ContentTable<Name, ByName<c.Decoded<F>>, F> => {
  const { check, ...rest } = table;
  const row = c.struct(table.fields);
  return { ...rest, codec: c.byName(check ? c.refine(row, check) : row), of: reading(table.name) };
};

/**
 * Defines some numbers that a scenario can tune. Each field's default is its usual value.
 *
 * @example
 * ```ts
 * const bazaar = defineSettings({ name: 'bazaar', fields: { price: codec.withDefault(codec.amount, 100) } });
 * ```
 * @category Content
 */
export const defineSettings = <const Name extends string, F extends c.Fields>(settings: {
  /** Their key in the content. */
  readonly name: Name;
  /** A codec for each. */
  readonly fields: F;
}): ContentTable<Name, c.Decoded<F>, F> => ({
  ...settings,
  codec: c.struct(settings.fields),
  entries: {},
  of: reading(settings.name),
});
