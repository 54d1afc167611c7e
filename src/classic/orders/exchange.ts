import { capped, type Refusal, refusal } from '../..';
import * as c from '../../codec';
import type { Army } from '../../battle';
import { areAllies } from '../../conditions';
import {
  armyOf,
  defineOrder,
  type MapQuery,
  objectIn,
  type Order,
  type Seen,
  type SeenArmy,
  setArmy,
} from '../../map';
import { enlisted, headcount } from '../army';
import { equip } from '../career';
import { type Content, contentOf } from '../content/content';
import { garrison } from '../kinds/garrison';
import { hero } from '../kinds/hero';
import { areTogether, companionsOf, hasArmy, NO_ROOM, notYours, owned, ownHeroes } from './presence';

type Holder = Seen<{ readonly army: SeenArmy }>;

const APART = refusal('not-together', 'Those two are not together.');
const LAST_TROOP = refusal('last-troop', 'A hero must keep at least one creature.');
const PINNED = refusal('not-removable', 'These troops may not leave their garrison.');

const tooFew = ({ count }: SeenArmy[number]): Refusal =>
  refusal('too-few', `That troop has only ${count}.`, { count });

const isPinned = (holder: Seen): boolean => garrison.isSeen(holder) && !holder.props.removable;

/** An ally's hero may be given things. Nothing can be taken from it. */
const receiver = (chart: MapQuery, giver: Seen, id: string): Holder | undefined => {
  const other = chart.object(id);
  const isFriend =
    other?.owner === giver.owner ||
    (hero.isSeen(other) && areAllies(chart.players, other.owner, giver.owner));
  return isFriend && hasArmy(other) && areTogether(chart, giver, other) ? other : undefined;
};

/**
 * What is moved between armies.
 *
 * @category Orders
 */
export interface Transfer {
  /** The giver. */
  readonly from: string;
  /** The receiver. */
  readonly to: string;
  /** The giver's slot. */
  readonly slot: number;
  /** How many. */
  readonly count: number;
  /** The receiver's slot: a free one to split into, or a troop to merge or swap with. By default, wherever it fits. */
  readonly into?: number;
}

/** The two armies after a transfer, which are one if it stays within an army. `null` if it does not fit. */
const transferred = (
  content: Content,
  giving: Army,
  taking: Army,
  move: Transfer,
): readonly [Army, Army] | null => {
  const { slot, count, into } = move;
  const isWithin = move.from === move.to;
  const troop = giving[slot];
  if (troop === undefined || (isWithin && (into ?? slot) === slot)) return null;

  const moving = { creature: troop.creature, count };
  const met = into === undefined ? undefined : taking[into];
  const isSwap = met !== undefined && met.creature !== troop.creature;
  if (isSwap && count < troop.count) return null;

  const left = giving.with(slot, isSwap ? met : { creature: troop.creature, count: troop.count - count });
  const base = isWithin ? left : taking;
  let joined: Army | null;
  if (into === undefined) joined = enlisted(content, base, moving);
  else if (met === undefined) joined = base.length < content.settings.armySlots ? [...base, moving] : null;
  else
    joined = base.with(into, isSwap ? moving : { creature: met.creature, count: capped(met.count + count) });
  return joined && [isWithin ? joined : left, joined];
};

const checkTransfer = (chart: MapQuery, move: Transfer): Refusal | null => {
  const giver = owned(chart, move.from);
  const troop = hasArmy(giver) ? giver.props.army[move.slot] : undefined;
  if (!hasArmy(giver) || troop === undefined) return notYours('troop');
  if (move.count > troop.count) return tooFew(troop);

  const taker = receiver(chart, giver, move.to);
  if (taker === undefined) return APART;
  if (taker.owner !== giver.owner && move.into !== undefined)
    return refusal('not-your-army', "An ally's slots are its own affair.");

  const armies = transferred(contentOf(chart), giver.props.army, taker.props.army, move);
  if (armies === null) return NO_ROOM;

  const isSwap =
    move.into !== undefined && (taker.props.army[move.into] ?? troop).creature !== troop.creature;
  if (giver !== taker && (isPinned(giver) || (isSwap && isPinned(taker)))) return PINNED;
  return hero.isSeen(giver) && headcount(armies[0]) === 0 ? LAST_TROOP : null;
};

/** Each of the seat's heroes with each that it is together with, both ways round. */
const pairs = (chart: MapQuery): ReadonlyArray<readonly [Holder, Holder]> =>
  ownHeroes(chart).flatMap((leader) =>
    companionsOf(chart, leader).flatMap((other): Array<readonly [Holder, Holder]> =>
      hero.isSeen(other)
        ? [[leader, other]]
        : [
            [leader, other],
            [other, leader],
          ],
    ),
  );

/**
 * Moves creatures between two armies that are together, or within one.
 *
 * @category Orders
 */
export const transfer: Order<'transfer', Transfer> = defineOrder({
  type: 'transfer',
  fields: { from: c.text, to: c.text, slot: c.amount, count: c.integer(1), into: c.optional(c.amount) },
  candidates: (chart) =>
    pairs(chart).flatMap(([giver, taker]) =>
      giver.props.army.flatMap((troop, slot) => {
        const count = Math.min(troop.count, headcount(giver.props.army) - Number(hero.isSeen(giver)));
        return count > 0 ? [{ type: 'transfer' as const, from: giver.id, to: taker.id, slot, count }] : [];
      }),
    ),
  check: checkTransfer,
  apply: (world, move) => {
    const [giver, taker] = [objectIn(world, move.from), objectIn(world, move.to)];
    const armies =
      giver && taker && transferred(contentOf(world), armyOf(world, giver), armyOf(world, taker), move);
    return armies ? setArmy(setArmy(world, giver, armies[0]), taker, armies[1]) : world;
  },
});

/**
 * Hands an artifact from one hero to another.
 *
 * @category Orders
 */
export const handOver: Order<
  'hand-over',
  { readonly from: string; readonly to: string; readonly artifact: string }
> = defineOrder({
  type: 'hand-over',
  fields: { from: c.text, to: c.text, artifact: c.text },
  candidates: (chart) =>
    pairs(chart).flatMap(([giver, taker]) =>
      [...new Set(hero.isSeen(giver) ? giver.props.artifacts : [])].map((artifact) => ({
        type: 'hand-over' as const,
        from: giver.id,
        to: taker.id,
        artifact,
      })),
    ),
  check: (chart, { from, to, artifact }) => {
    const giver = owned(chart, from);
    if (!hero.isSeen(giver)) return notYours('hero');
    if (!giver.props.artifacts?.includes(artifact)) return notYours('artifact');
    return from !== to && hero.isSeen(receiver(chart, giver, to)) ? null : APART;
  },
  apply: (world, { from, to, artifact }) => equip(equip(world, from, artifact, -1), to, artifact, 1),
});

/** Sends a troop home, to free its slot, or only `count` of it. */
export const dismiss: Order<
  'dismiss',
  { readonly object: string; readonly slot: number; readonly count?: number }
> = defineOrder({
  type: 'dismiss',
  fields: { object: c.text, slot: c.amount, count: c.optional(c.integer(1)) },
  candidates: (chart) =>
    chart
      .select({ owner: 'self' })
      .filter(hasArmy)
      .flatMap(({ id, props }) =>
        props.army.map((_, slot) => ({ type: 'dismiss' as const, object: id, slot })),
      ),
  check: (chart, { object, slot, count }) => {
    const holder = owned(chart, object);
    const troop = hasArmy(holder) ? holder.props.army[slot] : undefined;
    if (!hasArmy(holder) || troop === undefined) return notYours('troop');
    if (isPinned(holder)) return PINNED;
    if ((count ?? 0) > troop.count) return tooFew(troop);
    return hero.isSeen(holder) && headcount(holder.props.army) === (count ?? troop.count) ? LAST_TROOP : null;
  },
  apply: (world, { object, slot, count }) => {
    const holder = objectIn(world, object);
    if (holder === undefined) return world;

    const army = armyOf(world, holder).map((troop, at) =>
      at === slot ? { ...troop, count: troop.count - (count ?? troop.count) } : troop,
    );
    return setArmy(world, holder, army);
  },
});
