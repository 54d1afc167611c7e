import type { Json } from '../base/json';
import type { Bounds, Condition, Selector, Who } from './condition';

/**
 * The number of selected objects is within bounds: by default, there is one or more.
 *
 * @category Conditions
 */
export const count = (of: Selector, bounds: Bounds = {}): Condition => ({ type: 'count', of, ...bounds });

/**
 * A property, added up over the selected objects, is within bounds.
 *
 * @example
 * ```ts
 * sum('army.wolf', { kind: ['hero', 'town'], owner: 'self' }, { atLeast: 100 });
 * ```
 * @category Conditions
 */
export const sum = (property: string, of: Selector, bounds: Bounds = {}): Condition => ({
  type: 'sum',
  property,
  of,
  ...bounds,
});

/**
 * Each selected object also fits another selector. It holds when none is selected.
 *
 * @category Conditions
 */
export const every = (of: Selector, is: Selector): Condition => ({ type: 'every', of, is });

/**
 * The number of selected objects that were erased, `by` someone if that is given, is within bounds.
 *
 * @category Conditions
 */
export const erased = (of: Selector, terms: Bounds & { readonly by?: Who } = {}): Condition => ({
  type: 'erased',
  of,
  ...terms,
});

/**
 * The day is within bounds.
 *
 * @category Conditions
 */
export const day = (bounds: Bounds): Condition => ({ type: 'day', ...bounds });

/**
 * One of the ruleset's own atoms holds.
 *
 * @category Conditions
 */
export const custom = (name: string, args: Json = null): Condition => ({ type: 'custom', name, args });

/**
 * All of these hold. With none, it always holds.
 *
 * @category Conditions
 */
export const all = (...of: ReadonlyArray<Condition>): Condition => ({ type: 'all', of });

/**
 * One or more of these hold. With none, it never holds.
 *
 * @category Conditions
 */
export const any = (...of: ReadonlyArray<Condition>): Condition => ({ type: 'any', of });

/**
 * So many of these hold, or more.
 *
 * @category Conditions
 */
export const atLeast = (count: number, ...of: ReadonlyArray<Condition>): Condition => ({
  type: 'atLeast',
  count,
  of,
});

/**
 * This does not hold.
 *
 * @category Conditions
 */
export const not = (of: Condition): Condition => ({ type: 'not', of });

/**
 * This has held without a break while so many days began, or while the player ended so many turns.
 *
 * @category Conditions
 */
export const heldFor = (count: number, unit: 'days' | 'turns', of: Condition): Condition => ({
  type: 'heldFor',
  count,
  unit,
  of,
});

/**
 * The same condition, in your own words.
 *
 * @category Conditions
 */
export const labelled = (label: string, condition: Condition): Condition => ({ ...condition, label });
