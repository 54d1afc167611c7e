import { either as E } from 'fp-ts';
import { type ByName, isList, isRecord, type Json, named } from '../../base/json';
import { LIMITS } from '../../base/limits';
import { type Checked, isLeft } from '../../base/problem';
import { decode, json, list, text } from '../../codec';
import type { Codec } from '../../codec/codec';
import { parseJson } from '../json/parse';
import { whole } from './fields';
import { fromTiled, type TiledFrame } from './frame';
import {
  amounts,
  army,
  cell,
  effects,
  footprint,
  names,
  price,
  type Shorthand,
  typed,
  yesOrNo,
} from './shorthand';

const sharing = <A>(value: A, keys: string): ByName<A> =>
  Object.fromEntries(keys.split(' ').map((key) => [key, value]));

/** Keys with a plain value. Tiled makes a new property text, so a number or a flag may be typed as that. */
const PLAIN: ByName<Codec<Json>> = {
  ...sharing(whole(0, LIMITS.amount), 'amount count experience tier minTier maxTier'),
  ...sharing(yesOrNo, 'fort removable grows vanishes declinable secret hidden human standardVictory'),
  ...sharing(text, 'rules id name greeting description message look team owner like'),
  ...sharing(text, 'faction formation resource creature colour way entry once artifact class'),
};

const SHORT: ByName<Shorthand> = {
  ...sharing(names, 'tags closed artifacts buildings forbidden creatures factions keys spells backpack'),
  ...sharing(army, 'army guards'),
  ...sharing(effects, 'gives otherwise'),
  takes: price,
  resources: amounts('"500 gold, 5 wood"'),
  skills: amounts('"2 attack, 1 defence"'),
  footprint,
  exit: cell,
};

/** Whether text is meant as JSON, whether or not it is well formed. */
export const isJson = (given: string): boolean => /^\s*[[{]/.test(given);

/** A map's maker sees Tiled's coordinates, so that is what each `at` and `exit` is written in. */
const onBoard = (value: Json, frame: TiledFrame, key = ''): Json => {
  if (isList(value)) return value.map((item) => onBoard(item, frame));
  if (!isRecord(value)) return value;

  const { x, y } = value;
  if ((key === 'at' || key === 'exit') && typeof x === 'number' && typeof y === 'number')
    return { ...value, ...fromTiled(frame, { x, y }) };
  return Object.fromEntries(
    Object.entries(value).map(([name, inner]) => [name, onBoard(inner, frame, name)]),
  );
};

/** A property that is JSON text, or has a type of its own in Tiled, as a value. */
export const structured = (given: Json, frame: TiledFrame, key = ''): Checked<Json> => {
  const value = typeof given === 'string' && isJson(given) ? parseJson(given) : E.right(given);
  return isLeft(value) ? value : E.right(onBoard(value.right, frame, key));
};

/** The value of a scenario's key, from the property of that name. */
export const understand = (key: string, given: Json, frame: TiledFrame): Checked<Json> => {
  const plain = named(PLAIN, key);
  if (plain !== undefined) return decode(plain, typeof given === 'string' ? given.trim() : given);

  const short = named(SHORT, key);
  if (short === undefined || (typeof given === 'string' ? isJson(given) : isRecord(given)))
    return structured(given, frame, key);
  if (typeof given === 'string')
    return E.map((value: Json) => onBoard(value, frame, key))(typed(given, short));

  // A list property may hold the same parts that text would.
  const items = decode(list(json), given);
  if (isLeft(items) || !items.right.every((item) => typeof item === 'string')) return items;
  return typed(items.right.join('\n'), short);
};
