import { codec as c, type Handler, named, type Refusal, refusal } from '../../..';
import { earn, entry, equip, type Resources, times, unaffordable, withoutOne } from '../../../classic';
import {
  creating,
  defineGameComponent,
  defineOrder,
  type GameComponent,
  type MapContent,
  type MapQuery,
  objectsIn,
  on,
  type Order,
  type Seen,
  type SetupContext,
  type Surroundings,
  surroundingsIn,
  type World,
} from '../../../map';
import { artifactTable, drawArtifact } from '../../content';
import { BACKPACK_FULL, hasBackpackRoom, type OnArtifact } from '../../heroes/artifacts';
import { isNewMonth } from '../../dates';
import { goodsOf, marketsAt, rateOf, worthOf } from './rates';
import { checkCustomer, customersOf, offers, placeIn, type Services, services } from './services';

const MERCHANTS = 'merchants';

/** Draws a merchant's stock. */
export const drawStock = (context: SetupContext): ReadonlyArray<string> =>
  ['treasure', 'treasure', 'treasure', 'minor', 'minor', 'minor', 'major'].flatMap(
    (rank) => drawArtifact(context, rank) ?? [],
  );

/**
 * The component `merchants`: the one stock of all towns' artifact merchants. It is shown to its `patrons`, the teams
 * that have such a town.
 *
 * @category Trade
 */
export const merchants: GameComponent<
  'merchants',
  Pick<Services, 'artifacts'> & { readonly patrons: ReadonlyArray<string> },
  Pick<Services, 'artifacts'>
> = defineGameComponent({
  name: 'merchants',
  props: {
    artifacts: c.list(c.reference('artifact')),
    patrons: c.withDefault(c.list(c.reference('player')), []),
  },
  // It draws past the deck, so that it keeps no artifact from the map.
  initial: (context, given) =>
    given.artifacts
      ? {}
      : { artifacts: drawStock({ ...context, deal: (_deck, names) => context.roll.pick(names) }) },
  show: ({ artifacts, patrons }, { seat }) => (patrons.some((name) => name === seat) ? { artifacts } : null),
});

const findPatrons = (world: World): World => {
  const towns = objectsIn(world, { kind: 'town' }).flatMap((post) => services.get(post) ?? []);
  const patrons = [...new Set(towns.flatMap((all) => (all.offered.includes(MERCHANTS) ? all.patrons : [])))];
  return patrons.join() === merchants.get(world).patrons.join()
    ? world
    : merchants.update(world, { patrons });
};

const restock = (start: World): World => {
  const [artifacts, world] = creating(start, null, drawStock);
  return merchants.update(world, { artifacts });
};

// A town has listed its services by then.
const LATE = { priority: 10 };

/** The monthly stock, and who sees it. */
export const merchantTriggers: ReadonlyArray<Handler> = [
  on('day-started', (world) => findPatrons(isNewMonth(world) ? restock(world) : world), LATE),
  on('captured', findPatrons, LATE),
  on(
    'changed',
    (world, { property }) => (property.startsWith('buildings.') ? findPatrons(world) : world),
    LATE,
  ),
];

/** A merchant takes goods at half their worth. */
const askedFor = (map: Surroundings, markets: number, artifact: string, pay: string): Resources => {
  const gold = (entry(artifactTable.of(map), artifact).cost * 100) / rateOf(map, 'artifactRates', markets);
  return { [pay]: Math.max(1, Math.round(pay === 'gold' ? gold : (2 * gold) / worthOf(map, pay))) };
};

const paidFor = (map: Surroundings, markets: number, artifact: string, get: string): Resources => {
  const hundredths = entry(artifactTable.of(map), artifact).cost * rateOf(map, 'artifactRates', markets);
  return { [get]: Math.max(1, Math.round(hundredths / (100 * worthOf(map, get)))) };
};

const stockAt = (chart: MapQuery, place: Seen): ReadonlyArray<string> =>
  (offers(place, MERCHANTS) ? merchants.seen(chart.view) : services.seen(place))?.artifacts ?? [];

/**
 * What an artifact costs the seat of a chart in a town or a shop, or `undefined` if it is not sold there for that resource.
 *
 * @category Trade
 */
export const artifactPrice = (
  chart: MapQuery,
  place: Seen,
  artifact: string,
  pay = 'gold',
): Resources | undefined => {
  const gold = named(services.seen(place)?.sells ?? {}, artifact);
  if (gold !== undefined) return pay === 'gold' ? { gold } : undefined;
  return stockAt(chart, place).includes(artifact) && worthOf(chart, pay) > 0
    ? askedFor(chart, marketsAt(chart, chart.view.seat, place), artifact, pay)
    : undefined;
};

const onArtifact = { hero: c.text, artifact: c.reference('artifact') };
const resource = c.optional(c.reference('resource'));

/** Buys a war machine, a spell book or a merchant's artifact. By default it `pay`s in gold. */
export const buyArtifact: Order<'buy-artifact', OnArtifact & { readonly pay?: string }> = defineOrder({
  type: 'buy-artifact',
  fields: { ...onArtifact, pay: resource },
  candidates: (chart) =>
    customersOf(chart).flatMap(([{ id }, place]) => {
      const order = { type: 'buy-artifact' as const, hero: id };
      return [
        ...Object.keys(services.seen(place)?.sells ?? {})
          .sort()
          .map((artifact) => ({ ...order, artifact })),
        ...[...new Set(stockAt(chart, place))].flatMap((artifact) =>
          goodsOf(chart).map((pay) => ({ ...order, artifact, pay })),
        ),
      ];
    }),
  check: (chart, { hero, artifact, pay = 'gold' }) =>
    checkCustomer(chart, hero, undefined, (buyer, place) => {
      const price = artifactPrice(chart, place, artifact, pay);
      if (price === undefined)
        return refusal('not-sold', `That is not sold here for ${pay}.`, { artifact, pay });

      const isStaple = Object.hasOwn(services.seen(place)?.sells ?? {}, artifact);
      if (isStaple && buyer.props.artifacts?.includes(artifact))
        return refusal('has-one', 'The hero has one already.', { artifact });
      if (!isStaple && !hasBackpackRoom(chart, buyer)) return BACKPACK_FULL;
      return unaffordable(chart, price);
    }),
  apply: (start, { hero, artifact, pay = 'gold' }, seat) => {
    const place = placeIn(start, hero);
    const all = services.get(place);
    if (place === undefined || all === undefined) return start;

    const [map, gold] = [surroundingsIn(start, seat), named(all.sells, artifact)];
    const price = gold === undefined ? askedFor(map, marketsAt(map, seat, place), artifact, pay) : { gold };
    const world = equip(earn(start, seat, times(price, -1)), hero, artifact, 1);
    if (gold !== undefined) return world;
    return all.offered.includes(MERCHANTS)
      ? merchants.update(world, { artifacts: withoutOne(merchants.get(world).artifacts, artifact) })
      : services.update(world, place, { artifacts: withoutOne(all.artifacts, artifact) });
  },
});

/** The refusal of an artifact that a hero cannot part with. What no victor takes, nobody else does either. */
export const checkParting = (
  holder: { readonly content: MapContent },
  carried: ReadonlyArray<string> | undefined,
  artifact: string,
): Refusal | null => {
  if (!carried?.includes(artifact))
    return refusal('no-artifact', 'The hero has no such artifact.', { artifact });
  return entry(artifactTable.of(holder), artifact).plunder
    ? null
    : refusal('not-wanted', 'Nobody takes that artifact.', { artifact });
};

/** Sells an artifact to a town's merchants. By default it `get`s gold. */
export const sellArtifact: Order<'sell-artifact', OnArtifact & { readonly get?: string }> = defineOrder({
  type: 'sell-artifact',
  fields: { ...onArtifact, get: resource },
  candidates: (chart) =>
    customersOf(chart, MERCHANTS).flatMap(([{ id, props }]) =>
      [...new Set(props.artifacts)].flatMap((artifact) =>
        goodsOf(chart).map((get) => ({ type: 'sell-artifact' as const, hero: id, artifact, get })),
      ),
    ),
  check: (chart, { hero, artifact, get = 'gold' }) =>
    checkCustomer(chart, hero, MERCHANTS, ({ props }) =>
      worthOf(chart, get) > 0
        ? checkParting(chart, props.artifacts, artifact)
        : refusal(
            'no-exchange',
            `No market gives ${get} for ${artifact}.`,
            { artifact, get },
            'no-exchange.artifact',
          ),
    ),
  apply: (world, { hero, artifact, get = 'gold' }, seat) => {
    const [place, map] = [placeIn(world, hero), surroundingsIn(world, seat)];
    return place
      ? earn(equip(world, hero, artifact, -1), seat, paidFor(map, marketsAt(map, seat, place), artifact, get))
      : world;
  },
});
