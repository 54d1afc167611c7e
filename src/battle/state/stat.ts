import { memo } from '../../base/memo';
import type { Facets } from '../../rules/filter';
import { modified, type Modifier } from '../../rules/modifier';
import type { Stats } from '../combat/ability';

/** A stack's modifiers by stat, so that reading one stat does not go through them all. */
const byStat = memo((modifiers: ReadonlyArray<Modifier>) => {
  const index = new Map<string, Modifier[]>();
  for (const modifier of modifiers) index.set(modifier.stat, [...(index.get(modifier.stat) ?? []), modifier]);
  return index;
});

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
  const modifiers = byStat(stats.modifiers).get(stat);
  return modifiers
    ? modified(base, stat, modifiers, facets ? { ...stats.facets, ...facets } : stats.facets)
    : base;
};
