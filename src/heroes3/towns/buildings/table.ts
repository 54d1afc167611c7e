import { type ByName, memo, named } from '../../..';
import { entry, type Settlement } from '../../../classic';
import type { ContentTable, MapContent } from '../../../map';
import { FACTIONS } from '../../content';
import { keyOf } from '../../content/names';
import { type Heroes3Building, tableOf } from './building';
import { DWELLINGS } from './dwellings';
import { add, everywhere, necromancy, SPECIALS } from './specials';

type Rows = ReadonlyArray<readonly [string, Heroes3Building]>;

const only = (factions: ReadonlyArray<string>): ByName<object> =>
  Object.fromEntries(factions.map((faction) => [faction, {}]));

const allBut = (...lacking: string[]): ByName<object> =>
  only(Object.keys(FACTIONS).filter((faction) => !lacking.includes(faction)));

const [ballista, cart, tent] = [{ ballista: 2500 }, { 'ammo-cart': 1000 }, { 'first-aid-tent': 750 }];

/** A hall's income and a wall's growth are what it adds to the one before. The marketplace comes with the markets. */
// prettier-ignore
const COMMON: ByName<Heroes3Building> = {
  'village-hall': { name: 'Village Hall', cost: {}, requires: [], income: { gold: 500 } },
  'town-hall': { name: 'Town Hall', cost: { gold: 2500 }, requires: ['tavern'], income: { gold: 500 } },
  'city-hall': {
    name: 'City Hall', cost: { gold: 5000 }, requires: ['town-hall', 'blacksmith', 'mage-guild-1', 'marketplace'],
    improves: 'town-hall', income: { gold: 1000 },
  },
  capitol: {
    name: 'Capitol', cost: { gold: 10_000 }, requires: ['city-hall', 'castle'],
    improves: 'city-hall', income: { gold: 2000 }, unique: true,
  },
  fort: { name: 'Fort', cost: { gold: 5000, wood: 20, ore: 20 }, requires: [], fortifies: true },
  citadel: { name: 'Citadel', cost: { gold: 2500, ore: 5 }, requires: ['fort'], improves: 'fort', growth: 50 },
  castle: { name: 'Castle', cost: { gold: 5000, wood: 10, ore: 10 }, requires: ['citadel'], improves: 'citadel', growth: 50 },
  tavern: { name: 'Tavern', cost: { gold: 500, wood: 5 }, requires: [], hires: true, siege: [add('morale', 1)] },
  silo: { name: 'Resource Silo', cost: { gold: 5000, ore: 5 }, requires: ['marketplace'], silo: true },
  blacksmith: {
    name: 'Blacksmith', cost: { gold: 1000, wood: 5 }, requires: [],
    factions: {
      castle: { sells: ballista }, rampart: { sells: tent }, tower: { sells: cart },
      inferno: { sells: cart }, necropolis: { sells: tent }, dungeon: { sells: ballista },
      stronghold: { sells: cart }, fortress: { sells: tent }, conflux: { sells: ballista },
    },
  },
  'artifact-merchants': {
    name: 'Artifact Merchants', cost: { gold: 10_000 }, requires: ['marketplace'], services: ['merchants'],
    factions: only(['tower', 'dungeon', 'conflux']),
  },
  shipyard: {
    name: 'Shipyard', cost: { gold: 2000, wood: 20 }, requires: [], coastal: true, services: ['shipyard'],
    factions: only(['castle', 'necropolis', 'fortress', 'conflux']),
  },
  grail: {
    name: 'Grail', cost: {}, requires: [], artifact: 'grail', income: { gold: 5000 },
    modifiers: [{ stat: 'town-growth', percent: 50 }],
    factions: {
      castle: { name: 'Colossus', modifiers: [everywhere('morale', 2)] },
      rampart: { name: 'Spirit Guardian', modifiers: [everywhere('luck', 2)] },
      tower: { name: 'Skyship', sight: 'map', siege: [add('mana', 150)] },
      inferno: { name: 'Deity of Fire', week: { creatures: ['imp', 'familiar'], bonus: 15 } },
      necropolis: { name: 'Soul Prison', withSkill: necromancy(20) },
      dungeon: { name: 'Guardian of Earth', siege: [add('power', 12)] },
      stronghold: { name: "Warlords' Monument", siege: [add('attack', 20)] },
      fortress: { name: 'Carnivorous Plant', siege: [add('attack', 10), add('defence', 10)] },
      conflux: { name: 'Aurora Borealis', allSpells: true },
    },
  },
};

const GUILDS_LACKING = [[], [], [], ['stronghold', 'fortress'], ['stronghold', 'fortress', 'castle']];

const guilds: Rows = GUILDS_LACKING.map((lacking, below) => {
  const [level, lower, rare] = [below + 1, `mage-guild-${below}`, 2 * (below + 1)];
  const stage: Heroes3Building =
    level === 1
      ? { cost: { gold: 2000, wood: 5, ore: 5 }, requires: [], sells: { 'spell-book': 500 } }
      : {
          cost: { gold: 1000, wood: 5, ore: 5, mercury: rare, sulfur: rare, crystal: rare, gems: rare },
          requires: [lower],
          improves: lower,
        };
  return [
    `mage-guild-${level}`,
    {
      name: `Mage Guild ${level}`,
      ...stage,
      guild: { level, spells: 6 - level },
      ...(lacking.length > 0 && { factions: allBut(...lacking) }),
    },
  ];
});

const dwellings: Rows = [1, 2, 3, 4, 5, 6, 7].flatMap((tier): Rows => {
  const base = `dwelling-${tier}`;
  const rowOf = (upgraded: boolean): Heroes3Building => ({
    cost: {},
    requires: [],
    dwelling: { tier, upgraded },
    ...(upgraded && { improves: base }),
    factions: Object.fromEntries(
      Object.entries(DWELLINGS).flatMap(([faction, rows]) =>
        rows
          .slice(tier - 1, tier)
          .map(([name, cost, requires, price, needs = []]) => [
            faction,
            upgraded
              ? { name: `Upgraded ${name}`, cost: price, requires: [base, ...needs] }
              : { name, cost, requires },
          ]),
      ),
    ),
  });
  return [
    [base, rowOf(false)],
    [`upgrade-${tier}`, rowOf(true)],
  ];
});

const specials: Rows = Object.entries(SPECIALS).flatMap(([faction, rows]) =>
  rows.map(
    ([place, name, cost, requires, effects]) =>
      [keyOf(name), { name, cost, requires, place, ...effects, factions: only([faction]) }] as const,
  ),
);

/** No faction can build these. They are the names that stand for each faction's own buildings. */
const places: Rows = [
  ...['special-1', 'special-2', 'special-3', 'special-4'],
  ...['horde-1', 'horde-2', 'horde-3', 'horde-4', 'horde-5'],
].map((place) => [place, { cost: {}, requires: [], factions: {} }]);

/**
 * The table `buildings`, with those of the nine factions.
 *
 * @category Towns
 */
export const buildingTable: ContentTable<'buildings', ByName<Heroes3Building>> = tableOf({
  ...COMMON,
  ...Object.fromEntries([...guilds, ...dwellings, ...specials, ...places]),
});

/** A building that stands in a town, as its faction has it. */
export interface Standing extends Heroes3Building {
  readonly key: string;
}

/** A faction's modifiers come on top of the row's own. Whatever else it gives takes the place of the row's. */
const asFactionHas = (key: string, row: Heroes3Building, faction: string): Standing => {
  const own = row.factions && named(row.factions, faction);
  return { key, ...row, ...own, modifiers: [...(row.modifiers ?? []), ...(own?.modifiers ?? [])] };
};

const treesOf = memo((table: ByName<Heroes3Building>) => {
  const trees = new Map<string, (keys: ReadonlyArray<string>) => ReadonlyArray<Standing>>();
  return (faction: string) => {
    const tree =
      trees.get(faction) ??
      memo((keys: ReadonlyArray<string>) => keys.map((key) => asFactionHas(key, entry(table, key), faction)));
    trees.set(faction, tree);
    return tree;
  };
});

const NONE: ReadonlyArray<string> = [];

/** What stands in a town, as far as is known. */
export const standingIn = (
  holder: { readonly content: MapContent },
  { faction, buildings = NONE }: Pick<Settlement, 'faction'> & Partial<Settlement>,
): ReadonlyArray<Standing> => treesOf(buildingTable.of(holder))(faction)(buildings);
