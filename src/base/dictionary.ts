/* eslint-disable @typescript-eslint/no-non-null-assertion --
   A branch has a child for every digit of a hash, and a leaf a value for every key. */

/**
 * A persistent map from text to values: a hash trie made of plain objects and arrays. Its shape and its order
 * depend on its keys alone, never on how it was built, so equal contents give deeply equal dictionaries.
 */
export type Dictionary<A> = Leaf<A> | Branch<A>;

interface Leaf<A> {
  /** Sorted. */
  readonly keys: ReadonlyArray<string>;
  readonly values: ReadonlyArray<A>;
}

interface Branch<A> {
  readonly size: number;
  readonly children: ReadonlyArray<Dictionary<A>>;
}

const BITS = 5;
const WIDTH = 1 << BITS;
const LEAF_SIZE = 16;
const HASH_BITS = 30;

/** FNV-1a, folded so that the low digits depend on every character. */
const hashOf = (key: string): number => {
  let hash = 0x811c9dc5;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
};

const digit = (hash: number, shift: number): number => (hash >>> shift) & (WIDTH - 1);

/** No entries. */
export const empty: Dictionary<never> = { keys: [], values: [] };

/** The number of entries. */
export const size = (node: Dictionary<unknown>): number => ('keys' in node ? node.keys.length : node.size);

/** The keys, in an order that depends on nothing but them. */
export const keys = (node: Dictionary<unknown>): ReadonlyArray<string> =>
  'keys' in node ? node.keys : node.children.flatMap(keys);

/** The values, in the order of {@link keys}. */
export const values = <A>(node: Dictionary<A>): ReadonlyArray<A> =>
  'keys' in node ? node.values : node.children.flatMap(values);

/** Keys with their values. */
export const entries = <A>(node: Dictionary<A>): Array<readonly [string, A]> =>
  'keys' in node ? node.keys.map((key, at) => [key, node.values[at]!]) : node.children.flatMap(entries);

const build = <A>(pairs: Array<readonly [string, A]>, shift: number): Dictionary<A> => {
  if (pairs.length === 0) return empty;
  if (pairs.length <= LEAF_SIZE || shift >= HASH_BITS) {
    pairs.sort(([a], [b]) => (a < b ? -1 : 1));
    return { keys: pairs.map(([key]) => key), values: pairs.map(([, value]) => value) };
  }
  const groups = Array.from({ length: WIDTH }, (): typeof pairs => []);
  for (const pair of pairs) groups[digit(hashOf(pair[0]), shift)]!.push(pair);
  return { size: pairs.length, children: groups.map((group) => build(group, shift + BITS)) };
};

/** Builds a dictionary in one pass. Of two entries with one key, the later stays. */
export const fromEntries = <A>(pairs: Iterable<readonly [string, A]>): Dictionary<A> =>
  build([...new Map(pairs)], 0);

/** The value under a key, if there is one. */
export const get = <A>(dictionary: Dictionary<A>, key: string): A | undefined => {
  let node = dictionary;
  if ('children' in node) {
    const hash = hashOf(key);
    for (let shift = 0; 'children' in node; shift += BITS) node = node.children[digit(hash, shift)]!;
  }
  const at = node.keys.indexOf(key);
  return at < 0 ? undefined : node.values[at];
};

const alter = <A>(
  node: Dictionary<A>,
  key: string,
  value: A | undefined,
  hash: number,
  shift: number,
): Dictionary<A> => {
  if ('keys' in node) {
    const at = node.keys.indexOf(key);
    if (value === (at < 0 ? undefined : node.values[at])) return node;
    if (value === undefined) return build(entries(node).toSpliced(at, 1), shift);
    if (at < 0) return build([...entries(node), [key, value]], shift);
    return { keys: node.keys, values: node.values.with(at, value) };
  }

  const slot = digit(hash, shift);
  const before = node.children[slot]!;
  const after = alter(before, key, value, hash, shift + BITS);
  if (after === before) return node;

  const branch = { size: node.size + size(after) - size(before), children: node.children.with(slot, after) };
  return branch.size > LEAF_SIZE ? branch : build(entries(branch), shift);
};

/** Adds or replaces an entry. Setting what is there gives the same dictionary. */
export const set = <A>(dictionary: Dictionary<A>, key: string, value: A): Dictionary<A> =>
  alter(dictionary, key, value, hashOf(key), 0);

/** Drops an entry, if there is one. */
export const remove = <A>(dictionary: Dictionary<A>, key: string): Dictionary<A> =>
  alter(dictionary, key, undefined, hashOf(key), 0);

/** The keys whose values are not identical in two dictionaries. Skips what they share. */
export const changes = <A>(before: Dictionary<A>, after: Dictionary<A>): string[] => {
  const changed: string[] = [];
  const compare = (a: Dictionary<A>, b: Dictionary<A>): void => {
    if ('children' in a && 'children' in b) {
      for (let slot = 0; slot < WIDTH; slot++)
        if (a.children[slot] !== b.children[slot]) compare(a.children[slot]!, b.children[slot]!);
    } else if ('keys' in a && 'keys' in b && a.keys === b.keys) {
      changed.push(...a.keys.filter((_key, at) => a.values[at] !== b.values[at]));
    } else {
      for (const key of new Set([...keys(a), ...keys(b)]))
        if (get(before, key) !== get(after, key)) changed.push(key);
    }
  };
  if (before !== after) compare(before, after);
  return changed;
};
