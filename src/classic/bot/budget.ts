import { named } from '../..';
import type { Resources } from '../content/settings';
import type { Outlook } from './outlook';
import { VITAL } from './wishes';
import { priceOf } from './worth';

/** What is left of some funds after a payment. It may be below zero. */
export const less = (funds: Resources, cost: Resources, times = 1): Resources =>
  Object.fromEntries(
    Object.entries(funds).map(([name, held]) => [name, held - times * (named(cost, name) ?? 0)]),
  );

/** How many times some funds cover a cost. */
export const timesCovered = (funds: Resources, cost: Resources): number =>
  Math.min(
    ...Object.entries(cost).map(([name, price]) =>
      price > 0 ? Math.max(0, Math.floor((named(funds, name) ?? 0) / price)) : Infinity,
    ),
  );

/** The purse without what a goal asks for. A far-off toll in gold is not saved for, since all else needs gold. */
export const spareOf = ({ purse, wishes, content }: Outlook): Resources =>
  Object.fromEntries(
    Object.entries(purse).map(([name, held]) => {
      const need = wishes.needs.get(`resources.${name}`);
      const isSaved = need && (need.worth >= VITAL / 2 || need.lack <= held || priceOf(content, name) > 1);
      return [name, isSaved ? held - need.amount : held];
    }),
  );
