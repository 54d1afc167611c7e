import { hero, type HeroProps, town, type TownProps } from '../../../classic';
import { areAllies, type GameObject } from '../../../conditions';
import { objectIn, objectsAt, objectsIn, type World } from '../../../map';

/** A town of the world. */
export type Town = GameObject<TownProps>;

/** A change to the world that concerns one town. */
export type TownStep = (world: World, post: Town) => World;

/** Takes some steps for a town, each with the town as it then is. */
export const inTown = (start: World, id: string | undefined, ...steps: TownStep[]): World =>
  steps.reduce((world, step) => {
    const post = objectIn(world, id ?? null);
    return town.is(post) ? step(world, post) : world;
  }, start);

/** All towns, or those of one player. */
export const townsIn = (world: World, seat?: string): ReadonlyArray<Town> =>
  objectsIn(world, { kind: town.name, ...(seat !== undefined && { owner: 'self' }) }, seat).filter((post) =>
    town.is(post),
  );

/** Takes some steps for each town. */
export const inEveryTown = (start: World, ...steps: TownStep[]): World =>
  townsIn(start).reduce((world, { id }) => inTown(world, id, ...steps), start);

/** The heroes of its own team who are in a town, the one in the garrison first. */
export const heroesIn = (world: World, post: Town): ReadonlyArray<GameObject<HeroProps>> =>
  [objectIn(world, post.props.warden), ...objectsAt(world, post.at)]
    .filter((object) => hero.is(object))
    .filter(({ owner }) => areAllies(world.players, owner, post.owner));
