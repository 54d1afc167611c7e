import { type Refusal, refusal } from '../..';
import * as c from '../../codec';
import {
  defineOrder,
  type MapQuery,
  objectIn,
  objectsAt,
  objectsIn,
  type Order,
  place,
  spawn,
  update,
} from '../../map';
import { contentOf, entry } from '../content/content';
import { standingIn } from '../growth';
import { hero, type HeroProps } from '../kinds/hero';
import { earn, times } from '../kinds/player';
import { town, type TownProps } from '../kinds/town';
import { novice } from '../kinds/written';
import { withoutOne } from '../skills';
import { guestOf, notYours, owned, ownHeroes, ownTowns, unaffordable } from './presence';

const OCCUPIED = refusal('town-occupied', 'Another hero stands in the town.');

/**
 * The refusal of one more hero on the map, or `null` if the seat of a chart has room for it.
 *
 * @category Queries
 */
export const roomForHero = (chart: MapQuery): Refusal | null => {
  const { heroLimit } = contentOf(chart).settings;
  const afield = ownHeroes(chart).filter(({ at }) => at !== null);
  return afield.length < heroLimit
    ? null
    : refusal('too-many-heroes', `You may have only ${heroLimit} heroes on the map.`, { limit: heroLimit });
};

/** Hires a hero of a town's faction, in its tavern. */
export const hire: Order<'hire', { readonly town: string }> = defineOrder({
  type: 'hire',
  fields: { town: c.text },
  candidates: (chart) => ownTowns(chart).map(({ id }) => ({ type: 'hire', town: id })),
  check: (chart, action) => {
    const post = owned(chart, action.town);
    if (!town.isSeen(post)) return notYours('town');

    const content = contentOf(chart);
    if (!standingIn(content, { buildings: [], ...post.props }).some(({ hires }) => hires))
      return refusal('no-tavern', 'Heroes are hired in a tavern.');
    if (guestOf(chart, post)) return OCCUPIED;
    return roomForHero(chart) ?? unaffordable(chart, content.settings.heroCost);
  },
  apply: (world, action, seat) => {
    const post = objectIn(world, action.town);
    if (!town.is(post) || post.at === null) return world;

    const content = contentOf(world);
    const paid = earn(world, seat, times(content.settings.heroCost, -1));
    // Only the player's own heroes' names are avoided: a gap in the list would tell of others'.
    const inUse = objectsIn(world, { kind: hero.name, owner: 'self' }, seat).map(
      (other) => hero.is(other) && other.props.name,
    );
    const { faction } = post.props;
    const name =
      entry(content.factions, faction).heroes.find((candidate) => !inUse.includes(candidate)) ?? '';
    return spawn(paid, hero.make({ ...novice(content, faction), name }), post.at, seat);
  },
});

/**
 * Swaps the hero who visits a town with the one inside it. Either may be missing.
 *
 * @category Orders
 */
export const station: Order<'station', { readonly town: string }> = defineOrder({
  type: 'station',
  fields: { town: c.text },
  candidates: (chart) => ownTowns(chart).map(({ id }) => ({ type: 'station', town: id })),
  check: (chart, action) => {
    const post = owned(chart, action.town);
    if (!town.isSeen(post)) return notYours('town');

    const guest = guestOf(chart, post);
    if (guest) return guest.owner === post.owner ? null : OCCUPIED;
    return post.props.warden ? roomForHero(chart) : refusal('no-hero', 'There is no hero in the town.');
  },
  apply: (start, action) => {
    const post = objectIn(start, action.town);
    if (!town.is(post)) return start;

    const guest = objectsAt(start, post.at).find((object) => hero.is(object));
    const warden = objectIn(start, post.props.warden);
    let world = update<TownProps>(start, post, { warden: guest?.id ?? null });
    if (hero.is(guest)) world = place(update<HeroProps>(world, guest, { station: post.id }), guest, null);
    if (hero.is(warden)) world = place(update<HeroProps>(world, warden, { station: null }), warden, post.at);
    return world;
  },
});

/**
 * Puts on an artifact that a hero carries, in place of the last one that it wears in that slot.
 *
 * @category Orders
 */
export const wear: Order<'wear', { readonly hero: string; readonly artifact: string }> = defineOrder({
  type: 'wear',
  fields: { hero: c.text, artifact: c.text },
  candidates: (chart) =>
    ownHeroes(chart).flatMap(({ id, props }) =>
      [...new Set(props.artifacts)].map((artifact) => ({ type: 'wear' as const, hero: id, artifact })),
    ),
  check: (chart, action) => {
    const bearer = owned(chart, action.hero);
    if (!hero.isSeen(bearer)) return notYours('hero');

    const copies = (names: ReadonlyArray<string> = []): number =>
      names.filter((name) => name === action.artifact).length;
    const isSpare = copies(bearer.props.artifacts) > copies(bearer.props.worn);
    return isSpare && contentOf(chart).artifacts[action.artifact]?.slot
      ? null
      : refusal('cannot-wear', 'The hero has no such artifact to put on.');
  },
  apply: (world, action) => {
    const bearer = objectIn(world, action.hero);
    if (!hero.is(bearer)) return world;

    const { artifacts, stowed } = bearer.props;
    return update<HeroProps>(world, bearer, {
      artifacts: [action.artifact, ...withoutOne(artifacts, action.artifact)],
      ...(stowed && { stowed: withoutOne(stowed, action.artifact) }),
    });
  },
});
