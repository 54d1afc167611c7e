import { isList, isRecord } from '../base/json';

const WIDTH = 100;

/** Anything deeper is an entry of some list or table, and has one line however long it is. */
const OPEN_DEPTH = 3;

const membersOf = (value: unknown): ReadonlyArray<readonly [label: string, value: unknown]> => {
  if (isList(value)) return value.map((item) => ['', item]);
  return Object.entries(isRecord(value) ? value : {})
    .filter(([, inner]) => inner !== undefined)
    .map(([key, inner]) => [`${JSON.stringify(key)}: `, inner]);
};

const inline = (value: unknown): string => {
  const members = membersOf(value).map(([label, inner]) => label + inline(inner));
  if (members.length === 0) return JSON.stringify(value);
  return isList(value) ? `[${members.join(', ')}]` : `{ ${members.join(', ')} }`;
};

/** JSON as a person would write a scenario: a line for each row of the map, and one for each object. */
export const layOut = (root: unknown): ReadonlyArray<string> => {
  const lines: string[] = [];
  const write = (value: unknown, depth: number, label: string, comma: string, isItem: boolean): void => {
    const start = '  '.repeat(depth) + label;
    const members = membersOf(value);
    const isEntry = depth >= OPEN_DEPTH || (isItem && !isList(value));
    const isShort = depth > 0 && !isItem && members.length < WIDTH && inline(value).length < WIDTH;
    if (members.length === 0 || isEntry || (isShort && !members.some(([, inner]) => isList(inner)))) {
      lines.push(start + inline(value) + comma);
      return;
    }
    lines.push(start + (isList(value) ? '[' : '{'));
    for (const [at, [key, inner]] of members.entries())
      write(inner, depth + 1, key, at < members.length - 1 ? ',' : '', isList(value));
    lines.push('  '.repeat(depth) + (isList(value) ? ']' : '}') + comma);
  };
  write(root, 0, '', '', false);
  return lines;
};
