import { either as E } from 'fp-ts';
import { type ByName, isList, isRecord, type Json, named } from '../../base/json';
import { type Checked, isLeft } from '../../base/problem';
import { byName, decode, json, list, oneOf } from '../../codec';
import { show } from '../../codec/codec';
import type { WrittenObject } from '../../map/scenario/written';
import type { Properties } from './fields';
import type { TiledFrame } from './frame';
import { goalsOf } from './goals';
import { isJson, structured, understand } from './keys';
import type { Notes } from './notes';
import { splitKey } from './players';
import { typed } from './shorthand';

const KEYS = [
  'rules',
  'name',
  'description',
  'topology',
  'players',
  'victory',
  'loss',
  'standardVictory',
  'events',
  'content',
];

/** Reads a property of the map, if it is there. */
const setting = <A>(
  properties: Properties,
  key: string,
  notes: Notes,
  read: (given: Json) => Checked<A>,
): A | undefined => {
  const given = named(properties, key) ?? '';
  return given === '' ? undefined : notes.accept('the map', key, read(given));
};

/** The square topology that a map asks for. */
export const squaresOf = (properties: Properties, notes: Notes): 'square4' | 'square8' | undefined =>
  setting(properties, 'topology', notes, (given) => decode(oneOf('square4', 'square8'), given));

/** The content that a map brings. */
export const contentOf = (properties: Properties, notes: Notes): ByName<Json> | undefined =>
  setting(properties, 'content', notes, (given) => {
    const value = structured(given, { x: 0, y: 0 });
    return isLeft(value) ? value : decode(byName(json), value.right);
  });

/** A list of objects in JSON. One alone needs no brackets. */
const entries = (given: Json, frame: TiledFrame): Checked<ReadonlyArray<unknown>> => {
  const value = structured(given, frame);
  if (isLeft(value)) return value;
  return isRecord(value.right) ? E.right([value.right]) : decode(list(byName(json)), value.right);
};

/** The scenario's words, goals and events. The ruleset judges what is inside those that are typed in JSON. */
export const settingsOf = (
  properties: Properties,
  map: {
    frame: TiledFrame;
    players: ReadonlyArray<string>;
    objects: ReadonlyArray<WrittenObject>;
    components: ReadonlyArray<string>;
  },
  notes: Notes,
): ByName<unknown> => {
  const { frame, players, objects, components } = map;
  const known = [...KEYS, ...components];
  for (const key of Object.keys(properties)) {
    const [player, rest] = splitKey(key);
    if (!known.includes(key) && !players.includes(player))
      notes.warn(`The map's property ${show(key)} is not known, and was left out.`, [
        key,
        [...known, ...players.map((name) => `${name}.${rest}`)],
      ]);
  }

  const goals = (given: Json): Checked<unknown> => {
    const lines = isList(given) ? given : [given];
    const isWords = lines.every((line): line is string => typeof line === 'string' && !isJson(line));
    return isWords ? typed(lines.join('\n'), (text) => goalsOf(text, objects)) : entries(given, frame);
  };
  const plain = (key: string) => (given: Json) => understand(key, given, frame);
  const readers: ByName<(given: Json) => Checked<unknown>> = {
    ...Object.fromEntries(components.map((name) => [name, plain(name)])),
    rules: plain('rules'),
    name: plain('name'),
    description: plain('description'),
    standardVictory: plain('standardVictory'),
    victory: goals,
    loss: goals,
    events: (given) => entries(given, frame),
  };
  return Object.fromEntries(
    Object.entries(readers)
      .map(([key, read]) => [key, setting(properties, key, notes, read)] as const)
      .filter(([, value]) => value !== undefined),
  );
};
