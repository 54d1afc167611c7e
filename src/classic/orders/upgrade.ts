import { defineHook, type Hook, named, refusal } from '../..';
import * as c from '../../codec';
import {
  armyOf,
  defineOrder,
  type MapQuery,
  objectIn,
  type Order,
  ownerView,
  runHook,
  type Seen,
  setArmy,
  type Surroundings,
} from '../../map';
import { type Content, contentOf, entry } from '../content/content';
import type { Resources } from '../content/settings';
import { offeredAt, type Settlement } from '../growth';
import { townOf } from '../kinds/hero';
import { earn, times } from '../kinds/player';
import { town } from '../kinds/town';
import { companionsOf, hasArmy, notYours, owned, ownHeroes, ownTowns, unaffordable } from './presence';

/**
 * What a creature can be made into.
 *
 * @category Queries
 */
export interface Promotion {
  /** The better creature. */
  readonly to: string;
  /** The price for each. */
  readonly cost: Resources;
}

/** What a town can make of a creature, and the price for each. */
export const promotion = (content: Content, post: Settlement, creature: string): Promotion | undefined => {
  const { tiers } = entry(content.factions, post.faction);
  const below = tiers.findIndex(([base]) => base === creature);
  const to = tiers[below]?.[1];
  if (to === undefined || !offeredAt(content, post, below + 1).includes(to)) return undefined;

  const paid = entry(content.creatures, creature).cost;
  const prices = Object.entries(entry(content.creatures, to).cost);
  return {
    to,
    cost: Object.fromEntries(
      prices.map(([name, price]) => [name, Math.max(0, price - (named(paid, name) ?? 0))]),
    ),
  };
};

/**
 * Changes what a creature of one of a player's armies can be upgraded to where it stands, and the price for each.
 *
 * @category Hooks
 */
export const promotionHook: Hook<
  { readonly map: Surroundings; readonly holder: Seen; readonly creature: string },
  Promotion | undefined
> = defineHook('promotion');

/**
 * What a creature of one of the seat's towns or heroes can be upgraded to where it stands.
 *
 * @category Queries
 */
export const promotionOf = (chart: MapQuery, holder: Seen, creature: string): Promotion | undefined => {
  const post = [holder, ...companionsOf(chart, holder)].find((other) => town.isSeen(other));
  const usual = town.isSeen(post)
    ? promotion(contentOf(chart), { buildings: [], ...post.props }, creature)
    : undefined;
  return runHook(chart, promotionHook, usual, { map: chart, holder, creature });
};

/** Upgrades a troop of a town, or of a hero who is in it, for the difference in price. */
export const upgrade: Order<'upgrade', { readonly object: string; readonly slot: number }> = defineOrder({
  type: 'upgrade',
  fields: { object: c.text, slot: c.amount },
  candidates: (chart) =>
    [
      ...new Set([
        ...ownTowns(chart).flatMap((post) => [post, ...companionsOf(chart, post)]),
        ...ownHeroes(chart),
      ]),
    ].flatMap(({ id, props }) =>
      props.army.map((_, slot) => ({ type: 'upgrade' as const, object: id, slot })),
    ),
  check: (chart, { object, slot }) => {
    const holder = owned(chart, object);
    const troop = hasArmy(holder) ? holder.props.army[slot] : undefined;
    if (holder === undefined || troop === undefined) return notYours('troop');

    const offer = promotionOf(chart, holder, troop.creature);
    if (!offer) return refusal('no-upgrade', 'That troop cannot be upgraded here.');
    return unaffordable(chart, times(offer.cost, troop.count));
  },
  apply: (world, { object, slot }, seat) => {
    const holder = objectIn(world, object);
    const army = holder ? armyOf(world, holder) : [];
    const [post, troop] = [holder && townOf(world, holder), army[slot]];
    if (!holder || !troop) return world;

    const { creature } = troop;
    const [map, seen] = ownerView(world, holder);
    const usual = post && promotion(contentOf(world), post.props, creature);
    const offer = runHook(world, promotionHook, usual, { map, holder: seen, creature });
    if (!offer) return world;

    const paid = earn(world, seat, times(offer.cost, -troop.count));
    return setArmy(paid, holder, army.with(slot, { creature: offer.to, count: troop.count }));
  },
});
