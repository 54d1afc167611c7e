import { type ByName, codec as c, type Handler, named } from '../../..';
import { contentOf, entry, hero, player, SKILLS, strengthOf, town, yieldOf } from '../../../classic';
import type { GameObject } from '../../../conditions';
import {
  armyOf,
  type Component,
  defineComponent,
  objectIn,
  objectsIn,
  on,
  ownerView,
  statIn,
  type World,
} from '../../../map';
import { hasTavern } from '../../heroes/tavern-events';
import { obelisksVisited } from '../../sites/grail/puzzle';
import { placeIn, services } from './services';

/**
 * What the thieves' guild has told a player. More taverns add keys.
 *
 * @category Trade
 */
export interface Dossier {
  /** For each measure, such as `towns` or `gold`, the players from the first place down. Equals share a place. */
  readonly ranks: ByName<ReadonlyArray<ReadonlyArray<string>>>;
  /** By player: the name of its most experienced hero, that hero's primary skills, and its strongest creature. */
  readonly best: ByName<{
    readonly hero?: string;
    readonly skills?: ByName<number>;
    readonly creature?: string;
  }>;
}

const seat = c.reference('player');
const best = c.struct({
  hero: c.optional(c.text),
  skills: c.optional(c.byName(c.integer())),
  creature: c.optional(c.reference('creature')),
});

/**
 * The component `dossier`, which only its player sees. It is made as that player's turn starts, and anew when the player
 * gains a tavern or visits a den of thieves.
 *
 * @category Trade
 */
export const dossier: Component<'dossier', 'player', Dossier, Dossier> = defineComponent({
  name: 'dossier',
  on: 'player',
  optional: true,
  props: { ranks: c.byName(c.list(c.list(seat))), best: c.byName(best, seat) },
  show: (props, { owns }) => (owns ? props : null),
});

type Measure = (world: World, seat: string) => number;

const total = (amounts: ReadonlyArray<number>): number => amounts.reduce((sum, amount) => sum + amount, 0);

const held = (world: World, name: string, ...kind: string[]): ReadonlyArray<GameObject> =>
  objectsIn(world, { kind, owner: 'self' }, name);

const sumOver =
  (kinds: ReadonlyArray<string>, of: (world: World, object: GameObject) => number): Measure =>
  (world, name) =>
    total(held(world, name, ...kinds).map((object) => of(world, object)));

const wealth = (...resources: string[]): Measure =>
  sumOver([player.name], (_world, purse) =>
    total(resources.map((name) => (player.is(purse) ? (named(purse.props.resources, name) ?? 0) : 0))),
  );

const ALL_TAVERNS = 5;

/** Each with the number of taverns that it takes. */
const MEASURES: ReadonlyArray<readonly [name: string, taverns: number, Measure]> = [
  ['towns', 1, sumOver([town.name], () => 1)],
  ['heroes', 1, sumOver([hero.name], () => 1)],
  ['gold', 2, wealth('gold')],
  ['wood-and-ore', 2, wealth('wood', 'ore')],
  ['rare-resources', 3, wealth('mercury', 'sulfur', 'crystal', 'gems')],
  ['obelisks', 3, obelisksVisited],
  [
    'artifacts',
    4,
    sumOver([hero.name], (_, bearer) => (hero.is(bearer) ? bearer.props.artifacts.length : 0)),
  ],
  [
    'army',
    4,
    sumOver([hero.name, town.name], (world, all) => strengthOf(contentOf(world), armyOf(world, all))),
  ],
  [
    'income',
    ALL_TAVERNS,
    sumOver(
      ['hero', 'town', 'mine'],
      (world, holder) => named(yieldOf(...ownerView(world, holder)), 'gold') ?? 0,
    ),
  ],
];

const ranked = (world: World, seats: ReadonlyArray<string>, measure: Measure): string[][] => {
  const scores = seats.map((name) => measure(world, name));
  return [...new Set(scores)]
    .sort((a, b) => b - a)
    .map((score) => seats.filter((_, at) => scores[at] === score));
};

const bestOf = (world: World, name: string, taverns: number): Dossier['best'][string] => {
  const [leader] = held(world, name, hero.name)
    .filter((object) => hero.is(object))
    .sort((a, b) => b.props.experience - a.props.experience);
  const strength = (creature: string): number => entry(contentOf(world).creatures, creature).strength;
  const [creature] = (taverns < 4 ? [] : held(world, name, hero.name, town.name))
    .flatMap((holder) => armyOf(world, holder).map((troop) => troop.creature))
    .sort((a, b) => strength(b) - strength(a));
  return {
    ...(leader && { hero: leader.props.name }),
    ...(leader &&
      taverns >= 2 && {
        skills: Object.fromEntries(SKILLS.map((skill) => [skill, statIn(world, leader, skill)])),
      }),
    ...(creature !== undefined && { creature }),
  };
};

const isDen = (place: GameObject | undefined): boolean =>
  services.get(place)?.offered.includes('thieves') ?? false;

/** How many of a player's towns have a tavern. */
export const tavernsOf: Measure = sumOver([town.name], (world, post) =>
  Number(town.is(post) && hasTavern(world, post.props.buildings)),
);

const brief = (world: World, id: string | null, isInDen = false): World => {
  if (id === null) return world;

  const isWelcome = isInDen || held(world, id, hero.name).some((guest) => isDen(placeIn(world, guest.id)));
  const taverns = isWelcome ? ALL_TAVERNS : tavernsOf(world, id);
  if (taverns === 0) return dossier.remove(world, { id });

  const seats = world.players.map(({ name }) => name).filter((name) => objectIn(world, name));
  const known = MEASURES.filter(([, needed]) => needed <= taverns);
  return dossier.update(
    world,
    { id },
    {
      ranks: Object.fromEntries(known.map(([name, , measure]) => [name, ranked(world, seats, measure)])),
      best: Object.fromEntries(seats.map((name) => [name, bestOf(world, name, taverns)])),
    },
  );
};

/** When a dossier is made. */
export const thiefTriggers: ReadonlyArray<Handler> = [
  on('turn-started', (world, event) => brief(world, event.player)),
  on('visited', (world, event) =>
    isDen(objectIn(world, event.host)) ? brief(world, event.player, true) : world,
  ),
  on('captured', (world, { object, owner }) =>
    town.is(objectIn(world, object)) ? brief(world, owner) : world,
  ),
  on('changed', (world, event) =>
    event.property === 'buildings.tavern' ? brief(world, event.player) : world,
  ),
];
