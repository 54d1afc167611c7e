import { type ByName, isList, isRecord, named } from '../../base/json';
import type { Names } from '../../codec';
import type { Rulebook } from '../rules';

/** A key of a value that may not even be an object. */
export const peek = (value: unknown, key: string): unknown =>
  isRecord(value) ? named(value, key) : undefined;

/** A list under a key, or nothing if something else is there. */
export const peekList = (value: unknown, key: string): ReadonlyArray<unknown> => {
  const found = peek(value, key);
  return isList(found) ? found : [];
};

const words = (values: ReadonlyArray<unknown>): Set<string> =>
  new Set(values.filter((value) => typeof value === 'string'));

const keysOf = (table: unknown): string[] => (isRecord(table) ? Object.keys(table) : []);

/**
 * The names that a scenario defines. They are read before it is checked, and leniently, so that a fault in one part
 * does not hide the faults of another.
 */
export const namesIn = (rules: Rulebook, scenario: unknown): Names => {
  const players = peekList(scenario, 'players');
  const objects = peekList(scenario, 'objects');
  const kinds = [...rules.kinds.values()];
  const seats = players.map((player) => peek(player, 'name'));
  const own = Object.entries(rules.names).map(([sort, source]): [string, Set<string>] => [
    sort,
    new Set(typeof source === 'string' ? keysOf(peek(peek(scenario, 'content'), source)) : source),
  ]);

  return {
    terrain: new Set(keysOf(peek(peek(scenario, 'content'), 'terrains'))),
    road: new Set(keysOf(peek(peek(scenario, 'content'), 'roads'))),
    player: words(seats),
    team: words(players.map((player) => peek(player, 'team') ?? peek(player, 'name'))),
    object: words([...seats, ...objects.map((object) => peek(object, 'id'))]),
    tag: words(objects.flatMap((object) => peekList(object, 'tags'))),
    kind: new Set(rules.kinds.keys()),
    property: new Set(kinds.flatMap(({ props, derived = [] }) => [...Object.keys(props), ...derived])),
    atom: new Set(Object.keys(rules.atoms ?? {})),
    ...Object.fromEntries(own),
  };
};

/** A ruleset's content, extended by a scenario's entry by entry. What is no table is left for the codec to report. */
export const mergeContent = (base: ByName<object>, extra: unknown): unknown => {
  if (extra === undefined) return base;
  if (!isRecord(extra)) return extra;

  const tables = Object.entries(extra).map(([key, table]): [string, unknown] => [
    key,
    isRecord(table) ? { ...named(base, key), ...table } : table,
  ]);
  return { ...base, ...Object.fromEntries(tables) };
};
