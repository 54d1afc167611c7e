/* eslint-disable @typescript-eslint/consistent-type-assertions --
   Whether a node holds values or nodes follows from its depth, which the types cannot see. */

/**
 * A persistent array of fixed size, made of plain nested arrays of 32. An update copies one array a level
 * and shares the rest. Equal contents give deeply equal vectors.
 */
export interface Vector<A> {
  readonly size: number;
  /** How far to shift an index to find its child of the root. Zero when the root holds the values. */
  readonly shift: number;
  readonly root: Node<A>;
}

type Node<A> = ReadonlyArray<A | Node<A>>;

const BITS = 5;
const WIDTH = 1 << BITS;
const MASK = WIDTH - 1;

/** A vector of `valueAt(0)`, `valueAt(1)` and so on, called in that order. */
export const generate = <A>(size: number, valueAt: (index: number) => A): Vector<A> => {
  const build = (start: number, shift: number): Node<A> => {
    const node: Array<A | Node<A>> = [];
    for (let index = start; index < size && node.length < WIDTH; index += 1 << shift)
      node.push(shift === 0 ? valueAt(index) : build(index, shift - BITS));
    return node;
  };

  let shift = 0;
  while (WIDTH * 2 ** shift < size) shift += BITS;
  return { size, shift, root: build(0, shift) };
};

/** The value at an index, which must be in range. */
export const get = <A>(vector: Vector<A>, index: number): A => {
  let node = vector.root;
  for (let shift = vector.shift; shift > 0; shift -= BITS) node = node[(index >>> shift) & MASK] as Node<A>;
  return node[index & MASK] as A;
};

/**
 * One of a run of {@link set}s that starts from `base`. `draft` is `base` or what the call before gave, which nobody else
 * may hold: the arrays that it does not share with `base` are changed in place, so each is copied once in the run.
 */
export const setOver = <A>(base: Vector<A>, draft: Vector<A>, index: number, value: A): Vector<A> => {
  if (Object.is(get(draft, index), value)) return draft;

  const own = draft === base ? { size: base.size, shift: base.shift, root: base.root.slice() } : draft;
  let shared = base.root;
  let node = own.root as Array<A | Node<A>>;
  for (let shift = base.shift; shift > 0; shift -= BITS) {
    const slot = (index >>> shift) & MASK;
    shared = shared[slot] as Node<A>;
    if (node[slot] === shared) node[slot] = shared.slice();
    node = node[slot] as typeof node;
  }
  node[index & MASK] = value;
  return own;
};

/** Replaces the value at an index, which must be in range. Setting what is there gives the same vector. */
export const set = <A>(vector: Vector<A>, index: number, value: A): Vector<A> =>
  setOver(vector, vector, index, value);

/** The values in order. */
export const toArray = <A>(vector: Vector<A>): A[] => {
  const values: A[] = [];
  const collect = (node: Node<A>, shift: number): void => {
    for (const child of node) {
      if (shift === 0) values.push(child as A);
      else collect(child as Node<A>, shift - BITS);
    }
  };
  collect(vector.root, vector.shift);
  return values;
};

/** The indexes at which two vectors of one size hold values that are not identical. Skips what they share. */
export const changes = <A>(before: Vector<A>, after: Vector<A>): number[] => {
  const indexes: number[] = [];
  const compare = (a: Node<A>, b: Node<A>, start: number, shift: number): void => {
    for (let slot = 0; slot < a.length; slot++) {
      if (Object.is(a[slot], b[slot])) continue;
      const index = start + (slot << shift);
      if (shift === 0) indexes.push(index);
      else compare(a[slot] as Node<A>, b[slot] as Node<A>, index, shift - BITS);
    }
  };
  if (before.root !== after.root) compare(before.root, after.root, 0, before.shift);
  return indexes;
};
