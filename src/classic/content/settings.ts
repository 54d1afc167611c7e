import type { ByName, Codec } from '../..';
import * as c from '../../codec';

/**
 * Amounts of resources, by name.
 *
 * @category Content
 */
export type Resources = ByName<number>;

/**
 * The numbers of the classic adventure.
 *
 * @category Content
 */
export interface Settings {
  /** The length of a week. */
  readonly daysPerWeek: number;
  /** How far an owned object sees. */
  readonly sight: number;
  /** How far a hero sees. */
  readonly heroSight: number;
  /** How far a town sees. */
  readonly townSight: number;
  /** A day's points on land, by the speed of the slowest troop. The last serves for all higher speeds. */
  readonly landPoints: ReadonlyArray<number>;
  /** A day's points at sea. */
  readonly seaPoints: number;
  /** The price of a step for an army that is all native to the ground. */
  readonly nativeCost: number;
  /** The price of a diagonal step, in millionths of a straight one. */
  readonly diagonal: number;
  /** How many troops an army holds, up to 7. */
  readonly armySlots: number;
  /** How many heroes a player may have on the map. */
  readonly heroLimit: number;
  /** The price of hiring one. */
  readonly heroCost: Resources;
  /** A new hero's army: for each of its faction's first tiers, a percentage of a week's growth. */
  readonly heroArmy: ReadonlyArray<number>;
  /** How many artifacts can be worn in each slot. */
  readonly artifactSlots: ByName<number>;
  /** The highest that a primary skill goes. */
  readonly skillCap: number;
  /** The experience needed for level 2, 3 and so on. */
  readonly levels: ReadonlyArray<number>;
  /** After those, each gap between levels is this many percent wider than the last. */
  readonly levelGrowth: number;
  /** Experience for beating a hero outright. */
  readonly heroExperience: number;
  /** Experience for winning a battle for a town. */
  readonly townExperience: number;
  /** What a human starts with. */
  readonly humanResources: Resources;
  /** What a computer starts with. */
  readonly computerResources: Resources;
  /** How many turns a player may end with no town. */
  readonly townlessTurns: number;
  /** A neutral town's growth, in percent of an owned one's. */
  readonly neutralGrowth: number;
  /** Dwellings on the map give creatures up to this tier for free. */
  readonly freeTier: number;
  /** Dwellings on the map are guarded from this tier up. */
  readonly guardedTier: number;
  /** By so many weeks' growth. */
  readonly guardWeeks: number;
  /** A monster's weekly growth, in percent. */
  readonly monsterGrowth: number;
  /** Where it stops growing. */
  readonly monsterLimit: number;
  /** A monster splits into two stacks, and one more for each of these percentages of its strength that the hero is below. */
  readonly monsterSplits: ReadonlyArray<number>;
  /** The percentage of places at which it splits into one fewer, and of those at which into one more. */
  readonly splitChance: number;
  /** Others see a troop's number only as lying between two of these. */
  readonly brackets: ReadonlyArray<number>;
  /** The amounts of gold that a chest may hold. */
  readonly chestGold: ReadonlyArray<number>;
  /** How much less than that it gives as experience. */
  readonly chestDiscount: number;
}

/**
 * The sum of some amounts of resources.
 *
 * @category Content
 */
export const addResources = (...parts: ReadonlyArray<Resources>): Resources => {
  const totals = new Map<string, number>();
  for (const part of parts)
    for (const [name, amount] of Object.entries(part)) totals.set(name, (totals.get(name) ?? 0) + amount);
  return Object.fromEntries(totals);
};

/**
 * Reads {@link Resources}.
 *
 * @category Content
 */
export const resourcesCodec: Codec<Resources> = c.byName(c.amount, c.reference('resource'));

const small = (fallback: number, min = 0, max = 10_000): c.Defaulted<number> =>
  c.withDefault(c.integer(min, max), fallback);

const amounts = (...fallback: number[]): c.Defaulted<ReadonlyArray<number>> =>
  c.withDefault(c.list(c.integer(1), { min: 2 }), fallback);

/** The codecs of {@link Settings}, with their usual values. */
export const settingsFields: { readonly [Key in keyof Settings]: c.Defaulted<Settings[Key]> } = {
  daysPerWeek: small(7, 1),
  sight: small(3),
  heroSight: small(5),
  townSight: small(5),
  landPoints: amounts(1500, 1500, 1500, 1500, 1560, 1630, 1700, 1760, 1830, 1900, 1960, 2000),
  seaPoints: c.withDefault(c.amount, 1500),
  nativeCost: small(100, 100),
  diagonal: small(1_414_214, 1_000_000, 10_000_000),
  armySlots: small(7, 1, 7),
  heroLimit: small(8),
  heroCost: c.withDefault(resourcesCodec, { gold: 2500 }),
  heroArmy: c.withDefault(c.list(c.integer(1, 10_000), { min: 1, max: 7 }), [100, 50]),
  artifactSlots: c.withDefault(c.byName(c.amount), {
    head: 1,
    shoulders: 1,
    neck: 1,
    weapon: 1,
    shield: 1,
    torso: 1,
    ring: 2,
    feet: 1,
    misc: 5,
  }),
  skillCap: small(99, 1),
  levels: c.withDefault(
    c.refine(c.list(c.integer(1), { min: 2 }), (levels) =>
      levels.every((total, at) => total > (levels[at - 1] ?? 0))
        ? null
        : 'each level must need more than the last.',
    ),
    [1000, 2000, 3200, 4600, 6200, 8000, 10_000, 12_200, 14_700, 17_500, 20_600],
  ),
  levelGrowth: small(20, 5),
  heroExperience: c.withDefault(c.amount, 500),
  townExperience: c.withDefault(c.amount, 500),
  humanResources: c.withDefault(resourcesCodec, {
    wood: 20,
    mercury: 10,
    ore: 20,
    sulfur: 10,
    crystal: 10,
    gems: 10,
    gold: 20_000,
  }),
  computerResources: c.withDefault(resourcesCodec, {
    wood: 10,
    mercury: 4,
    ore: 10,
    sulfur: 4,
    crystal: 4,
    gems: 4,
    gold: 7500,
  }),
  townlessTurns: c.withDefault(c.integer(1), 7),
  neutralGrowth: small(50),
  freeTier: small(1),
  guardedTier: small(5),
  guardWeeks: small(3),
  monsterGrowth: small(10),
  monsterLimit: c.withDefault(c.amount, 4000),
  monsterSplits: amounts(50, 67, 100, 150, 200),
  splitChance: small(20, 0, 50),
  brackets: amounts(1, 5, 10, 20, 50, 100, 250, 500, 1000),
  chestGold: amounts(1000, 1500, 2000),
  chestDiscount: c.withDefault(c.amount, 500),
};
