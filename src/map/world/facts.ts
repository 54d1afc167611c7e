import { isRecord, named } from '../../base/json';
import {
  type Condition,
  describe,
  type Facts,
  type GameObject,
  select,
  type Selector,
  type Vocabulary,
} from '../../conditions';
import * as G from '../../grid';
import { amountAt, amountOf, splitProperty } from '../../object/property';
import { type Rulebook, rulesOf } from '../rulebook';
import { shownOf } from '../view/show';
import type { AdventureState, World } from './world';

/** How many of its own turns a player has ended, given whose turn it is. */
export const turnsEnded = (now: Pick<AdventureState, 'day' | 'turn' | 'players'>, player: string): number =>
  now.day - (now.players.findIndex(({ name }) => name === player) < now.turn ? 0 : 1);

/** A condition reads what an object's owner is shown, which has the totals, and failing that the props. */
const measure = (world: World, object: GameObject, property: string): number => {
  const shown = object.owner === null ? null : shownOf(rulesOf(world), world, object.owner, object);
  const isShown = isRecord(shown) && Object.hasOwn(shown, splitProperty(property)[0]);
  return isShown ? amountAt(shown, property) : amountOf(object, property);
};

/**
 * The world as conditions see it, for `evaluate` and `select` of `tilemarch/conditions`.
 *
 * @category World
 */
export const factsOf = (world: World): Facts => ({
  objects: world.objects,
  players: world.players,
  day: world.day,
  streaks: world.streaks,
  turnsEnded: (player) => turnsEnded(world, player),
  occupants: (at) => G.get(world.tiles, at)?.occupants ?? [],
  measure: (object, property) => measure(world, object, property),
  custom: (name, args, subject) =>
    named(rulesOf(world).atoms ?? {}, name)?.holds(world, args, subject) ?? false,
});

/**
 * The objects that fit a selector. `self`, `team` and `enemy` are seen from `player`.
 *
 * @category World
 */
export const objectsIn = (world: World, selector: Selector, player = ''): ReadonlyArray<GameObject> =>
  select(factsOf(world), { player }, selector);

/**
 * The size and topology of the map.
 *
 * @category World
 */
export const shapeOf = (world: AdventureState): G.Shape => G.shape(world.tiles);

/**
 * Every cell of the map, in reading order.
 *
 * @category World
 */
export const cellsIn = (world: AdventureState): ReadonlyArray<G.Position> =>
  G.entries(world.tiles).map(([at]) => at);

/** The words of a ruleset's own atoms. */
export const vocabularyOf = (rules: Rulebook): Vocabulary => ({
  custom: (name, args) => named(rules.atoms ?? {}, name)?.describe(args),
});

/** A condition in words. */
export const wordsFor = (world: World, condition: Condition): string =>
  describe(condition, vocabularyOf(rulesOf(world)));
