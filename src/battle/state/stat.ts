import type { Facets } from '../../rules/filter';
import { modified } from '../../rules/modifier';
import type { Stats } from '../combat/ability';
import { modifiersOf } from './by-stat';

/**
 * Any stat of a stack, such as a pack's own. `facets` adds to what filters are tested against.
 *
 * @example
 * ```ts
 * statOf(statsOf(rules, battle, stack), 'resistance', 0, { school: 'fire' });
 * ```
 * @category Queries
 */
export const statOf = (stats: Stats, stat: string, base = 0, facets?: Facets): number => {
  const modifiers = modifiersOf(stats.byStat, stat);
  // In Node 20 a spread that adds keys takes ten times as long as `Object.assign`.
  return modifiers
    ? modified(base, stat, modifiers, facets ? Object.assign({}, stats.facets, facets) : stats.facets)
    : base;
};
