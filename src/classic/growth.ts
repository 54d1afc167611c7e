import { capped, named } from '..';
import { type Building, type Content, entry } from './content/content';
import { addResources, type Resources } from './content/settings';

/**
 * What decides a town's yield.
 *
 * @category Queries
 */
export interface Settlement {
  /** Its people. */
  readonly faction: string;
  /** What stands in it. */
  readonly buildings: ReadonlyArray<string>;
}

/** A town's buildings. */
export const standingIn = (content: Content, town: Pick<Settlement, 'buildings'>): ReadonlyArray<Building> =>
  town.buildings.map((name) => entry(content.buildings, name));

/**
 * The creature that a building would offer in a town of a faction, if any.
 *
 * @category Queries
 */
export const creatureOf = (content: Content, faction: string, { dwelling }: Building): string | undefined =>
  dwelling && entry(content.factions, faction).tiers[dwelling.tier - 1]?.[Number(dwelling.upgraded)];

/**
 * A building with the name, price and requirements that it has for a faction, or `undefined` if that cannot build it.
 *
 * @category Queries
 */
export const buildingFor = (content: Content, faction: string, name: string): Building | undefined => {
  const row = named(content.buildings, name);
  if (!row || (row.dwelling && !creatureOf(content, faction, row))) return undefined;
  if (!row.factions) return row;

  const own = named(row.factions, faction);
  return own && { ...row, ...own };
};

/**
 * The creatures of one tier, from 1, that a town offers, with an upgrade after its base.
 *
 * @category Queries
 */
export const offeredAt = (content: Content, town: Settlement, tier: number): ReadonlyArray<string> => {
  const dwellings = standingIn(content, town).filter(({ dwelling }) => dwelling?.tier === tier);
  const offered = dwellings.map((building) => creatureOf(content, town.faction, building));
  return (entry(content.factions, town.faction).tiers[tier - 1] ?? []).filter((name) =>
    offered.includes(name),
  );
};

/** A tier's growth with no bonus, which is also what a new dwelling starts with. */
export const baseGrowth = (content: Content, town: Settlement, tier: number): number => {
  const [creature] = offeredAt(content, town, tier);
  return creature === undefined ? 0 : entry(content.creatures, creature).growth;
};

/** A tier's weekly growth, given how many map dwellings of its creature the town's owner has. */
export const weeklyGrowth = (content: Content, town: Settlement, tier: number, dwellings: number): number => {
  const base = baseGrowth(content, town, tier);
  if (base === 0) return 0;

  const sum = (of: (building: Building) => number | undefined): number =>
    standingIn(content, town).reduce((total, building) => total + (of(building) ?? 0), 0);
  const hordes = sum(({ horde }) => (horde?.tier === tier ? horde.add : 0));
  const total = base + Math.floor((base * sum(({ growth }) => growth)) / 100) + hordes + dwellings;
  return capped(total + Math.floor((total * sum(({ totalGrowth }) => totalGrowth)) / 100));
};

/**
 * What a town yields each day.
 *
 * @category Queries
 */
export const incomeOf = (
  content: Content,
  town: { readonly faction: string; readonly buildings: ReadonlyArray<string> },
): Resources =>
  addResources(
    ...standingIn(content, town).flatMap(({ income = {}, silo }) =>
      silo ? [income, entry(content.factions, town.faction).silo] : [income],
    ),
  );
