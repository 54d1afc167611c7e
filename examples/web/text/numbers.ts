import type { Span } from 'tilemarch/battle';
import type { SeenArmy } from 'tilemarch/map';
import { language } from './language';

export const figure = (amount: number): string => amount.toLocaleString(language);

export const signed = (amount: number): string => `${amount < 0 ? '−' : '+'}${figure(Math.abs(amount))}`;

export const range = ({ min, max }: Span): string =>
  min === max ? figure(min) : `${figure(min)}–${figure(max)}`;

/** Other people's troops are known only roughly, or not at all. */
export const headcount = ({ count, upTo = count }: SeenArmy[number]): string => {
  if (upTo === 0) return '?';
  return upTo > 10 * count + 10 ? `${figure(count)}+` : range({ min: count, max: upTo });
};
