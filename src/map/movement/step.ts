import { type Refusal, refusal } from '../../base/problem';
import * as G from '../../grid';
import { areAllies } from '../../object/player';
import { fold } from '../../rules/hook';
import { stepHook } from '../define/hooks';
import { kindOf, type Rulebook } from '../rulebook';
import type { Seen } from '../view/object';
import type { Surroundings } from '../view/surroundings';
import { type Medium, mediumOf } from '../world/ground';
import type { Passage, Stride } from './path';

const NOT_ADJACENT: Refusal = refusal('not-adjacent', 'A step goes to a neighbouring cell.');
const BLOCKED: Refusal = refusal('blocked', 'That cell cannot be entered.');
const CLOSED: Refusal = refusal('closed-side', 'A building is not entered or left on that side.');
const NO_VESSEL: Refusal = refusal('no-vessel', 'Water can only be crossed in a boat.');
const NO_LANDING: Refusal = refusal('no-landing', 'A boat can only put in at an empty cell.');
const NARROWS: Refusal = refusal('blocked', 'A boat cannot cut a corner of the shore.', {}, 'blocked.shore');

/**
 * Whether {@link MapQuery.stride} has refused.
 *
 * @category Routes
 */
export const isRefusal = (answer: Stride | Refusal): answer is Refusal => 'code' in answer;

/** The points left after a step, or `null` if they are too few for it. */
export const pay = (points: number, { cost, needs, discount, crossing, carries }: Stride): number | null => {
  const price = discount && points >= discount.from && points < discount.below ? discount.cost : undefined;
  if (points < (price ?? needs)) return null;

  const left = Math.max(0, points - (price ?? cost));
  return crossing === null ? left : Math.floor(left * (carries ?? 0));
};

/** Whether a mover that passes over a cell could be left on it, as it is by a visit from beside. */
export const canStay = ({ transit, passage }: Stride): boolean => transit !== 'only' && passage === 'through';

/** The refusal of a move that would end where the mover can only pass. */
export const NO_STOPPING: Refusal = refusal(
  'no-stopping',
  'A move may pass over that cell, but not end on it.',
);

const isClosed = (objects: ReadonlyArray<Seen>, side: G.Direction): boolean =>
  objects.length > 0 && objects.some(({ closed }) => closed?.includes(side));

/** The object that a mover would visit on a cell. */
export const hostIn = (rules: Rulebook, objects: ReadonlyArray<Seen>, mover: Seen): Seen | undefined =>
  objects.length === 0
    ? undefined
    : objects.findLast((object) => object.id !== mover.id && kindOf(rules, object).active !== false);

/** How a mover would meet a host. Two movers never share a cell, whatever their kinds say. */
const passageOf = (rules: Rulebook, map: Surroundings, host: Seen | undefined, mover: Seen): Passage => {
  if (host === undefined) return 'through';

  const kind = kindOf(rules, host);
  return kind.mobile ? 'beside' : (kind.passage?.(host, mover, map) ?? 'onto');
};

const mediumAt = (map: Surroundings, at: G.Position): Medium => mediumOf(map.content, map.ground(at));

const hasSeaRoom = (map: Surroundings, from: G.Position, to: G.Position): boolean =>
  mediumAt(map, { ...from, x: to.x }) === 'water' && mediumAt(map, { ...from, y: to.y }) === 'water';

/** Judges one step by the map's own rules. On water the mover is taken to be afloat, unless it only passes. */
const plainStride = (
  rules: Rulebook,
  map: Surroundings,
  mover: Seen,
  from: G.Position,
  to: G.Position,
  isPassing: boolean,
): Stride | Refusal => {
  const topology = G.topology(map.shape.topology);
  const direction = topology.direction(from, to);
  if (direction === undefined) return NOT_ADJACENT;

  const here = map.ground(from);
  const there = map.ground(to);
  const medium = mediumOf(map.content, there);
  if (here === undefined || there === undefined || medium === 'none') return BLOCKED;

  const ahead = map.objectsAt(to);
  const host = hostIn(rules, ahead, mover);
  if (there.obstacle && host === undefined) return BLOCKED;
  if (isClosed(ahead, G.opposite(direction)) || isClosed(map.objectsAt(from), direction)) return CLOSED;

  const passage = there.obstacle ? 'beside' : passageOf(rules, map, host, mover);
  const isDiagonal = topology.isDiagonal(direction);
  const isAfloat = !isPassing && mediumOf(map.content, here) === 'water';
  const meetsMover = host !== undefined && kindOf(rules, host).mobile === true;
  const hasVessel = ahead.some((object) => kindOf(rules, object).vessel);

  let crossing: Stride['crossing'] = null;
  if (isAfloat && medium === 'water') {
    if (isDiagonal && !hasSeaRoom(map, from, to)) return NARROWS;
    if (hasVessel && passage !== 'beside' && !(mover.at && G.samePosition(mover.at, to))) return BLOCKED;
  } else if (isAfloat) {
    if (ahead.some(({ id }) => id !== mover.id)) return NO_LANDING;
    crossing = 'landing';
  } else if (medium === 'water' && !meetsMover) {
    if (!hasVessel || passage === 'beside') return NO_VESSEL;
    crossing = 'boarding';
  }

  const needs = rules.travel.price(mover, here, there, map.content, map);
  return { cost: isDiagonal ? rules.travel.diagonal(needs, map.content) : needs, needs, passage, crossing };
};

/** Judges one step of a mover from any cell, on which it stands or over which it is passing. */
export const strideOf = (
  rules: Rulebook,
  map: Surroundings,
  mover: Seen,
  from: G.Position,
  to: G.Position,
  isPassing: boolean,
): Stride | Refusal => {
  const stride = plainStride(rules, map, mover, from, to, isPassing);
  return stride === NOT_ADJACENT || !rules.hooks.has(stepHook.name)
    ? stride
    : fold(rules.hooks, stepHook, stride, { map, mover, from, to, isPassing });
};

/**
 * The guard that a mover who steps on a cell must meet: of those beside it, the one furthest west, then north.
 * A guard reaches neither across a shore, nor through a closed side, nor from under another object.
 */
export const guardOf = (
  rules: Rulebook,
  map: Surroundings,
  mover: Seen,
  at: G.Position,
): Seen | undefined => {
  const topology = G.topology(map.shape.topology);
  let first: { readonly guard: Seen; readonly post: G.Position } | undefined;
  for (const side of topology.directions) {
    const post = topology.step(at, side);
    const guard = hostIn(rules, map.objectsAt(post), mover);
    if (guard === undefined || !kindOf(rules, guard).guards) continue;
    if (areAllies(map.players, guard.owner, mover.owner)) continue;
    if (mediumAt(map, post) !== mediumAt(map, at) || isClosed(map.objectsAt(at), side)) continue;
    if (first === undefined || (post.x - first.post.x || post.y - first.post.y) < 0) first = { guard, post };
  }
  return first?.guard;
};
