import type { Handler } from '../../..';
import { dwelling, townOf } from '../../../classic';
import { areAllies } from '../../../conditions';
import { objectIn, on, type World } from '../../../map';
import { standingIn } from '../buildings/table';
import { isNewWeek } from '../../dates';
import { services } from '../trade/services';
import { surveyCoast } from './coast';
import { awaitedIn } from './grail';
import { openGuild } from './guild';
import { reinforce } from './neutral';
import { closePortal, openPortal } from './portal';
import { lookOut, spreadDarkness } from './sight';
import { inEveryTown, inTown, townsIn, type TownStep } from './towns';
import { renewGifts, restoreMana, welcome } from './visitors';
import { payWeekly } from './weekly';

/** Lists what a town's buildings offer to heroes, for its owner's team to see. */
const openServices: TownStep = (world, post) => {
  const standing = standingIn(world, post.props);
  return services.update(world, post, {
    offered: [...standing.flatMap((building) => building.services ?? []), ...awaitedIn(world, post)],
    sells: Object.fromEntries(standing.flatMap(({ sells = {} }) => Object.entries(sells))),
    skills: standing.flatMap(({ skills = [] }) => skills),
    patrons: world.players.flatMap(({ name }) => (areAllies(world.players, name, post.owner) ? [name] : [])),
  });
};

/** What follows from a town's buildings and its owner. */
const REFRESH = [openGuild, openServices, openPortal, lookOut];

const arrive = (world: World, id: string): World => {
  const object = objectIn(world, id);
  return inTown(world, object && townOf(world, object)?.id, welcome);
};

const inTownsOf = (start: World, seat: string, step: TownStep): World =>
  townsIn(start, seat).reduce((world, { id }) => inTown(world, id, step), start);

const dawn = (start: World): World => {
  const keepWatch: TownStep = (world, post) =>
    standingIn(world, post.props).some(({ sight }) => typeof sight === 'number')
      ? lookOut(world, post)
      : world;
  const world = isNewWeek(start)
    ? inEveryTown(start, renewGifts, closePortal, openPortal, (now, post) =>
        post.owner === null ? reinforce(now, post) : now,
      )
    : start;
  return inEveryTown(inEveryTown(world, restoreMana, spreadDarkness), keepWatch);
};

/** What towns do of themselves. */
export const townTriggers: ReadonlyArray<Handler> = [
  // Before the day's income, on which no interest is due yet, and before the first day's events.
  on(
    'day-started',
    (world, { day }) => {
      if (day === 1) return inEveryTown(world, surveyCoast, ...REFRESH);
      return isNewWeek(world) ? payWeekly(world) : world;
    },
    { priority: -5 },
  ),
  on('day-started', (world, { day }) => (day === 1 ? world : dawn(world)), { priority: 5 }),
  on('turn-started', (world, { player }) => inTownsOf(world, player, welcome)),
  on('moved', (world, { object }) => arrive(world, object)),
  on('visited', (world, { host }) => inTown(world, host, welcome)),
  on('appeared', (world, { object }) => arrive(inTown(world, object, surveyCoast, ...REFRESH), object)),
  on('captured', (world, { object, owner }) =>
    owner !== null && dwelling.is(objectIn(world, object))
      ? inTownsOf(world, owner, openPortal)
      : inTown(world, object, ...REFRESH, welcome),
  ),
  on('changed', (world, { object, property }) => {
    if (property.startsWith('buildings.')) return inTown(world, object, ...REFRESH, welcome);
    return property === 'artifacts.spell-book' ? arrive(world, object) : world;
  }),
];
