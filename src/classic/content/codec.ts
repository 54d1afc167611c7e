import { type ByName, type Codec, codec as c, modifierCodec, orThrow } from '../..';
import type { Content } from './content';
import { resourcesCodec, settingsCodec } from './settings';

const name = c.optional(c.text);
const statistic = c.integer(0, 1_000_000);
const positive = c.integer(1, 1_000_000);
const tier = c.integer(1, 64);
const percent = c.optional(c.integer(0, 10_000));
const switchedOn = c.optional(c.flag);
const resources = c.withDefault(resourcesCodec, {});

const creature = c.refine(
  c.struct({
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
    cost: resources,
    minOnMap: c.withDefault(statistic, 5),
    maxOnMap: c.withDefault(statistic, 10),
  }),
  ({ minDamage, maxDamage }) => (minDamage > maxDamage ? 'minDamage is more than maxDamage.' : null),
);

const faction = c.struct({
  name,
  native: c.optional(c.reference('terrain')),
  tiers: c.list(c.list(c.reference('creature'), { min: 1, max: 2 }), { min: 1, max: 64 }),
  heroes: c.withDefault(c.list(c.text), []),
  silo: resources,
});

const artifact = c.struct({
  name,
  slot: c.optional(c.text),
  class: c.optional(c.text),
  modifiers: c.withDefault(c.list(modifierCodec), []),
  plunder: c.withDefault(c.flag, true),
});

const building = c.struct({
  name,
  cost: resources,
  requires: c.withDefault(c.list(c.reference('building')), []),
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
});

const table = <A>(entry: Codec<A>): c.Defaulted<ByName<A>> => c.withDefault(c.byName(entry), {});

const pool = (sort: string): c.Optional<ReadonlyArray<string>> => c.optional(c.list(c.reference(sort)));

/** Reads {@link Content}. */
export const contentCodec: Codec<Content> = c.struct({
  terrains: table(
    c.struct({ cost: positive, medium: c.withDefault(c.oneOf('land', 'water', 'none'), 'land') }),
  ),
  roads: table(c.struct({ cost: positive })),
  resources: table(
    c.struct({
      mine: statistic,
      minPile: positive,
      maxPile: positive,
      lot: c.withDefault(c.integer(1, 1000), 1),
    }),
  ),
  creatures: table(creature),
  factions: table(faction),
  artifacts: table(artifact),
  buildings: table(building),
  pools: c.withDefault(
    c.struct({ factions: pool('faction'), creatures: pool('creature'), artifacts: pool('artifact') }),
    {},
  ),
  settings: c.withDefault(settingsCodec, orThrow(c.decode(settingsCodec, {}))),
});
