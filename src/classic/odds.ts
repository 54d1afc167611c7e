import type { Roller } from '..';

/**
 * One of some items, each as likely as its whole weight, or `undefined` if none has any.
 *
 * @category Dice
 */
export const pickWeighted = <A>(
  roll: Roller,
  items: ReadonlyArray<A>,
  weightOf: (item: A) => number,
): A | undefined => {
  let left = roll.between(0, items.reduce((total, item) => total + weightOf(item), 0) - 1);
  return items.find((item) => (left -= weightOf(item)) < 0);
};
