import { type ByName, named } from '../../base/json';
import { isLeft, showProblem, under } from '../../base/problem';
import { battleStats, composeBattle } from '../../battle';
import { BATTLE_FACETS } from '../../battle/state/resolve';
import * as c from '../../codec';
import { quote } from '../../codec/codec';
import { advice } from '../../codec/spelling';
import { checkRequirements, mergeParts } from '../../rules/merge';
import { modifierCodec } from '../../rules/modifier';
import { type Adventure, adventure } from '../adventure';
import type { Stat } from '../define/source';
import { statusSupport } from '../define/statuses';
import type { ContentTable } from '../define/table';
import type { AdventureRules, Extensions } from '../rules';
import { contentFrom } from './content';
import type { ActionIn, ContentIn, EventIn, Pack, SeenIn } from './pack';

type Packs = ReadonlyArray<Pack>;

/** The parts in one list of every pack, each under its own name. */
const listed = <Part>(
  sort: string,
  packs: Packs,
  partsOf: (pack: Pack) => ReadonlyArray<Part> | undefined,
  nameOf: (part: Part) => string,
): Part[] => [
  ...mergeParts(sort, packs, (pack) => partsOf(pack)?.map((part) => [nameOf(part), part])).values(),
];

/** The parts in one record of every pack. */
const keyed = <Part>(
  sort: string,
  packs: Packs,
  partsOf: (pack: Pack) => ByName<Part> | undefined,
): ByName<Part> => Object.fromEntries(mergeParts(sort, packs, (pack) => Object.entries(partsOf(pack) ?? {})));

const byName = ({ name }: { readonly name: string }): string => name;
const byType = ({ type }: { readonly type: string }): string => type;

/** One of the parts of which a ruleset has a single one. */
const sole = <Key extends 'travel' | 'war' | 'loss'>(packs: Packs, key: Key): Pack[Key] => {
  const label = `rules:${key}`;
  const concerned = packs.map((pack) => ({ ...pack, replaces: pack.replaces?.filter((it) => it === label) }));
  return mergeParts('rules', concerned, (pack) => (pack[key] ? [[key, pack[key]] as const] : [])).get(key);
};

const unknown = (pack: Pack, what: string, name: string, known: Iterable<string>): Error =>
  new Error(
    `The pack ${quote(pack.name)} ${what} ${quote(name)}, which no pack defines.${advice(name, known)}`,
  );

/** Every table, with the entries that the packs from its own onward give it. */
const tablesOf = (packs: Packs): ReadonlyArray<ContentTable> => {
  const tables = listed('table', packs, (pack) => pack.tables, byName);
  for (const pack of packs)
    for (const name of Object.keys(pack.content ?? {}))
      if (!tables.some((table) => table.name === name))
        throw unknown(pack, 'adds to the table', name, tables.map(byName));

  return tables.map((table) => {
    const entries = keyed<unknown>(table.name, packs, ({ tables: own, content = {} }) => ({
      ...(own?.includes(table) && table.entries),
      ...named(content, table.name),
    }));
    return { ...table, entries };
  });
};

/** Any pack may list a stat that it uses, so that it works alone. Only those that describe one can clash. */
const statsOf = (packs: Packs): ByName<Stat> => {
  const isDescribed = ([, stat]: readonly [string, Stat]): boolean => Object.keys(stat).length > 0;
  return {
    ...Object.fromEntries(packs.flatMap(({ stats = {} }) => Object.entries(stats))),
    ...keyed('stat', packs, ({ stats = {} }) =>
      Object.fromEntries(Object.entries(stats).filter(isDescribed)),
    ),
  };
};

/** Throws if a pack names a kind, a stat or a facet that no pack has. */
const checkNames = (pack: Pack, { kinds, stats = {}, facets }: AdventureRules): void => {
  const known = kinds.map(byName);
  for (const { on } of [...(pack.components ?? []), ...(pack.sources ?? [])])
    for (const kind of on === 'game' ? [] : on)
      if (!known.includes(kind)) throw unknown(pack, 'adds to the kind', kind, known);

  const modifiers = Object.fromEntries(
    Object.entries(pack.statuses ?? {}).map(([name, status]) => [name, status.modifiers ?? []]),
  );
  const checked = c.decode(c.byName(c.list(modifierCodec)), modifiers, {
    stat: new Set(Object.keys(stats)),
    facet: new Set(facets),
  });
  if (isLeft(checked))
    throw new Error(
      `The pack ${quote(pack.name)}: ${under('statuses', checked.left).map(showProblem).join(' ')}`,
    );
};

const rulesFrom = (name: string, packs: Packs): AdventureRules => {
  const [travel, war, loss] = [sole(packs, 'travel'), sole(packs, 'war'), sole(packs, 'loss')];
  const { content, contentCodec, names } = contentFrom(tablesOf(packs));
  if (!travel || !war || !['terrains', 'roads', 'settings'].every((table) => table in content))
    throw new Error(
      'One of the packs must give `travel`, `war` and the tables "terrains", "roads" and "settings", as `classicPack` does.',
    );

  const battle = composeBattle(war.battle, packs);
  const kinds = listed('kind', packs, (pack) => pack.kinds, byName);
  const statuses = keyed('status', packs, (pack) => pack.statuses);
  const support = Object.keys(statuses).length > 0 ? statusSupport(kinds.map(byName), statuses) : {};
  const all: ReadonlyArray<Extensions> = [support, ...packs];
  return {
    name,
    version: packs.reduce((total, { version }) => total + version, 0),
    packs: packs.map((pack) => ({ name: pack.name, version: pack.version })),
    plays: packs.map(byName),
    content,
    contentCodec,
    names: { ...names, status: Object.keys(statuses), ...keyed('names', packs, (pack) => pack.names) },
    kinds,
    presets: listed('preset', packs, (pack) => pack.presets, byName),
    effects: listed('effect', packs, (pack) => pack.effects, byType),
    orders: listed('order', packs, (pack) => pack.orders, byType),
    atoms: keyed('atom', packs, (pack) => pack.atoms),
    components: [
      ...(support.components ?? []),
      ...listed('component', packs, (pack) => pack.components, byName),
    ],
    events: listed('event', packs, (pack) => pack.events, byType),
    prompts: listed('prompt', packs, (pack) => pack.prompts, byName),
    stats: { ...Object.fromEntries(battleStats(battle).map((stat) => [stat, {}])), ...statsOf(packs) },
    statuses,
    facets: [...new Set([...BATTLE_FACETS, ...all.flatMap(({ facets = [] }) => facets)])],
    sources: all.flatMap(({ sources = [] }) => sources),
    hooks: all.flatMap(({ hooks = [] }) => hooks),
    triggers: all.flatMap(({ triggers = [] }) => triggers),
    placeables: all.flatMap(({ placeables = [] }) => placeables),
    advice: all.flatMap(({ advice = [] }) => advice),
    loss,
    travel,
    war: { ...war, battle },
  };
};

/**
 * Makes a ruleset of some packs, in order. The types of its content, objects, actions and events follow from them. It
 * throws on a clash or a missing dependency, and names both sides.
 *
 * Its version is the sum of theirs. A table stores their names and versions, and opens only with the same packs in the
 * same order, none of them older.
 *
 * @example
 * ```ts
 * const rules = compose({ name: 'mine', packs: [classicPack, fame] });
 * ```
 * @category Packs
 */
export const compose = <const Ps extends ReadonlyArray<Pack>>(options: {
  /** Saves and records carry it. */
  readonly name: string;
  /** Each after those that it requires. */
  readonly packs: Ps;
}): Adventure<
  ContentIn<Ps[number]>,
  SeenIn<Ps[number]>,
  ActionIn<Ps[number]>,
  EventIn<Ps[number]>,
  Ps[number]
> => {
  const { name, packs } = options;
  checkRequirements(packs);
  const rules = rulesFrom(name, packs);
  for (const pack of packs) checkNames(pack, rules);

  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- Content, objects and actions are all read by these packs' own codecs.
  return adventure(rules) as never;
};
