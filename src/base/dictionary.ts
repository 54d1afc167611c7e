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

/** Something for each entry, in an order that depends on nothing but the keys. A loop, since `flatMap` is slow. */
const collect = <A, B>(node: Dictionary<A>, pick: (key: string, value: A) => B, found: B[] = []): B[] => {
  if ('keys' in node)
    for (let at = 0; at < node.keys.length; at++) found.push(pick(node.keys[at]!, node.values[at]!));
  else for (const child of node.children) collect(child, pick, found);
  return found;
};

/** The keys, in an order that depends on nothing but them. */
export const keys = (node: Dictionary<unknown>): ReadonlyArray<string> =>
  'keys' in node ? node.keys : collect(node, (key) => key);

/** The values, in the order of {@link keys}. */
export const values = <A>(node: Dictionary<A>): ReadonlyArray<A> => collect(node, (_key, value) => value);

/** Keys with their values. */
export const entries = <A>(node: Dictionary<A>): Array<readonly [string, A]> =>
  collect(node, (key, value) => [key, value]);

/** Builds a dictionary in one pass, from keys that differ. It keeps their list, and sorts it. */
export const tabulate = <A>(keys: string[], valueAt: (key: string) => A, shift = 0): Dictionary<A> => {
  if (keys.length === 0) return empty;
  if (keys.length <= LEAF_SIZE || shift >= HASH_BITS) return { keys: keys.sort(), values: keys.map(valueAt) };

  const groups: string[][] = [];
  while (groups.length < WIDTH) groups.push([]);
  for (const key of keys) groups[digit(hashOf(key), shift)]!.push(key);
  return { size: keys.length, children: groups.map((group) => tabulate(group, valueAt, shift + BITS)) };
};

/** Builds a dictionary from a map. */
export const fromMap = <A, B>(map: ReadonlyMap<string, A>, change: (value: A) => B): Dictionary<B> =>
  tabulate([...map.keys()], (key) => change(map.get(key)!));

/** Builds a dictionary. Of two entries with one key, the later stays. */
export const fromEntries = <A>(pairs: Iterable<readonly [string, A]>): Dictionary<A> =>
  fromMap(new Map(pairs), (value) => value);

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
    if (value === undefined)
      return node.keys.length > 1
        ? { keys: node.keys.toSpliced(at, 1), values: node.values.toSpliced(at, 1) }
        : empty;
    if (at < 0)
      return tabulate([...node.keys, key], (other) => (other === key ? value : get(node, other)!), shift);
    return { keys: node.keys, values: node.values.with(at, value) };
  }

  const slot = digit(hash, shift);
  const before = node.children[slot]!;
  const after = alter(before, key, value, hash, shift + BITS);
  if (after === before) return node;

  const branch = { size: node.size + size(after) - size(before), children: node.children.with(slot, after) };
  return branch.size > LEAF_SIZE ? branch : fromEntries(entries(branch));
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
