import { codec as c, type Refusal, refusal } from '../..';
import {
  contentOf,
  earn,
  guestOf,
  hero,
  notYours,
  owned,
  ownHeroes,
  roomForHero,
  times,
  town,
  unaffordable,
} from '../../classic';
import { areAllies, type Condition } from '../../conditions';
import {
  defineKind,
  defineOrder,
  erase,
  isRefusal,
  type Kind,
  type MapQuery,
  objectIn,
  type Order,
  repel,
  type Seen,
  setMovement,
  type World,
} from '../../map';
import { spawnHero } from './spawn';
import { hasTavern, tokenArmy } from './tavern-events';
import { drawOffer, type Offers, offers, offersOf, setOffers } from './tavern-pool';
import { veteranOf } from './veterans';

/**
 * A tavern on the map. A player with a hero one step away can `hire` there, and the new hero stands on its cell.
 *
 * @category Kinds
 */
export const tavern: Kind<'tavern', object, Record<string, never>> = defineKind({
  name: 'tavern',
  props: {},
  closed: ['NW', 'N', 'NE'],
  passage: () => 'beside',
  visit: (world) => repel(world),
});

const shownOffers = (chart: MapQuery): Offers =>
  offers.seen(chart.object(chart.view.seat)) ?? { heroes: [], alliedTowns: [] };

const isAtDoor = (chart: MapQuery, { at }: Seen): boolean =>
  at !== null &&
  ownHeroes(chart).some((guest) => guest.at !== null && !isRefusal(chart.stride(guest, guest.at, at)));

const checkPlace = (chart: MapQuery, id: string): Refusal | null => {
  const place = chart.object(id);
  if (tavern.isSeen(place)) {
    if (!isAtDoor(chart, place))
      return refusal('not-at-tavern', 'None of your heroes stands beside that tavern.');
  } else {
    if (!town.isSeen(place) || !areAllies(chart.players, place.owner, chart.view.seat))
      return notYours('town');
    if (!hasTavern(chart, place.props.buildings) && !shownOffers(chart).alliedTowns.includes(id))
      return refusal('no-tavern', 'Heroes are hired in a tavern.');
  }
  return guestOf(chart, place) ? refusal('town-occupied', 'Another hero stands there.') : null;
};

/** The hired hero's place goes to another at once, who brings one creature. */
const replace = (start: World, seat: string, place: number): World => {
  const others = offersOf(start, seat).toSpliced(place, 1);
  const [drawn, world] = drawOffer(setOffers(start, seat, others), seat, false);
  return drawn
    ? setOffers(world, seat, others.toSpliced(place, 0, { ...drawn, army: tokenArmy(world, drawn.identity) }))
    : world;
};

/** Hires one of the player's offers, by default the first. `town` is its team's town, or a tavern on the map. */
export const hire: Order<'hire', { readonly town: string; readonly offer?: number }> = defineOrder({
  type: 'hire',
  fields: { town: c.text, offer: c.optional(c.amount) },
  candidates: (chart) =>
    [...chart.select({ kind: town.name, owner: 'team' }), ...chart.select({ kind: tavern.name })].flatMap(
      ({ id }) => shownOffers(chart).heroes.map((_, offer) => ({ type: 'hire' as const, town: id, offer })),
    ),
  check: (chart, { town: id, offer = 0 }) =>
    checkPlace(chart, id) ??
    (offer < shownOffers(chart).heroes.length ? null : refusal('no-offer', 'No such hero is on offer.')) ??
    roomForHero(chart) ??
    unaffordable(chart, contentOf(chart).settings.heroCost),
  apply: (start, { town: place, offer = 0 }, seat) => {
    const [at, hired] = [objectIn(start, place)?.at, offersOf(start, seat)[offer]];
    if (!at || !hired) return start;

    const [id, world] = spawnHero(
      earn(start, seat, times(contentOf(start).settings.heroCost, -1)),
      hired,
      at,
      seat,
      veteranOf(start, hired.identity),
    );
    const recruit = objectIn(world, id);
    const isTired = recruit && hired.left?.day === world.day;
    return replace(isTired ? setMovement(world, recruit, hired.left.movement) : world, seat, offer);
  },
});

/** Whether a condition is about an object that it names by its id. */
const isAbout = (chart: MapQuery, condition: Condition, id: string): boolean => {
  switch (condition.type) {
    case 'all':
    case 'any':
    case 'atLeast':
      return condition.of.some((part) => isAbout(chart, part, id));
    case 'not':
    case 'heldFor':
      return isAbout(chart, condition.of, id);
    case 'count':
    case 'erased':
      return condition.of.id !== undefined && chart.select(condition.of).some((object) => object.id === id);
    default:
      return false;
  }
};

/** Sends a hero away with its army. It may be offered in any tavern later. */
export const dismissHero: Order<'dismiss-hero', { readonly hero: string }> = defineOrder({
  type: 'dismiss-hero',
  fields: { hero: c.text },
  candidates: (chart) => ownHeroes(chart).map(({ id }) => ({ type: 'dismiss-hero', hero: id })),
  check: (chart, action) => {
    if (!hero.isSeen(owned(chart, action.hero))) return notYours('hero');
    if (chart.view.loss.some((goal) => isAbout(chart, goal, action.hero)))
      return refusal('vital-hero', 'A hero whom you must not lose cannot be dismissed.');
    return chart.select({ kind: [hero.name, town.name], owner: 'self' }).length > 1
      ? null
      : refusal('last-hero', 'A player with no town must keep its last hero.');
  },
  apply: (world, action) => {
    const leaver = objectIn(world, action.hero);
    return leaver ? erase(world, leaver, null) : world;
  },
});
