/* eslint-disable @typescript-eslint/consistent-type-assertions -- A copy has the type of what it was copied from. */
import { type ByName, isList, named } from './json';

type List = ReadonlyArray<unknown>;

const mapValues = (record: object, change: (value: unknown, key: string) => unknown): object => {
  // A spread keeps the shape, and makes even a key named `__proto__` an own one.
  const copy: Record<string, unknown> = { ...record };
  for (const key in copy) {
    const value = copy[key];
    if (typeof value === 'object' && value !== null) copy[key] = change(value, key);
  }
  return copy;
};

/** A deep copy of plain data. It is many times quicker than `structuredClone` on small values. */
export const clone = <A>(value: A): A => {
  if (typeof value !== 'object' || value === null) return value;
  return (isList(value) ? value.map(clone) : mapValues(value, clone)) as A;
};

/** A list of this length is copied by patching the copy of its predecessor. */
const LONG = 16;

/**
 * Makes a function that deep-copies one immutable value after another. A part that it has copied before gives the same
 * copy, so what did not change keeps its identity, and the time depends on the change. Nothing that a holder does to a
 * copy reaches the original.
 */
export const copier = (): (<A>(value: A) => A) => {
  const copies = new WeakMap<object, unknown>();
  /** The items of a long list's copy, out of the holder's reach. The list that follows it takes them over. */
  const spares = new WeakMap<List, unknown[]>();

  const copyLong = (list: List, before: unknown): unknown[] => {
    const old = isList(before) ? spares.get(before) : undefined;
    if (old === undefined || !isList(before)) return list.map((item) => copy(item, undefined));

    spares.delete(before);
    if (old.length === list.length) {
      for (let at = 0; at < list.length; at++)
        if (!Object.is(list[at], before[at])) old[at] = copy(list[at], before[at]);
      return old;
    }

    const shortest = Math.min(list.length, before.length);
    let [head, tail] = [0, 0];
    while (head < shortest && list[head] === before[head]) head++;
    while (head + tail < shortest && list[list.length - 1 - tail] === before[before.length - 1 - tail])
      tail++;
    const middle = list.slice(head, list.length - tail).map((item) => copy(item, undefined));
    return old.slice(0, head).concat(middle, old.slice(old.length - tail));
  };

  const copyList = (list: List, before: unknown): List => {
    if (list.length < LONG)
      return list.map((item, at) => copy(item, isList(before) ? before[at] : undefined));

    const items = copyLong(list, before);
    spares.set(list, items);
    return items.slice();
  };

  const copy = (value: unknown, before: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;

    let made = copies.get(value);
    if (made === undefined) {
      const earlier = (before ?? {}) as ByName<unknown>;
      made = isList(value)
        ? copyList(value, before)
        : mapValues(value, (inner, key) => copy(inner, named(earlier, key)));
      copies.set(value, made);
    }
    return made;
  };

  let last: unknown;
  return <A>(value: A): A => {
    const made = copy(value, last);
    last = value;
    return made as A;
  };
};
