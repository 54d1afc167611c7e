import { LIMITS } from '../../base/limits';
import type { Unplaced } from '../../map';
import { fraction, ranked } from '../chance';
import type { ZonePlan } from '../plan/plan';
import type { Canvas } from '../terrain/canvas';

/** For each level from 1: a guard gains `rate` for each point of value above `from`, twice over. */
const CURVES = [
  [2500, 0.5, 7500, 0.5],
  [1500, 0.75, 7500, 0.75],
  [1000, 1, 7500, 1],
  [500, 1.5, 5000, 1],
  [0, 1.5, 5000, 1.5],
] as const;

const SHIFTS = { weak: -1, normal: 0, strong: 1 };

/** Treasure that would get a weaker guard than this gets none. */
const WEAKEST = 2000;
const LARGEST_STACK = 100;

/** The strength of the guard of some value, at a level from 1 to 5. */
export const strengthFor = (value: number, level: number): number => {
  const [from, rate, richFrom, richRate] = CURVES[level - 1] ?? CURVES[2];
  return Math.max(0, value - from) * rate + Math.max(0, value - richFrom) * richRate;
};

const stackOf = (
  { roll, warnings }: Canvas,
  { contents }: ZonePlan,
  strength: number,
): Unplaced | undefined => {
  const misfit = ({ strength: each, fewest }: (typeof contents.guards)[number]): number =>
    Math.max(1, (each * fewest) / strength, strength / (each * LARGEST_STACK));
  const row =
    roll.pick(contents.guards.filter((guard) => misfit(guard) === 1)) ?? ranked(contents.guards, misfit)[0];
  if (row === undefined) warnings.add('The rules have nothing that can stand guard, so nothing is guarded.');
  if (row === undefined) return undefined;

  const count = strength / row.strength;
  const varied = count < 4 ? count : count * (0.75 + fraction(roll) / 2);
  return row.object(Math.max(1, Math.min(LIMITS.amount, Math.round(varied))));
};

/** The guard of a mine or a treasure, if it is worth one. */
export const guardFor = (canvas: Canvas, plan: ZonePlan, value: number): Unplaced | undefined => {
  const { monsters } = plan.zone;
  const strength =
    monsters === 'none' ? 0 : strengthFor(value, 3 + SHIFTS[canvas.settings.monsters] + SHIFTS[monsters]);
  return strength < WEAKEST ? undefined : stackOf(canvas, plan, strength);
};

/** The guard that a template asks for by value. However low that is, there is one. */
export const namedGuard = (canvas: Canvas, plan: ZonePlan, value: number): Unplaced | undefined =>
  value > 0
    ? stackOf(canvas, plan, Math.max(value / 4, strengthFor(value, 3 + SHIFTS[canvas.settings.monsters])))
    : undefined;
