import { named, refusal } from '../..';
import * as c from '../../codec';
import {
  armyOf,
  defineOrder,
  type MapQuery,
  objectIn,
  type Order,
  type Seen,
  setArmy,
  update,
  type World,
} from '../../map';
import { enlisted } from '../army';
import { type Content, contentOf, entry } from '../content/content';
import type { Resources } from '../content/settings';
import { offeredAt } from '../growth';
import { dwelling, type DwellingProps } from '../kinds/dwelling';
import { affordable, earn, times } from '../kinds/player';
import { town, type TownProps } from '../kinds/town';
import {
  areTogether,
  companionsOf,
  hasArmy,
  NO_ROOM,
  notYours,
  ownBarracks,
  owned,
  unaffordable,
} from './presence';

/**
 * Creatures that can be recruited.
 *
 * @category Queries
 */
export interface Offer {
  /** Which. */
  readonly creature: string;
  /** How many wait. A creature and its upgrade share a town's stock. */
  readonly stock: number;
  /** The price of one. */
  readonly cost: Resources;
}

const priceOf = (content: Content, kind: string, creature: string): Resources => {
  const { tier, cost } = entry(content.creatures, creature);
  return kind === dwelling.name && tier <= content.settings.freeTier ? {} : cost;
};

/**
 * What one of the seat's own towns or dwellings offers.
 *
 * @category Queries
 */
export const offersOf = (chart: MapQuery, source: Seen): ReadonlyArray<Offer> => {
  const content = contentOf(chart);
  const offer = (creature: string, stock: number): Offer => ({
    creature,
    stock,
    cost: priceOf(content, source.kind, creature),
  });
  if (dwelling.isSeen(source))
    return source.props.creatures.map((name) => offer(name, named(source.props.stock ?? {}, name) ?? 0));
  if (!town.isSeen(source)) return [];

  const { faction, buildings = [], stock = [] } = source.props;
  return stock.flatMap((waiting, below) =>
    offeredAt(content, { faction, buildings }, below + 1).map((name) => offer(name, waiting)),
  );
};

/**
 * What is recruited.
 *
 * @category Orders
 */
export interface Recruitment {
  /** A town or a dwelling. */
  readonly from: string;
  /** A hero who is there, or the town itself. */
  readonly to: string;
  /** Which. */
  readonly creature: string;
  /** How many. */
  readonly count: number;
}

const withdraw = (world: World, { from, creature, count }: Recruitment): World => {
  const source = objectIn(world, from);
  if (dwelling.is(source)) {
    const { stock } = source.props;
    return update<DwellingProps>(world, source, {
      stock: { ...stock, [creature]: entry(stock, creature) - count },
    });
  }
  if (!town.is(source)) return world;

  const { stock } = source.props;
  const slot = stock.findIndex((_, below) =>
    offeredAt(contentOf(world), source.props, below + 1).includes(creature),
  );
  return update<TownProps>(world, source, { stock: stock.with(slot, (stock[slot] ?? 0) - count) });
};

/**
 * Buys creatures from a town or a dwelling.
 *
 * @category Orders
 */
export const recruit: Order<'recruit', Recruitment> = defineOrder({
  type: 'recruit',
  fields: { from: c.text, to: c.text, creature: c.text, count: c.integer(1) },
  candidates: (chart) =>
    ownBarracks(chart).flatMap((source) =>
      [source, ...companionsOf(chart, source)].flatMap((buyer) =>
        offersOf(chart, source).flatMap(({ creature, stock, cost }) => {
          const count = Math.min(stock, affordable(chart, cost));
          return count > 0
            ? [{ type: 'recruit' as const, from: source.id, to: buyer.id, creature, count }]
            : [];
        }),
      ),
    ),
  check: (chart, { from, to, creature, count }) => {
    const [source, buyer] = [owned(chart, from), owned(chart, to)];
    if (!town.isSeen(source) && !dwelling.isSeen(source))
      return refusal('not-your-dwelling', 'You have no such town or dwelling.');
    if (!hasArmy(buyer)) return notYours('army');
    if (!areTogether(chart, source, buyer)) return refusal('not-there', 'Whoever recruits must be there.');

    const offer = offersOf(chart, source).find((offer) => offer.creature === creature);
    if (offer === undefined) return refusal('not-offered', 'That creature is not offered here.');
    if (count > offer.stock)
      return refusal('out-of-stock', `Only ${offer.stock} are left.`, { stock: offer.stock });
    if (count > affordable(chart, offer.cost)) return unaffordable(chart, times(offer.cost, count));
    return enlisted(contentOf(chart), buyer.props.army, { creature, count }) ? null : NO_ROOM;
  },
  apply: (world, action, seat) => {
    const { creature, count } = action;
    const [source, buyer] = [objectIn(world, action.from), objectIn(world, action.to)];
    const army = buyer && enlisted(contentOf(world), armyOf(world, buyer), { creature, count });
    if (!source || !army) return world;

    const paid = earn(world, seat, times(priceOf(contentOf(world), source.kind, creature), -count));
    return setArmy(withdraw(paid, action), buyer, army);
  },
});
