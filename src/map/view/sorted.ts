import type { Id } from '../../tile';

interface Identified {
  readonly id: Id;
}

/** Where an id is in a list that is sorted by id, or where it would go. */
const placeOf = (items: ReadonlyArray<Identified>, id: Id): number => {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((items[middle]?.id ?? id) < id) low = middle + 1;
    else high = middle;
  }
  return low;
};

/** The item with an id, in a list that is sorted by id. */
export const findById = <A extends Identified>(items: ReadonlyArray<A>, id: Id): A | undefined => {
  const item = items[placeOf(items, id)];
  return item?.id === id ? item : undefined;
};

/** A list that is sorted by id, and is revised over time. */
export interface Listing<A> {
  /** The list to hand out. Its holder may sort it another way. */
  readonly items: ReadonlyArray<A>;
  /** The same items, out of the holder's reach. {@link revise} edits them in place, which uses this listing up. */
  readonly sorted: A[];
}

/** A listing of nothing. */
export const emptyListing = <A>(): Listing<A> => ({ items: [], sorted: [] });

/** Up to this many edits are spliced in one by one. More are cheaper to sort in. */
const FEW = 64;

/** Gives each of some ids its new item, or drops it. If every item stays as it is, so does the listing. */
export const revise = <A extends Identified>(
  listing: Listing<A>,
  ids: Iterable<Id>,
  next: (id: Id, old: A | undefined) => A | undefined,
): Listing<A> => {
  let { sorted } = listing;
  const edits = new Map<Id, A | undefined>();
  for (const id of ids) {
    const old = findById(sorted, id);
    const item = next(id, old);
    if (item !== old) edits.set(id, item);
  }
  if (edits.size === 0) return listing;

  if (edits.size > FEW)
    sorted = [...sorted.filter(({ id }) => !edits.has(id)), ...edits.values()]
      .filter((item) => item !== undefined)
      .sort((a, b) => (a.id < b.id ? -1 : 1));
  else
    for (const [id, item] of edits) {
      const at = placeOf(sorted, id);
      sorted.splice(at, sorted[at]?.id === id ? 1 : 0, ...(item === undefined ? [] : [item]));
    }
  return { items: sorted.slice(), sorted };
};

/**
 * The items that are in only one of two lists. An item that changed is in both answers, and so may one be that did
 * not, unless both lists are sorted by id.
 */
export const differences = <A extends Identified>(
  before: ReadonlyArray<A>,
  after: ReadonlyArray<A>,
): { readonly gone: ReadonlyArray<A>; readonly come: ReadonlyArray<A> } => {
  const gone: A[] = [];
  const come: A[] = [];
  for (let i = 0, j = 0; before !== after && (i < before.length || j < after.length);) {
    const a = before[i];
    const b = after[j];
    if (a === b) {
      i++;
      j++;
    } else if (a !== undefined && (b === undefined || a.id <= b.id)) {
      gone.push(a);
      i++;
    } else if (b !== undefined) {
      come.push(b);
      j++;
    }
  }
  return { gone, come };
};

/** A listing with some {@link differences} made. */
export const patched = <A extends Identified>(
  listing: Listing<A>,
  { gone, come }: ReturnType<typeof differences<A>>,
): Listing<A> => {
  const fresh = new Map(come.map((item) => [item.id, item]));
  return revise(listing, [...gone.map(({ id }) => id), ...fresh.keys()], (id) => fresh.get(id));
};
