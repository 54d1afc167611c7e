import type { ByName } from '../..';
import type { Faction, Resources } from '../../classic';
import { CREATURES } from './creatures';
import { keyOf } from './names';

const ROWS: ReadonlyArray<readonly [name: string, native: string, silo: Resources]> = [
  ['Castle', 'grass', { wood: 1, ore: 1 }],
  ['Rampart', 'grass', { crystal: 1 }],
  ['Tower', 'snow', { gems: 1 }],
  ['Inferno', 'lava', { mercury: 1 }],
  ['Necropolis', 'dirt', { wood: 1, ore: 1 }],
  ['Dungeon', 'subterranean', { sulfur: 1 }],
  ['Stronghold', 'rough', { wood: 1, ore: 1 }],
  ['Fortress', 'swamp', { wood: 1, ore: 1 }],
  ['Conflux', 'grass', { mercury: 1 }],
];

/** Every plain creature has a lower number than its upgrade, so each tier comes out in order. */
const tiersOf = (faction: string): Faction['tiers'] =>
  [1, 2, 3, 4, 5, 6, 7].map((tier) =>
    Object.entries(CREATURES).flatMap(([name, row]) =>
      row.faction === faction && row.tier === tier ? [name] : [],
    ),
  );

/**
 * The nine factions, in the order of their numbers in a map file.
 *
 * @category Content
 */
export const FACTIONS: ByName<Faction> = Object.fromEntries(
  ROWS.map(([name, native, silo]) => [
    keyOf(name),
    { name, native, tiers: tiersOf(keyOf(name)), heroes: [], silo },
  ]),
);

/** A creature with its base and its upgrades, from the lowest. */
export const lineOf = (factions: ByName<Faction>, creature: string): ReadonlyArray<string> =>
  Object.values(factions)
    .flatMap(({ tiers }) => tiers)
    .find((line) => line.includes(creature)) ?? [creature];

/** What a creature is upgraded to, if anything. */
export const upgradeOf = (factions: ByName<Faction>, creature: string): string | undefined => {
  const line = lineOf(factions, creature);
  return line[line.indexOf(creature) + 1];
};
