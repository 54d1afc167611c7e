import { codec as c, named } from '../../..';
import { type Resources, resourcesCodec, town } from '../../../classic';
import {
  type ContentTable,
  defineSettings,
  type MapContent,
  type Seen,
  type Surroundings,
} from '../../../map';
import { shop } from './services';

/**
 * The numbers of trade. Each list of percentages is by the number of marketplaces, from one; its last holds for more.
 *
 * @category Trade
 */
export interface MarketSettings {
  /** What each resource is worth. One that is not listed cannot be traded. */
  readonly worth: Resources;
  /** How much of their worth resources keep in an exchange. */
  readonly resourceRates: ReadonlyArray<number>;
  /** How much of its price an artifact fetches. It is bought for its price divided by this. */
  readonly artifactRates: ReadonlyArray<number>;
  /** How much of its price in gold a creature fetches. */
  readonly creatureRates: ReadonlyArray<number>;
  /** The number of marketplaces that a shop on the map counts as. */
  readonly shopMarkets: number;
}

const rates = (...usual: number[]): c.Defaulted<ReadonlyArray<number>> =>
  c.withDefault(c.list(c.integer(1, 100), { min: 1 }), usual);

/**
 * The settings `markets`.
 *
 * @category Trade
 */
export const marketSettings: ContentTable<'markets', MarketSettings> = defineSettings({
  name: 'markets',
  fields: {
    worth: c.withDefault(resourcesCodec, {
      ...{ gold: 1, wood: 250, ore: 250 },
      ...{ mercury: 500, sulfur: 500, crystal: 500, gems: 500 },
    }),
    resourceRates: rates(10, 15, 20, 25, 30, 35, 40, 45, 50),
    artifactRates: rates(20, 25, 30, 35, 40, 45, 50, 55, 60),
    creatureRates: rates(30, 45, 50, 65, 70, 85, 90, 100),
    shopMarkets: c.withDefault(c.integer(1), 5),
  },
});

interface Holder {
  readonly content: MapContent;
}

/** The key of the building. */
export const MARKETPLACE = 'marketplace';

/** How many marketplaces a player's towns are known to have. */
export const marketsOf = (map: Surroundings, seat: string | null): number =>
  (seat === null ? [] : map.holdings(seat, [town.name])).filter(
    (post) => town.isSeen(post) && post.props.buildings?.includes(MARKETPLACE),
  ).length;

/** The number of marketplaces whose rates a player gets in a place. */
export const marketsAt = (
  map: Surroundings,
  seat: string | null,
  place: { readonly kind: Seen['kind'] },
): number => (place.kind === shop.name ? marketSettings.of(map).shopMarkets : marketsOf(map, seat));

/** One of the percentages. With no marketplace it is that of one. */
export const rateOf = (
  holder: Holder,
  list: 'resourceRates' | 'artifactRates' | 'creatureRates',
  markets: number,
): number => marketSettings.of(holder)[list].slice(0, Math.max(1, markets)).at(-1) ?? 100;

/** What one of a resource is worth, or 0 if it cannot be traded. */
export const worthOf = (holder: Holder, resource: string): number =>
  named(marketSettings.of(holder).worth, resource) ?? 0;

/** The resources that can be traded, in order. */
export const goodsOf = (holder: Holder): ReadonlyArray<string> =>
  Object.keys(marketSettings.of(holder).worth)
    .filter((resource) => worthOf(holder, resource) > 0)
    .sort();

/**
 * The smallest exchange: so many are given, and so many got for them. One of the two is 1.
 *
 * @category Trade
 */
export interface Lot {
  /** How many are given. */
  readonly give: number;
  /** How many are got. */
  readonly get: number;
}

/** The lot for things of two worths. The original works in single precision, which decides how halves are rounded. */
export const lotOf = (given: number, wanted: number, percent: number): Lot => {
  const ratio = Math.fround(wanted / Math.fround(given * Math.fround(percent / 100)));
  return ratio >= 1 ? { give: Math.round(ratio), get: 1 } : { give: 1, get: Math.round(1 / ratio) };
};
