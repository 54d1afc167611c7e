import { codec as c, named } from '../..';
import { entry, hero, pickWeighted, player } from '../../classic';
import {
  type Component,
  creating,
  defineComponent,
  objectIn,
  objectsIn,
  type SetupContext,
  type World,
} from '../../map';
import { allowed, classTable, heroTable } from '../content';
import { career } from './career';
import { makeHero } from './make';
import { prison } from './prison';
import { customHeroTable, type HeroSheet, sheetOf, wholeSheet } from './sheet';
import { isOrphan, sheetOfLeaver, veteranOf, veterans } from './veterans';

/**
 * A hero who can be hired.
 *
 * @category Taverns
 */
export interface HeroOffer extends HeroSheet {
  /** How it left a battle, if it was this player's. Rehired on that day, it has only the movement that it had left. */
  readonly left?: { readonly by: 'retreat' | 'surrender'; readonly day: number; readonly movement: number };
}

/**
 * What a player can hire, and where.
 *
 * @category Taverns
 */
export interface Offers {
  /** The heroes in all its taverns. */
  readonly heroes: ReadonlyArray<HeroOffer>;
  /** The ids of its allies' towns that had a tavern as its turn began. A view shows no other player's buildings. */
  readonly alliedTowns: ReadonlyArray<string>;
}

/**
 * The component `offers` of a player. Nobody else sees it.
 *
 * @category Taverns
 */
export const offers: Component<'offers', 'player', Offers, Offers> = defineComponent({
  name: 'offers',
  on: 'player',
  props: {
    heroes: c.withDefault(
      c.list(
        c.struct({
          ...wholeSheet,
          left: c.optional(
            c.struct({ by: c.oneOf('retreat', 'surrender'), day: c.amount, movement: c.amount }),
          ),
        }),
      ),
      [],
    ),
    alliedTowns: c.withDefault(c.list(c.text), []),
  },
  show: (props, { owns }) => (owns ? props : null),
});

/** What a player's taverns offer. */
export const offersOf = (world: World, seat: string): ReadonlyArray<HeroOffer> =>
  offers.get(objectIn(world, seat))?.heroes ?? [];

/** Changes what a player's taverns offer. */
export const setOffers = (world: World, seat: string, heroes: ReadonlyArray<HeroOffer>): World =>
  offers.update(world, { id: seat }, { heroes });

/** The heroes whom the map allows a player or who have left it, less those in play, in prison or on offer. */
const freeHeroes = (world: World, seat: string): ReadonlyArray<string> => {
  const taken = new Set([
    ...objectsIn(world, { kind: [hero.name, prison.name] }).map((object) =>
      prison.is(object) ? object.props.hero.identity : career.get(object)?.identity,
    ),
    ...world.players.flatMap(({ name }) => offersOf(world, name).map(({ identity }) => identity)),
  ]);
  const isFor = (name: string): boolean =>
    named(customHeroTable.of(world), name)?.players?.includes(seat) ?? true;
  const known = new Set([...allowed(world, 'heroes'), ...Object.keys(veterans.get(world).ids).sort()]);
  return [...known].filter((name) => !taken.has(name) && isFor(name) && !isOrphan(world, name));
};

/** Draws a class by its weight for a faction, then one of its heroes. Classes that are not `wanted` are a last resort. */
const pickHero = (
  context: SetupContext,
  free: ReadonlyArray<string>,
  faction: string,
  wanted: (heroClass: string) => boolean,
): string | undefined => {
  const classOf = (name: string): string => entry(heroTable.of(context), name).class;
  const weightOf = (heroClass: string): number =>
    named(entry(classTable.of(context), heroClass).tavern, faction) ?? 1;
  const classes = [...new Set(free.map(classOf))];
  const drawn =
    pickWeighted(context.roll, classes.filter(wanted), weightOf) ??
    pickWeighted(context.roll, classes, weightOf);
  return context.roll.pick(free.filter((name) => classOf(name) === drawn));
};

/**
 * Draws a hero for a player's taverns, if any is free, with the troops that its row starts with. It is of the player's
 * faction if `native`, and otherwise of a class that is not on offer.
 */
export const drawOffer = (
  world: World,
  seat: string,
  native: boolean,
): readonly [HeroSheet | undefined, World] => {
  const owner = objectIn(world, seat);
  if (!player.is(owner)) return [undefined, world];

  const { faction } = owner.props;
  const onOffer = offersOf(world, seat).map(({ identity }) => entry(heroTable.of(world), identity).class);
  const wanted = (name: string): boolean =>
    native ? entry(classTable.of(world), name).faction === faction : !onOffer.includes(name);
  return creating(world, seat, (context) => {
    const identity = pickHero(context, freeHeroes(world, seat), faction, wanted);
    if (identity === undefined) return undefined;

    const { army, mana, ...kept }: Partial<HeroSheet> =
      sheetOfLeaver(world, veteranOf(world, identity)?.id) ?? {};
    return sheetOf(makeHero(context, { ...kept, identity }));
  });
};
