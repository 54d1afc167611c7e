import { type ByName, codec as c } from '../..';
import type { Skills } from '../../classic';
import { type ContentTable, defineTable } from '../../map';
import { FACTIONS } from './factions';
import { keyOf } from './names';
import { SECONDARY_SKILLS } from './skills';

/**
 * A class of hero.
 *
 * @category Content
 */
export interface HeroClass {
  /** For players. */
  readonly name?: string;
  /** Its people. */
  readonly faction: string;
  /** Its primary skills at level 1. */
  readonly skills: Skills;
  /** The weight of each primary skill at a level-up, below `careers.highLevel`. */
  readonly low: Skills;
  /** Those weights from that level on. */
  readonly high: Skills;
  /** The weight of each secondary skill among the offers of a level-up. */
  readonly secondary: ByName<number>;
  /** After how many levels a skill with each `guarantee` must be offered again. The first that is due wins. */
  readonly gaps: ReadonlyArray<{ readonly guarantee: string; readonly levels: number }>;
  /** Its weight in the taverns of a player of each faction. */
  readonly tavern: ByName<number>;
}

type Four = readonly [attack: number, defence: number, power: number, knowledge: number];

/** The last two lists follow the order of the factions and of the secondary skills. */
type Row = readonly [
  name: string,
  faction: string,
  wisdomGap: number,
  schoolGap: number,
  skills: Four,
  low: Four,
  high: Four,
  tavern: ReadonlyArray<number>,
  secondary: ReadonlyArray<number>,
];

// prettier-ignore
const ROWS: ReadonlyArray<Row> = [
  ['Knight', 'castle', 6, 4, [2, 2, 1, 1], [35, 45, 10, 10], [30, 30, 20, 20], [6, 6, 6, 5, 5, 5, 6, 6, 6],
    [4, 5, 5, 4, 4, 8, 10, 3, 2, 3, 8, 2, 0, 6, 1, 3, 4, 2, 1, 7, 5, 4, 7, 5, 1, 1, 5, 2]],
  ['Cleric', 'castle', 3, 3, [1, 0, 2, 2], [20, 15, 30, 35], [20, 20, 30, 30], [6, 6, 6, 5, 5, 5, 6, 6, 5],
    [2, 3, 4, 3, 7, 5, 2, 7, 4, 5, 4, 6, 0, 3, 2, 4, 4, 3, 6, 2, 2, 4, 4, 3, 6, 5, 2, 10]],
  ['Ranger', 'rampart', 6, 4, [1, 3, 1, 1], [35, 45, 10, 10], [30, 30, 20, 20], [6, 6, 6, 5, 5, 5, 6, 5, 5],
    [7, 8, 5, 7, 4, 3, 6, 3, 3, 6, 4, 2, 0, 2, 0, 1, 3, 3, 1, 5, 6, 4, 5, 8, 2, 2, 9, 3]],
  ['Druid', 'rampart', 3, 3, [0, 2, 1, 2], [10, 20, 35, 35], [20, 20, 30, 30], [6, 6, 6, 5, 5, 5, 5, 6, 6],
    [5, 5, 5, 2, 4, 2, 2, 8, 6, 9, 4, 7, 0, 3, 1, 2, 4, 4, 8, 1, 1, 4, 1, 3, 7, 6, 1, 7]],
  ['Alchemist', 'tower', 6, 4, [1, 1, 2, 2], [30, 30, 20, 20], [30, 30, 20, 20], [6, 6, 6, 5, 5, 5, 6, 5, 5],
    [4, 5, 6, 4, 3, 3, 3, 6, 4, 2, 6, 3, 0, 4, 1, 4, 2, 3, 3, 4, 4, 10, 6, 8, 4, 3, 5, 2]],
  ['Wizard', 'tower', 3, 3, [0, 0, 2, 3], [10, 10, 40, 40], [30, 20, 20, 30], [6, 6, 6, 5, 5, 5, 5, 6, 6],
    [2, 2, 2, 2, 4, 1, 4, 10, 8, 4, 4, 8, 0, 5, 2, 6, 3, 3, 9, 1, 1, 4, 1, 1, 10, 8, 0, 7]],
  ['Demoniac', 'inferno', 6, 4, [2, 2, 1, 1], [35, 35, 15, 15], [30, 30, 20, 20], [5, 5, 5, 6, 6, 6, 6, 5, 5],
    [4, 6, 10, 5, 4, 4, 3, 4, 2, 2, 7, 3, 0, 3, 4, 2, 1, 3, 2, 6, 5, 4, 8, 7, 2, 3, 6, 2]],
  ['Heretic', 'inferno', 3, 3, [1, 1, 2, 1], [15, 15, 35, 35], [20, 20, 30, 30], [5, 5, 5, 6, 6, 6, 5, 6, 5],
    [4, 4, 3, 3, 3, 2, 2, 8, 10, 2, 6, 4, 0, 2, 5, 3, 2, 4, 5, 4, 4, 4, 4, 4, 6, 6, 3, 5]],
  ['Death Knight', 'necropolis', 6, 4, [1, 2, 2, 1], [30, 25, 20, 25], [25, 25, 25, 25], [5, 5, 5, 6, 6, 6, 6, 5, 5],
    [4, 5, 5, 4, 2, 8, 0, 6, 4, 1, 7, 4, 10, 0, 1, 2, 3, 4, 2, 5, 5, 4, 7, 5, 5, 4, 5, 0]],
  ['Necromancer', 'necropolis', 3, 3, [1, 0, 2, 2], [15, 15, 35, 35], [25, 25, 25, 25], [5, 5, 5, 6, 6, 6, 5, 6, 6],
    [6, 2, 4, 2, 4, 5, 0, 8, 6, 1, 5, 7, 10, 3, 2, 3, 3, 8, 6, 2, 3, 4, 3, 2, 6, 6, 1, 0]],
  ['Overlord', 'dungeon', 6, 4, [2, 2, 1, 1], [35, 35, 15, 15], [30, 30, 20, 20], [5, 5, 5, 6, 6, 6, 6, 5, 5],
    [5, 6, 8, 5, 3, 4, 8, 3, 3, 1, 7, 2, 0, 4, 2, 1, 0, 3, 1, 10, 8, 4, 8, 6, 1, 2, 6, 1]],
  ['Warlock', 'dungeon', 3, 3, [0, 0, 3, 2], [10, 10, 50, 30], [20, 20, 30, 30], [5, 5, 5, 6, 6, 6, 5, 6, 6],
    [2, 2, 2, 2, 4, 4, 3, 10, 8, 2, 6, 8, 0, 5, 5, 2, 2, 5, 8, 1, 1, 4, 1, 1, 8, 10, 0, 6]],
  ['Barbarian', 'stronghold', 6, 4, [4, 0, 1, 1], [55, 35, 5, 5], [30, 30, 20, 20], [6, 6, 6, 6, 6, 6, 6, 5, 6],
    [8, 7, 7, 8, 1, 2, 5, 2, 3, 3, 8, 2, 0, 2, 2, 3, 0, 3, 1, 8, 8, 4, 10, 6, 1, 1, 6, 1]],
  ['Battle Mage', 'stronghold', 3, 3, [2, 1, 1, 1], [30, 20, 25, 25], [25, 25, 25, 25], [6, 6, 6, 6, 6, 6, 6, 6, 5],
    [4, 4, 9, 4, 3, 0, 4, 6, 4, 2, 6, 5, 0, 1, 3, 3, 3, 3, 4, 5, 4, 4, 8, 4, 5, 6, 4, 4]],
  ['Beastmaster', 'fortress', 6, 4, [0, 4, 1, 1], [30, 50, 10, 10], [30, 30, 20, 20], [6, 6, 6, 6, 6, 6, 6, 6, 6],
    [8, 7, 8, 7, 1, 8, 5, 2, 2, 2, 7, 1, 0, 1, 0, 1, 2, 3, 1, 6, 8, 4, 5, 10, 1, 1, 5, 6]],
  ['Witch', 'fortress', 3, 3, [0, 1, 2, 2], [5, 15, 40, 40], [20, 20, 30, 30], [6, 6, 6, 6, 6, 6, 5, 6, 6],
    [2, 3, 3, 2, 2, 6, 1, 8, 8, 4, 8, 10, 0, 1, 3, 3, 3, 3, 7, 1, 1, 4, 2, 4, 7, 8, 0, 8]],
  ['Planeswalker', 'conflux', 6, 4, [3, 1, 1, 1], [45, 25, 15, 15], [30, 30, 20, 20], [5, 5, 5, 5, 5, 5, 5, 5, 6],
    [6, 8, 8, 6, 2, 5, 3, 2, 3, 2, 8, 2, 0, 3, 3, 2, 2, 3, 1, 8, 8, 8, 9, 5, 1, 1, 2, 1]],
  ['Elementalist', 'conflux', 6, 4, [0, 0, 3, 3], [15, 15, 35, 35], [25, 25, 25, 25], [5, 5, 5, 5, 5, 5, 5, 5, 6],
    [2, 2, 2, 2, 4, 4, 3, 8, 8, 2, 4, 8, 0, 3, 6, 6, 6, 6, 8, 1, 1, 4, 1, 1, 8, 8, 0, 4]],
];

const skillsOf = ([attack, defence, power, knowledge]: Four): Skills => ({
  attack,
  defence,
  power,
  knowledge,
});

const weighed = (table: object, weights: ReadonlyArray<number>): ByName<number> =>
  Object.fromEntries(Object.keys(table).map((name, at) => [name, weights[at] ?? 0]));

/**
 * The 18 classes, in the order of their numbers in a map file.
 *
 * @category Content
 */
export const HERO_CLASSES: ByName<HeroClass> = Object.fromEntries(
  ROWS.map(([name, faction, wisdom, school, skills, low, high, tavern, secondary]) => [
    keyOf(name),
    {
      name,
      faction,
      skills: skillsOf(skills),
      low: skillsOf(low),
      high: skillsOf(high),
      secondary: weighed(SECONDARY_SKILLS, secondary),
      gaps: [
        { guarantee: 'wisdom', levels: wisdom },
        { guarantee: 'school', levels: school },
      ],
      tavern: weighed(FACTIONS, tavern),
    },
  ]),
);

const small = c.integer(0, 10_000);
const four = c.struct({ attack: small, defence: small, power: small, knowledge: small });

/**
 * The table `classes`, whose rows are named by the sort `class`.
 *
 * @category Content
 */
export const classTable: ContentTable<'classes', ByName<HeroClass>> = defineTable({
  name: 'classes',
  sort: 'class',
  fields: {
    name: c.optional(c.text),
    faction: c.reference('faction'),
    skills: four,
    low: four,
    high: four,
    secondary: c.byName(small, c.reference('skill')),
    gaps: c.withDefault(c.list(c.struct({ guarantee: c.text, levels: c.integer(1) })), []),
    tavern: c.withDefault(c.byName(small, c.reference('faction')), {}),
  },
  entries: HERO_CLASSES,
});
