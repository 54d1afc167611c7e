import { codec as c, type Handler, named, type Refusal, refusal } from '../../..';
import type { Army } from '../../../battle';
import {
  contentOf,
  earn,
  entry,
  hasArmy,
  notYours,
  owned,
  ownHeroes,
  ownTowns,
  promotionHook,
} from '../../../classic';
import {
  armyOf,
  defineOrder,
  type MapContent,
  objectIn,
  type Order,
  setArmy,
  type Surroundings,
  surroundingsIn,
  type World,
} from '../../../map';
import { upgradeOf } from '../../content/factions';
import { goodsOf, type Lot, lotOf, marketsAt, rateOf, worthOf } from './rates';
import { checkCustomer, customersOf, notOffered, offers, placeIn, placeOf } from './services';
import { serviceSettings } from './settings';

/** How many of a troop a hero can part with. It keeps its last creature. */
export const spareIn = (army: Army, slot: number): number =>
  (army[slot]?.count ?? 0) - Number(army.length === 1);

/** The refusal of more creatures than a hero can part with. */
export const checkSpare = (army: Army, slot: number, count: number): Refusal | null => {
  if (army[slot] === undefined) return notYours('troop');

  const spare = spareIn(army, slot);
  return count > spare
    ? refusal('too-few', `The hero can spare only ${spare} of them.`, { spare }, 'too-few.spare')
    : null;
};

/** Takes some creatures out of a slot of an army. */
export const partWith = (world: World, id: string, slot: number, count: number): World => {
  const holder = objectIn(world, id);
  if (holder === undefined) return world;

  const army = armyOf(world, holder);
  return setArmy(
    world,
    holder,
    army.map((troop, at) => (at === slot ? { ...troop, count: troop.count - count } : troop)),
  );
};

/**
 * The smallest sale of a creature for a resource that a player can make at a freelancer's guild.
 *
 * @category Trade
 */
export const creatureRate = (
  map: Surroundings,
  seat: string | null,
  place: { readonly kind: string },
  creature: string,
  get: string,
): Lot | undefined => {
  const [price = 0, wanted] = [
    named(entry(contentOf(map).creatures, creature).cost, 'gold'),
    worthOf(map, get),
  ];
  return price > 0 && wanted > 0
    ? lotOf(price, wanted, rateOf(map, 'creatureRates', marketsAt(map, seat, place)))
    : undefined;
};

/** Makes the sale of {@link creatureRate}, so many times over. The most are listed. */
export const sellCreatures: Order<
  'sell-creatures',
  { readonly hero: string; readonly slot: number; readonly get: string; readonly lots: number }
> = defineOrder({
  type: 'sell-creatures',
  fields: { hero: c.text, slot: c.amount, get: c.reference('resource'), lots: c.integer(1) },
  candidates: (chart) =>
    customersOf(chart, 'freelancers').flatMap(([{ id, owner, props }, place]) =>
      props.army.flatMap(({ creature }, slot) =>
        goodsOf(chart).flatMap((get) => {
          const size = creatureRate(chart, owner, place, creature, get)?.give ?? Infinity;
          const lots = Math.floor(spareIn(props.army, slot) / size);
          return lots > 0 ? [{ type: 'sell-creatures' as const, hero: id, slot, get, lots }] : [];
        }),
      ),
    ),
  check: (chart, { hero, slot, get, lots }) =>
    checkCustomer(chart, hero, 'freelancers', ({ owner, props: { army } }, place) => {
      const give = army[slot]?.creature;
      if (give === undefined) return notYours('troop');

      const lot = creatureRate(chart, owner, place, give, get);
      return lot
        ? checkSpare(army, slot, lot.give * lots)
        : refusal(
            'no-exchange',
            `No market gives ${get} for ${give}.`,
            { creature: give, get },
            'no-exchange.creature',
          );
    }),
  apply: (world, { hero, slot, get, lots }, seat) => {
    const [seller, place] = [objectIn(world, hero), placeIn(world, hero)];
    const troop = seller && armyOf(world, seller)[slot];
    const lot = troop && place && creatureRate(surroundingsIn(world, seat), seat, place, troop.creature, get);
    return lot ? earn(partWith(world, hero, slot, lot.give * lots), seat, { [get]: lot.get * lots }) : world;
  },
});

const remainsOf = (holder: { readonly content: MapContent }, creature: string): string => {
  const { remains, otherRemains } = serviceSettings.of(holder);
  return named(otherRemains, creature) ?? remains;
};

/** Turns a troop of a town with a transformer, or of a hero who is in it, into as many undead. */
export const transform: Order<'transform', { readonly object: string; readonly slot: number }> = defineOrder({
  type: 'transform',
  fields: { object: c.text, slot: c.amount },
  candidates: (chart) =>
    [...ownTowns(chart), ...ownHeroes(chart)]
      .filter((holder) => offers(placeOf(chart, holder), 'transformer'))
      .flatMap(({ id, props }) =>
        props.army.map((_, slot) => ({ type: 'transform' as const, object: id, slot })),
      ),
  check: (chart, { object, slot }) => {
    const holder = owned(chart, object);
    const creature = hasArmy(holder) ? holder.props.army[slot]?.creature : undefined;
    if (holder === undefined || creature === undefined) return notYours('troop');
    if (!offers(placeOf(chart, holder), 'transformer')) return notOffered('transformer');
    return remainsOf(chart, creature) === creature
      ? refusal('no-change', 'That troop would stay as it is.', { creature })
      : null;
  },
  apply: (world, { object, slot }) => {
    const holder = objectIn(world, object);
    if (holder === undefined) return world;

    const army = armyOf(world, holder).map((troop, at) =>
      at === slot ? { ...troop, creature: remainsOf(world, troop.creature) } : troop,
    );
    return setArmy(world, holder, army);
  },
});

/** At a hill fort `upgrade` works for any faction's creature, for a share of the difference in price. */
export const hillFort: Handler = promotionHook.handle((usual, { map, holder, creature }) => {
  if (!holder.at || !map.objectsAt(holder.at).some((place) => offers(place, 'hill-fort'))) return usual;

  const { creatures, factions } = contentOf(map);
  const to = upgradeOf(factions, creature);
  if (to === undefined) return usual;

  const { tier, cost: paid } = entry(creatures, creature);
  const share = serviceSettings.of(map).hillFort[tier - 1] ?? 100;
  const prices = Object.entries(entry(creatures, to).cost).map(([name, price]): [string, number] => [
    name,
    Math.floor((Math.max(0, price - (named(paid, name) ?? 0)) * share) / 100),
  ]);
  return { to, cost: Object.fromEntries(prices) };
});
