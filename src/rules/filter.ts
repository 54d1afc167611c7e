import type * as t from 'io-ts';
import { type ByName, isList, named } from '../base/json';
import * as c from '../codec';
import { type Codec, Described } from '../codec/codec';
import { byKey } from '../codec/collections';

/**
 * What a number is asked about, in words that a {@link Filter} can test: `{ creature: 'wolf', attack: 'shot' }`. A
 * facet may have several words, as a creature has several abilities.
 *
 * @category Modifiers
 */
export type Facets = ByName<string | ReadonlyArray<string> | undefined>;

/**
 * When a modifier counts. Each key must hold: a facet with one of the words given, or `all`, `any` or `not` of other
 * filters. A facet that the question lacks has no word.
 *
 * @example
 * ```ts
 * const livingShooters: Filter = { ability: 'shooter', not: { ability: ['undead', 'non-living'] } };
 * ```
 * @category Modifiers
 */
export interface Filter {
  /** Every one of these holds. */
  readonly all?: ReadonlyArray<Filter>;
  /** At least one of these holds. */
  readonly any?: ReadonlyArray<Filter>;
  /** This does not hold. */
  readonly not?: Filter;
  /** The facet has this word, or one of these. */
  readonly [facet: string]: string | ReadonlyArray<string> | Filter | ReadonlyArray<Filter> | undefined;
}

const isLogic = (key: string): boolean => key === 'all' || key === 'any' || key === 'not';

const has = (words: Facets[string], wanted: unknown): boolean =>
  isList(words) ? words.some((word) => word === wanted) : words === wanted;

/**
 * Whether a filter holds for some facets.
 *
 * @category Modifiers
 */
export const matches = (filter: Filter, facets: Facets): boolean => {
  for (const facet in filter) {
    const wanted = filter[facet];
    if (wanted === undefined || isLogic(facet)) continue;

    const words = named(facets, facet);
    if (!(isList(wanted) ? wanted.some((word) => has(words, word)) : has(words, wanted))) return false;
  }
  const { all, any, not } = filter;
  return (
    (all?.every((part) => matches(part, facets)) ?? true) &&
    (any?.some((part) => matches(part, facets)) ?? true) &&
    (not === undefined || !matches(not, facets))
  );
};

/**
 * Reads a {@link Filter}. A facet is a reference of the sort `facet`, and its words of the sort that it names.
 *
 * @category Modifiers
 */
export const filterCodec: t.Type<Filter> = c.recursive<Filter>('a filter', (self) => {
  const codecAt = (key: string): Codec<Filter[string]> => {
    if (isLogic(key)) return key === 'not' ? self : c.list(self);
    return c.wordOr(c.reference(key), c.list(c.reference(key)));
  };
  const facet = c.reference('facet');
  const key = new Described<string>('a facet', (value, context) =>
    (isLogic(String(value)) ? c.text : facet).validate(value, context),
  );
  return byKey(codecAt, key, { type: 'object' });
});
