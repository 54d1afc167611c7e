import type { Position } from '../grid';

/** Some items by a key, each group in their order. It is `Map.groupBy`, which Node 20 lacks. */
export const groupBy = <A>(
  items: Iterable<A>,
  keyOf: (item: A) => string,
): ReadonlyMap<string, ReadonlyArray<A>> => {
  const groups = new Map<string, A[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(item);
  }
  return groups;
};

/** A cell as a key. */
export const cellKey = ({ x, y, z }: Position): string => `${x},${y},${z}`;
