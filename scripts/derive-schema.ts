import * as t from 'io-ts';
import { isRecord, type Json } from '../src/base/json';
import { classic } from '../src/classic';
import { army } from '../src/classic/kinds/holding';
import { position } from '../src/codec';
import { type Codec, Described, type Schema } from '../src/codec/codec';
import { conditionCodec } from '../src/conditions';
import { audienceCodec } from '../src/conditions/codecs';
import type { Adventure } from '../src/map';
import { modifierCodec } from '../src/rules/modifier';
import { footprintCodec, sidesCodec } from '../src/object/codecs';

/** Written once under `definitions`. A codec that contains itself has to be here, and the rest are much used. */
const SHARED = new Map<Codec<unknown>, string>([
  [conditionCodec, 'condition'],
  [army.codec, 'army'],
  [audienceCodec, 'audience'],
  [footprintCodec, 'footprint'],
  [modifierCodec, 'modifier'],
  [position, 'position'],
  [sidesCodec, 'sides'],
]);

const open = new Set<Codec<unknown>>();

const spelledOut = (codec: Codec<unknown>): Schema => {
  if (codec === t.string) return { type: 'string' };
  if (!(codec instanceof Described)) throw new Error(`The codec "${codec.name}" cannot describe itself.`);
  if (open.has(codec))
    throw new Error(`The codec "${codec.name}" contains itself, so it needs a definition.`);

  open.add(codec);
  const schema = codec.describe(schemaOf);
  open.delete(codec);
  return schema;
};

const schemaOf = (codec: Codec<unknown>): Schema => {
  const name = SHARED.get(codec);
  return name === undefined ? spelledOut(codec) : { $ref: `#/definitions/${name}` };
};

/** The JSON Schema of a scenario for some rules. */
export const scenarioSchema = (rules: Pick<Adventure, 'scenarioCodec'> = classic): Json => {
  const { definitions, ...scenario } = schemaOf(rules.scenarioCodec());
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'A tilemarch scenario',
    ...scenario,
    definitions: {
      ...(isRecord(definitions) && definitions),
      ...Object.fromEntries([...SHARED].map(([codec, name]) => [name, spelledOut(codec)])),
    },
  };
};
