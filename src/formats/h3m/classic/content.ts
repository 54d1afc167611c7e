import { type ByName, type Json, named } from '../../../base/json';
import type { CreatureType } from '../../../classic';
import { ARTIFACTS, CREATURES, FACTIONS, type Heroes3Artifact } from '../../../heroes3/content';
import type { Context } from '../convert/context';
import { classicSpelling, factionName } from '../tables/ids';
import { SKILLS } from '../tables/names';
import { hordesOf, hordeTable } from './buildings';

// The tables of `heroes3`, cut down to what the classic rules can play.

// prettier-ignore
const ABILITIES = [
  'flying', 'two-hex', 'shooter', 'double-shot', 'double-attack', 'no-retaliation', 'two-retaliations',
  'unlimited-retaliations', 'no-melee-penalty', 'no-range-penalty', 'undead', 'non-living',
];

const creatureEntry = ({ abilities, cost, ...numbers }: CreatureType): Json => ({
  ...numbers,
  abilities: abilities.filter((name) => ABILITIES.includes(name)),
  cost: { gold: cost.gold ?? 0 },
});

const skillBonuses = ({ modifiers }: Heroes3Artifact): ReadonlyArray<{ stat: string; add: number }> =>
  SKILLS.map((stat) => ({
    stat,
    add: modifiers.reduce((sum, one) => sum + (one.stat === stat && !one.when ? (one.add ?? 0) : 0), 0),
  })).filter(({ add }) => add !== 0);

/** A spell book, a scroll or a war machine is only carried. */
const artifactEntry = (artifact: Heroes3Artifact): Json => {
  const { name = '', slot, class: rarity = 'special', plunder } = artifact;
  if (slot === undefined || rarity === 'special') return { name, plunder };

  return { name, slot, class: rarity, modifiers: skillBonuses(artifact) };
};

const tableOf = <Row>(
  rows: ByName<Row>,
  isUsed: (name: string, row: Row) => boolean,
  entry: (row: Row) => Json,
): Json =>
  Object.fromEntries(
    Object.entries(rows).flatMap(([name, row]) =>
      isUsed(name, row) ? [[classicSpelling(name), entry(row)]] : [],
    ),
  );

/** The scenario's `content`: what it names, and the whole of any faction that it touches. */
export const content = ({ file, catalogue, omissions }: Context): ByName<Json> => {
  const { used, draws } = catalogue;
  const wild = draws.has('creatures')
    ? catalogue.wild.flatMap((name) => catalogue.useCreature(name) ?? [])
    : [];
  const loot = draws.has('artifacts') ? catalogue.loot : [];

  // The ruleset has the Grail itself.
  const artifacts = new Set([...used.artifacts, ...loot].filter((name) => name !== 'grail'));
  for (const artifact of [...artifacts].flatMap((name) => named(ARTIFACTS, name) ?? [])) {
    if (skillBonuses(artifact).length === 0)
      omissions.standIn('Sorts of artifact that raise no primary skill', 'carried, to no effect');
    else if (artifact.modifiers.some(({ stat }) => !SKILLS.includes(stat)))
      omissions.standIn('Sorts of artifact with further powers', 'only raise primary skills');
  }

  const factions = catalogue
    .candidates()
    .flatMap((id) => factionName(id) ?? [])
    .filter((name) => used.factions.has(name));
  const pools = Object.entries({ factions, creatures: wild, artifacts: loot }).filter(
    ([, names]) => names.length > 0,
  );
  const hordes = hordesOf(file);
  return {
    factions: tableOf(
      FACTIONS,
      (name) => used.factions.has(name),
      ({ heroes, tiers, ...faction }) => ({
        ...faction,
        tiers: tiers.map((tier) => tier.map(classicSpelling)),
      }),
    ),
    creatures: tableOf(
      CREATURES,
      (name, { faction = '' }) => used.creatures.has(name) || used.factions.has(faction),
      creatureEntry,
    ),
    artifacts: tableOf(ARTIFACTS, (name) => artifacts.has(name), artifactEntry),
    pools: Object.fromEntries(pools),
    ...(hordes.length > 0 && { buildings: hordeTable(hordes) }),
  };
};
