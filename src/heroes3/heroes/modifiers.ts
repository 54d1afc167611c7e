import {
  type ByName,
  codec,
  type Facets,
  grantedBy,
  memo,
  modified,
  type Modifier,
  named,
  orThrow,
} from '../..';
import { contentOf, type CreatureType, entry, hero, type SeenHero, SKILLS, type Skills } from '../../classic';
import type { MapContent, Source } from '../../map';
import {
  artifactTable,
  CREATURES,
  HEROES,
  type Heroes3Artifact,
  heroTable,
  type NamedHero,
  type Rank,
  RANKS,
  SECONDARY_SKILLS,
  type SecondarySkill,
  skillTable,
} from '../content';
import { ARTIFACTS_AND_SCROLLS } from '../content/artifacts';
import { career, type Career } from './career';

/** The tables that a hero's modifiers come from. */
interface Tables {
  readonly heroes: ByName<NamedHero>;
  readonly skills: ByName<SecondarySkill>;
  readonly artifacts: ByName<Heroes3Artifact>;
  readonly creatures: ByName<CreatureType>;
}

/** What decides a hero's modifiers. */
interface Training {
  readonly identity: string | undefined;
  readonly level: number;
  readonly secondary: ByName<Rank>;
  readonly worn: ReadonlyArray<string>;
}

/** A specialty grows by this share of its base for each step. */
const SPECIALTY_PERCENT = 5;

const CATAPULT: Modifier = { stat: 'brings', add: 1, when: { creature: 'catapult' }, source: 'hero' };

/** What a specialist gains on one modifier of its skill. Modifiers are whole, so the rest goes to `hundredths`. */
const scaled = ({ stat, add, atLeast, ...reach }: Modifier, level: number): ReadonlyArray<Modifier> => {
  const gain = (add ?? atLeast ?? 0) * SPECIALTY_PERCENT * level;
  const [whole, rest] = [Math.floor(gain / 100), gain % 100];
  if (atLeast !== undefined) return [{ ...reach, stat, atLeast: atLeast + whole }];

  const fraction = { stat: 'hundredths', add: rest, when: { ...reach.when, stat } };
  return [{ ...reach, stat, add: whole }, ...(rest > 0 ? [fraction] : [])];
};

const forCreature = (row: CreatureType, creature: string, level: number): ReadonlyArray<Modifier> =>
  (['attack', 'defence'] as const).flatMap((stat) => {
    const add = Math.ceil((row[stat] * SPECIALTY_PERCENT * Math.floor(level / row.tier)) / 100);
    return add > 0 ? [{ stat, add, when: { creature } }] : [];
  });

const ofSpecialty = (tables: Tables, { identity, level, secondary }: Training): ReadonlyArray<Modifier> => {
  if (identity === undefined) return [];

  const { modifiers = [], skill, creatures = [] } = entry(tables.heroes, identity).specialty;
  const row = skill === undefined ? undefined : entry(tables.skills, skill);
  const rank = skill === undefined ? undefined : named(secondary, skill);
  const ofSkill = row && rank ? row[rank].filter(({ stat }) => stat === row.scales) : [];
  const all = [
    ...(row && !rank ? [] : modifiers),
    ...ofSkill.flatMap((modifier) => scaled(modifier, level)),
    ...creatures.flatMap((name) => forCreature(entry(tables.creatures, name), name, level)),
  ];
  return grantedBy(`specialty:${identity}`, all, level);
};

/** All that these rules add to a hero. What its artifacts give whatever its skills is left to the classic rules. */
const ofTraining = (tables: Tables, training: Training): ReadonlyArray<Modifier> => {
  const { secondary, worn } = training;
  const skills = Object.keys(secondary)
    .sort()
    .flatMap((name) => grantedBy(`skill:${name}`, entry(tables.skills, name)[entry(secondary, name)]));
  const artifacts = worn.flatMap((name) =>
    (entry(tables.artifacts, name).withSkill ?? []).flatMap(({ skill, ranks, modifiers }) =>
      ranks.includes(named(secondary, skill) ?? 'none') ? grantedBy(`artifact:${name}`, modifiers) : [],
    ),
  );
  return [CATAPULT, ...skills, ...ofSpecialty(tables, training), ...artifacts];
};

/** A hero's modifiers where there is no map to ask, with those of its artifacts. */
export const allModifiers = (tables: Tables, training: Training): ReadonlyArray<Modifier> => [
  ...training.worn.flatMap((name) => grantedBy(`artifact:${name}`, entry(tables.artifacts, name).modifiers)),
  ...ofTraining(tables, training),
];

/** The tables of a game. */
export const tablesOf = (holder: { readonly content: MapContent }): Tables => ({
  heroes: heroTable.of(holder),
  skills: skillTable.of(holder),
  artifacts: artifactTable.of(holder),
  creatures: contentOf(holder).creatures,
});

/** A step changes none of these three, so a walk works its hero's modifiers out once. */
const heldBy = memo((content: MapContent) =>
  memo(({ identity, secondary = {} }: Partial<Career>) =>
    memo(({ level = 1, worn = [] }: SeenHero) =>
      ofTraining(tablesOf({ content }), { identity, level, secondary, worn }),
    ),
  ),
);

/** A hero holds the modifiers of its skills and its specialty. Only its owner can work them out. */
export const careerSource: Source = {
  on: ['hero'],
  steady: true,
  modifiers: (holder, { content }) => {
    const studies = career.seen(holder);
    return studies?.secondary && hero.isSeen(holder) ? heldBy(content)(studies)(holder.props) : [];
  },
};

/**
 * A hero for a battle with no map. Whatever is left out counts for nothing.
 *
 * @category Heroes
 */
export interface HeroOutline extends Partial<Skills> {
  /** The named hero whose specialty it has. */
  readonly name?: string;
  /** By default 1. */
  readonly level?: number;
  /** Its secondary skills. */
  readonly skills?: ByName<Rank>;
  /** What it wears. */
  readonly artifacts?: ReadonlyArray<string>;
}

/**
 * The modifiers that a hero gives its side, by the usual tables. It throws on a name that they lack.
 *
 * @example
 * ```ts
 * heroModifiers({ name: 'crag-hack', level: 10, attack: 9, skills: { offence: 'expert' } });
 * ```
 * @category Heroes
 */
export const heroModifiers = (outline: HeroOutline): ReadonlyArray<Modifier> => {
  const { name: identity, level = 1, skills = {}, artifacts: worn = [] } = outline;
  const secondary = orThrow(codec.decode(codec.byName(codec.oneOf(...RANKS)), skills));
  const tables = {
    heroes: HEROES,
    skills: SECONDARY_SKILLS,
    artifacts: ARTIFACTS_AND_SCROLLS,
    creatures: CREATURES,
  };
  const primary = SKILLS.flatMap((stat) =>
    outline[stat] === undefined ? [] : [{ stat, add: outline[stat] }],
  );
  return [...grantedBy('hero', primary), ...allModifiers(tables, { identity, level, secondary, worn })];
};

/**
 * A stat from 0, with the fraction that a skill's specialist gains: 31.5 where `modified` gives 31.
 *
 * @category Heroes
 */
export const exactStat = (modifiers: ReadonlyArray<Modifier>, stat: string, facets?: Facets): number =>
  modified(0, stat, modifiers, facets) + modified(0, 'hundredths', modifiers, { ...facets, stat }) / 100;
