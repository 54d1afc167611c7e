import { type ByName, codec as c, type Modifier, modifierCodec } from '../..';
import { entry } from '../../classic';
import { type ContentTable, defineTable } from '../../map';
import type { Heroes3Artifact } from './artifact';
import { ARTIFACT_ROWS, type ArtifactRow } from './artifact-rows';
import { add } from './modifiers';
import { keyOf } from './names';
import { RANKS } from './ranks';
import { SPELLS } from './spells';

/** A second copy of an artifact adds to these stats and to no other. */
const STACKING = ['attack', 'defence', 'power', 'knowledge', 'income'];

const oncePer = (group: string, modifiers: ReadonlyArray<Modifier>): ReadonlyArray<Modifier> =>
  modifiers.map((modifier) =>
    modifier.add === undefined || STACKING.includes(modifier.stat) ? modifier : { group, ...modifier },
  );

const artifactOf = ([name, slot, rarity, cost, modifiers, more]: ArtifactRow): Heroes3Artifact => ({
  name,
  ...(slot !== null && { slot }),
  class: rarity,
  cost,
  modifiers: oncePer(keyOf(name), modifiers),
  plunder: true,
  ...more,
  ...(more?.withSkill && {
    withSkill: more.withSkill.map((part) => ({ ...part, modifiers: oncePer(keyOf(name), part.modifiers) })),
  }),
});

const SEPARATE: ByName<Heroes3Artifact> = Object.fromEntries(
  ARTIFACT_ROWS.map((row) => [keyOf(row[0]), artifactOf(row)]),
);

/** A combination has the effects of its parts, and fills their slots. */
const combined = (artifact: Heroes3Artifact): Heroes3Artifact => {
  if (artifact.parts === undefined) return artifact;

  const parts = artifact.parts.map((name) => entry(SEPARATE, name));
  const slots = parts.flatMap(({ slot }) => slot ?? []);
  return {
    ...artifact,
    blocks: slots.toSpliced(
      slots.findIndex((slot) => slot === artifact.slot),
      1,
    ),
    modifiers: [...parts, artifact].flatMap(({ modifiers }) => modifiers),
    withSkill: [...parts, artifact].flatMap(({ withSkill = [] }) => withSkill),
  };
};

/**
 * The 141 artifacts, in the order of their numbers in a map file.
 *
 * @category Content
 */
export const ARTIFACTS: ByName<Heroes3Artifact> = Object.fromEntries(
  Object.entries(SEPARATE).map(([name, artifact]) => [name, combined(artifact)]),
);

/**
 * The name of the artifact that lets its wearer cast a spell.
 *
 * @category Content
 */
export const scrollOf = (spell: string): string => `scroll-of-${spell}`;

const scrolls = Object.keys(SPELLS).map((spell): [string, Heroes3Artifact] => [
  scrollOf(spell),
  { ...entry(ARTIFACTS, 'spell-scroll'), modifiers: [add('grants', 1, { spell })] },
]);

/** Every artifact, with a scroll for each spell. */
export const ARTIFACTS_AND_SCROLLS: ByName<Heroes3Artifact> = {
  ...ARTIFACTS,
  ...Object.fromEntries(scrolls),
};

const modifiers = c.withDefault(c.list(modifierCodec), []);

/** The table `artifactClasses`, whose keys are the classes that rows and draws may name. Its rows are empty. */
export const artifactClassTable: ContentTable<'artifactClasses', ByName<object>> = defineTable({
  name: 'artifactClasses',
  sort: 'artifact class',
  fields: {},
  entries: Object.fromEntries(ARTIFACT_ROWS.map(([, , rarity]) => [rarity, {}])),
});

/**
 * The table `artifacts`, with the keys that these rules add.
 *
 * @category Content
 */
export const artifactTable: ContentTable<'artifacts', ByName<Heroes3Artifact>> = defineTable({
  name: 'artifacts',
  sort: 'artifact',
  fields: {
    name: c.optional(c.text),
    slot: c.optional(c.text),
    class: c.optional(c.reference('artifact class')),
    modifiers,
    plunder: c.withDefault(c.flag, true),
    cost: c.withDefault(c.amount, 0),
    blocks: c.optional(c.list(c.text)),
    bound: c.optional(c.flag),
    parts: c.optional(c.list(c.reference('artifact'), { min: 2 })),
    withSkill: c.optional(
      c.list(
        c.struct({
          skill: c.reference('skill'),
          ranks: c.withDefault(c.list(c.oneOf('none', ...RANKS)), RANKS),
          modifiers,
        }),
      ),
    ),
    special: c.optional(c.flag),
  },
  entries: ARTIFACTS_AND_SCROLLS,
});
