import { type ByName, codec as c } from '../..';
import { type ContentTable, defineTable } from '../../map';
import { CAMPAIGNERS, type HeroRow, REGULARS } from './hero-rows';
import { type Rank, rankCodec } from './ranks';
import { type Specialty, specialtyCodec } from './specialties';

/**
 * A named hero, as it is at level 1.
 *
 * @category Content
 */
export interface NamedHero {
  /** For players. */
  readonly name: string;
  /** Its class. */
  readonly class: string;
  /** Its secondary skills. */
  readonly secondary: ByName<Rank>;
  /** The spells in its book. */
  readonly spells: ReadonlyArray<string>;
  /** What it carries, such as a spell book or a war machine. */
  readonly artifacts: ReadonlyArray<string>;
  /** Its troops, each with its chance in percent. */
  readonly army: ReadonlyArray<{
    readonly creature: string;
    readonly min: number;
    readonly max: number;
    readonly chance: number;
  }>;
  /** What sets it apart. */
  readonly specialty: Specialty;
  /** It is drawn only where `pools.heroes` lists it. */
  readonly special: boolean;
}

const TROOP_CHANCES = [100, 88, 25];

const heroesOf = (rows: ByName<HeroRow>, special: boolean): ReadonlyArray<readonly [string, NamedHero]> =>
  Object.entries(rows).map(([key, [name, heroClass, secondary, troops, specialty, spell]]) => {
    const machines = troops.flatMap(([machine, min]) => (min === undefined ? [machine] : []));
    const army = troops.flatMap(([creature, min, max], at) =>
      min === undefined ? [] : [{ creature, min, max: max ?? min, chance: TROOP_CHANCES[at] ?? 0 }],
    );
    const [spells, artifacts] = spell === undefined ? [[], machines] : [[spell], ['spell-book', ...machines]];
    return [key, { name, class: heroClass, secondary, spells, artifacts, army, specialty, special }];
  });

/**
 * The 156 named heroes, in the order of their numbers in a map file.
 *
 * @category Content
 */
export const HEROES: ByName<NamedHero> = Object.fromEntries([
  ...heroesOf(REGULARS, false),
  ...heroesOf(CAMPAIGNERS, true),
]);

const troop = c.refine(
  c.struct({
    creature: c.reference('creature'),
    min: c.integer(1),
    max: c.integer(1),
    chance: c.withDefault(c.integer(0, 100), 100),
  }),
  ({ min, max }) => (min > max ? 'min is more than max.' : null),
);

/**
 * The table `heroes`, whose rows are named by the sort `hero`.
 *
 * @category Content
 */
export const heroTable: ContentTable<'heroes', ByName<NamedHero>> = defineTable({
  name: 'heroes',
  sort: 'hero',
  fields: {
    name: c.text,
    class: c.reference('class'),
    secondary: c.withDefault(c.byName(rankCodec, c.reference('skill')), {}),
    spells: c.withDefault(c.list(c.reference('spell')), []),
    artifacts: c.withDefault(c.list(c.reference('artifact')), []),
    army: c.list(troop, { min: 1, max: 7 }),
    specialty: c.withDefault(specialtyCodec, {}),
    special: c.withDefault(c.flag, false),
  },
  check: ({ army }) => (army[0]?.chance === 100 ? null : 'the first troop must have a chance of 100.'),
  entries: HEROES,
});
