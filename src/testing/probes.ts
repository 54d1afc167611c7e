import type { Roller } from '../base/dice';
import { isList, isRecord } from '../base/json';

/** Values that no board can take for an action. */
export const JUNK: ReadonlyArray<unknown> = [undefined, null, 7, 'pass', [], {}, { type: '__proto__' }];

const ODD_VALUES: ReadonlyArray<unknown> = [null, -1, 0.5, 1e9, NaN, '', 'constructor', '__proto__', [], {}];

/** A few of the items, or all if they are few. */
export const some = <A>(items: ReadonlyArray<A>, count: number, roll: Roller): ReadonlyArray<A> => {
  const left = [...items];
  return Array.from({ length: Math.min(count, left.length) }).flatMap(() =>
    left.splice(roll.between(0, left.length - 1), 1),
  );
};

/** A value with one part changed: a number by a little, or anything into something odd. */
export const mangled = (value: unknown, roll: Roller): unknown => {
  if (typeof value === 'number' && roll.chance(3, 4)) return value + roll.between(-2, 2);
  if (isList(value) && value.length > 0 && roll.chance(3, 4)) {
    const at = roll.between(0, value.length - 1);
    return value.with(at, mangled(value[at], roll));
  }
  if (!isRecord(value)) return roll.pick(ODD_VALUES);

  const key = roll.pick(Object.keys(value).filter((key) => key !== 'type'));
  return key === undefined ? value : { ...value, [key]: mangled(value[key], roll) };
};
