/* eslint-disable @typescript-eslint/consistent-type-assertions -- A copy has the type of what it was copied from. */
import { isList } from './json';

/** Gives a deep copy of plain data. */
export type Copy = <A>(value: A) => A;

const copyWith = (value: object, copy: Copy): object => {
  if (isList(value)) return value.map(copy);

  // A spread keeps the shape, and makes even a key named `__proto__` an own one.
  const made: Record<string, unknown> = { ...value };
  for (const key in made) {
    const inner = made[key];
    if (typeof inner === 'object' && inner !== null) made[key] = copy(inner);
  }
  return made;
};

/** A deep copy of plain data. It is many times quicker than `structuredClone` on small values. */
export const clone: Copy = (value) =>
  typeof value !== 'object' || value === null ? value : (copyWith(value, clone) as typeof value);

/**
 * Makes a function that deep-copies immutable values. A part that it has copied before gives the same copy, so what
 * did not change keeps its identity. Nothing that a holder does to a copy reaches the original.
 */
export const copier = (): Copy => {
  const copies = new WeakMap<object, unknown>();
  const copy: Copy = (value) => {
    if (typeof value !== 'object' || value === null) return value;

    let made = copies.get(value);
    if (made === undefined) copies.set(value, (made = copyWith(value, copy)));
    return made as typeof value;
  };
  return copy;
};
