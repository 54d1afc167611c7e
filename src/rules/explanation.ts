import type { Facets } from './filter';
import { counting, type Modifier, resolved } from './modifier';

/**
 * What one source did to a number.
 *
 * @category Modifiers
 */
export interface Contribution {
  /** As its modifiers name it, such as `artifact:axe`. `other` if they do not. */
  readonly source: string;
  /** What it added, or took away. */
  readonly amount: number;
}

/**
 * How a number comes about. The base and the amounts of the parts add up to the total.
 *
 * @category Modifiers
 */
export interface Explanation {
  /** Which number. */
  readonly stat: string;
  /** What it is. */
  readonly total: number;
  /** What it would be with no modifier. */
  readonly base: number;
  /** Flat bonuses first, then percentages, floors and caps. Whatever changed nothing is left out. */
  readonly parts: ReadonlyArray<Contribution>;
}

/**
 * Explains what {@link modified} gives for the same arguments.
 *
 * @category Modifiers
 */
export const explain = (
  base: number,
  stat: string,
  modifiers: ReadonlyArray<Modifier>,
  facets: Facets = {},
): Explanation => {
  const counted = counting(stat, modifiers, facets);
  const applied: Modifier[] = [];
  const amounts = new Map<string, number>();
  let total = base;
  for (const stage of ['add', 'percent', 'atLeast', 'atMost'] as const)
    for (const { source = 'other', [stage]: value } of counted) {
      if (value === undefined) continue;

      applied.push({ stat, [stage]: value });
      const next = resolved(base, stat, applied);
      amounts.set(source, (amounts.get(source) ?? 0) + next - total);
      total = next;
    }
  const parts = [...amounts].map(([source, amount]) => ({ source, amount }));
  return { stat, total, base, parts: parts.filter(({ amount }) => amount !== 0) };
};

/**
 * An explanation as one line: `attack 14 = 6 + 3 (axe) + 5 (bloodlust)`.
 *
 * @category Modifiers
 */
export const showExplanation = ({ stat, total, base, parts }: Explanation): string => {
  const terms = parts.map(
    ({ source, amount }) =>
      ` ${amount < 0 ? '-' : '+'} ${Math.abs(amount)} (${source.slice(source.indexOf(':') + 1)})`,
  );
  return terms.length === 0 ? `${stat} ${total}` : `${stat} ${total} = ${base}${terms.join('')}`;
};
