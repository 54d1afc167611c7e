import { named } from '../..';
import type { Effect } from '../../map';
import { type Content, entry } from '../content/content';
import type { Resources } from '../content/settings';
import type { Outlook } from './outlook';
import { changesOf } from './wishes';

/** What a unit of a resource is worth, in units of the one that mines yield most of: gold. */
export const priceOf = ({ resources }: Content, name: string): number => {
  const most = Math.max(1, ...Object.values(resources).map(({ mine }) => mine));
  const mined = Math.max(1, entry(resources, name).mine);
  return Math.max(1, most / mined / 5);
};

export const valueOf = (content: Content, amounts: Resources): number =>
  Object.entries(amounts).reduce((total, [name, amount]) => total + amount * priceOf(content, name), 0);

/** What more of a property is worth toward the seat's goals: its share of what is lacking. */
export const urgeFor = ({ wishes: { needs } }: Outlook, property: string, amount: number): number => {
  const need = needs.get(property);
  if (need?.lack) return need.worth * Math.min(1, Math.max(0, amount) / need.lack);

  // Experience brings levels, and levels bring skills.
  const isSlow = (name: string): boolean => name === 'level' || name.startsWith('skills.');
  if (property !== 'experience') return 0;
  return [...needs].reduce((sum, [name, { lack }]) => sum + (lack > 0 && isSlow(name) ? 20 * amount : 0), 0);
};

const USUAL: Readonly<Record<string, number>> = {
  artifacts: 2000,
  keys: 3000,
  skills: 1000,
  experience: 0.8,
  reveal: 500,
  remove: 500,
  building: 2000,
};

const usualWorth = ({ content, chart }: Outlook, property: string): number => {
  const [table = '', ...rest] = property.split('.');
  if (table === 'resources') return priceOf(content, rest.join('.'));
  if (table === 'army') return entry(content.creatures, rest.join('.')).strength;
  return table === 'reveal' && !chart.view.fog ? 0 : (named(USUAL, table) ?? 0);
};

/** What some effects are worth to the seat. */
export const worthOf = (outlook: Outlook, effects: ReadonlyArray<Effect>): number =>
  effects
    .flatMap(changesOf)
    .reduce(
      (total, [property, amount]) =>
        total + amount * usualWorth(outlook, property) + urgeFor(outlook, property, amount),
      0,
    );

/** The index of the best of some options. */
export const bestOption = (
  outlook: Outlook,
  options: ReadonlyArray<{ gives: ReadonlyArray<Effect> }>,
): number => {
  const worths = options.map(({ gives }) => worthOf(outlook, gives));
  return Math.max(0, worths.indexOf(Math.max(...worths)));
};
