import { isRecord } from '../../base/json';

/** The indexes of one item in an old list and in a new one. */
export type Match = readonly [before: number, after: number];

/** An item is known by its `id` if it has one, and otherwise by all that it holds. */
const keyOf = (item: unknown): string =>
  isRecord(item) && typeof item.id === 'string' ? `#${item.id}` : JSON.stringify(item);

const REPEATED = -1;

const indexesOf = (keys: ReadonlyArray<string>): ReadonlyMap<string, number> => {
  const indexes = new Map<string, number>();
  keys.forEach((key, at) => indexes.set(key, indexes.has(key) ? REPEATED : at));
  return indexes;
};

interface Run {
  readonly match: Match;
  readonly earlier: Run | undefined;
}

/** The most matches that are in order in both lists, of some that are in order in the old one. */
const longestRun = (matches: ReadonlyArray<Match>): ReadonlyArray<Match> => {
  // For each length, the run of that length which ends soonest.
  const best: Run[] = [];
  for (const match of matches) {
    let [low, high] = [0, best.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((best[middle]?.match[1] ?? Infinity) < match[1]) low = middle + 1;
      else high = middle;
    }
    best[low] = { match, earlier: low === 0 ? undefined : best[low - 1] };
  }

  const run: Match[] = [];
  for (let link = best.at(-1); link !== undefined; link = link.earlier) run.push(link.match);
  return run.reverse();
};

/**
 * Finds the items that stayed while others came and went, as patience diff does: among those that each list has
 * once. It finds none if comparing index by index matches as many, as it does in a row of cells.
 */
export const align = (
  before: ReadonlyArray<unknown>,
  after: ReadonlyArray<unknown>,
): ReadonlyArray<Match> => {
  if (before.length === 0 || after.length === 0 || before.length + after.length === 2) return [];

  const [oldKeys, newKeys] = [before.map(keyOf), after.map(keyOf)];
  const newIndexes = indexesOf(newKeys);
  const matches = [...indexesOf(oldKeys)]
    .map(([key, at]): Match => [at, newIndexes.get(key) ?? REPEATED])
    .filter((match) => !match.includes(REPEATED));

  const run = longestRun(matches);
  return run.length > oldKeys.filter((key, at) => key === newKeys[at]).length ? run : [];
};
