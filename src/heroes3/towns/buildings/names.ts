import { named } from '../../..';
import { buildingFor, contentOf } from '../../../classic';
import type { MapContent } from '../../../map';
import { buildingTable } from './table';

const numbered = (prefix: string, count: number): string[] =>
  Array.from({ length: count }, (_, below) => `${prefix}-${below + 1}`);

/**
 * The names of buildings, in the order of their numbers in a map file. Each works in a town of any faction.
 *
 * @category Towns
 */
export const BUILDING_IDS: ReadonlyArray<string> = [
  ...[
    'town-hall',
    'city-hall',
    'capitol',
    'fort',
    'citadel',
    'castle',
    'tavern',
    'blacksmith',
    'marketplace',
  ],
  ...['silo', 'artifact-merchants', ...numbered('mage-guild', 5), 'shipyard', 'grail'],
  ...numbered('special', 4),
  ...[1, 2, 3, 4, 5].flatMap((tier) => [`dwelling-${tier}`, `upgrade-${tier}`, `horde-${tier}`]),
  ...['dwelling-6', 'upgrade-6', 'dwelling-7', 'upgrade-7'],
];

interface Holder {
  readonly content: MapContent;
}

/** The keys of the buildings that some names stand for in a faction's town. Those that it lacks are left out. */
export const keysFor = (holder: Holder, faction: string, names: ReadonlyArray<string>): string[] => {
  const rows = Object.entries(buildingTable.of(holder));
  return names
    .flatMap((name) =>
      rows.flatMap(([key, { place }]) => (key === name || place === name ? [key] : [])).sort(),
    )
    .filter((key) => buildingFor(contentOf(holder), faction, key));
};

/** Some buildings, each after its earlier stages. */
export const withStages = (holder: Holder, keys: ReadonlyArray<string>): string[] => {
  const stagesTo = (key: string | undefined, later: ReadonlyArray<string>): ReadonlyArray<string> =>
    key === undefined || later.includes(key)
      ? later
      : stagesTo(named(buildingTable.of(holder), key)?.improves, [key, ...later]);
  return [...new Set(keys.flatMap((key) => stagesTo(key, [])))];
};
