// A property of Tiled's type `object` holds the number of another object. A scenario wants its id, or its cell.
import { type ByName, isList, isRecord } from '../../base/json';
import { reject } from '../../base/problem';
import type { WrittenObject } from '../../map/scenario/written';
import type { Notes } from './notes';

/** An object of the scenario, and what Tiled knows it by. */
export interface Placed {
  readonly object: WrittenObject;
  readonly number: number | undefined;
  /** Names it in a message. */
  readonly where: string;
  /** Its keys that hold the number of another object. */
  readonly links: ReadonlyArray<string>;
}

/** Tiled's JSON does not save the types of a class's members, so within these keys a link is known by its name. */
const NESTING = ['gives', 'takes', 'choose', 'requires', 'options', 'victory', 'loss', 'events'];
const CELL_KEYS = ['at', 'exit'];

const isLink = (key: string, parent: string): boolean =>
  key === 'id' ? parent === 'of' || parent === 'is' : ['object', 'like', ...CELL_KEYS].includes(key);

/** Follows the links of a map's objects and settings. An object that is referred to gets an id if it has none. */
export const followLinks = (
  placed: ReadonlyArray<Placed>,
  settings: ByName<unknown>,
  players: ReadonlyArray<string>,
  notes: Notes,
): { objects: WrittenObject[]; settings: ByName<unknown> } => {
  const byNumber = new Map(placed.map(({ number, object }) => [number, object]));
  const taken = new Set([...players, ...placed.map(({ object }) => object.id)]);
  const given = new Map<WrittenObject, string>();

  const idOf = (object: WrittenObject, number: number): string => {
    const known = object.id ?? given.get(object);
    if (known !== undefined) return known;

    let id = `${object.kind}-${number}`;
    while (taken.has(id)) id += '_';
    given.set(object, id);
    return id;
  };

  const follow = (number: number, key: string, where: string, property: string): unknown => {
    const target = byNumber.get(number);
    if (target !== undefined) return CELL_KEYS.includes(key) ? target.at : idOf(target, number);

    const problem = reject('', `it refers to object ${number}, which is not in the map or was left out.`);
    return notes.accept<unknown>(where, property, problem);
  };

  const followed = (
    fields: ByName<unknown>,
    where: string,
    links: ReadonlyArray<string>,
  ): ByName<unknown> => {
    const within = (record: ByName<unknown>, parent: string, property?: string): ByName<unknown> => {
      const entries = Object.entries(record).flatMap(([key, value]) => {
        const isLinked = property === undefined ? links.includes(key) : isLink(key, parent);
        if (isLinked && typeof value === 'number') {
          // Tiled writes 0 for a link that is not set.
          const found = value === 0 ? undefined : follow(value, key, where, property ?? key);
          return found === undefined ? [] : [[key, found] as const];
        }
        const mayNest = property === undefined ? NESTING.includes(key) : key !== 'args';
        return [[key, mayNest ? inside(value, key, property ?? key) : value] as const];
      });
      return Object.fromEntries(entries);
    };
    const inside = (value: unknown, key: string, property: string): unknown => {
      if (isList(value)) return value.map((item) => inside(item, key, property));
      return isRecord(value) ? within(value, key, property) : value;
    };
    return within(fields, '');
  };

  const linkedSettings = followed(settings, 'the map', []);
  const linked = placed.map(({ object, where, links }) => ({
    object,
    fields: followed(object, where, links),
  }));
  const objects = linked.map(({ object, fields }) => {
    const id = given.get(object);
    return { ...fields, kind: object.kind, at: object.at, ...(id !== undefined && { id }) };
  });
  return { objects, settings: linkedSettings };
};
