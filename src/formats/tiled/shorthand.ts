// Short ways to type values in Tiled's property editor. Each reads text, and says what it expected if it can't.
import { either as E } from 'fp-ts';
import type { Json } from '../../base/json';
import { type Checked, isLeft, reject } from '../../base/problem';
import { flag } from '../../codec';
import { type Codec, show } from '../../codec/codec';
import { tidied } from './fields';

/** Reads the text of a property. */
export type Shorthand<A = Json> = (text: string) => Checked<A>;

const RESOURCES = ['wood', 'mercury', 'ore', 'sulfur', 'crystal', 'gems', 'gold'];
const SKILLS = ['attack', 'defence', 'power', 'knowledge'];

const LONGEST = 100_000;

/** Reads text that someone could have typed. Each of its characters may become an object many times its size. */
export const typed = <A>(text: string, read: Shorthand<A>): Checked<A> =>
  text.length > LONGEST ? reject('', `too long: the limit is ${LONGEST} characters.`) : read(text);

/** A checkbox, or the word for one. */
export const yesOrNo: Codec<boolean> = tidied((value) => {
  const word = typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
  return /^(true|yes|1)$/i.test(word) ? true : /^(false|no|0)$/i.test(word) ? false : value;
}, flag);

/** The parts of some text, without blank ones. */
export const partsOf = (text: string, separator = /[,;\r\n]/): string[] =>
  text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);

/** Every value, or the first failure. */
export const each = <A>(parts: ReadonlyArray<string>, read: Shorthand<A>): Checked<ReadonlyArray<A>> =>
  E.traverseArray(read)(parts);

/** The failure for text that is not in the form of an example. */
export const unlike = (example: string, found: string): Checked<never> =>
  reject('', `expected something like ${example}, but found ${show(found)}.`);

/** `fort, tavern` */
export const names: Shorthand = (text) => E.right(partsOf(text));

const counted = (part: string, example: string): Checked<readonly [name: string, count: number]> => {
  const [, count, name] = /^([+-]?\d{1,15})\s+(\S.*)$/.exec(part) ?? [];
  return name === undefined ? unlike(example, part) : E.right([name, Number(count) + 0]);
};

/** Commas separate the parts of a list, so `1,000 gold` would otherwise be read as two. */
const countedParts = (text: string): string[] => partsOf(text.replace(/(?<=\b\d{1,3}),(?=\d{3}\b)/g, ''));

/** `20 spearman, 5 bowman` */
export const army: Shorthand = (text) =>
  each(countedParts(text), (part) =>
    E.map(([creature, count]: readonly [string, number]) => ({ creature, count }))(
      counted(part, '"20 spearman, 5 bowman"'),
    ),
  );

/** `500 gold, 5 wood` */
export const amounts =
  (example: string): Shorthand =>
  (text) => {
    const pairs = each(countedParts(text), (part) => counted(part, example));
    if (isLeft(pairs)) return pairs;

    const sums = new Map<string, number>();
    for (const [name, count] of pairs.right) sums.set(name, (sums.get(name) ?? 0) + count);
    return E.right(Object.fromEntries(sums));
  };

const effect: Shorthand = (part) => {
  const [, type, named] = /^(artifact|building|key)\s+(\S.*)$/.exec(part) ?? [];
  if (type !== undefined && named !== undefined)
    return E.right({ type, [type === 'key' ? 'colour' : type]: named });

  const pair = counted(part, '"500 gold, 5 bowman, key red"');
  if (isLeft(pair)) return pair;

  const [name, amount] = pair.right;
  if (RESOURCES.includes(name)) return E.right({ type: 'resources', amounts: { [name]: amount } });
  if (SKILLS.includes(name)) return E.right({ type: 'skill', skill: name, amount });
  if (name === 'experience' || name === 'movement') return E.right({ type: name, amount });
  return E.right({ type: 'creatures', creature: name, count: amount });
};

/** `500 gold, 1 attack, 5 bowman, key red` */
export const effects: Shorthand = (text) => each(countedParts(text), effect);

/** `500 gold, artifact grail`: effects that take away, whether or not they are typed with a minus. */
export const price: Shorthand = (text) =>
  each(countedParts(text), (part) => {
    const [, artifact] = /^artifact\s+(\S.*)$/.exec(part) ?? [];
    if (artifact !== undefined) return E.right({ type: 'artifact', artifact, count: -1 });
    return /^[+-]?\d/.test(part)
      ? effect(part.replace(/^[+-]?/, '-'))
      : unlike('"500 gold, artifact grail"', part);
  });

/** A drawing such as `###` over `#@#`, in which `@` is the object's own cell and each `#` is blocked. */
export const footprint: Shorthand = (text) => {
  const rows = partsOf(text, /[/\r\n]/);
  const y = rows.findIndex((row) => row.includes('@'));
  const x = rows[y]?.indexOf('@') ?? 0;
  if (!/^[#.]*@[#.]*$/.test(rows.join(''))) return unlike('"###/#@#", with one @', text);
  return E.right(rows.flatMap((row, dy) => [...row.matchAll(/#/g)].map(({ index }) => [index - x, dy - y])));
};

/** `4, 2` or, with a level, `4, 2, 1` */
export const cell: Shorthand = (text) => {
  const [, x, y, z = '0'] = /^\s*(-?\d{1,10})\s*,\s*(-?\d{1,10})\s*(?:,\s*(\d{1,3})\s*)?$/.exec(text) ?? [];
  return x === undefined
    ? unlike('"4, 2, 1"', text)
    : E.right({ x: Number(x) + 0, y: Number(y) + 0, z: Number(z) });
};
