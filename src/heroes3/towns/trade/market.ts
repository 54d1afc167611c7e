import { codec as c, LIMITS, named, refusal } from '../../..';
import { addResources, earn, unaffordable, wealthOf } from '../../../classic';
import { areAllies } from '../../../conditions';
import {
  defineEvent,
  defineOrder,
  type EventType,
  type MapQuery,
  type Order,
  type Surroundings,
  surroundingsIn,
} from '../../../map';
import { goodsOf, type Lot, lotOf, marketSettings, marketsOf, rateOf, worthOf } from './rates';
import { offers } from './services';

const NO_MARKET = refusal('no-market', 'You have no marketplace, and no hero at a trading post.');

/** A hero at a trading post gets its rates, where they are better than those of the player's own towns. */
const bestMarkets = (map: Surroundings, seat: string | null): number => {
  const isAtPost = (seat === null ? [] : map.holdings(seat, ['hero'])).some(
    ({ at }) => at && map.objectsAt(at).some((place) => offers(place, 'market')),
  );
  return Math.max(marketsOf(map, seat), isAtPost ? marketSettings.of(map).shopMarkets : 0);
};

const lotAt = (map: Surroundings, markets: number, give: string, get: string): Lot | undefined => {
  const [given, wanted] = [worthOf(map, give), worthOf(map, get)];
  return markets > 0 && give !== get && given > 0 && wanted > 0
    ? lotOf(given, wanted, rateOf(map, 'resourceRates', markets))
    : undefined;
};

/**
 * The smallest exchange of one resource for another that the seat of a chart can make now, if it can trade them.
 *
 * @example
 * ```ts
 * exchangeRate(chart, 'gold', 'wood'); // { give: 2500, get: 1 }
 * ```
 * @category Trade
 */
export const exchangeRate = (chart: MapQuery, give: string, get: string): Lot | undefined =>
  lotAt(chart, bestMarkets(chart, chart.view.seat), give, get);

const resource = c.reference('resource');
const count = c.integer(1, LIMITS.amount);

/** Makes the exchange of {@link exchangeRate}, so many times over. One lot and the most are listed. */
export const trade: Order<'trade', { readonly give: string; readonly get: string; readonly lots: number }> =
  defineOrder({
    type: 'trade',
    fields: { give: resource, get: resource, lots: count },
    candidates: (chart) => {
      const markets = bestMarkets(chart, chart.view.seat);
      const goods = markets > 0 ? goodsOf(chart) : [];
      return goods.flatMap((give) =>
        goods.flatMap((get) => {
          const price = lotAt(chart, markets, give, get)?.give ?? Infinity;
          const most = Math.floor((named(wealthOf(chart), give) ?? 0) / price);
          return [...new Set([Math.min(1, most), most])]
            .filter((lots) => lots > 0)
            .map((lots) => ({ type: 'trade' as const, give, get, lots }));
        }),
      );
    },
    check: (chart, { give, get, lots }) => {
      const markets = bestMarkets(chart, chart.view.seat);
      if (markets === 0) return NO_MARKET;

      const lot = lotAt(chart, markets, give, get);
      return lot
        ? unaffordable(chart, { [give]: lot.give * lots })
        : refusal('no-exchange', `No market gives ${get} for ${give}.`, { give, get });
    },
    apply: (world, { give, get, lots }, seat) => {
      const map = surroundingsIn(world, seat);
      const lot = lotAt(map, bestMarkets(map, seat), give, get);
      return lot
        ? earn(world, seat, addResources({ [give]: -lot.give * lots }, { [get]: lot.get * lots }))
        : world;
    },
  });

interface Sending {
  readonly to: string;
  readonly resource: string;
  readonly amount: number;
}

const sending = { to: c.reference('player'), resource, amount: count };

/** Tells two players that one has sent the other something. */
export const sent: EventType<'sent', Sending & { readonly from: string }> = defineEvent({
  type: 'sent',
  fields: { from: c.reference('player'), ...sending },
  visibleTo: ({ from, to }) => [from, to],
});

/** Sends a resource to any player who is still in the game. Only gifts to allies are listed, of half of a stock. */
export const send: Order<'send', Sending> = defineOrder({
  type: 'send',
  fields: sending,
  candidates: (chart) =>
    chart.players
      .filter(({ name }) => areAllies(chart.players, name, chart.view.seat))
      .flatMap(({ name: to }) =>
        Object.entries(wealthOf(chart))
          .filter(([, stock]) => stock > 0)
          .map(([name, stock]) => ({
            type: 'send' as const,
            to,
            resource: name,
            amount: Math.ceil(stock / 2),
          })),
      ),
  check: (chart, { to, resource: name, amount }) => {
    if (bestMarkets(chart, chart.view.seat) === 0) return NO_MARKET;
    if (to === chart.view.seat || chart.object(to) === undefined)
      return refusal('no-recipient', 'A gift must go to another player who is still in the game.', { to });
    return unaffordable(chart, { [name]: amount });
  },
  apply: (start, { to, resource: name, amount }, from) => {
    const world = earn(earn(start, from, { [name]: -amount }), to, { [name]: amount });
    return sent.emit(world, { from, to, resource: name, amount });
  },
});
