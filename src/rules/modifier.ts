import type * as t from 'io-ts';
import * as c from '../codec';
import { type Facets, type Filter, filterCodec, matches } from './filter';

/**
 * Whom a modifier reaches, seen from whoever holds it.
 *
 * | Scope | Reaches |
 * | --- | --- |
 * | `self` | its holder. What a hero holds reaches the stacks that it leads. |
 * | `army` | its holder, and in battle every stack of the holder's side |
 * | `enemies` | in battle, the other side |
 * | `battle` | in battle, both sides |
 * | `player` | everything that the holder's owner has |
 *
 * @category Modifiers
 */
export type Scope = 'self' | 'army' | 'enemies' | 'battle' | 'player';

/**
 * A bonus or a penalty to one number, from wherever it comes: an artifact, a tile, a stance.
 *
 * @category Modifiers
 */
export interface Modifier {
  /** The number that it changes, such as `attack` or `movement`. A ruleset chooses these names. */
  readonly stat: string;
  /** Added to the base. */
  readonly add?: number;
  /** Then the total grows by this many hundredths. */
  readonly percent?: number;
  /** Then the total is raised to this. */
  readonly atLeast?: number;
  /** Last, the total is cut to this. An immunity is a cap of 0. */
  readonly atMost?: number;
  /** Of a stat's modifiers with one group, only the strongest counts. */
  readonly group?: string;
  /** It counts only where this holds. */
  readonly when?: Filter;
  /** Whom it reaches. By default `self`. */
  readonly scope?: Scope;
  /** Added for each level of whatever gives it: see {@link grantedBy}. */
  readonly perLevel?: number;
  /** What gives it, for an explanation: a sort and a name, such as `artifact:axe`. */
  readonly source?: string;
}

const bounded = c.optional(c.integer(-1_000_000, 1_000_000));

/**
 * Reads a {@link Modifier}.
 *
 * @category Modifiers
 */
export const modifierCodec: t.Type<Modifier> = c.struct({
  stat: c.reference('stat'),
  add: bounded,
  percent: c.optional(c.integer(-100, 10_000)),
  atLeast: bounded,
  atMost: bounded,
  group: c.optional(c.text),
  when: c.optional(filterCodec),
  scope: c.optional(c.oneOf('self', 'army', 'enemies', 'battle', 'player')),
  perLevel: bounded,
  source: c.optional(c.text),
});

/**
 * A row's modifiers as they are held: each names its source, and has its `perLevel` worked into its `add`.
 *
 * @example
 * ```ts
 * grantedBy('skill:offence', [{ stat: 'attack', perLevel: 2 }], 3); // [{ stat: 'attack', add: 6, source: 'skill:offence' }]
 * ```
 * @category Modifiers
 */
export const grantedBy = (
  source: string,
  modifiers: ReadonlyArray<Modifier>,
  level = 0,
): ReadonlyArray<Modifier> =>
  modifiers.map(({ perLevel, ...modifier }) => ({
    source,
    ...modifier,
    ...(perLevel !== undefined && { add: (modifier.add ?? 0) + perLevel * level }),
  }));

const strength = ({ add = 0, percent = 0 }: Modifier): number => Math.abs(add) + Math.abs(percent);

const applies = (modifier: Modifier, stat: string, facets: Facets): boolean =>
  modifier.stat === stat && (modifier.when === undefined || matches(modifier.when, facets));

/** The modifiers that count for a stat: those whose filter holds, and of each group the first of the strongest. */
export const counting = (stat: string, modifiers: ReadonlyArray<Modifier>, facets: Facets): Modifier[] => {
  const fitting = modifiers.filter((modifier) => applies(modifier, stat, facets));
  return fitting.filter(
    (modifier, at) =>
      modifier.group === undefined ||
      !fitting.some(
        (rival, place) =>
          rival.group === modifier.group && (strength(rival) - strength(modifier) || at - place) > 0,
      ),
  );
};

/** A base with modifiers that all count. Those of other stats are passed over. */
export const resolved = (base: number, stat: string, modifiers: ReadonlyArray<Modifier>): number => {
  let total = base;
  let hundredths = 100;
  let least = -Infinity;
  let most = Infinity;
  for (const modifier of modifiers) {
    if (modifier.stat !== stat) continue;
    total += modifier.add ?? 0;
    hundredths += modifier.percent ?? 0;
    if (modifier.atLeast !== undefined) least = Math.max(least, modifier.atLeast);
    if (modifier.atMost !== undefined) most = Math.min(most, modifier.atMost);
  }
  // Adding zero turns -0 into 0, which JSON can hold.
  return Math.min(most, Math.max(least, Math.floor((total * Math.max(0, hundredths)) / 100))) + 0;
};

const NO_FACETS: Facets = {};

/**
 * A number with its modifiers applied. Filters and groups decide which count. Then flat bonuses add up, percentages
 * add up, the result is rounded down once, and floors and caps bound it. So their order never matters.
 *
 * @example
 * ```ts
 * modified(10, 'attack', [{ stat: 'attack', add: 2 }, { stat: 'attack', percent: 50 }]); // 18
 * ```
 * @category Modifiers
 */
export const modified = (
  base: number,
  stat: string,
  modifiers: ReadonlyArray<Modifier>,
  facets: Facets = NO_FACETS,
): number => {
  // Most stats have no filter and no group, and then nothing need be allocated.
  for (const modifier of modifiers)
    if (modifier.stat === stat && (modifier.when !== undefined || modifier.group !== undefined))
      return resolved(base, stat, counting(stat, modifiers, facets));
  return resolved(base, stat, modifiers);
};
