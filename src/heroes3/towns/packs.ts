import { definePack, judgingHook, type PackWith } from '../../map';
import { buildingSources } from './buildings/modifiers';
import { buildingTable } from './buildings/table';
import { calendarSettings, calendarTriggers, weekGrowth, weekStarted } from './calendar/astrology';
import {
  difficultySource,
  outset,
  scaledIncome,
  setupSettings,
  setupTriggers,
  startingPlayer,
} from './calendar/setup';
import { week } from './calendar/week';
import { castleGate, enterGarrison, recruitInTown, transferInTown } from './town/garrison';
import { buildOrDeliver } from './town/grail';
import { townGrowth } from './town/growth';
import { guild } from './town/guild';
import { decreedWeek, defences } from './town/hooks';
import { keep } from './town/keep';
import { summon } from './town/portal';
import { townTriggers } from './town/triggers';
import { buildingEffect, writtenTown } from './town/written';
import { hillFort, sellCreatures, transform } from './trade/creatures';
import { sacrificeArtifact, sacrificeCreatures, study } from './trade/learning';
import { send, sent, trade } from './trade/market';
import { buyArtifact, merchants, merchantTriggers, sellArtifact } from './trade/merchants';
import { MARKETPLACE, marketSettings } from './trade/rates';
import { reconnaissanceTriggers, watchedGarrison, watchedTown } from './trade/reconnaissance';
import { admitArrivals, services, shop } from './trade/services';
import { serviceSettings } from './trade/settings';
import { type ShopLook, SHOPS } from './trade/shop-rows';
import { placeableOf, presetOf, type ShopPreset, TRADING_POST } from './trade/shops';
import { dossier, thiefTriggers } from './trade/thieves';

/**
 * The pack `heroes3-markets`: marketplaces, trading posts and gifts. It needs only the classic rules.
 *
 * @example
 * ```ts
 * const rules = compose({ name: 'traders', packs: [classicPack, marketsPack] });
 * ```
 * @category Packs
 */
export const marketsPack: PackWith<{
  presets: ShopPreset<'trading-post'>;
  tables: typeof marketSettings;
  kinds: typeof shop;
  components: typeof services;
  orders: typeof trade | typeof send;
  events: typeof sent;
}> = definePack({
  name: 'heroes3-markets',
  version: 1,
  requires: ['classic'],
  tables: [marketSettings],
  content: {
    buildings: { [MARKETPLACE]: { name: 'Marketplace', cost: { gold: 500, wood: 5 }, requires: [] } },
  },
  kinds: [shop],
  presets: [presetOf(TRADING_POST)],
  components: [services],
  orders: [trade, send],
  events: [sent],
  triggers: [admitArrivals],
  placeables: [placeableOf(TRADING_POST)],
});

/**
 * The pack `heroes3-towns`: the nine factions' buildings, mage guilds, growth, garrisons and neutral towns.
 *
 * @category Packs
 */
export const townsPack: PackWith<{
  presets: typeof writtenTown;
  tables: typeof buildingTable;
  components: typeof keep | typeof guild;
  orders:
    | typeof summon
    | typeof castleGate
    | typeof enterGarrison
    | typeof recruitInTown
    | typeof transferInTown
    | typeof buildOrDeliver;
}> = definePack({
  name: 'heroes3-towns',
  version: 1,
  requires: ['heroes3-heroes', 'heroes3-markets'],
  replaces: [
    'table:buildings',
    'preset:town',
    'effect:building',
    'order:build',
    'order:station',
    'order:recruit',
    'order:transfer',
  ],
  tables: [buildingTable],
  stats: { shipyard: {}, mana: {}, escape: {} },
  presets: [writtenTown],
  components: [keep, guild],
  effects: [buildingEffect],
  orders: [buildOrDeliver, enterGarrison, recruitInTown, transferInTown, summon, castleGate],
  sources: buildingSources,
  hooks: [townGrowth, decreedWeek, defences],
  triggers: townTriggers,
});

/**
 * The pack `heroes3-trade`: all that a hero can buy, sell or learn in a town or a shop, and the thieves' guild.
 *
 * @category Packs
 */
export const tradePack: PackWith<{
  presets: ShopPreset<ShopLook>;
  tables: typeof serviceSettings;
  components: typeof merchants | typeof dossier;
  orders:
    | typeof buyArtifact
    | typeof sellArtifact
    | typeof sellCreatures
    | typeof transform
    | typeof sacrificeArtifact
    | typeof sacrificeCreatures
    | typeof study;
}> = definePack({
  name: 'heroes3-trade',
  version: 1,
  requires: ['heroes3-heroes', 'heroes3-markets'],
  tables: [serviceSettings],
  presets: SHOPS.map(presetOf),
  components: [merchants, dossier],
  orders: [buyArtifact, sellArtifact, sellCreatures, transform, sacrificeArtifact, sacrificeCreatures, study],
  hooks: [hillFort],
  triggers: [...merchantTriggers, ...thiefTriggers],
  placeables: SHOPS.map(placeableOf),
});

/**
 * The pack `heroes3-reconnaissance`: what a player sees of the troops in others' towns and garrisons depends on its
 * taverns.
 *
 * @category Packs
 */
export const reconnaissancePack: PackWith<{ kinds: typeof watchedTown | typeof watchedGarrison }> =
  definePack({
    name: 'heroes3-reconnaissance',
    version: 1,
    requires: ['classic'],
    replaces: ['kind:town', 'kind:garrison'],
    kinds: [watchedTown, watchedGarrison],
    triggers: reconnaissanceTriggers,
  });

/**
 * The pack `heroes3-calendar`: special weeks and months, rumours, and the original's order of judging goals.
 *
 * @category Packs
 */
export const calendarPack: PackWith<{
  tables: typeof calendarSettings;
  components: typeof week;
  events: typeof weekStarted;
}> = definePack({
  name: 'heroes3-calendar',
  version: 1,
  requires: ['heroes3'],
  tables: [calendarSettings],
  components: [week],
  events: [weekStarted],
  hooks: [weekGrowth, judgingHook.handle(() => ({ inTurn: true, inStages: true }))],
  triggers: calendarTriggers,
});

/**
 * The pack `heroes3-setup`: difficulty, handicaps and starting bonuses.
 *
 * @category Packs
 */
export const setupPack: PackWith<{
  presets: typeof startingPlayer;
  tables: typeof setupSettings;
  components: typeof outset;
}> = definePack({
  name: 'heroes3-setup',
  version: 1,
  requires: ['heroes3'],
  replaces: ['preset:player'],
  tables: [setupSettings],
  presets: [startingPlayer],
  components: [outset],
  sources: [difficultySource],
  hooks: [scaledIncome],
  triggers: setupTriggers,
});

/** The packs of towns, trade and the calendar, in order. */
export const townPacks: readonly [
  typeof marketsPack,
  typeof townsPack,
  typeof tradePack,
  typeof reconnaissancePack,
  typeof calendarPack,
  typeof setupPack,
] = [marketsPack, townsPack, tradePack, reconnaissancePack, calendarPack, setupPack];
