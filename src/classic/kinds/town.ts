import { capped, defineHook, type Hook, memo } from '../..';
import * as c from '../../codec';
import type { Army } from '../../battle';
import { areAllies, type GameObject } from '../../conditions';
import {
  armyCodec,
  armyOf,
  capture,
  defineKind,
  erase,
  fight,
  goOn,
  type Kind,
  objectIn,
  objectsIn,
  report,
  runHook,
  type SeenArmy,
  setArmy,
  update,
  type VisitResult,
  type World,
} from '../../map';
import { reinforced, underArmy } from '../army';
import { contentOf, entry } from '../content/content';
import { groupBy } from '../group';
import { baseGrowth, incomeOf, offeredAt, standingIn, weeklyGrowth } from '../growth';
import { dwelling } from './dwelling';
import { NORTH } from './holding';
import { earn } from './player';

/**
 * A town.
 *
 * @category Kinds
 */
export interface TownProps {
  /** For players. */
  readonly name: string;
  /** Decides what it recruits. */
  readonly faction: string;
  /** Its troops. */
  readonly army: Army;
  /** What stands in it. */
  readonly buildings: ReadonlyArray<string>;
  /** What may not be built in it. */
  readonly forbidden: ReadonlyArray<string>;
  /** How many creatures wait to be recruited, by tier from the first. */
  readonly stock: ReadonlyArray<number>;
  /** Whether it has built today. */
  readonly built: boolean;
  /** The id of the hero who is stationed inside, if any. */
  readonly warden: string | null;
}

/**
 * What is seen of a town. Only its owner sees the optional keys.
 *
 * @category Kinds
 */
export interface SeenTown
  extends
    Pick<TownProps, 'name' | 'faction'>,
    Partial<Pick<TownProps, 'buildings' | 'forbidden' | 'stock' | 'built' | 'warden'>> {
  /** Its troops. */
  readonly army: SeenArmy;
  /** Whether it has walls. */
  readonly fortified: boolean;
  /** Whether it has troops or a warden. */
  readonly defended: boolean;
}

type Town = GameObject<TownProps>;

/** Has a town's troops join the hero who is about to defend it. An ally's hero gets none. */
export const rally = (world: World, post: Town, defender: GameObject): World => {
  if (post.owner !== defender.owner) return world;

  const { army, left } = reinforced(contentOf(world), armyOf(world, defender), armyOf(world, post));
  return setArmy(setArmy(world, post, left), defender, army);
};

/** A captor keeps no second one of a building that it may have only once. */
const take = (world: World, post: Town, captor: string | null): World => {
  const own = objectsIn(world, { kind: town.name, owner: 'self' }, captor ?? '');
  const isSecond = (name: string): boolean =>
    entry(contentOf(world).buildings, name).unique === true &&
    own.some((other) => town.is(other) && other.props.buildings.includes(name));
  return capture(
    update(world, post, { buildings: post.props.buildings.filter((name) => !isSecond(name)) }),
    post,
    captor,
  );
};

const visit = (world: World, host: Town, visitor: GameObject): VisitResult => {
  if (areAllies(world.players, host.owner, visitor.owner)) return goOn(world);

  const warden = objectIn(world, host.props.warden);
  if (warden !== undefined) return fight(rally(world, host, warden), visitor, warden);
  return host.props.army.length > 0 ? fight(world, visitor, host) : goOn(take(world, host, visitor.owner));
};

/** Each player's dwellings, grouped by what they offer, so that a town need not look at every one. */
const dwellingsIn = memo(
  (world: World) =>
    new Map(
      world.players.map(({ name }) => {
        const homes = objectsIn(world, { kind: dwelling.name, owner: 'self' }, name).filter((home) =>
          dwelling.is(home),
        );
        return [name, [...groupBy(homes, ({ props }) => JSON.stringify(props.creatures)).values()]];
      }),
    ),
);

/**
 * Changes what a week adds to a town's stock of one tier, from 1. Less than nothing takes creatures away. It is asked
 * only about tiers that have a dwelling, and `town` still has last week's stock.
 *
 * @category Hooks
 */
export const growthHook: Hook<
  { readonly world: World; readonly town: GameObject<TownProps>; readonly tier: number },
  number
> = defineHook('growth');

const grow = (world: World, post: Town, before: World = world): World => {
  const content = contentOf(world);
  const { owner, props } = post;
  const dwellings = dwellingsIn(before).get(owner ?? '') ?? [];
  const stock = props.stock.map((waiting, below) => {
    const offered = offeredAt(content, props, below + 1);
    if (offered.length === 0) return waiting;

    const homes = dwellings
      .filter(([home]) => home?.props.creatures.some((name) => offered.includes(name)))
      .reduce((total, { length }) => total + length, 0);
    const growth = weeklyGrowth(content, props, below + 1, homes);
    const due = owner === null ? Math.floor((growth * content.settings.neutralGrowth) / 100) : growth;
    return capped(waiting + runHook(before, growthHook, due, { world: before, town: post, tier: below + 1 }));
  });
  return update(world, post, { stock });
};

/**
 * Adds a building to a town for free, and reports it. A tier's first dwelling comes with a week's base growth.
 *
 * @category World
 */
export const raise = (world: World, post: GameObject<TownProps>, building: string): World => {
  const { props } = post;
  if (props.buildings.includes(building)) return world;

  const content = contentOf(world);
  const after = { faction: props.faction, buildings: [...props.buildings, building] };
  const stock = props.stock.map((waiting, below) =>
    baseGrowth(content, props, below + 1) > 0 ? waiting : baseGrowth(content, after, below + 1),
  );
  return report(update(world, post, { ...after, stock }), post, `buildings.${building}`, 1);
};

const buildings = c.list(c.reference('building'));

/**
 * Yields income, grows creatures, and keeps a player in the game.
 *
 * @category Kinds
 */
export const town: Kind<'town', TownProps, SeenTown> = defineKind({
  name: 'town',
  props: {
    name: c.text,
    faction: c.reference('faction'),
    army: armyCodec,
    buildings,
    forbidden: buildings,
    stock: c.list(c.amount),
    built: c.flag,
    warden: c.nullable(c.reference('object')),
  },
  closed: NORTH,
  troops: underArmy,
  sight: (_props, content) => contentOf({ content }).settings.townSight,
  show: (props, onlooker): SeenTown => ({
    ...(onlooker.owns && props),
    name: props.name,
    faction: props.faction,
    army: onlooker.army(props.army),
    fortified: standingIn(contentOf(onlooker), props).some(({ fortifies }) => fortifies),
    defended: props.army.length > 0 || props.warden !== null,
  }),
  passage: (host, mover, { players }) =>
    host.props.defended && !areAllies(players, host.owner, mover.owner) ? 'beside' : 'onto',
  visit,
  whenErased: (world, { props }) => {
    const warden = objectIn(world, props.warden);
    return warden ? erase(world, warden, null) : world;
  },
  newWeek: grow,
  newDay: (world, post) =>
    earn(
      post.props.built ? update(world, post, { built: false }) : world,
      post.owner,
      incomeOf(contentOf(world), post.props),
    ),
});
