import { isList, isRecord, named } from '../base/json';
import type { GameObject } from './object';

/** How much of something a list holds: a word counts one, and an entry such as a troop counts its `count`. */
const tally = (items: ReadonlyArray<unknown>, name: string | undefined): number =>
  items.reduce<number>((total, item) => {
    if (!isRecord(item)) return total + Number(name === undefined || item === name);
    if (name !== undefined && !Object.values(item).includes(name)) return total;
    return total + (typeof item.count === 'number' ? item.count : 1);
  }, 0);

/** A property's first word, and the rest if there is any: `resources.gold` is `resources` and `gold`. */
export const splitProperty = (property: string): readonly [head: string, rest: string | undefined] => {
  const dot = property.indexOf('.');
  return dot < 0 ? [property, undefined] : [property.slice(0, dot), property.slice(dot + 1)];
};

/**
 * Reads a number out of some props by a dotted path. `true` is 1, a list is counted (`army.wolf` is the wolves
 * of an army, `army` all its creatures), and whatever is missing is 0.
 */
export const amountAt = (value: unknown, path: string | undefined): number => {
  if (isList(value)) return tally(value, path);
  if (path === undefined) return typeof value === 'number' ? value : Number(value === true);
  if (!isRecord(value)) return 0;
  // A name may itself hold a dot.
  if (Object.hasOwn(value, path)) return amountAt(value[path], undefined);

  const [head, rest] = splitProperty(path);
  return amountAt(named(value, head), rest);
};

/** Reads a number out of an object: from the component that the property's first word names, or else from its props. */
export const amountOf = (
  { props, components }: Pick<GameObject, 'props' | 'components'>,
  property: string,
): number =>
  amountAt(
    components && Object.hasOwn(components, splitProperty(property)[0]) ? components : props,
    property,
  );
