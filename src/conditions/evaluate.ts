import type { ByName, Json } from '../base/json';
import { type Condition, partsOf } from './condition';
import { describe } from './describe';
import type { Facts, Subject } from './facts';
import { type Gauge, gauge, isMet } from './gauge';
import type { Vocabulary } from './phrases';

/**
 * Whether a player meets a condition.
 *
 * @example
 * ```ts
 * evaluate(facts, { player: 'red' }, every({ kind: 'mine' }, { owner: 'team' }));
 * ```
 * @category Evaluating
 */
export const evaluate = (facts: Facts, subject: Subject, condition: Condition): boolean => {
  const holding = partsOf(condition).filter((part) => evaluate(facts, subject, part));
  return isMet(gauge(facts, subject, condition, holding.length));
};

/**
 * How near a player is to meeting a condition and each of its parts: a tree for a quest log.
 *
 * @category Evaluating
 */
export interface Progress extends Gauge {
  /** The condition in English. */
  readonly text: string;
  /** In an adventure's quest log it is `goal`, for a translation. */
  readonly key?: string;
  /** In an adventure's quest log it holds the `condition`, for a translation. */
  readonly args?: ByName<Json>;
  /** What {@link evaluate} says of it. */
  readonly holds: boolean;
  /** The same for each part. */
  readonly parts: ReadonlyArray<Progress>;
}

/**
 * How near a player is to meeting a condition.
 *
 * @example
 * ```ts
 * const { text, value, atLeast } = progress(facts, { player: 'red' }, flagAllMines);
 * console.log(`${text}: ${value} of ${atLeast}`); // every mine is held by your team: 3 of 5
 * ```
 * @category Evaluating
 */
export const progress = (
  facts: Facts,
  subject: Subject,
  condition: Condition,
  words: Vocabulary = {},
): Progress => {
  const parts = partsOf(condition).map((part) => progress(facts, subject, part, words));
  const reading = gauge(facts, subject, condition, parts.filter((part) => part.holds).length);
  return { text: describe(condition, words), holds: isMet(reading), ...reading, parts };
};
