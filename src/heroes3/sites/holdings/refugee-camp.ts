import { codec as c, refusal } from '../../..';
import {
  affordable,
  contentOf,
  earn,
  entry,
  hero,
  notYours,
  owned,
  ownHeroes,
  times,
  unaffordable,
} from '../../../classic';
import {
  creating,
  defineKind,
  defineOrder,
  definePreset,
  give,
  goOn,
  type Kind,
  type MapQuery,
  objectIn,
  objectsAt,
  type Order,
  type Seen,
  type SetupContext,
  update,
} from '../../../map';
import { drawCreature } from '../monsters/temper';

/**
 * A refugee camp. Only a team that has been there this week sees its creature and its stock.
 *
 * @category Kinds
 */
export interface RefugeeCampProps {
  /** This week's creature. */
  readonly creature: string;
  /** How many are left. */
  readonly stock: number;
  /** The players who have been there this week. */
  readonly knownTo: ReadonlyArray<string>;
}

type SeenCamp = Partial<Omit<RefugeeCampProps, 'knownTo'>>;

const arrivals = (context: SetupContext): RefugeeCampProps | undefined => {
  const creature = drawCreature(context);
  if (creature === undefined) return undefined;
  return { creature, stock: entry(contentOf(context).creatures, creature).growth, knownTo: [] };
};

/** Sells another creature each week to whoever stands on it. */
export const refugeeCamp: Kind<'refugee-camp', RefugeeCampProps, SeenCamp> = defineKind({
  name: 'refugee-camp',
  props: { creature: c.reference('creature'), stock: c.amount, knownTo: c.list(c.reference('player')) },
  closed: ['NW', 'N', 'NE'],
  show: ({ creature, stock, knownTo }, { isAlly }): SeenCamp =>
    knownTo.some(isAlly) ? { creature, stock } : {},
  visit: (world, host, { owner }) => {
    const { knownTo } = host.props;
    return goOn(
      owner === null || knownTo.includes(owner)
        ? world
        : update(world, host, { knownTo: [...knownTo, owner] }),
    );
  },
  newWeek: (start, camp) => {
    const [drawn, world] = creating(start, null, arrivals);
    const knownTo = objectsAt(world, camp.at).flatMap((guest) => (hero.is(guest) && guest.owner) || []);
    return update(world, camp, { ...drawn, knownTo });
  },
});

/** A camp is written with no keys. */
export const writtenCamp = definePreset({
  name: 'refugee-camp',
  props: {},
  build: (_written, context) => {
    const props = arrivals(context);
    return props && refugeeCamp.make(props);
  },
});

const campUnder = (chart: MapQuery, { at }: Seen): SeenCamp =>
  (at ? chart.objectsAt(at) : []).find((object) => refugeeCamp.isSeen(object))?.props ?? {};

/** Buys creatures for a hero who stands on a camp. */
export const hireRefugees: Order<'hire-refugees', { readonly hero: string; readonly count: number }> =
  defineOrder({
    type: 'hire-refugees',
    fields: { hero: c.text, count: c.integer(1) },
    candidates: (chart) =>
      ownHeroes(chart).flatMap((buyer) => {
        const { creature, stock = 0 } = campUnder(chart, buyer);
        if (creature === undefined) return [];

        const count = Math.min(stock, affordable(chart, entry(contentOf(chart).creatures, creature).cost));
        return count > 0 ? [{ type: 'hire-refugees' as const, hero: buyer.id, count }] : [];
      }),
    check: (chart, { hero: id, count }) => {
      const buyer = owned(chart, id);
      if (!hero.isSeen(buyer)) return notYours('hero');

      const { creature, stock = 0 } = campUnder(chart, buyer);
      if (creature === undefined)
        return refusal('not-there', 'The hero is not in a refugee camp.', {}, 'not-there.refugee-camp');
      if (count > stock) return refusal('out-of-stock', `Only ${stock} are left.`, { stock });

      const { creatures, settings } = contentOf(chart);
      const { army } = buyer.props;
      if (army.length >= settings.armySlots && !army.some((troop) => troop.creature === creature))
        return refusal('army-full', 'That army has no free slot.');
      return unaffordable(chart, times(entry(creatures, creature).cost, count));
    },
    apply: (world, { hero: id, count }, player) => {
      const camp = objectsAt(world, objectIn(world, id)?.at ?? null).find((object) => refugeeCamp.is(object));
      if (camp === undefined) return world;

      const { creature, stock } = camp.props;
      const paid = earn(world, player, times(entry(contentOf(world).creatures, creature).cost, -count));
      const sold = update<RefugeeCampProps>(paid, camp, { stock: stock - count });
      return give(sold, [{ type: 'creatures', creature, count }], { player, object: id });
    },
  });
