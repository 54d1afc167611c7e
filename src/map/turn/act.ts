import { either as E } from 'fp-ts';
import { isLeft, refuse, type Result } from '../../base/problem';
import { readAction } from '../../table/act';
import type { Seat } from '../../table/board';
import { advance, answer, command, type Fight } from '../movement/arrivals';
import { chartIn, move, revisit } from '../movement/move';
import { rulesOf } from '../rulebook';
import { withRealIds } from '../view/aliases';
import type { World } from '../world/world';
import { type AnyAction, isMapAction, type MapAction } from './action';
import { battleActionsOf } from './action-codec';
import { endTurn } from './calendar';
import { finish } from './finish';
import { checkOrder } from './orders';
import { currentPrompt, questionIn, resolvePrompt } from './prompts';
import { RESIGNED } from './reason';
import { eliminate, isPlaying, judgeAll, referee } from './referee';

// The refusals of an action that does not fit what the game is waiting for.
export const NO_CHOICE: Result<never> = refuse('no-choice', 'There is no such option to choose.');
export const MUST_CHOOSE: Result<never> = refuse('must-choose', 'An option must be chosen first.');
export const IN_BATTLE: Result<never> = refuse('in-battle', 'The battle must end first.');
export const NO_BATTLE: Result<never> = refuse('no-battle', 'There is no battle going on.');

const inBattle = (world: World, fight: Fight, seat: Seat, action: AnyAction): Result<World> => {
  const rules = rulesOf(world);
  if (!battleActionsOf(rules).includes(action.type)) return IN_BATTLE;

  const read = readAction(rules.battles.action, action);
  return isLeft(read) ? read : command(world, fight, seat, read.right);
};

/** Answers the current prompt, or else the choice that a visit waits for. */
const choose = (world: World, action: AnyAction): Result<World> => {
  if (!isMapAction(action) || action.type !== 'choose') return MUST_CHOOSE;

  const { option } = action;
  if (option >= (questionIn(world)?.options.length ?? 0)) return NO_CHOICE;

  const queued = currentPrompt(world);
  if (queued) return E.right(resolvePrompt(world, queued, option));
  return world.pending ? E.right(answer(world, world.pending.march, { type: 'choice', option })) : NO_CHOICE;
};

const onTheMap = (world: World, seat: Seat, action: MapAction): Result<World> => {
  switch (action.type) {
    case 'move':
      return move(world, seat, action);
    case 'visit':
      return revisit(world, seat, action.hero);
    case 'choose':
      return NO_CHOICE;
    case 'end-turn':
      return E.right(endTurn(world));
  }
};

const obey = (world: World, seat: Seat, action: AnyAction): Result<World> => {
  const order = rulesOf(world).orders.get(action.type);
  if (order === undefined) return NO_BATTLE;

  const checked = checkOrder(chartIn(world, seat), order, action);
  return isLeft(checked) ? checked : E.right(order.apply(world, withRealIds(world, checked.right), seat));
};

/** Takes an action of a seat that is to act. */
export const act = (world: World, seat: Seat, action: AnyAction): Result<World> => {
  const { pending } = world;
  const isFree = pending === null && world.prompts.length === 0;
  // A move is judged step by step, and the end of a turn as each day starts.
  if (isFree && isMapAction(action)) {
    const result = onTheMap(world, seat, action);
    return isLeft(result) ? result : E.right(finish(result.right));
  }

  let result: Result<World>;
  if (pending?.type === 'battle') result = inBattle(world, pending, seat, action);
  else result = isFree ? obey(world, seat, action) : choose(world, action);
  return isLeft(result) ? result : E.right(finish(referee(result.right, world)));
};

/** Takes a seat out of the game. A battle that it is in is lost first, so that the victor gets its due. */
export const resign = (start: World, seat: Seat): World => {
  if (start.outcome !== null || !isPlaying(start, seat)) return start;

  const { pending } = start;
  const world =
    pending?.type === 'battle'
      ? advance(start, pending, rulesOf(start).battles.resign(pending.battle, seat))
      : start;
  return finish(judgeAll(eliminate(world, seat, RESIGNED), null));
};
