import { memo } from '../../base/memo';
import { appliesTo, evaluate, type Player } from '../../conditions';
import type { Seat } from '../../table/board';
import { give } from '../define/effect';
import { factsOf } from '../world/facts';
import { objectIn, type Setting, type TimedEvent, type World } from '../world/world';
import { runTriggers } from './triggers';

const isWaiting = ({ when, every }: TimedEvent): boolean => when !== undefined && every === undefined;

const isDue = ({ day: first, every }: TimedEvent, day: number): boolean =>
  day === first || (every !== undefined && day > first && (day - first) % every === 0);

const befalls = (world: World, event: TimedEvent, player: Player): boolean =>
  appliesTo(event.for, player) &&
  objectIn(world, event.object ?? player.name)?.owner === player.name &&
  (event.when === undefined || evaluate(factsOf(world), { player: player.name }, event.when));

const happen = (world: World, { gives, object }: TimedEvent, player: Seat): World =>
  give(world, gives, { player, object: object ?? player });

/** Lets the scenario's events of today happen, or those of them that a test picks. */
export const datedEvents = (start: World, picks: (event: TimedEvent) => boolean = () => true): World => {
  let world = start;
  for (const event of start.setting.events)
    if (!isWaiting(event) && isDue(event, world.day) && picks(event))
      for (const player of world.players)
        if (befalls(world, event, player)) world = happen(world, event, player.name);
  return world;
};

const waitingIn = memo(({ events }: Setting) =>
  [...events.entries()].filter(([, event]) => isWaiting(event)),
);

/** Lets the scenario's events happen whose conditions are now met, in the order written, until none is left to. */
export const waitingEvents = (start: World): World => {
  let world = start;
  for (const [index, event] of waitingIn(start.setting))
    for (const player of event.day <= world.day ? world.players : []) {
      const isSpent = world.happened.some(
        (past) => past.event === index && (event.once !== 'player' || past.player === player.name),
      );
      if (isSpent || !befalls(world, event, player)) continue;

      const noted = { ...world, happened: [...world.happened, { event: index, player: player.name }] };
      world = runTriggers(happen(noted, event, player.name));
    }
  return world === start ? world : waitingEvents(world);
};
