import { type ByName, codec as c, type Handler, memo, type Refusal, refusal } from '../../..';
import { hero, notYours, owned, ownHeroes, type SeenHero } from '../../../classic';
import type { GameObject } from '../../../conditions';
import {
  type Component,
  defineComponent,
  defineKind,
  goOn,
  type Kind,
  type MapQuery,
  objectIn,
  objectsAt,
  objectsIn,
  on,
  type Seen,
  type World,
} from '../../../map';

/**
 * What a hero can do in a town or a shop.
 *
 * @category Trade
 */
export interface Services {
  /** Such as `market`, `merchants`, `freelancers`, `altar`, `transformer`, `university` or `hill-fort`. */
  readonly offered: ReadonlyArray<string>;
  /** The artifacts of which any hero can buy one, with their prices in gold. */
  readonly sells: ByName<number>;
  /** The artifacts of its own stock, at a merchant's prices. */
  readonly artifacts: ReadonlyArray<string>;
  /** The secondary skills that it teaches. */
  readonly skills: ReadonlyArray<string>;
}

/**
 * The component `services`. Only its `patrons` see it: a town's team, and those who have been to a shop.
 *
 * @category Trade
 */
export const services: Component<
  'services',
  'town' | 'shop',
  Services & { readonly patrons: ReadonlyArray<string> },
  Services
> = defineComponent({
  name: 'services',
  on: ['town', 'shop'],
  props: {
    offered: c.withDefault(c.list(c.text), []),
    sells: c.withDefault(c.byName(c.amount, c.reference('artifact')), {}),
    artifacts: c.withDefault(c.list(c.reference('artifact')), []),
    skills: c.withDefault(c.list(c.reference('skill')), []),
    patrons: c.withDefault(c.list(c.reference('player')), []),
  },
  show: ({ patrons, ...shown }, { seat }) => (patrons.some((patron) => patron === seat) ? shown : null),
});

/**
 * A place on the map with {@link services} for the hero who stands on it. Its `look` says which, such as `hill-fort`.
 *
 * @category Trade
 */
export const shop: Kind<'shop', { readonly look: string }, { readonly look: string }> = defineKind({
  name: 'shop',
  props: { look: c.text },
  closed: ['NW', 'N', 'NE'],
  show: ({ look }) => ({ look }),
  visit: (world, host, { owner }) => goOn(admit(world, host, owner)),
});

const admit = (world: World, host: GameObject, seat: string | null): World => {
  const { patrons = [] } = services.get(host) ?? {};
  return seat === null || patrons.includes(seat)
    ? world
    : services.update(world, host, { patrons: [...patrons, seat] });
};

/** The town or the shop that a hero or a town's garrison is in. */
export const placeIn = (world: World, id: string): GameObject | undefined => {
  const object = objectIn(world, id);
  const station = hero.is(object) ? objectIn(world, object.props.station) : undefined;
  return station ?? objectsAt(world, object?.at ?? null).find((host) => services.get(host));
};

/** A hero who starts on a shop, or is put on one, has made no visit. */
export const admitArrivals: Handler = on('turn-started', (start, { player }) =>
  objectsIn(start, { kind: hero.name, owner: 'self' }, player).reduce((world, { id }) => {
    const host = placeIn(world, id);
    return shop.is(host) ? admit(world, host, player) : world;
  }, start),
);

/** {@link placeIn}, as far as a seat knows its services. */
export const placeOf = (chart: MapQuery, object: Seen): Seen | undefined =>
  (hero.isSeen(object) ? chart.object(object.props.station ?? null) : undefined) ??
  (object.at ? chart.objectsAt(object.at) : []).find((host) => services.seen(host));

/** Whether a place is known to offer a service. */
export const offers = (place: Seen | undefined, service: string): boolean =>
  services.seen(place)?.offered.includes(service) ?? false;

/** One of the seat's heroes, and where it is. */
export type Customer = readonly [hero: Seen<SeenHero>, place: Seen];

const customersIn = memo((chart: MapQuery) =>
  ownHeroes(chart).flatMap((guest): Customer[] => {
    const place = placeOf(chart, guest);
    return place ? [[guest, place]] : [];
  }),
);

/** The seat's heroes who are in a place with some service, or with any. */
export const customersOf = (chart: MapQuery, service?: string): ReadonlyArray<Customer> =>
  customersIn(chart).filter(([, place]) => service === undefined || offers(place, service));

/** The refusal of a service that is not offered where it is asked for. */
export const notOffered = (service: string): Refusal =>
  refusal('no-service', 'That cannot be done here.', { service });

/** Checks an action of a hero, who must be the seat's own and in a place with some service, or with any. */
export const checkCustomer = (
  chart: MapQuery,
  id: string,
  service: string | undefined,
  check: (...customer: Customer) => Refusal | null,
): Refusal | null => {
  if (!hero.isSeen(owned(chart, id))) return notYours('hero');

  const customer = customersOf(chart, service).find(([guest]) => guest.id === id);
  return customer ? check(...customer) : notOffered(service ?? 'shop');
};
