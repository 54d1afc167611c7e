import { either as E } from 'fp-ts';
import { type ByName, isList, isRecord, sortedEntries } from '../../base/json';
import { type Checked, isLeft, type Problem, reject, under } from '../../base/problem';
import * as c from '../../codec';
import { quote } from '../../codec/codec';
import { advice } from '../../codec/spelling';
import { readScenario } from '../../formats/json';
import { connectionFields, type Template, templateFields, type Zone, zoneFields } from './fields';

const MOST_ZONES = 200;

/** For each `…LikeZone` key, what it copies. */
const COPIED = {
  townsLikeZone: [
    'playerTowns',
    'neutralTowns',
    'allowedTowns',
    'bannedTowns',
    'townsAreSameType',
    'townHints',
  ],
  terrainTypeLikeZone: ['terrainTypes', 'bannedTerrains'],
  minesLikeZone: ['mines'],
  treasureLikeZone: ['treasure'],
  customObjectsLikeZone: ['customObjects'],
} as const;

const LIKE_KEYS = [
  'townsLikeZone',
  'terrainTypeLikeZone',
  'minesLikeZone',
  'treasureLikeZone',
  'customObjectsLikeZone',
] as const;

/** Templates are written for many versions of VCMI and its mods, so a key that is not known only warns. */
const withoutUnknownKeys = (written: ByName<unknown>, warnings: string[]): unknown => {
  const sift = (value: unknown, fields: c.Fields, path: string): unknown => {
    if (!isRecord(value)) return value;
    const isRead = ([key, inner]: readonly [string, unknown]): boolean => {
      if (Object.hasOwn(fields, key)) return inner !== null;
      warnings.push(
        `${path} has the unknown key ${quote(key)}, which is ignored.${advice(key, Object.keys(fields))}`,
      );
      return false;
    };
    return Object.fromEntries(Object.entries(value).filter(isRead));
  };
  const { zones, connections } = written;
  const sifted = {
    ...written,
    zones: isRecord(zones)
      ? Object.fromEntries(
          Object.entries(zones).map(([id, zone]) => [id, sift(zone, zoneFields, `Zone ${id}`)]),
        )
      : zones,
    connections: isList(connections)
      ? connections.map((connection, at) => sift(connection, connectionFields, `Connection ${at + 1}`))
      : connections,
  };
  return sift(sifted, templateFields, 'The template');
};

const followLikes = (zone: Zone, byId: ReadonlyMap<string, Zone>, problems: Problem[]): Zone =>
  LIKE_KEYS.reduce((copy, key) => {
    const path = `zones[${quote(zone.id)}].${key}`;
    const chain = new Set([zone]);
    let model = zone;
    for (let id = model[key]; id !== undefined && id !== model.id; id = model[key]) {
      const next = byId.get(id);
      if (next === undefined || chain.has(next)) {
        problems.push({ path, message: next ? 'the zones copy from each other in a circle.' : noZone(id) });
        return copy;
      }
      chain.add((model = next));
    }
    return { ...copy, ...Object.fromEntries(COPIED[key].map((copied) => [copied, model[copied]])) };
  }, zone);

const noZone = (id: string): string => `there is no zone ${quote(id)}.`;

const readOne = (key: string, written: unknown): Checked<Template> => {
  const warnings: string[] = [];
  const known = isRecord(written) ? withoutUnknownKeys(written, warnings) : written;
  const decoded = c.decode(c.struct(templateFields), known);
  if (isLeft(decoded)) return decoded;

  const { name = key, connections } = decoded.right;
  // An object keeps keys that are numbers in their own order, so zone 10 still comes after zone 9.
  const inOrder = Object.entries(Object.fromEntries(sortedEntries(decoded.right.zones)));
  const byId = new Map(inOrder.map(([id, zone]) => [id, { ...zone, id }]));
  if (byId.size > MOST_ZONES) return reject('zones', `there are too many: the limit is ${MOST_ZONES}.`);

  const problems = connections.flatMap((connection, at) =>
    (['a', 'b'] as const)
      .filter((end) => !byId.has(connection[end]))
      .map((end) => ({ path: `connections[${at}].${end}`, message: noZone(connection[end]) })),
  );
  const zones = [...byId.values()].map((zone) => followLikes(zone, byId, problems));
  return problems.length > 0 ? E.left(problems) : E.right({ ...decoded.right, name, zones, warnings });
};

/** The templates of a file or of its value, by key. One that stands alone has the key `''`. */
export const readTemplates = (
  source: Uint8Array | string | object,
): Checked<ReadonlyMap<string, Template>> => {
  const read: Checked<unknown> =
    typeof source === 'string' || source instanceof Uint8Array ? readScenario(source) : E.right(source);
  if (isLeft(read)) return read;

  const file = read.right;
  if (!isRecord(file) || Object.keys(file).length === 0 || 'legend' in file)
    return reject(
      '',
      'this is no template: it should map a name to an object with "zones" and "connections".',
    );

  const isAlone = 'zones' in file || 'minSize' in file;
  const entries = isAlone ? [['', file] as const] : Object.entries(file).filter(([key]) => key !== '$schema');
  const templates = new Map<string, Template>();
  const problems = entries.flatMap(([key, written]) => {
    const template = readOne(key, written);
    if (isLeft(template)) return under(key, template.left);
    templates.set(key, template.right);
    return [];
  });
  return problems.length > 0 ? E.left(problems) : E.right(templates);
};
