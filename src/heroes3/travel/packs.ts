import { definePack, type Pack, type PackWith } from '../../map';
import { cast, spellCast } from './cast';
import { disguisableHero, unmask } from './disguise';
import { flight, flightStatuses } from './flight';
import { forget, intelligence } from './intelligence';
import { jumps } from './jumps';
import { freeBoarding, lastDiagonal, movementStats, travel } from './prices';
import { scoutingStatus, scoutingTriggers } from './scouting';
import { adventureSpellTable } from './spell-rows';

/**
 * The pack `heroes3-travel`: the prices of moving, free boarding, flight and walking on water.
 *
 * @category Packs
 */
export const travelPack: Pack = definePack({
  name: 'heroes3-travel',
  version: 1,
  requires: ['heroes3'],
  replaces: ['rules:travel', 'stat:movement'],
  travel,
  stats: movementStats,
  statuses: flightStatuses,
  hooks: [flight, lastDiagonal, freeBoarding],
});

/**
 * The pack `heroes3-adventure-spells`: the order `cast` on the map, the ten spells, and spies.
 *
 * @category Packs
 */
export const adventureSpellsPack: PackWith<{
  tables: typeof adventureSpellTable;
  components: typeof jumps | typeof intelligence;
  orders: typeof cast;
  events: typeof spellCast;
}> = definePack({
  name: 'heroes3-adventure-spells',
  version: 1,
  requires: ['heroes3-heroes', 'heroes3-travel'],
  replaces: ['kind:hero'],
  tables: [adventureSpellTable],
  kinds: [disguisableHero],
  components: [jumps, intelligence],
  orders: [cast],
  events: [spellCast],
  statuses: scoutingStatus,
  triggers: [forget, unmask, ...scoutingTriggers],
});

/** The packs of travel, in order. */
export const travelPacks: readonly [typeof travelPack, typeof adventureSpellsPack] = [
  travelPack,
  adventureSpellsPack,
];
