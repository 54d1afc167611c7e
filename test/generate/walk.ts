// Checks a generated map's guarantees by walking it with the engine's own steps. It knows only the objects' tags.
import { createEngine, orThrow } from 'tilemarch';
import type { AnyAdventure } from 'tilemarch/analysis';
import * as G from 'tilemarch/grid';
import { type Adventure, type MapQuery, isRefusal, type Seen, type WrittenScenario } from 'tilemarch/map';

const key = ({ x, y, z }: G.Position) => (z * 1024 + y) * 1024 + x;
const tagOf = ({ tags = [] }: Seen, sort: string) => tags.find((tag) => tag.startsWith(`${sort}-`));
const isGuard = ({ tags = [] }: Seen) => tags.includes('guard');

/** Answers questions about a scenario as it starts, with no fog. */
export const queryOf = (rules: AnyAdventure, scenario: WrittenScenario): MapQuery => {
  const engine = createEngine(rules as Adventure);
  return rules.chart(engine.view(orThrow(engine.start(scenario, { fog: false })), 'red').board);
};

/**
 * What a hero could visit from a cell if it beat just some guards. With `wary` it also keeps away from the others;
 * without, it slips past them wherever there is a cell to step on.
 */
const visitable = (query: MapQuery, from: G.Position, beats: (guard: Seen) => boolean, wary = false) => {
  const topology = G.topology(query.shape.topology);
  const hero = query.view.objects.find(({ movement }) => movement !== undefined)!;
  const met = new Set<Seen>();
  const stood = new Map([[key(from), from]]);
  for (const here of stood.values())
    for (const direction of topology.directions) {
      const next = topology.step(here, direction);
      const stride =
        stood.has(key(next)) && query.objectsAt(next).length === 0 ? null : query.stride(hero, here, next);
      if (stride === null || isRefusal(stride)) continue;

      const objects = query.objectsAt(next);
      const watcher = wary && stride.passage !== 'beside' ? query.guard(hero, next) : undefined;
      if ([...objects.filter(isGuard), watcher].some((guard) => guard && !beats(guard))) continue;

      if (stride.passage !== 'beside' || objects.some(isGuard)) stood.set(key(next), next);
      for (const object of objects) {
        met.add(object);
        for (const exit of query.exits(object)) stood.set(key(exit), exit);
      }
    }
  return met;
};

/** The guarantees that a map breaks. `joined` says whether a template lets two zones meet with no fight. */
export const faultsOf = (query: MapQuery, joined: (a: string, b: string) => boolean): string[] => {
  const placed = query.view.objects.filter(({ at }) => at !== null);
  const show = (object: Seen) => `${object.kind} at ${Object.values(object.at ?? {}).join()}`;
  const heroes = placed.filter(({ movement }) => movement !== undefined);
  const home = heroes[0]!.at!;

  const everything = visitable(query, home, () => true);
  const peaceful = visitable(query, home, (guard) => !tagOf(guard, 'group'), true);
  const sneaking = visitable(query, home, (guard) => !tagOf(guard, 'group'));
  const faults = placed.flatMap((object) => {
    if (!everything.has(object)) return [`${show(object)} cannot be reached`];
    if (tagOf(object, 'group'))
      return sneaking.has(object) ? [`${show(object)} can be had without its fight`] : [];
    return peaceful.has(object) ? [] : [`${show(object)} lies behind another's guard`];
  });

  // One walk from each zone, starting at something that stands in the open.
  const starts = new Map(
    placed
      .filter((object) => tagOf(object, 'zone') && !tagOf(object, 'group') && !tagOf(object, 'link'))
      .map((object) => [tagOf(object, 'zone')!.slice(5), object.at!]),
  );
  for (const [zone, at] of starts)
    for (const object of visitable(query, at, () => false)) {
      const other = tagOf(object, 'link') ? undefined : tagOf(object, 'zone')?.slice(5);
      if (other !== undefined && !joined(zone, other)) faults.push(`zone ${other} is open to zone ${zone}`);
    }
  return [...new Set(faults)];
};

interface WrittenZone {
  readonly playerTowns?: object;
  readonly neutralTowns?: object;
  readonly mines?: object;
  readonly minesLikeZone?: number;
}

/** The keys of a template that the checks read. */
export interface WrittenTemplate {
  readonly zones: Record<string, WrittenZone>;
  readonly connections: ReadonlyArray<{ a: string; b: string; guard?: number; type?: string }>;
}

/** Whether a chain of connections with no guard joins two zones of a template. */
export const joinedIn =
  ({ connections }: Pick<WrittenTemplate, 'connections'>) =>
  (from: string, to: string) => {
    const free = connections.filter(
      ({ guard, type = 'guarded' }) => type === 'wide' || (!guard && /^(guarded|force)/.test(type)),
    );
    const reached = new Set([from]);
    for (const id of reached) for (const { a, b } of free) if (a === id || b === id) reached.add(a).add(b);
    return reached.has(to);
  };

/** The towns and mines that a template asks for and a map lacks, or has too many of. */
export const missingOf = (query: MapQuery, { zones }: WrittenTemplate): string[] =>
  Object.entries(zones).flatMap(([id, zone]) => {
    const minesOf = ({ mines, minesLikeZone: like }: WrittenZone): object | undefined =>
      like ? minesOf(zones[like]!) : mines;
    const { playerTowns, neutralTowns } = zone;
    const sum = (...tables: Array<object | undefined>) =>
      tables.flatMap((table) => Object.values(table ?? {})).reduce((total, count) => total + count, 0);
    const wanted = { town: sum(playerTowns, neutralTowns), mine: sum(minesOf(zone)) };
    return Object.entries(wanted).flatMap(([kind, count]) => {
      const found = query.select({ kind, tag: `zone-${id}` }).length;
      return found === count ? [] : [`zone ${id} has ${found} of ${count} ${kind}s`];
    });
  });
