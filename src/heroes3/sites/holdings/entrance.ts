import { codec as c } from '../../..';
import { affordable, dwelling, offersOf, owned, ownHeroes } from '../../../classic';
import { defineKind, goOn, type Kind, type MapQuery, objectIn, repel, type Seen } from '../../../map';
import { recruitInTown } from '../../towns/town/garrison';
import { guardedDwelling } from './dwellings';

/**
 * A further entrance `of` a dwelling. A hero who steps on it visits that, and can recruit there.
 *
 * @category Kinds
 */
export const entrance: Kind<'entrance', { readonly of: string }, { readonly of: string }> = defineKind({
  name: 'entrance',
  props: { of: c.reference('object') },
  closed: dwelling.closed,
  show: ({ of }) => ({ of }),
  visit: (world, { props }, visitor) => {
    const home = objectIn(world, props.of);
    return (dwelling.is(home) && guardedDwelling.visit?.(world, home, visitor)) || goOn(world);
  },
  resume: (world, { props }, ...rest) => {
    const home = objectIn(world, props.of);
    return (dwelling.is(home) && guardedDwelling.resume?.(world, home, ...rest)) || repel(world);
  },
});

/** The seat's dwelling at whose further entrance a hero stands, as if it stood there itself. */
const enteredBy = (chart: MapQuery, buyer: Seen | undefined): Seen | undefined => {
  const door = (buyer?.at ? chart.objectsAt(buyer.at) : []).find((object) => entrance.isSeen(object));
  const home = door && owned(chart, door.props.of);
  return door && dwelling.isSeen(home) ? { ...home, at: door.at } : undefined;
};

/** `recruit`, at any of a dwelling's entrances. */
export const recruitAtEntrance: typeof recruitInTown = {
  ...recruitInTown,
  candidates: (chart) => [
    ...recruitInTown.candidates(chart),
    ...ownHeroes(chart).flatMap((buyer) => {
      const home = enteredBy(chart, buyer);
      if (home === undefined) return [];

      return offersOf(chart, home).flatMap(({ creature, stock, cost }) => {
        const count = Math.min(stock, affordable(chart, cost));
        return count > 0 ? { type: 'recruit' as const, from: home.id, to: buyer.id, creature, count } : [];
      });
    }),
  ],
  check: (chart, action) => {
    const home = enteredBy(chart, owned(chart, action.to));
    const object: MapQuery['object'] = (id) => (id === home?.id ? home : chart.object(id));
    return recruitInTown.check(home ? { ...chart, object } : chart, action);
  },
};
