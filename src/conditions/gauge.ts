import { canonical, named } from '../base/json';
import { memo } from '../base/memo';
import { amountOf } from '../object/property';
import { type Bounds, type Condition, partsOf } from './condition';
import type { Facts, Subject } from './facts';
import { countBoth, countErased, countLiving, select } from './select';

/**
 * Every condition comes down to a number and the bounds that it must lie within: "3, and at least 5".
 *
 * @category Evaluating
 */
export interface Gauge extends Bounds {
  /** The number as it is now. */
  readonly value: number;
}

/** A condition of type `heldFor`. */
export type HeldFor = Extract<Condition, { readonly type: 'heldFor' }>;

/** Whether a gauge's value lies within its bounds. */
export const isMet = ({ value, atLeast = -Infinity, atMost = Infinity }: Gauge): boolean =>
  value >= atLeast && value <= atMost;

/** The bounds that were written, or "at least one" if none were. */
export const boundsOf = ({ atLeast, atMost }: Bounds): Bounds => {
  if (atMost === undefined) return { atLeast: atLeast ?? 1 };
  return atLeast === undefined ? { atMost } : { atLeast, atMost };
};

const nameOf = memo(({ unit, of }: HeldFor) => canonical([unit, of]));

/** Where a player's streak is kept. Two `heldFor`s of one condition and unit share it. */
export const streakKey = (held: HeldFor, player: string): string => `${player} ${nameOf(held)}`;

/** The time by which a `heldFor` counts. */
export const clockOf = (facts: Facts, { unit }: HeldFor, player: string): number =>
  unit === 'days' ? facts.day : (facts.turnsEnded?.(player) ?? facts.day - 1);

const sumOf = (
  facts: Facts,
  subject: Subject,
  { of, property }: Extract<Condition, { type: 'sum' }>,
): number =>
  select(facts, subject, of).reduce(
    (total, object) => total + (facts.measure?.(object, property) ?? amountOf(object, property)),
    0,
  );

/** Measures a condition, given how many of its parts hold. The one place that gives conditions their meaning. */
export const gauge = (facts: Facts, subject: Subject, condition: Condition, holding: number): Gauge => {
  switch (condition.type) {
    case 'count':
      return { value: countLiving(facts, subject, condition.of), ...boundsOf(condition) };
    case 'sum':
      return { value: sumOf(facts, subject, condition), ...boundsOf(condition) };
    case 'erased':
      return { value: countErased(facts, subject, condition.of, condition.by), ...boundsOf(condition) };
    case 'day':
      return { value: facts.day, ...boundsOf(condition) };
    case 'every':
      return {
        value: countBoth(facts, subject, condition.of, condition.is),
        atLeast: countLiving(facts, subject, condition.of),
      };
    case 'custom':
      return { value: facts.custom?.(condition.name, condition.args ?? null, subject) ? 1 : 0, atLeast: 1 };
    case 'all':
      return { value: holding, atLeast: partsOf(condition).length };
    case 'any':
      return { value: holding, atLeast: 1 };
    case 'atLeast':
      return { value: holding, atLeast: condition.count };
    case 'not':
      return { value: holding, atMost: 0 };
    case 'heldFor': {
      // Even a streak of no length needs its condition to hold now.
      if (holding === 0) return { value: 0, atLeast: Math.max(1, condition.count) };

      const now = clockOf(facts, condition, subject.player);
      const since = named(facts.streaks ?? {}, streakKey(condition, subject.player)) ?? now;
      return { value: now - since, atLeast: condition.count };
    }
  }
};
