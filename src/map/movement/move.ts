import { either as E } from 'fp-ts';
import { type Refusal, refusal, type Result } from '../../base/problem';
import * as G from '../../grid';
import { LATTICES, movesAt } from '../../grid/lattice';
import type { Seat } from '../../table/board';
import type { Id } from '../../tile';
import { kindOf, rulesOf } from '../rulebook';
import type { MoveAction } from '../turn/action';
import { referee } from '../turn/referee';
import { chartOf } from '../view/build-query';
import { viewOf } from '../view/build-view';
import { isExplored } from '../view/fog';
import { surroundingsIn } from '../view/nearby';
import type { Seen } from '../view/object';
import type { MapQuery } from '../view/query';
import { see } from '../view/show';
import { NOTHING, type Surroundings } from '../view/surroundings';
import { stepOnto } from '../world/stage';
import { objectIn, type PendingArrival, store, type World } from '../world/world';
import { arriveAll } from './arrivals';
import type { Stride } from './path';
import { NOT_YOURS, planMove } from './route';
import { canStay, guardOf, hostIn, isRefusal, NO_STOPPING, pay, strideOf } from './step';

/** A seat's chart of the world as it is now. */
export const chartIn = (world: World, seat: Seat): MapQuery =>
  chartOf(rulesOf(world), viewOf(rulesOf(world), world, seat));

const around = (world: World, seat: Seat): Surroundings =>
  surroundingsIn(world, seat, (condition, visitor) => chartIn(world, seat).holds(condition, visitor));

/** Whether anything that guards stands beside a cell. Most steps are settled by this, with no need of a view. */
const hasGuardBeside = (world: World, { x, y, z }: G.Position): boolean => {
  for (const { dx, dy } of movesAt(LATTICES[G.shape(world.tiles).topology], x, y))
    for (const id of G.get(world.tiles, { x: x + dx, y: y + dy, z })?.occupants ?? NOTHING) {
      const object = objectIn(world, id);
      if (object && kindOf(rulesOf(world), object).guards) return true;
    }
  return false;
};

/** The refusal of a step that costs more than is left. */
export const TIRED: Refusal = refusal('no-movement', 'The hero has too few movement points left today.');

/** The refusal of a visit to an empty cell. */
export const NO_HOST: Refusal = refusal('nothing-to-visit', 'There is nothing here to visit.');

/** The world after one step, and whether a walk may go on from it. */
interface Stepped {
  readonly world: World;
  readonly goesOn: boolean;
  /** The step, if the mover is only passing over its cell. */
  readonly over?: Stride;
}

/** Whether all that happened since an earlier world is that things moved and were passed. */
const isUneventful = (world: World, since: World): boolean => {
  for (let entry = world.log; entry !== null && entry !== since.log; entry = entry.earlier)
    if (entry.event.type !== 'moved' && entry.event.type !== 'visited') return false;
  return world.pending === null && world.prompts.length === 0;
};

/** Judges what a step led to. A walk goes on over open ground and after a jump, if nothing else happened. */
const arrived = (before: World, after: World, mover: Seen, to: G.Position, passes: boolean): Stepped => {
  const world = referee(after, before);
  const at = objectIn(world, mover.id)?.at;
  if (!at || !mover.at || !isUneventful(world, before)) return { world, goesOn: false };

  return { world, goesOn: G.samePosition(at, to) ? passes : !G.samePosition(at, mover.at) };
};

/** Takes one step. `stood` is the world in which the mover last stood on a cell, and did not only pass over it. */
const step = (
  stood: World,
  { world, over }: Stepped,
  seat: Seat,
  hero: Id,
  to: G.Position,
  isLast: boolean,
): Stepped | Refusal => {
  const rules = rulesOf(world);
  const object = objectIn(world, hero);
  const mover = object && see(rules, world, seat, object);
  if (object === undefined || mover?.movement === undefined || mover.at === null) return NOT_YOURS;

  const map = around(world, seat);
  const stay: PendingArrival = { at: to, back: null, jumped: false };
  // A crossing that fails is taken back, so it may not depend on anything that it brought into sight.
  if (over && (!isExplored(stood, seat, to) || G.samePosition(mover.at, to))) return NO_STOPPING;
  if (G.samePosition(mover.at, to))
    return hostIn(rules, map.objectsAt(to), mover) === undefined
      ? NO_HOST
      : arrived(world, arriveAll(world, hero, [stay]), mover, to, false);

  const stride = strideOf(rules, map, mover, mover.at, to, over !== undefined);
  if (isRefusal(stride)) return stride;

  const movement = pay(mover.movement, stride);
  if (movement === null) return TIRED;

  if (stride.transit && !isLast)
    return { world: stepOnto(world, object, to, movement), goesOn: true, over: stride };
  if (stride.transit === 'only' || (over && stride.passage === 'beside' && !canStay(over)))
    return NO_STOPPING;
  if (stride.passage === 'beside')
    return arrived(stood, arriveAll(store(world, { ...object, movement }), hero, [stay]), mover, to, false);

  // The mover stands on the cell first. A guard meets it there, and only then does it visit what else is on it.
  const placed = stepOnto(world, object, to, movement);
  const mayBeMet = stride.crossing !== 'boarding' && hasGuardBeside(world, to);
  const post = mayBeMet ? guardOf(rules, around(placed, seat), mover, to)?.at : null;
  const isAlone = G.get(placed.tiles, to)?.occupants.length === 1;
  if (isAlone && !post) return arrived(stood, placed, mover, to, stride.passage === 'through');

  const back = objectIn(stood, hero)?.at ?? null;
  const legs = [...(post ? [{ ...stay, at: post }] : []), ...(isAlone ? [] : [{ ...stay, back }])];
  return arrived(stood, arriveAll(placed, hero, legs), mover, to, stride.passage === 'through');
};

/** Takes steps until one cannot be taken or something happens. It is refused only if the mover gets nowhere. */
const walk = (start: World, seat: Seat, hero: Id, cells: ReadonlyArray<G.Position>): Result<World> => {
  let stood = start;
  let last: Stepped = { world: start, goesOn: true };
  let ahead = cells.length;
  for (const cell of cells) {
    const stepped = step(stood, last, seat, hero, cell, --ahead === 0);
    if ('code' in stepped) return stood === start ? E.left(stepped) : E.right(stood);

    last = stepped;
    if (!stepped.over) stood = stepped.world;
    if (!stepped.goesOn) break;
  }
  return E.right(stood);
};

/** Moves a hero: along the cells given, by one step, or else by the cheapest route that its seat knows. */
export const move = (world: World, seat: Seat, { hero, to, via }: MoveAction): Result<World> => {
  const direct = walk(world, seat, hero, via ? [...via, to] : [to]);
  if (via !== undefined || direct._tag === 'Right' || direct.left === TIRED) return direct;

  const route = planMove(chartIn(world, seat), hero, to);
  if (route._tag === 'Left') return direct.left.code === 'not-adjacent' ? route : direct;
  return move(world, seat, route.right.action);
};

/** Lets a hero visit what it stands on. */
export const revisit = (world: World, seat: Seat, hero: Id): Result<World> => {
  const at = objectIn(world, hero)?.at;
  return at ? walk(world, seat, hero, [at]) : E.left(NOT_YOURS);
};
