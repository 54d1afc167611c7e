import { type Condition, partsOf } from './condition';
import { evaluate } from './evaluate';
import type { Facts, Streaks } from './facts';
import { clockOf, type HeldFor, streakKey } from './gauge';

/** Every `heldFor` in a condition, each after those inside it. */
export const heldIn = (condition: Condition): ReadonlyArray<HeldFor> => [
  ...partsOf(condition).flatMap(heldIn),
  ...(condition.type === 'heldFor' ? [condition] : []),
];

/**
 * Starts the streak of each `heldFor` whose condition has come to hold, and ends that of each whose condition no
 * longer does. Call it after every change, before judging. If nothing starts or ends, it gives the same streaks.
 *
 * @category Evaluating
 */
export const watch = (facts: Facts, conditions: ReadonlyArray<Condition>): Streaks => {
  let streaks = facts.streaks ?? {};
  for (const held of conditions.flatMap(heldIn))
    for (const { name: player } of facts.players) {
      const key = streakKey(held, player);
      const holds = evaluate({ ...facts, streaks }, { player }, held.of);
      if (holds === Object.hasOwn(streaks, key)) continue;

      const others = Object.entries(streaks).filter(([other]) => other !== key);
      streaks = Object.fromEntries(holds ? [...others, [key, clockOf(facts, held, player)]] : others);
    }
  return streaks;
};

/**
 * Whether a condition keeps its answer for as long as the time stands still and no object appears, goes or changes
 * hands. A plain step does none of that, so these need not be judged again after one.
 */
export const isSteady = (condition: Condition): boolean => {
  switch (condition.type) {
    case 'sum':
    case 'custom':
      return false;
    case 'count':
    case 'erased':
      return condition.of.at === undefined;
    case 'every':
      return condition.of.at === undefined && condition.is.at === undefined;
    default:
      return partsOf(condition).every(isSteady);
  }
};
