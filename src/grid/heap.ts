/* eslint-disable @typescript-eslint/no-non-null-assertion -- Every slot that is read is below the heap's size. */

// A binary heap of cell indexes, lowest rank first, in two mutable arrays. Its owner counts the items, and
// passes that size as it is before the call.

/** Adds an item. It overtakes its equals, so a search among ties presses on instead of fanning out. */
export const push = (ranks: number[], items: number[], size: number, item: number, rank: number): void => {
  let slot = size;
  while (slot > 0) {
    const parent = (slot - 1) >> 1;
    if (ranks[parent]! < rank) break;

    ranks[slot] = ranks[parent]!;
    items[slot] = items[parent]!;
    slot = parent;
  }
  ranks[slot] = rank;
  items[slot] = item;
};

/** Takes the item of lowest rank from a heap that is not empty. */
export const pop = (ranks: number[], items: number[], size: number): number => {
  const first = items[0]!;
  const last = size - 1;
  const rank = ranks[last]!;
  let slot = 0;
  for (let child = 1; child < last; child = 2 * slot + 1) {
    // Which child is lower is a coin toss, so adding is much faster than branching.
    child += +(ranks[child + 1]! < ranks[child]!);
    if (ranks[child]! >= rank) break;

    ranks[slot] = ranks[child]!;
    items[slot] = items[child]!;
    slot = child;
  }
  ranks[slot] = rank;
  items[slot] = items[last]!;
  return first;
};
