import { type ByName, named } from '../base/json';

/**
 * Some words, in which `{name}` stands for an argument. `{name:signed}` gives a number its sign, `{name:or}` makes a
 * list one of alternatives, and any other word after the colon reaches a name as its argument `form`.
 *
 * A phrase may have forms, chosen `by` an argument: the form named as its value, or else as its plural category in
 * `Intl.PluralRules`, or else `other`. A form may have forms of its own.
 *
 * @example
 * ```ts
 * const left: Phrase = { by: 'stock', 0: 'None is left.', one: 'Only one is left.', other: 'Only {stock} are left.' };
 * ```
 * @category Languages
 */
export type Phrase =
  | string
  | {
      /** The argument that decides. */
      readonly by: string;
      /** For a value that has no form of its own. */
      readonly other: Phrase;
      readonly [form: string]: Phrase;
    };

/**
 * All that a translator writes. It is plain JSON, and what it lacks is said in English.
 *
 * @category Languages
 */
export interface Language {
  /** A tag such as `de`, by which `Intl` writes numbers and lists and tells plurals. */
  readonly locale: string;
  /** A phrase for each key. */
  readonly phrases: ByName<Phrase>;
  /** What things are called, by sort and id: `names.creature.wolf`. A name may choose its form by `count` or `form`. */
  readonly names?: ByName<ByName<Phrase>>;
}

/** Finds an argument's name, and the form that is asked of it. */
export const PLACEHOLDER: RegExp = /\{(\w+)(?::([\w-]+))?\}/g;

/** The arguments that a phrase reads, in any of its forms. */
export const argumentsOf = (phrase: Phrase): string[] => {
  if (typeof phrase === 'string') return Array.from(phrase.matchAll(PLACEHOLDER), ([, name = '']) => name);

  const { by, ...forms } = phrase;
  return [by, ...Object.values(forms).flatMap(argumentsOf)];
};

/** The form of a phrase that fits some arguments. */
export const formOf = (phrase: Phrase, args: ByName<unknown>, plurals: Intl.PluralRules): string => {
  if (typeof phrase === 'string') return phrase;

  const { by, ...forms } = phrase;
  const value = named(args, by);
  const category = typeof value === 'number' ? named(forms, plurals.select(value)) : undefined;
  return formOf(named(forms, String(value)) ?? category ?? forms.other, args, plurals);
};
