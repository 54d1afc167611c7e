import { named } from '../..';
import type { Resources } from '../../classic/content/settings';

/** What is left of some funds after a payment. It may be below zero. */
export const less = (funds: Resources, cost: Resources, times = 1): Resources =>
  Object.fromEntries(
    Object.keys({ ...funds, ...cost }).map((name) => [
      name,
      (named(funds, name) ?? 0) - times * (named(cost, name) ?? 0),
    ]),
  );

export const plus = (a: Resources, b: Resources): Resources => less(a, b, -1);

/** How many times some funds cover a cost. */
export const timesCovered = (funds: Resources, cost: Resources): number =>
  Math.min(
    ...Object.entries(cost).map(([name, price]) =>
      price > 0 ? Math.max(0, Math.floor((named(funds, name) ?? 0) / price)) : Infinity,
    ),
  );
