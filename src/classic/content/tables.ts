import { modifierCodec } from '../..';
import * as c from '../../codec';
import { type ContentTable, defineSettings, defineTable } from '../../map';
import { buildings } from './buildings';
import type { Content } from './content';
import { resources, roads, terrains } from './lands';
import { artifacts, creatures, factions } from './roster';
import { resourcesCodec, settingsFields } from './settings';

const name = c.optional(c.text);
const statistic = c.integer(0, 1_000_000);
const positive = c.integer(1, 1_000_000);
const tier = c.integer(1, 64);
const percent = c.optional(c.integer(0, 10_000));
const switchedOn = c.optional(c.flag);
const amounts = c.withDefault(resourcesCodec, {});

const creature = {
  name,
  faction: c.optional(c.reference('faction')),
  tier: c.withDefault(tier, 1),
  attack: statistic,
  defence: statistic,
  minDamage: statistic,
  maxDamage: statistic,
  health: positive,
  speed: statistic,
  shots: c.withDefault(statistic, 0),
  abilities: c.withDefault(c.list(c.reference('ability')), []),
  growth: statistic,
  strength: statistic,
  cost: amounts,
  minOnMap: c.withDefault(statistic, 5),
  maxOnMap: c.withDefault(statistic, 10),
};

const faction = {
  name,
  native: c.optional(c.reference('terrain')),
  tiers: c.list(c.list(c.reference('creature'), { min: 1, max: 2 }), { min: 1, max: 64 }),
  heroes: c.withDefault(c.list(c.text), []),
  silo: amounts,
};

const artifact = {
  name,
  slot: c.optional(c.text),
  class: c.optional(c.text),
  modifiers: c.withDefault(c.list(modifierCodec), []),
  plunder: c.withDefault(c.flag, true),
};

const requires = c.list(c.reference('building'));
const variant = c.struct({ name, cost: c.optional(resourcesCodec), requires: c.optional(requires) });

const building = {
  name,
  cost: amounts,
  requires: c.withDefault(requires, []),
  income: c.optional(resourcesCodec),
  silo: switchedOn,
  hires: switchedOn,
  fortifies: switchedOn,
  unique: switchedOn,
  artifact: c.optional(c.reference('artifact')),
  dwelling: c.optional(c.struct({ tier, upgraded: c.withDefault(c.flag, false) })),
  horde: c.optional(c.struct({ tier, add: statistic })),
  growth: percent,
  totalGrowth: percent,
  factions: c.optional(c.byName(variant, c.reference('faction'))),
};

const pool = (sort: string): c.Optional<ReadonlyArray<string>> => c.optional(c.list(c.reference(sort)));

/**
 * The tables of the classic content, by name. A pack that replaces one with a wider table spreads its `fields`.
 *
 * @category Content
 */
export const classicTables: { readonly [Name in keyof Content]: ContentTable<Name, Content[Name]> } = {
  terrains: defineTable({
    name: 'terrains',
    fields: { cost: positive, medium: c.withDefault(c.oneOf('land', 'water', 'none'), 'land') },
    entries: terrains,
  }),
  roads: defineTable({ name: 'roads', fields: { cost: positive }, entries: roads }),
  resources: defineTable({
    name: 'resources',
    sort: 'resource',
    fields: {
      mine: statistic,
      minPile: positive,
      maxPile: positive,
      lot: c.withDefault(c.integer(1, 1000), 1),
    },
    entries: resources,
  }),
  creatures: defineTable({
    name: 'creatures',
    sort: 'creature',
    fields: creature,
    check: ({ minDamage, maxDamage }) => (minDamage > maxDamage ? 'minDamage is more than maxDamage.' : null),
    entries: creatures,
  }),
  factions: defineTable({ name: 'factions', sort: 'faction', fields: faction, entries: factions }),
  artifacts: defineTable({ name: 'artifacts', sort: 'artifact', fields: artifact, entries: artifacts }),
  buildings: defineTable({ name: 'buildings', sort: 'building', fields: building, entries: buildings }),
  pools: defineSettings({
    name: 'pools',
    fields: { factions: pool('faction'), creatures: pool('creature'), artifacts: pool('artifact') },
  }),
  settings: defineSettings({ name: 'settings', fields: settingsFields }),
};
