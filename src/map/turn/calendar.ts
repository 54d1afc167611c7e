import type { GameObject } from '../../conditions';
import type { Handler } from '../../rules/hook';
import { on } from '../define/event';
import type { Kind } from '../define/kind';
import { rulesOf } from '../rulebook';
import { refill } from '../world/edit';
import { objectsIn } from '../world/facts';
import { weekOf } from '../world/ground';
import { currentSeat, emit, objectIn, type World } from '../world/world';
import { isPlaying, judgeAll, judgingIn } from './referee';
import { datedEvents } from './scenario-events';
import { runTriggers } from './triggers';

type Upkeep = (world: World, object: GameObject, before: World) => World;

/** Runs a hook of each kind that has it, on each object of that kind as it then is. */
const forEach = (start: World, hookOf: (kind: Kind) => Upkeep | undefined): World => {
  let world = start;
  for (const kind of rulesOf(world).kinds.values()) {
    const hook = hookOf(kind);
    if (hook === undefined) continue;

    const before = world;
    for (const { id } of objectsIn(world, { kind: kind.name })) {
      const object = objectIn(world, id);
      if (object !== undefined) world = hook(world, object, before);
    }
  }
  return world;
};

const isStaged = (world: World): boolean => world.day > 1 && judgingIn(world).inStages === true;

/** The day's growth, income, movement and dated events. The first day brings no income and no growth. */
export const dailyUpkeep: Handler = on('day-started', (start, { day }) => {
  let world = start;
  if (day > 1 && weekOf(world.content, day) > weekOf(world.content, day - 1))
    world = forEach(world, (kind) => kind.newWeek);
  if (day > 1) world = forEach(world, (kind) => kind.newDay);
  world = forEach(world, (kind) => (kind.mobile ? refill : undefined));
  return isStaged(world) ? world : datedEvents(world);
});

/** Starts the world's day for all players together. */
const dawn = (start: World): World => {
  const started = (world: World): World => emit(world, { type: 'day-started', day: world.day });
  if (!isStaged(start)) return judgeAll(started(start), null);

  const world = judgeAll(start, null);
  return world.outcome
    ? world
    : judgeAll(
        datedEvents(runTriggers(started(world)), ({ object }) => object === undefined),
        null,
      );
};

/** In a day of stages, the dated events of a player's objects come just before its turn. */
const beforeTurn = (start: World, player: string): World => {
  const world = isStaged(start)
    ? datedEvents(start, ({ object = null }) => objectIn(start, object)?.owner === player)
    : start;
  return world === start ? world : judgeAll(world, null);
};

/** Goes on to the first player who is still in the game, from the one whose turn it is. */
const seekTurn = (start: World): World => {
  let world = start;
  while (world.outcome === null) {
    const player = currentSeat(world);
    world = player === null ? dawn({ ...world, day: world.day + 1, turn: 0 }) : beforeTurn(world, player);
    if (player === null || world.outcome) continue;
    if (isPlaying(world, player)) return emit(world, { type: 'turn-started', player });
    world = { ...world, turn: world.turn + 1 };
  }
  return world;
};

/** Starts the first day and its first turn. */
export const begin = (world: World): World => seekTurn(dawn(world));

/** Ends the turn that is under way. */
export const endTurn = (world: World): World =>
  seekTurn(judgeAll({ ...world, turn: world.turn + 1 }, currentSeat(world)));

/** Passes the turn on if its player has just gone out of the game. */
export const keepGoing = (world: World): World =>
  world.outcome !== null || isPlaying(world, currentSeat(world)) ? world : seekTurn(world);
