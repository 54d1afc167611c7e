import { LIMITS, memo } from '..';
import type { Settings } from './content/settings';

/** The experience needed for each level from the first, up to the one that the cap puts out of reach. */
const thresholds = memo(({ levels, levelGrowth }: Settings): ReadonlyArray<number> => {
  const totals = [0, ...levels];
  let [last = 0, before = 0] = totals.toReversed();
  while (last <= LIMITS.amount) {
    const gap = last - before;
    [before, last] = [last, last + gap + Math.max(1, Math.floor((gap * levelGrowth) / 100))];
    totals.push(last);
  }
  return totals;
});

/**
 * The experience that a level needs, or `Infinity` if it cannot be reached.
 *
 * @category Heroes
 */
export const experienceFor = (settings: Settings, level: number): number =>
  thresholds(settings)[level - 1] ?? Infinity;

/**
 * The level that some experience gives.
 *
 * @category Heroes
 */
export const levelOf = (settings: Settings, experience: number): number =>
  thresholds(settings).findIndex((total) => total > experience);
