import type { Army, Troop } from '../../battle';
import type { Seen } from '../../map';
import type { ClassicOrder } from '../action';
import { enlisted, headcount, strengthOf } from '../army';
import { entry } from '../content/content';
import type { Resources } from '../content/settings';
import { dwelling } from '../kinds/dwelling';
import { garrison } from '../kinds/garrison';
import { hero } from '../kinds/hero';
import { type Offer, offersOf } from '../orders/recruit';
import { less, timesCovered } from './budget';
import { troopsOf } from './force';
import type { Outlook } from './outlook';
import { VITAL } from './wishes';
import { urgeFor } from './worth';

/** An order that adds a troop to an army, and how much better the army is for it. */
export interface Gain {
  readonly order: ClassicOrder;
  readonly troop: Troop;
  readonly strength: number;
}

/** How dear a troop is to its army. One that a goal asks for is never the one to go. */
const keepOf = ({ content, wishes }: Outlook, troop: Troop): number =>
  strengthOf(content, [troop]) + (wishes.needs.has(`army.${troop.creature}`) ? VITAL : 0);

/** The army with a troop in it, and the slot that had to be given up for that. `null` if it is not worth one. */
const admit = (
  outlook: Outlook,
  army: Army,
  troop: Troop,
): { army: Army; ousts?: number; strength: number } | null => {
  const { content } = outlook;
  const joined = enlisted(content, army, troop);
  if (joined) return { army: joined, strength: strengthOf(content, [troop]) };

  const keeps = army.map((old) => keepOf(outlook, old));
  const ousts = keeps.indexOf(Math.min(...keeps));
  if (keepOf(outlook, troop) <= 1.5 * Math.min(...keeps)) return null;

  const after = army.with(ousts, troop);
  return { army: after, ousts, strength: strengthOf(content, after) - strengthOf(content, army) };
};

/** What a giver could hand to a taker, best first. A hero keeps one of its weakest creatures. */
export const handovers = (outlook: Outlook, giver: Seen, taker: Seen): ReadonlyArray<Gain> => {
  if (garrison.isSeen(giver) && !giver.props.removable) return [];

  const troops = troopsOf(giver);
  const each = troops.map(({ creature }) => keepOf(outlook, { creature, count: 1 }));
  const kept = hero.isSeen(giver) ? each.indexOf(Math.min(...each)) : -1;
  const [from, to] = [giver.id, taker.id];
  let army: Army = troopsOf(taker);
  return [...troops.entries()]
    .sort(([, a], [, b]) => keepOf(outlook, b) - keepOf(outlook, a))
    .flatMap(([slot, { creature, count: all }]) => {
      const troop = { creature, count: all - Number(slot === kept) };
      const place = troop.count > 0 ? admit(outlook, army, troop) : null;
      if (place === null) return [];

      army = place.army;
      const how = place.ousts === undefined ? { count: troop.count } : { count: all, into: place.ousts };
      return [
        { order: { type: 'transfer' as const, from, to, slot, ...how }, troop, strength: place.strength },
      ];
    });
};

/** What a town or a dwelling sells. Another's dwelling is taken to have a week's growth. */
const stockOf = ({ chart, content }: Outlook, source: Seen): ReadonlyArray<Offer> =>
  offersOf(chart, source).map((offer) =>
    dwelling.isSeen(source) && source.props.stock === undefined
      ? { ...offer, stock: entry(content.creatures, offer.creature).growth }
      : offer,
  );

/** What some funds would buy at a source for a buyer, best first. What a goal asks for may use the whole purse. */
export const purchases = (
  outlook: Outlook,
  source: Seen,
  buyer: Seen,
  budget: Resources,
): ReadonlyArray<Gain> => {
  const { content } = outlook;
  const rank = ({ creature }: Offer): number => keepOf(outlook, { creature, count: 1 });
  const sold = new Set<number>();
  let [army, funds]: [Army, Resources] = [troopsOf(buyer), budget];
  return stockOf(outlook, source)
    .toSorted((a, b) => rank(b) - rank(a))
    .flatMap(({ creature, stock, cost }) => {
      // A creature and its upgrade come out of one stock.
      const { tier } = entry(content.creatures, creature);
      const means = urgeFor(outlook, `army.${creature}`, 1) > 0 ? outlook.purse : funds;
      const troop = { creature, count: Math.min(stock, timesCovered(means, cost)) };
      const place = troop.count > 0 && !sold.has(tier) ? admit(outlook, army, troop) : null;
      if (place === null) return [];

      sold.add(tier);
      [army, funds] = [place.army, less(funds, cost, troop.count)];
      const order: ClassicOrder =
        place.ousts === undefined
          ? { type: 'recruit', from: source.id, to: buyer.id, ...troop }
          : { type: 'dismiss', object: buyer.id, slot: place.ousts };
      return [{ order, troop, strength: place.strength }];
    });
};

/** Joins two troops of one creature in a full army, to free a slot. */
export const merger = ({ content }: Outlook, holder: Seen): ReadonlyArray<ClassicOrder> => {
  const army = troopsOf(holder);
  if (army.length < content.settings.armySlots || headcount(army) === 0) return [];

  return army.flatMap(({ creature, count }, slot) => {
    const into = army.findIndex((other) => other.creature === creature);
    return into < slot
      ? [{ type: 'transfer' as const, from: holder.id, to: holder.id, slot, count, into }]
      : [];
  });
};
