import { answer } from '../movement/arrivals';
import { currentSeat, type World } from '../world/world';
import { keepGoing } from './calendar';
import { dropEmptyPrompts } from './prompts';
import { judgeAll } from './referee';
import { hasUnanswered, runTriggers } from './triggers';

/** Does the next thing that needs no player. It gives the same world if there is none. */
const proceed = (start: World): World => {
  if (hasUnanswered(start)) return runTriggers(start);

  const world = dropEmptyPrompts(start);
  const { pending } = world;
  return pending?.type === 'prompts' && world.prompts.length === 0
    ? answer(world, pending.march, { type: 'battle', result: pending.result })
    : world;
};

/** Ends an action: triggers answer, a visit that waited for prompts goes on, and the turn passes if it must. */
export const finish = (start: World): World => {
  let world = keepGoing(start);
  while (world.outcome === null) {
    const next = proceed(world);
    if (next === world) break;
    world = keepGoing(next.pending === null ? judgeAll(next, currentSeat(next)) : next);
  }
  return world;
};
