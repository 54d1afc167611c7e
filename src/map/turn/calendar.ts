import { appliesTo, type GameObject } from '../../conditions';
import { refill } from '../world/edit';
import { give } from '../define/effect';
import { objectsIn } from '../world/facts';
import { weekOf } from '../world/ground';
import type { Kind } from '../define/kind';
import { isPlaying, judgeAll } from './referee';
import { currentSeat, emit, objectIn, type TimedEvent, type World } from '../world/world';

type Hook = (world: World, object: GameObject) => World;

/** Runs a hook of each kind that has it, on each object of that kind as it then is. */
const forEach = (start: World, hookOf: (kind: Kind) => Hook | undefined): World => {
  let world = start;
  for (const kind of world.rules.kinds.values()) {
    const hook = hookOf(kind);
    if (hook === undefined) continue;

    for (const { id } of objectsIn(world, { kind: kind.name })) {
      const object = objectIn(world, id);
      if (object !== undefined) world = hook(world, object);
    }
  }
  return world;
};

const isDue = ({ day: first, every }: TimedEvent, day: number): boolean =>
  day === first || (every !== undefined && day > first && (day - first) % every === 0);

const happen = (world: World, event: TimedEvent): World =>
  world.players
    .filter((player) => appliesTo(event.for, player))
    .reduce((next, { name: player }) => {
      const object = event.object ?? player;
      return objectIn(next, object)?.owner === player ? give(next, event.gives, { player, object }) : next;
    }, world);

/** Starts the world's day for all players together. The first brings no income and no growth. */
const dawn = (start: World): World => {
  const { day, content } = start;
  let world = emit(start, { type: 'day-started', day });
  if (day > 1 && weekOf(content, day) > weekOf(content, day - 1))
    world = forEach(world, (kind) => kind.newWeek);
  if (day > 1) world = forEach(world, (kind) => kind.newDay);
  world = forEach(world, (kind) => (kind.mobile ? refill : undefined));
  return judgeAll(world.setting.events.filter((event) => isDue(event, day)).reduce(happen, world), null);
};

/** Goes on to the first player who is still in the game, from the one whose turn it is. */
const seekTurn = (start: World): World => {
  let world = start;
  while (world.outcome === null) {
    const player = currentSeat(world);
    if (player === null) world = dawn({ ...world, day: world.day + 1, turn: 0 });
    else if (isPlaying(world, player)) return emit(world, { type: 'turn-started', player });
    else world = { ...world, turn: world.turn + 1 };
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
