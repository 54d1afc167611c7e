import { codec as c, refusal } from '../..';
import type { Troop } from '../../battle';
import {
  addResources,
  contentOf,
  earn,
  entry,
  hero,
  notYours,
  owned,
  ownHeroes,
  type Resources,
  times,
  unaffordable,
} from '../../classic';
import { defineOrder, type MapContent, objectIn, type Order, setArmy } from '../../map';
import { heroTable } from '../content';
import { career } from './career';

/** What a named hero can turn a troop into, and the price of that. */
const conversionOf = (
  holder: { readonly content: MapContent },
  identity: string | undefined,
  troop: Troop | undefined,
): { readonly troop: Troop; readonly cost: Resources } | undefined => {
  const converts =
    identity === undefined ? undefined : entry(heroTable.of(holder), identity).specialty.converts;
  if (!troop || !converts?.from.includes(troop.creature)) return undefined;

  const priceOf = (creature: string): Resources => entry(contentOf(holder).creatures, creature).cost;
  const difference = addResources(priceOf(converts.to), times(priceOf(troop.creature), -1));
  const each = Object.fromEntries(Object.entries(difference).filter(([, amount]) => amount > 0));
  return { troop: { creature: converts.to, count: troop.count }, cost: times(each, troop.count) };
};

/** Turns a whole troop into the creature of its hero's specialty, anywhere on the map. */
export const convert: Order<'convert', { readonly hero: string; readonly slot: number }> = defineOrder({
  type: 'convert',
  fields: { hero: c.text, slot: c.amount },
  candidates: (chart) =>
    ownHeroes(chart).flatMap((leader) =>
      leader.props.army.flatMap((troop, slot) =>
        conversionOf(chart, career.seen(leader)?.identity, troop)
          ? [{ type: 'convert' as const, hero: leader.id, slot }]
          : [],
      ),
    ),
  check: (chart, action) => {
    const leader = owned(chart, action.hero);
    if (!hero.isSeen(leader)) return notYours('hero');

    const conversion = conversionOf(chart, career.seen(leader)?.identity, leader.props.army[action.slot]);
    return conversion
      ? unaffordable(chart, conversion.cost)
      : refusal('cannot-convert', 'This hero cannot turn that troop into another.');
  },
  apply: (world, action, seat) => {
    const leader = objectIn(world, action.hero);
    if (!hero.is(leader)) return world;

    const { army } = leader.props;
    const conversion = conversionOf(world, career.get(leader)?.identity, army[action.slot]);
    return conversion
      ? setArmy(
          earn(world, seat, times(conversion.cost, -1)),
          leader,
          army.with(action.slot, conversion.troop),
        )
      : world;
  },
});
