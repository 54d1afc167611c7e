import { LIMITS } from '../../base/limits';
import { fold } from '../../rules/hook';
import { rulesOf } from '../rulebook';
import type { AnyEvent } from '../world/event';
import { eventsSince, type World, worldOf } from '../world/world';

/** Whether some trigger has yet to answer an event. */
export const hasUnanswered = (world: World): boolean => {
  const { triggers } = rulesOf(world);
  for (let entry = world.log; entry !== null && entry !== world.answered; entry = entry.earlier)
    if (triggers.has(entry.event.type)) return true;
  return false;
};

/**
 * Lets triggers answer the events so far, oldest first, then the events that they caused, and so on. A chain longer
 * than `LIMITS.nesting` is a fault of the rules, and throws.
 */
export const runTriggers = (start: World): World => {
  const { triggers } = rulesOf(start);
  let world = start;
  for (let depth = 0; hasUnanswered(world); depth++) {
    const events = eventsSince(world, world.answered);
    if (depth > LIMITS.nesting)
      throw new Error(
        `Triggers keep answering "${events[0]?.type ?? ''}" events, past the limit of ${LIMITS.nesting} deep.`,
      );

    world = worldOf(world.rules, world, world.log, world.log);
    for (const event of events) world = fold<AnyEvent, World>(triggers, { name: event.type }, world, event);
  }
  return world;
};
