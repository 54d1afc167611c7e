/** The normal deviate that leaves 2.5% in each tail. */
const Z = 1.959964;

/** Wilson's 95% confidence interval for a chance. Unlike the plain normal one, it is sound near 0 and 1. */
export const wilson = (successes: number, trials: number): readonly [low: number, high: number] => {
  const centre = successes + Z ** 2 / 2;
  const margin = Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4);
  const bound = (count: number): number => Math.min(1, Math.max(0, count / (trials + Z ** 2)));
  return [bound(centre - margin), bound(centre + margin)];
};

/**
 * How some numbers are spread.
 *
 * @category Series
 */
export interface Spread {
  /** The least. */
  readonly min: number;
  /** The middle one. */
  readonly median: number;
  /** Their average. */
  readonly mean: number;
  /** The greatest. */
  readonly max: number;
}

/** The spread of some numbers, or `null` of none. */
export const spreadOf = (values: ReadonlyArray<number>): Spread | null => {
  if (values.length === 0) return null;

  const sorted = values.toSorted((a, b) => a - b);
  const at = (rank: number): number => sorted.at(rank) ?? 0;
  const middle = (sorted.length - 1) / 2;
  return {
    min: at(0),
    median: (at(Math.floor(middle)) + at(Math.ceil(middle))) / 2,
    mean: sorted.reduce((sum, value) => sum + value, 0) / sorted.length,
    max: at(-1),
  };
};
