import type { GameObject } from '../../../conditions';
import { give, objectIn, packsOf, type World } from '../../../map';
import { career, fillMana, teachSpells } from '../../heroes';
import { noteVisit, recent } from '../../sites/rewards/recent-visits';
import { type Standing, standingIn } from '../buildings/table';
import { guild } from './guild';
import { keep } from './keep';
import { heroesIn, type Town, type TownStep } from './towns';

const present = (world: World, post: Town, { key, gift }: Standing, guest: GameObject): World => {
  if (gift === undefined || guest.owner === null) return world;

  const { gives, once, countsAs: site } = gift;
  const target = { player: guest.owner, object: guest.id };
  if (site !== undefined) {
    const hasHad = recent.get(objectIn(world, guest.id))?.visits.some((visit) => visit.site === site);
    return hasHad || !packsOf(world).includes('heroes3-sites')
      ? world
      : give(world, [...gives, noteVisit.make({ site, until: 'week' })], target);
  }

  // A hero who is hired again has a new id, so it is known by its identity.
  const hero = once === 'hero' ? (career.get(guest)?.identity ?? guest.id) : undefined;
  const { given = [] } = keep.get(objectIn(world, post.id)) ?? {};
  if (given.some((past) => past.building === key && past.hero === hero)) return world;

  const served = give(world, gives, target);
  return once === undefined || (once === 'week' && served === world)
    ? served
    : keep.update(served, post, {
        given: [...given, { building: key, ...(hero !== undefined && { hero }) }],
      });
};

/** Gives the heroes in a town the gifts of its buildings and the spells of its guild. */
export const welcome: TownStep = (start, post) =>
  heroesIn(start, post).reduce(
    (world, guest) =>
      teachSpells(
        standingIn(world, post.props).reduce((next, building) => present(next, post, building, guest), world),
        guest,
        guild.get(post)?.spells ?? [],
      ),
    start,
  );

/** A night in a town with a guild restores all mana. */
export const restoreMana: TownStep = (start, post) =>
  standingIn(start, post.props).some((building) => building.guild)
    ? heroesIn(start, post).reduce((world, guest) => fillMana(world, guest), start)
    : start;

/** Lets the gifts that serve once a week serve again. */
export const renewGifts: TownStep = (world, post) => {
  const { given = [] } = keep.get(post) ?? {};
  const lasting = given.filter(({ hero }) => hero !== undefined);
  return lasting.length === given.length ? world : keep.update(world, post, { given: lasting });
};
