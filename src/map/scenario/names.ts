import { type ByName, isList, isRecord, named } from '../../base/json';
import type { Names } from '../../codec';
import type { Rulebook } from '../rulebook';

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

  const spawned = peekList(scenario, 'events').flatMap((event) =>
    peekList(event, 'gives').map((effect) => peek(effect, 'object')),
  );
  const components = [...rules.components.values()].flat().map(({ name }) => name);
  const { battle } = rules.war;

  return {
    terrain: new Set(keysOf(peek(peek(scenario, 'content'), 'terrains'))),
    road: new Set(keysOf(peek(peek(scenario, 'content'), 'roads'))),
    player: words(seats),
    team: words(players.map((player) => peek(player, 'team') ?? peek(player, 'name'))),
    object: words([...seats, ...objects.map((object) => peek(object, 'id'))]),
    tag: words([...objects, ...spawned].flatMap((object) => peekList(object, 'tags'))),
    kind: new Set(rules.kinds.keys()),
    property: new Set([
      ...kinds.flatMap(({ props, derived = [] }) => [...Object.keys(props), ...derived]),
      ...components,
    ]),
    atom: new Set(Object.keys(rules.atoms ?? {})),
    // Rules that are not composed have never listed their stats, so any name passes there.
    ...(rules.packs && { stat: new Set(Object.keys(rules.stats)), facet: new Set(rules.facets) }),
    ...Object.fromEntries(own),
    ...(Object.hasOwn(rules.names, 'ability') && {
      ability: new Set([
        ...Object.keys(battle.abilities),
        ...(own.find(([sort]) => sort === 'ability')?.[1] ?? []),
      ]),
    }),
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
