import { type ByName, isList, isRecord, type Json, named } from '../base/json';
import type { AdventureRules } from '../map';

type Content = ByName<Json> | undefined;

const tableOf = (content: ByName<unknown> | undefined, name: string): ByName<unknown> => {
  const table = content && named(content, name);
  return isRecord(table) ? table : {};
};

/** Every text in a value, keys included. */
const wordsIn = (value: unknown): ReadonlyArray<string> => {
  if (isList(value)) return value.flatMap(wordsIn);
  if (isRecord(value)) return [...Object.keys(value), ...wordsIn(Object.values(value))];
  return typeof value === 'string' ? [value] : [];
};

/**
 * A map's content, with the entries that some heroes name and that only an earlier map defines: an artifact, a
 * creature, and in turn that creature's faction.
 */
export const withCarriedContent = (
  rules: AdventureRules,
  own: Content,
  earlier: ReadonlyArray<Content>,
  heroes: unknown,
): ByName<unknown> | undefined => {
  const tables = Object.values(rules.names).filter((source) => typeof source === 'string');
  let content: ByName<unknown> | undefined = own;
  // A set visits what is added to it on the way.
  const wanted = new Set(wordsIn(heroes));
  for (const name of wanted)
    for (const table of tables) {
      const entryIn = (source: ByName<unknown> | undefined): unknown => named(tableOf(source, table), name);
      const entry = earlier.map(entryIn).findLast((found) => found !== undefined);
      if (entry === undefined || (entryIn(content) ?? entryIn(rules.content)) !== undefined) continue;

      content = { ...content, [table]: { ...tableOf(content, table), [name]: entry } };
      for (const word of wordsIn(entry)) wanted.add(word);
    }
  return content;
};
