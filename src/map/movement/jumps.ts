import type { GameObject } from '../../conditions';
import type { Position } from '../../grid';
import { type Id, put } from '../../tile';
import type { MapQuery } from '../view/query';
import { stage } from '../world/stage';
import type { World } from '../world/world';
import { arriveAll } from './arrivals';
import type { RouteStep } from './path';
import { waysFor } from './route';
import { searchFrom } from './search';
import type { Trail } from './ways';

/**
 * A way for a mover to get to a cell at once with no steps, such as a spell.
 *
 * @category Routes
 */
export interface Jump {
  /** Where it leads. */
  readonly at: Position;
  /** The mover's points after it. */
  readonly left: number;
}

/**
 * {@link MapQuery.reach} for a mover that may first make one of some jumps, in one search. A cell has the `jump` to
 * make if that is cheaper than walking all the way. Once it is made, `route` gives the rest.
 *
 * @category Routes
 */
export const reachWith = <J extends Jump>(
  chart: MapQuery,
  mover: Id,
  jumps: ReadonlyArray<J>,
  lastDay = Infinity,
): ReadonlyArray<RouteStep & { readonly jump?: J }> => {
  const ways = waysFor(chart, mover);
  if (!ways) return [];

  const { start } = ways;
  // A jump costs more than points, so it is ranked after a walk of the same price.
  const origins = new Map<Trail, J | undefined>(
    jumps.map((jump) => [
      { ...start, at: jump.at, left: jump.left, rank: start.left - jump.left + 0.25 },
      jump,
    ]),
  );
  const search = searchFrom(ways, [...origins.keys()]);
  const jumpOf = (end: Trail): J | undefined => {
    let trail = end;
    while (trail.previous && !origins.has(trail)) trail = trail.previous;
    origins.set(end, origins.get(trail));
    return origins.get(end);
  };
  return search.all(lastDay).map((trail) => {
    const [{ at, day, left }, jump] = [trail, jumpOf(trail)];
    return { at, day, left, ...(jump && { jump }) };
  });
};

/**
 * Sets a mover on a cell, and lets it visit what is there. It meets no guard, and goes back if it is turned away.
 *
 * @category World
 */
export const enter = (world: World, { id, at: back }: GameObject, at: Position): World =>
  arriveAll(put(stage, world, id, at), id, [{ at, back, jumped: false }]);
