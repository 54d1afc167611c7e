import type { Filter } from '../rules/filter';
import type { Modifier } from '../rules/modifier';
import { reference, type Said, said } from './said';

/** The sort of a facet's words, where that is not the facet's own name. */
const sortOf = (facet: string): string =>
  ({ foe: 'creature', 'foe-ability': 'ability', under: 'spell' })[facet] ?? facet;

/** When a modifier counts, as a list of terms that all hold. */
export const termsOf = ({ all = [], any, not, ...facets }: Filter): Said[] => [
  ...Object.entries(facets).map(([facet, words]) => {
    const ids = [words].flat().filter((word) => typeof word === 'string');
    return said('filter.facet', { facet, values: ids.map((id) => reference(sortOf(facet), id)) });
  }),
  ...all.flatMap(termsOf),
  ...(any ? [said('filter.any', { terms: any.map(termsOf) })] : []),
  ...(not ? [said('filter.not', { terms: termsOf(not) })] : []),
];

const changesIn = ({ stat, add, percent, atLeast, atMost, perLevel }: Modifier): Said[] => {
  const unit = stat.endsWith('-percent') ? 'percent' : 'points';
  return [
    add ? said('modifier.add', { stat, amount: add, unit }) : [],
    perLevel ? said('modifier.per-level', { stat, amount: perLevel, unit }) : [],
    percent ? said('modifier.percent', { stat, amount: percent }) : [],
    atLeast === undefined ? [] : said('modifier.at-least', { stat, amount: atLeast }),
    atMost === undefined ? [] : said('modifier.at-most', { stat, amount: atMost }),
  ].flat();
};

/** What some modifiers do, one message for each. */
export const modifiersOf = (modifiers: ReadonlyArray<Modifier>): Said[] =>
  modifiers.flatMap((modifier) => {
    const { when, scope = 'self' } = modifier;
    const changes = changesIn(modifier);
    if (changes.length === 0) return [];

    let change = said('modifier', { changes });
    if (when) change = said('modifier.when', { change, terms: termsOf(when) });
    return scope === 'self' ? change : said('modifier.scope', { change, scope });
  });
