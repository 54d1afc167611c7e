import { quote } from './codec';

const MOST_CANDIDATES = 5000;
const MOST_LISTED = 12;
const LONGEST_WORD = 64;

/** Insertions, deletions and substitutions between two words. */
const editDistance = (a: string, b: string): number => {
  let above = Array.from({ length: b.length + 1 }, (_, at) => at);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++)
      row.push(
        Math.min((above[j] ?? 0) + (a[i] === b[j] ? 0 : 1), (above[j + 1] ?? 0) + 1, (row[j] ?? 0) + 1),
      );
    above = row;
  }
  return above[b.length] ?? 0;
};

/** Advice for an unknown word: the known one that it is nearest to, or all of them if they are few. */
export const advice = (word: string, known: Iterable<string>): string => {
  const candidates: string[] = [];
  for (const candidate of known) if (candidates.push(candidate) === MOST_CANDIDATES) break;

  let nearest: string | undefined;
  let bound = word.length > LONGEST_WORD ? 0 : Math.max(2, Math.floor(word.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) >= bound) continue;
    const distance = editDistance(word.toLowerCase(), candidate.toLowerCase());
    if (distance < Math.min(bound, word.length)) [nearest, bound] = [candidate, distance];
  }

  if (nearest !== undefined) return ` Did you mean ${quote(nearest)}?`;
  if (candidates.length === 0 || candidates.length > MOST_LISTED) return '';
  return ` Expected ${candidates.map(quote).join(', ')}.`;
};
