import { either as E } from 'fp-ts';
import { refuse, type Result } from '../../base/problem';
import type { Seat } from '../../table/board';
import { type AnyAction, isBattleAction, isMapAction, type MapAction } from './action';
import { endTurn, keepGoing } from './calendar';
import { advance, answer, command } from '../movement/arrivals';
import { chartIn, move, revisit } from '../movement/move';
import { eliminate, isPlaying, judgeAll, referee } from './referee';
import type { Pending, World } from '../world/world';

const NO_CHOICE = refuse('no-choice', 'There is no such option to choose.');

const whileWaiting = (world: World, pending: Pending, seat: Seat, action: AnyAction): Result<World> => {
  if (pending.type === 'battle')
    return isBattleAction(action)
      ? command(world, pending, seat, action)
      : refuse('in-battle', 'The battle must end first.');

  if (!isMapAction(action) || action.type !== 'choose')
    return refuse('must-choose', 'An option must be chosen first.');
  if (action.option >= pending.options.length) return NO_CHOICE;
  return E.right(answer(world, pending.march, { type: 'choice', option: action.option }));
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
  const order = world.rules.orders.get(action.type);
  if (order === undefined) return refuse('no-battle', 'There is no battle going on.');

  const refusal = order.check(chartIn(world, seat), action);
  return refusal === null ? E.right(order.apply(world, action, seat)) : E.left(refusal);
};

/** Takes an action of a seat that is to act. */
export const act = (world: World, seat: Seat, action: AnyAction): Result<World> => {
  const { pending } = world;
  // A move is judged step by step, and the end of a turn as each day starts.
  if (pending === null && isMapAction(action)) {
    const result = onTheMap(world, seat, action);
    return result._tag === 'Left' ? result : E.right(keepGoing(result.right));
  }

  const result = pending === null ? obey(world, seat, action) : whileWaiting(world, pending, seat, action);
  return result._tag === 'Left' ? result : E.right(keepGoing(referee(result.right, world)));
};

/** Takes a seat out of the game. A battle that it is in is lost first, so that the victor gets its due. */
export const resign = (start: World, seat: Seat): World => {
  if (start.outcome !== null || !isPlaying(start, seat)) return start;

  const { pending, rules } = start;
  const world =
    pending?.type === 'battle' ? advance(start, pending, rules.battles.resign(pending.battle, seat)) : start;
  return keepGoing(judgeAll(eliminate(world, seat, 'resigned'), null));
};
