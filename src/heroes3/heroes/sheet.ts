import { type ByName, type Codec, codec as c } from '../..';
import type { Army } from '../../battle';
import { type Formation, hero, type HeroProps, type Skills, withoutOne } from '../../classic';
import { armyCodec, type Blueprint, type ContentTable, defineTable } from '../../map';
import type { Rank } from '../content';
import { career, secondaryCodec } from './career';
import { spellbook } from './spellbook';

/**
 * All of a hero, as a scenario writes it. Prisons and taverns keep their heroes in this form.
 *
 * @category Heroes
 */
export interface HeroSheet {
  /** Its row in the table `heroes`. */
  readonly identity: string;
  /** For players. */
  readonly name: string;
  /** Its people. */
  readonly faction: string;
  /** Its troops. With none it gets those that its row starts with. */
  readonly army: Army;
  /** Its own primary skills. */
  readonly skills: Skills;
  /** Decides its level. */
  readonly experience: number;
  /** Its secondary skills. */
  readonly secondary: ByName<Rank>;
  /** What it has learnt. */
  readonly spells: ReadonlyArray<string>;
  /** Its spell points. */
  readonly mana: number;
  /** What it wears, as far as there is room. */
  readonly artifacts: ReadonlyArray<string>;
  /** What it carries and does not put on. */
  readonly backpack: ReadonlyArray<string>;
  /** How its army lines up. */
  readonly formation: Formation;
}

/**
 * A hero of which anything may be left to its row in the table `heroes`, or to chance.
 *
 * @category Heroes
 */
export interface WrittenHero extends Partial<HeroSheet> {
  /** The class to draw from, if it has no `identity`. */
  readonly class?: string;
}

const primary = c.withDefault(c.integer(0, 10_000), 1);
const artifacts = c.list(c.reference('artifact'));

/** The codecs of a {@link HeroSheet}. */
export const wholeSheet: { readonly [Key in keyof HeroSheet]: Codec<HeroSheet[Key]> } = {
  identity: c.reference('hero'),
  name: c.text,
  faction: c.reference('faction'),
  army: armyCodec,
  skills: c.struct({ attack: primary, defence: primary, power: primary, knowledge: primary }),
  experience: c.amount,
  secondary: secondaryCodec,
  spells: c.list(c.reference('spell')),
  mana: c.amount,
  artifacts,
  backpack: artifacts,
  formation: c.oneOf('loose', 'tight'),
};

const customFields = {
  name: c.optional(wholeSheet.name),
  skills: c.optional(wholeSheet.skills),
  experience: c.optional(wholeSheet.experience),
  secondary: c.optional(wholeSheet.secondary),
  spells: c.optional(wholeSheet.spells),
  artifacts: c.optional(artifacts),
  backpack: c.optional(artifacts),
};

/**
 * The codecs of a {@link WrittenHero}, for a preset that holds one.
 *
 * @category Heroes
 */
export const sheetFields: {
  readonly [Key in keyof WrittenHero]-?: c.Optional<NonNullable<WrittenHero[Key]>>;
} = {
  ...customFields,
  identity: c.optional(wholeSheet.identity),
  class: c.optional(c.reference('class')),
  faction: c.optional(wholeSheet.faction),
  army: c.optional(wholeSheet.army),
  mana: c.optional(wholeSheet.mana),
  formation: c.optional(wholeSheet.formation),
};

/**
 * A map's changes to a named hero, wherever that appears.
 *
 * @category Heroes
 */
export interface CustomHero extends Pick<
  WrittenHero,
  'name' | 'skills' | 'experience' | 'secondary' | 'spells' | 'artifacts' | 'backpack'
> {
  /** The only players whose taverns offer it. */
  readonly players?: ReadonlyArray<string>;
}

const customs = defineTable({
  name: 'customHeroes',
  fields: { ...customFields, players: c.optional(c.list(c.reference('player'))) },
  entries: {},
});

/**
 * The table `customHeroes`, whose keys are those of the table `heroes`.
 *
 * @category Heroes
 */
export const customHeroTable: ContentTable<'customHeroes', ByName<CustomHero>> = {
  ...customs,
  codec: c.byName(c.struct(customs.fields), c.reference('hero')),
};

/**
 * The sheet of a hero, in the game or erased from it, or `undefined` if the object is no hero.
 *
 * @category Heroes
 */
export const sheetOf = (object: Blueprint | undefined): HeroSheet | undefined => {
  const [studies, magic] = [career.get(object), spellbook.get(object)];
  if (!hero.is(object) || !studies || !magic) return undefined;

  const { name, faction, army, skills, experience, formation, stowed: backpack = [] } = object.props;
  const { identity, secondary } = studies;
  const artifacts = backpack.reduce(withoutOne, object.props.artifacts);
  return {
    identity,
    name,
    faction,
    army,
    skills,
    experience,
    secondary,
    ...magic,
    artifacts,
    backpack,
    formation,
  };
};

/** The classic props of a hero with some sheet. */
export const propsOf = (sheet: Omit<HeroSheet, 'identity' | 'secondary' | 'spells' | 'mana'>): HeroProps => {
  const { name, faction, army, skills, experience, formation, backpack } = sheet;
  return {
    ...{ name, faction, army, skills, experience, formation, bonuses: [], station: null },
    artifacts: [...sheet.artifacts, ...backpack],
    ...(backpack.length > 0 && { stowed: backpack }),
  };
};
