import { type Checked, isLeft, type Problem } from '../../base/problem';
import { advice } from '../../codec/spelling';

const MOST_NOTES = 100;

/** What a reading has to tell the map's maker. */
export interface Notes {
  /**
   * Adds a warning, or counts it again. `unknown` is a word with those that are known, for a suggestion.
   */
  warn(message: string, unknown?: readonly [word: string, known: Iterable<string>]): void;
  /** Adds a warning about some cells or objects, or adds to their number. */
  count(thing: string, message: string, number?: number, unknown?: Parameters<Notes['warn']>[1]): void;
  /** The value of a property that was understood. Otherwise it is noted as a mistake, and there is none. */
  accept<A>(where: string, key: string, result: Checked<A>): A | undefined;
  /** Properties that could not be understood. */
  readonly mistakes: ReadonlyArray<Problem>;
  /** The warnings so far. */
  warnings(): string[];
}

/** Notes for one reading. A map that is wrong in thousands of ways gets the first hundred. */
export const takeNotes = (): Notes => {
  const noted = new Map<string, { thing: string; text: string; number: number }>();
  const mistakes: Problem[] = [];
  let unlisted = 0;

  const count: Notes['count'] = (thing, message, number = 1, unknown) => {
    const note = noted.get(thing + message);
    if (note !== undefined) note.number += number;
    else if (noted.size === MOST_NOTES) unlisted += number;
    else
      noted.set(thing + message, { thing, number, text: message + (unknown ? suggestion(...unknown) : '') });
  };

  return {
    mistakes,
    count,
    warn: (message, unknown) => {
      count('', message, 1, unknown);
    },
    accept: (where, key, result) => {
      if (!isLeft(result)) return result.right;

      const property = `${where}, property ${JSON.stringify(key)}`;
      for (const { path, message } of result.left.slice(0, MOST_NOTES - mistakes.length))
        mistakes.push({ path: path === '' ? property : `${property}, ${path}`, message });
      return undefined;
    },
    warnings: () => [
      ...[...noted.values()].map(({ thing, text, number }) =>
        thing === '' ? text : `${number} ${thing}${number === 1 ? '' : 's'} ${text}`,
      ),
      ...(unlisted > 0 ? [`${unlisted} more things were left out.`] : []),
    ],
  };
};

/** Most unknown words are another game's and no slip, so only a word with much the same letters is suggested. */
const suggestion = (word: string, known: Iterable<string>): string => {
  const hint = advice(word, known);
  if (!hint.endsWith('?')) return '';

  const near = hint.slice(hint.indexOf('"')).toLowerCase();
  const strangers = [...new Set(word.toLowerCase())].filter((letter) => !near.includes(letter));
  return strangers.length <= word.length / 4 ? hint : '';
};
