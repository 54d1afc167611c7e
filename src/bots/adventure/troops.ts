import type { Army, Troop } from '../../battle';
import type { Seen } from '../../map';
import type { ClassicOrder } from '../../classic/action';
import { enlisted, strengthOf } from '../../classic/army';
import { entry } from '../../classic/content/content';
import type { Resources } from '../../classic/content/settings';
import { dwelling } from '../../classic/kinds/dwelling';
import { garrison } from '../../classic/kinds/garrison';
import { hero } from '../../classic/kinds/hero';
import { town } from '../../classic/kinds/town';
import { hasArmy } from '../../classic/orders/presence';
import { type Offer, offersOf } from '../../classic/orders/recruit';
import { promotion } from '../../classic/orders/upgrade';
import { less, timesCovered } from './budget';
import { troopsOf } from './force';
import type { Outlook } from './outlook';
import { VITAL } from './wishes';
import { urgeFor } from './worth';

/** An order that brings a troop to an army, and the strength that the army gains by it. */
export interface Gain {
  readonly order: ClassicOrder;
  readonly troop: Troop;
  readonly strength: number;
}

/** An army that has taken a troop in, and the slot whose troop had to go for it. */
interface Admission {
  readonly army: Army;
  readonly strength: number;
  readonly ousts?: number;
}

/** How dear a troop is to its army. One that a goal asks for is never the one to go. */
const keepOf = ({ content, wishes }: Outlook, troop: Troop): number =>
  strengthOf(content, [troop]) + (wishes.needs.has(`army.${troop.creature}`) ? VITAL : 0);

const indexOfLeast = (numbers: ReadonlyArray<number>): number => numbers.indexOf(Math.min(...numbers));

/** Finds a troop a place in an army. `null` if the army is full and the troop not clearly better than its weakest. */
const admit = (outlook: Outlook, army: Army, troop: Troop): Admission | null => {
  const { content } = outlook;
  if (troop.count === 0) return null;

  const joined = enlisted(content, army, troop);
  if (joined) return { army: joined, strength: strengthOf(content, [troop]) };

  const keeps = army.map((old) => keepOf(outlook, old));
  if (keepOf(outlook, troop) <= 1.5 * Math.min(...keeps)) return null;

  const ousts = indexOfLeast(keeps);
  const after = army.with(ousts, troop);
  return { army: after, ousts, strength: strengthOf(content, after) - strengthOf(content, army) };
};

/** What a giver could hand to a taker, best first. A hero keeps one of its weakest creatures. */
export const handovers = (outlook: Outlook, giver: Seen, taker: Seen): ReadonlyArray<Gain> => {
  if (!hasArmy(giver) || (garrison.isSeen(giver) && !giver.props.removable)) return [];

  const troops = troopsOf(giver);
  const each = troops.map(({ creature }) => keepOf(outlook, { creature, count: 1 }));
  const kept = hero.isSeen(giver) ? indexOfLeast(each) : -1;
  let army: Army = troopsOf(taker);
  return [...troops.entries()]
    .sort(([, a], [, b]) => keepOf(outlook, b) - keepOf(outlook, a))
    .flatMap(([slot, { creature, count }]): Gain[] => {
      const troop = { creature, count: count - Number(slot === kept) };
      const place = admit(outlook, army, troop);
      if (place === null) return [];

      army = place.army;
      const how = place.ousts === undefined ? { count: troop.count } : { count, into: place.ousts };
      const order = { type: 'transfer', from: giver.id, to: taker.id, slot, ...how } as const;
      return [{ order, troop, strength: place.strength }];
    });
};

/** What a town or a dwelling sells. Another's dwelling is taken to have a week's growth. */
const stockOf = ({ chart, content }: Outlook, source: Seen): ReadonlyArray<Offer> =>
  offersOf(chart, source).map((offer) =>
    dwelling.isSeen(source) && source.props.stock === undefined
      ? { ...offer, stock: entry(content.creatures, offer.creature).growth }
      : offer,
  );

/** What a goal asks for may use the whole purse. */
const meansFor = (outlook: Outlook, creature: string, funds: Resources): Resources =>
  urgeFor(outlook, `army.${creature}`, 1) > 0 ? outlook.purse : funds;

/** What some funds would buy at a source for a buyer, best first. To make room, the order is a dismissal. */
export const purchases = (
  outlook: Outlook,
  source: Seen,
  buyer: Seen,
  budget: Resources,
): ReadonlyArray<Gain> => {
  const rank = ({ creature }: Offer): number => keepOf(outlook, { creature, count: 1 });
  const soldTiers = new Set<number>();
  let [army, funds]: [Army, Resources] = [troopsOf(buyer), budget];
  return stockOf(outlook, source)
    .toSorted((a, b) => rank(b) - rank(a))
    .flatMap(({ creature, stock, cost }): Gain[] => {
      // In a town, a creature and its upgrade come out of one stock.
      const { tier } = entry(outlook.content.creatures, creature);
      const troop = {
        creature,
        count: Math.min(stock, timesCovered(meansFor(outlook, creature, funds), cost)),
      };
      const place = town.isSeen(source) && soldTiers.has(tier) ? null : admit(outlook, army, troop);
      if (place === null) return [];

      soldTiers.add(tier);
      [army, funds] = [place.army, less(funds, cost, troop.count)];
      const order: ClassicOrder =
        place.ousts === undefined
          ? { type: 'recruit', from: source.id, to: buyer.id, ...troop }
          : { type: 'dismiss', object: buyer.id, slot: place.ousts };
      return [{ order, troop, strength: place.strength }];
    });
};

/** The troops of a holder that a town would upgrade, each within some funds. */
export const upgrades = (
  outlook: Outlook,
  post: Seen,
  holder: Seen,
  funds: Resources,
): ReadonlyArray<Gain> => {
  const { content, wishes } = outlook;
  if (!town.isSeen(post)) return [];

  return troopsOf(holder).flatMap(({ creature, count }, slot): Gain[] => {
    const offer = promotion(content, { buildings: [], ...post.props }, creature);
    if (!offer || wishes.needs.has(`army.${creature}`)) return [];
    if (timesCovered(meansFor(outlook, offer.to, funds), offer.cost) < count) return [];

    const troop = { creature: offer.to, count };
    const strength = strengthOf(content, [troop]) - strengthOf(content, [{ creature, count }]);
    return [{ order: { type: 'upgrade', object: holder.id, slot }, troop, strength }];
  });
};

/** Joins troops of one creature in a full army, to free a slot. */
export const mergers = ({ content }: Outlook, holder: Seen): ReadonlyArray<ClassicOrder> => {
  const army = troopsOf(holder);
  if (army.length < content.settings.armySlots) return [];

  return army.flatMap(({ creature, count }, slot): ClassicOrder[] => {
    const into = army.findIndex((other) => other.creature === creature);
    return into < slot ? [{ type: 'transfer', from: holder.id, to: holder.id, slot, count, into }] : [];
  });
};

/** All that a hero could take, upgrade and buy at a place of the seat's, in that order. */
export const gainsAt = (
  outlook: Outlook,
  post: Seen,
  leader: Seen,
  funds: Resources,
): ReadonlyArray<Gain> => [
  ...handovers(outlook, post, leader),
  ...upgrades(outlook, post, leader, funds),
  ...purchases(outlook, post, leader, funds),
];
