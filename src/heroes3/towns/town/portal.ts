import { codec as c, refusal } from '../../..';
import {
  affordable,
  areTogether,
  companionsOf,
  contentOf,
  dwelling,
  earn,
  enlisted,
  entry,
  hasArmy,
  NO_ROOM,
  notYours,
  owned,
  ownTowns,
  times,
  town,
  unaffordable,
} from '../../../classic';
import { armyOf, defineOrder, draw, objectIn, objectsIn, type Order, setArmy } from '../../../map';
import { standingIn } from '../buildings/table';
import { checkGarrisoned } from './garrison';
import { keep } from './keep';
import type { TownStep } from './towns';

/** Draws the week's creature of a Portal of Summoning, once its owner has a dwelling on the map. */
export const openPortal: TownStep = (start, post) => {
  const { owner, props } = post;
  if (owner === null || keep.get(post)?.portal || !standingIn(start, props).some(({ summons }) => summons))
    return start;

  const creatures = objectsIn(start, { kind: dwelling.name, owner: 'self' }, owner).flatMap((home) =>
    dwelling.is(home) ? home.props.creatures : [],
  );
  if (creatures.length === 0) return start;

  const [creature, world] = draw(start, (roll) => roll.pick(creatures));
  return creature === undefined
    ? world
    : keep.update(world, post, {
        portal: { creature, count: entry(contentOf(world).creatures, creature).growth },
      });
};

/** Ends last week's offer. */
export const closePortal: TownStep = (world, post) =>
  keep.get(post)?.portal ? keep.update(world, post, { portal: undefined }) : world;

/** Recruits from a town's Portal of Summoning, `to` a hero who is there or the town itself. */
export const summon: Order<'summon', { readonly town: string; readonly to: string; readonly count: number }> =
  defineOrder({
    type: 'summon',
    fields: { town: c.text, to: c.text, count: c.integer(1) },
    candidates: (chart) =>
      ownTowns(chart).flatMap((post) => {
        const offer = keep.seen(post)?.portal;
        const count = offer
          ? Math.min(offer.count, affordable(chart, entry(contentOf(chart).creatures, offer.creature).cost))
          : 0;
        return (count > 0 ? [post, ...companionsOf(chart, post)] : []).map(({ id }) => ({
          type: 'summon' as const,
          town: post.id,
          to: id,
          count,
        }));
      }),
    check: (chart, { town: id, to, count }) => {
      const [post, buyer] = [owned(chart, id), owned(chart, to)];
      if (!town.isSeen(post)) return notYours('town');
      if (!hasArmy(buyer)) return notYours('army');
      if (!areTogether(chart, post, buyer)) return refusal('not-there', 'Whoever recruits must be there.');

      const offer = keep.seen(post)?.portal;
      if (offer === undefined) return refusal('not-offered', 'Nothing can be summoned here.');
      if (count > offer.count)
        return refusal('out-of-stock', `Only ${offer.count} are left.`, { stock: offer.count });

      const content = contentOf(chart);
      return (
        checkGarrisoned(chart, to) ??
        unaffordable(chart, times(entry(content.creatures, offer.creature).cost, count)) ??
        (enlisted(content, buyer.props.army, offer) ? null : NO_ROOM)
      );
    },
    apply: (world, { town: id, to, count }, seat) => {
      const [offer, buyer] = [keep.get(objectIn(world, id))?.portal, objectIn(world, to)];
      const army = offer && buyer && enlisted(contentOf(world), armyOf(world, buyer), { ...offer, count });
      if (!army) return world;

      const paid = earn(world, seat, times(entry(contentOf(world).creatures, offer.creature).cost, -count));
      return setArmy(
        keep.update(paid, { id }, { portal: { ...offer, count: offer.count - count } }),
        buyer,
        army,
      );
    },
  });
