import type { ByName } from '../..';
import { classicTables, type CreatureType, type Faction } from '../../classic';
import { type ContentTable, definePack, type PackWith } from '../../map';
import { groundNames } from '../battle/ground';
import { COMBAT_STATS, MAGIC_STATS } from '../battle/stats';
import { artifactClassTable, artifactTable } from './artifacts';
import { classTable } from './classes';
import { CREATURES } from './creatures';
import { FACTIONS } from './factions';
import { heroTable } from './heroes';
import { poolTable } from './pools';
import { skillTable } from './skills';
import { spellTable } from './spells';

/** The stats that the rows name, beyond the classic ones. Other packs give them their meaning. */
// prettier-ignore
const STATS = [
  'banned', 'base-health-percent', 'brings', 'catapult-row', 'control', 'daily-mana', 'damage-cut-percent',
  'diplomacy', 'double-damage-percent', 'eagle-eye-level', 'eagle-eye-percent', 'experience-percent',
  'extra-daily-mana', 'fly', 'free-boarding', 'full-daily-mana', 'grants', 'growth-percent', 'health',
  'hundredths', 'immune', 'income', 'land-movement-percent', 'learn-up-to-level', 'mana-limit-percent',
  'march-speed', 'mastery', 'max-damage', 'melee-damage-percent', 'min-damage', 'necromancy-percent',
  'no-dispel', 'no-escape', 'no-immunities', 'one-faction', 'opening-cast', 'raises', 'regenerate', 'resist',
  'school-damage-percent', 'sea-movement', 'sea-movement-percent', 'shoot-when-blocked',
  'shot-damage-percent', 'spell-amount', 'spell-bonus-percent', 'spell-book', 'spell-damage-percent',
  'spell-rounds', 'spell-scaled', 'surrender-discount-percent', 'tactics', 'teach-up-to-level',
  'tent-heals-up-to', 'terrain-discount', 'town-growth', 'wall-penalty', 'warded', 'water-walk',
  'whirlpool-safe'
];

const creatureTable: ContentTable<'creatures', ByName<CreatureType>> = {
  ...classicTables.creatures,
  entries: CREATURES,
};
const factionTable: ContentTable<'factions', ByName<Faction>> = {
  ...classicTables.factions,
  entries: FACTIONS,
};

const wild = Object.entries(CREATURES).flatMap(([name, { abilities }]) =>
  abilities.includes('machine') ? [] : [name],
);

const artifactSlots = {
  ...{ head: 1, shoulders: 1, neck: 1, weapon: 1, shield: 1, torso: 1, ring: 2, feet: 1, misc: 5 },
  ...{ 'spell-book': 1, catapult: 1, ballista: 1, 'ammo-cart': 1, 'first-aid-tent': 1 },
};

/**
 * The pack `heroes3`: the creatures, factions, artifacts, spells, skills, classes and named heroes of the game, in
 * place of the classic ones. Terrains, roads and resources are the same in both.
 *
 * @category Packs
 */
export const contentPack: PackWith<{
  tables:
    | typeof artifactTable
    | ContentTable<'artifactClasses', ByName<object>>
    | typeof poolTable
    | typeof spellTable
    | typeof skillTable
    | typeof classTable
    | typeof heroTable
    | ContentTable<'creatures', ByName<CreatureType>>
    | ContentTable<'factions', ByName<Faction>>;
}> = definePack({
  name: 'heroes3',
  version: 1,
  requires: ['classic'],
  replaces: ['table:creatures', 'table:factions', 'table:artifacts', 'table:pools', 'names:ability'],
  tables: [
    creatureTable,
    factionTable,
    artifactClassTable,
    artifactTable,
    poolTable,
    spellTable,
    skillTable,
    classTable,
    heroTable,
  ],
  content: { pools: { creatures: wild }, settings: { artifactSlots } },
  // With these names listed, the creatures are valid under a battle that does not know all their abilities.
  names: {
    ability: [...new Set(Object.values(CREATURES).flatMap(({ abilities }) => abilities))],
    'ground property': groundNames(),
  },
  stats: Object.fromEntries([...STATS, ...COMBAT_STATS, ...MAGIC_STATS].map((name) => [name, {}])),
  facets: ['tier', 'spell', 'school', 'spell-level', 'spell-trait', 'stat', 'can'],
});

/** The packs of content, in order. */
export const contentPacks: readonly [typeof contentPack] = [contentPack];
