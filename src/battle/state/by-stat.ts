import { filed } from '../../base/memo';
import type { Modifier } from '../../rules/modifier';

/**
 * Modifiers by stat, so that reading one stat does not go through them all. Each status makes a new index, and a list is
 * many times quicker to copy than a map.
 */
export interface ByStat {
  /** Where each stat is in `lists`. Indexes that come from one another share it, and it only grows. */
  readonly places: Map<string, number>;
  readonly lists: ReadonlyArray<ReadonlyArray<Modifier> | undefined>;
}

/** An index of nothing. */
export const noModifiers = (): ByStat => ({ places: new Map(), lists: [] });

/** An index with some more modifiers. */
export const indexed = ({ places, lists: known }: ByStat, added: ReadonlyArray<Modifier>): ByStat => {
  const lists = known.slice();
  for (const modifier of added) {
    const place = filed(places, modifier.stat, () => places.size);
    lists[place] = lists[place]?.concat(modifier) ?? [modifier];
  }
  return { places, lists };
};

/** The modifiers of one stat, if it has any. */
export const modifiersOf = ({ places, lists }: ByStat, stat: string): ReadonlyArray<Modifier> | undefined => {
  const place = places.get(stat);
  return place === undefined ? undefined : lists[place];
};
