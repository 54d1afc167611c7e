import * as t from 'io-ts';
import { type ByName, isList, isRecord, type Json } from '../../base/json';
import { position } from '../../codec';
import { type Codec, Described, type Part } from '../../codec/codec';
import { conditionCodec } from '../../conditions';
import { audienceCodec } from '../../conditions/codecs';
import type { AdventureRules } from '../../map';
import { armyCodec } from '../../map/define/army';
import { rulebookOf } from '../../map/rulebook';
import { writtenCodec } from '../../map/scenario/codec';
import { footprintCodec, sidesCodec } from '../../object/codecs';
import { modifierCodec } from '../../rules/modifier';

type Schema = ByName<Json>;
type SchemaOf = (codec: Codec<unknown>) => Schema;

/** Much used, so written once under `definitions`. */
const SHARED: ReadonlyArray<readonly [Codec<unknown>, string]> = [
  [conditionCodec, 'condition'],
  [armyCodec, 'army'],
  [audienceCodec, 'audience'],
  [footprintCodec, 'footprint'],
  [modifierCodec, 'modifier'],
  [position, 'position'],
  [sidesCodec, 'sides'],
];

const isCodec = (value: unknown): value is Codec<unknown> =>
  isRecord(value) && typeof value.validate === 'function';

// eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- A codec's default is JSON, and so is a keyword.
const plain = (value: unknown): Json => value as Json;

const objectWith = (parts: ReadonlyArray<Part>, schemaOf: SchemaOf): Schema => ({
  type: 'object',
  properties: Object.fromEntries(
    parts.map(({ key, codec, fallback }) => [
      key,
      fallback === undefined ? schemaOf(codec) : { ...schemaOf(codec), default: plain(fallback) },
    ]),
  ),
  required: parts.filter((part) => part.required).map((part) => part.key),
  additionalProperties: false,
});

const oneOf = (tag: string, cases: ReadonlyMap<string, Codec<unknown>>, schemaOf: SchemaOf): Schema => ({
  type: 'object',
  required: [tag],
  properties: { [tag]: { enum: [...cases.keys()] } },
  allOf: [...cases].map(([name, codec]) => ({
    if: { required: [tag], properties: { [tag]: { const: name } } },
    then: schemaOf(codec),
  })),
});

/** Keywords with a schema in the place of each codec. */
const filledIn = (keywords: ByName<unknown>, schemaOf: SchemaOf): Schema => {
  const written = (value: unknown): Json => {
    if (isCodec(value)) return schemaOf(value);
    if (isList(value)) return value.map(written);
    return isRecord(value) ? filledIn(value, schemaOf) : plain(value);
  };
  return Object.fromEntries(Object.entries(keywords).map(([key, value]) => [key, written(value)]));
};

/**
 * The JSON Schema (draft 7) of a scenario for some rules, with every kind, component, table and effect of their packs.
 * An editor then completes and checks a scenario as it is typed. A codec that was not made with `codec` allows anything.
 *
 * @example
 * ```ts
 * writeFileSync('mine.schema.json', JSON.stringify(scenarioSchema(compose({ name: 'mine', packs }))));
 * ```
 */
export const scenarioSchema = ({ rules }: { readonly rules: AdventureRules }): Json => {
  const names = new Map(SHARED);
  const open = new Set<Codec<unknown>>();

  const spelledOut = (codec: Codec<unknown>): Schema => {
    if (!(codec instanceof Described)) return codec === t.string ? { type: 'string' } : {};

    const { like, parts, cases, tag = '', ...keywords } = codec.outline;
    open.add(codec);
    const schema = {
      ...(like && schemaOf(typeof like === 'function' ? like() : like)),
      ...(parts && objectWith(parts, schemaOf)),
      ...(cases && oneOf(tag, cases, schemaOf)),
      ...filledIn(keywords, schemaOf),
    };
    open.delete(codec);
    return schema;
  };

  const schemaOf = (codec: Codec<unknown>): Schema => {
    // A codec that contains itself needs a definition.
    if (open.has(codec) && !names.has(codec)) names.set(codec, `recursive-${names.size}`);
    const name = names.get(codec);
    return name === undefined ? spelledOut(codec) : { $ref: `#/definitions/${name}` };
  };

  const { definitions, ...scenario } = schemaOf(writtenCodec(rulebookOf(rules)));
  const shared = Array.from(names, ([codec, name]) => [name, spelledOut(codec)] as const);
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'A tilemarch scenario',
    ...scenario,
    definitions: { ...(isRecord(definitions) && definitions), ...Object.fromEntries(shared) },
  };
};
