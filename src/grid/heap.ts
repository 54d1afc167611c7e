/* eslint-disable @typescript-eslint/no-non-null-assertion -- Every slot that is read is below the heap's size. */

/** A binary heap of cell indexes, lowest rank first. It is mutable, and lives no longer than one search. */
export interface Heap {
  size: number;
  readonly ranks: number[];
  readonly items: number[];
}

/** Ranks begin with a float, so that their array never has to change its layout. */
export const emptyHeap = (): Heap => ({ size: 0, ranks: [Infinity], items: [0] });

/** Adds an item. It overtakes its equals, so a search among ties presses on instead of fanning out. */
export const push = (heap: Heap, item: number, rank: number): void => {
  const { ranks, items } = heap;
  let slot = heap.size++;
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
export const pop = (heap: Heap): number => {
  const { ranks, items } = heap;
  const first = items[0]!;
  const last = --heap.size;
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
