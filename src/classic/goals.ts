import {
  all,
  areAllies,
  type Condition,
  count,
  custom,
  day,
  erased,
  every,
  getObject,
  type Goal,
  heldFor,
  labelled,
  not,
  type Selector,
  sum,
} from '../conditions';
import type { Position } from '../grid';
import { type Atom, factsOf, type MapContent } from '../map';
import { contentOf } from './content/content';

const goal = (label: string, when: Condition): Goal => ({ when: labelled(label, when) });

const forHumans = (label: string, when: Condition): Goal => ({ ...goal(label, when), for: { human: true } });

const own = (kind: Selector['kind']): Selector => ({ kind, owner: 'self' });

const hasBuilt = (town: Selector, building: string): Condition =>
  sum(`buildings.${building}`, { ...town, owner: 'self' });

const teamHolds = (id: string): Condition => count({ id, owner: 'team' });

/**
 * The ways to win, each a {@link Goal} for a scenario's `victory`. Towns, heroes and monsters are named by id. Add
 * `for: { human: true }` to keep one from computer players.
 *
 * @example
 * ```ts
 * const scenario = { ...map, victory: [victory.captureTown('keep')], loss: [loss.timeLimit(28)] };
 * ```
 * @category Goals
 */
export const victory = {
  /** One of the player's heroes carries an artifact. */
  acquireArtifact: (artifact: string): Goal =>
    goal(`you have the ${artifact}`, sum(`artifacts.${artifact}`, own('hero'))),
  /** The player's heroes and towns hold so many of a creature. */
  accumulateCreatures: (creature: string, atLeast: number): Goal =>
    goal(`you have ${atLeast} ${creature}`, sum(`army.${creature}`, own(['hero', 'town']), { atLeast })),
  /** The player has so much of a resource. */
  accumulateResource: (resource: string, atLeast: number): Goal =>
    goal(`you have ${atLeast} ${resource}`, sum(`resources.${resource}`, own('player'), { atLeast })),
  /** The player owns a town, with these buildings in it. */
  upgradeTown: (id: string, buildings: ReadonlyArray<string>): Goal =>
    goal(
      `you hold ${id}, with ${buildings.join(' and ')}`,
      all(count({ id, owner: 'self' }), ...buildings.map((name) => hasBuilt({ id }, name))),
    ),
  /** The player owns a town, or that town, with the Grail built. */
  buildGrail: (id?: string): Goal =>
    goal(
      `you have built the Grail${id ? ` in ${id}` : ''}`,
      hasBuilt(id === undefined ? { kind: 'town' } : { id }, 'grail'),
    ),
  /** The player has beaten a hero, or made it retreat. */
  defeatHero: (id: string): Goal => goal(`you have defeated ${id}`, erased({ id }, { by: 'self' })),
  /** The player's team owns a town. */
  captureTown: (id: string): Goal => goal(`your team holds ${id}`, teamHolds(id)),
  /** The player has beaten a monster. */
  defeatMonster: (id: string): Goal => goal(`you have defeated ${id}`, erased({ id }, { by: 'self' })),
  /** The player's team owns every dwelling on the map. */
  flagDwellings: (): Goal =>
    goal('your team holds every dwelling', every({ kind: 'dwelling' }, { owner: 'team' })),
  /** The player's team owns every mine. */
  flagMines: (): Goal => goal('your team holds every mine', every({ kind: 'mine' }, { owner: 'team' })),
  /** A hero of the player carries an artifact onto a cell, such as a town's entrance. */
  transportArtifact: (artifact: string, at: Position): Goal =>
    goal(
      `you have brought the ${artifact} to ${at.x},${at.y}`,
      sum(`artifacts.${artifact}`, { ...own('hero'), at }),
    ),
  /** The player is still in the game when a day starts. */
  surviveUntil: (atLeast: number): Goal => goal(`you have survived until day ${atLeast}`, day({ atLeast })),
  /** The player's team has, for so many days without a break, owned an object or had a hero on a cell. */
  hold: (place: Pick<Selector, 'id' | 'tag' | 'at'>, days: number): Goal => ({
    when: heldFor(days, 'days', count({ ...place, owner: 'team' })),
  }),
  /** An object of the player's team stands on a cell. */
  escort: (id: string, at: Position): Goal =>
    goal(`you have brought ${id} to ${at.x},${at.y}`, count({ id, at, owner: 'team' })),
} as const;

const ONCE_OWNED = 'once-owned';

const hasLost = (id: string): Goal =>
  forHumans(`you have lost ${id}`, all(custom(ONCE_OWNED, id), not(teamHolds(id))));

/**
 * The special ways to lose, each a {@link Goal} for a scenario's `loss`. They apply to humans only, unless you
 * replace their `for`.
 *
 * @category Goals
 */
export const loss = {
  /** The player's team once owned a town, and no longer does. */
  loseTown: (id: string): Goal => hasLost(id),
  /** The player's team once had a hero, and no longer does. */
  loseHero: (id: string): Goal => hasLost(id),
  /** So many days have been played in full. */
  timeLimit: (days: number): Goal => forHumans(`day ${days} is over`, day({ atLeast: days + 1 })),
} as const;

/** The two ways to lose that hold in every scenario. */
export const standingLosses = (content: MapContent): ReadonlyArray<Goal> => {
  const turns = contentOf({ content }).settings.townlessTurns;
  return [
    goal(
      `${turns} days have passed without a town`,
      heldFor(turns, 'turns', count(own('town'), { atMost: 0 })),
    ),
    goal('no hero and no town is left', count(own(['hero', 'town']), { atMost: 0 })),
  ];
};

/** The classic ruleset's own atoms. */
export const atoms: Readonly<Record<string, Atom>> = {
  [ONCE_OWNED]: {
    holds: (world, id, { player }) => {
      const object = typeof id === 'string' ? getObject(factsOf(world).objects, id) : undefined;
      return (
        object !== undefined &&
        [object.owner, ...object.pastOwners].some((owner) => areAllies(world.players, owner, player))
      );
    },
    describe: (id) => `your team has held ${typeof id === 'string' ? id : 'it'}`,
  },
};
