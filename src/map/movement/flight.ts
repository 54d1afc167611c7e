import { type Refusal, refusal } from '../../base/problem';
import * as G from '../../grid';
import type { Handler } from '../../rules/hook';
import { stepHook } from '../define/hooks';
import { kindOf, rulesOf } from '../rulebook';
import type { Seen } from '../view/object';
import type { Surroundings } from '../view/surroundings';
import { mediumOf } from '../world/ground';
import type { Stride } from './path';
import { guardOf, isRefusal } from './step';

/**
 * How a mover passes over cells on which it cannot stand.
 *
 * @category Routes
 */
export interface Flight {
  /** `water` is open water alone. `anything` is also obstacles, objects and guards' zones, but no cell of medium `none`. */
  readonly over: 'water' | 'anything';
  /** The price of a straight step onto such a cell, given what it would cost on foot with no road. No less than the cheapest road. */
  readonly price: (usual: number) => number;
  /** The last day that it lasts, if it will end. */
  readonly lastDay?: number;
}

const NO_BOARDING: Refusal = refusal('blocked', 'A boat is boarded from the shore.', {}, 'blocked.boarding');

const isWater = (map: Surroundings, at: G.Position): boolean =>
  mediumOf(map.content, map.ground(at)) === 'water';

/** What passing over a cell means for a step, or `undefined` if the mover has no need or no way to pass over it. */
const transitOf = (
  map: Surroundings,
  mover: Seen,
  { over }: Flight,
  to: G.Position,
  stride: Stride | Refusal,
): Stride['transit'] => {
  const rules = rulesOf(map);
  const ground = map.ground(to);
  if (mediumOf(map.content, ground) === 'none') return undefined;

  // In a route, a vessel's cell means boarding and a teleporter's cell means a jump.
  const kinds = map.objectsAt(to).flatMap((object) => (object.id === mover.id ? [] : kindOf(rules, object)));
  if (kinds.some((kind) => kind.vessel === true || kind.exits !== undefined)) return undefined;
  if (over === 'water')
    return isRefusal(stride) && stride.code === 'no-vessel' && !ground?.obstacle && kinds.length === 0
      ? 'only'
      : undefined;

  if (isRefusal(stride)) return 'only';
  return stride.passage !== 'through' || guardOf(rules, map, mover, to) ? 'also' : undefined;
};

/**
 * Makes a handler, for the `hooks` of a pack, that lets movers fly or walk on water. Moves, routes and `legal` then
 * cross such cells, and never end a move or a day on one. A mover that is afloat does neither.
 *
 * @param flightOf - How a mover may pass, or `undefined` if it only walks.
 * @example
 * ```ts
 * flightHandler((map, mover) =>
 *   statOf(map, mover, 'wings') > 0 ? { over: 'anything', price: () => 100 } : undefined,
 * );
 * ```
 * @category Routes
 */
export const flightHandler = (flightOf: (map: Surroundings, mover: Seen) => Flight | undefined): Handler => {
  // A search asks about one mover many times over.
  let last:
    { readonly map: Surroundings; readonly mover: Seen; readonly flight: Flight | undefined } | undefined;
  return stepHook.handle(
    (stride, { map, mover, from, to, isPassing }) => {
      if (last?.map !== map || last.mover !== mover) last = { map, mover, flight: flightOf(map, mover) };
      const { flight } = last;
      if (!flight || (!isPassing && isWater(map, from))) return stride;
      if (isPassing && !isRefusal(stride) && stride.crossing) return NO_BOARDING;

      const { lastDay } = flight;
      const transit = transitOf(map, mover, flight, to, stride);
      const [here, there] = [map.ground(from), map.ground(to)];
      if (transit !== 'only' || !here || !there)
        return isRefusal(stride) || !(transit ?? isPassing) ? stride : { ...stride, transit, lastDay };

      const { travel } = rulesOf(map);
      const { direction, isDiagonal } = G.topology(map.shape.topology);
      const side = direction(from, to);
      const needs = flight.price(travel.price(mover, here, { ...there, road: undefined }, map.content, map));
      const cost = side && isDiagonal(side) ? travel.diagonal(needs, map.content) : needs;
      return { cost, needs, passage: 'through', crossing: null, transit, lastDay };
    },
    // It runs first, so that other packs can refuse or reprice a flight as they do any step.
    { priority: -100 },
  );
};
