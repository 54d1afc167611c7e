import { either as E } from 'fp-ts';
import { type ByName, isList, isRecord, type Json, named } from '../../base/json';
import { LIMITS } from '../../base/limits';
import { type Checked, isLeft } from '../../base/problem';
import { show } from '../../codec/codec';
import type { WrittenPlayer } from '../../map/scenario/written';
import { fail } from './fault';
import { numeric, type Properties } from './fields';
import type { TiledFrame } from './frame';
import { structured, understand } from './keys';
import type { Notes } from './notes';
import { partsOf, unlike } from './shorthand';

const isPlayer = (value: unknown): value is WrittenPlayer =>
  isRecord(value) && typeof value.name === 'string';

/** Names between commas, or a list of names or of whole players. A mere number was meant for another game. */
const listed = (given: Json, frame: TiledFrame): Checked<ReadonlyArray<WrittenPlayer>> => {
  const value = structured(given, frame);
  if (isLeft(value)) return value;

  const plain = numeric(value.right);
  const items = typeof plain === 'string' ? partsOf(plain) : isList(plain) ? plain : [plain];
  if (items.length > LIMITS.players)
    fail('the map, property "players"', `too many players: the limit is ${LIMITS.players}.`);
  const players = items.map((item) => (typeof item === 'string' ? { name: item } : item));
  return players.every(isPlayer)
    ? E.right(players)
    : unlike('"red, blue"', typeof given === 'string' ? given : show(given));
};

/** The player that a map property such as `red.faction` is about, and the key after the dot. */
export const splitKey = (key: string): readonly [player: string, key: string] => {
  const dot = key.lastIndexOf('.');
  return dot < 0 ? ['', key] : [key.slice(0, dot), key.slice(dot + 1)];
};

/** The players in a map's property `players`, with what the properties named after them add. */
export const playersOf = (properties: Properties, frame: TiledFrame, notes: Notes): WrittenPlayer[] => {
  const players = notes.accept('the map', 'players', listed(named(properties, 'players') ?? '', frame)) ?? [];

  const settingsOf = (name: string): ByName<Json> =>
    Object.fromEntries(
      Object.entries(properties).flatMap(([property, given]) => {
        const [player, key] = splitKey(property);
        if (player !== name || player === '' || given === '') return [];
        const value = notes.accept('the map', property, understand(key, given, frame));
        return value === undefined ? [] : [[key, value]];
      }),
    );
  return players.map((player) => ({ ...player, ...settingsOf(player.name), name: player.name }));
};
