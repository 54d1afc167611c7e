import { quote } from '../../codec/codec';

/** Gathers warnings, each once. */
export interface Warnings {
  /** Notes a sentence. */
  readonly add: (sentence: string) => void;
  /** Notes a name of some sort that the template gives and the rules lack. */
  readonly lacks: (sort: string, name: string) => void;
  /** All of them, with one sentence for each sort that is lacking. */
  readonly list: () => ReadonlyArray<string>;
}

/** An empty {@link Warnings}. */
export const gatherWarnings = (): Warnings => {
  const sentences = new Set<string>();
  const lacking = new Map<string, Set<string>>();
  const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });
  return {
    add: (sentence) => sentences.add(sentence),
    lacks: (sort, name) => lacking.set(sort, (lacking.get(sort) ?? new Set<string>()).add(name)),
    list: () => [
      ...sentences,
      ...[...lacking].map(
        ([sort, names]) =>
          `The rules have no ${sort} ${either.format([...names].map(quote))}, which the template names.`,
      ),
    ],
  };
};
