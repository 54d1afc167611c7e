// What a zone holds, in the rows of the rules.
import { isList, isRecord, type Json, sortedEntries } from '../../base/json';
import type { Template, Zone } from '../template/fields';
import { type Catalogue, lookUp, plain, type Row } from './catalogue';
import type { Part } from './graph';
import type { Warnings } from './warnings';

/** An object that a zone must hold, as any one of some rows. */
interface Requirement {
  readonly rows: ReadonlyArray<Row<'treasure'>>;
  readonly guard: number;
}

/** The part of a zone's plan that no dice decide. */
export interface Contents {
  readonly towns: ReadonlyArray<{ readonly fort: boolean; readonly owned: boolean }>;
  readonly mines: ReadonlyArray<Row<'mine'>>;
  readonly required: ReadonlyArray<Requirement>;
  readonly treasures: ReadonlyArray<Row<'treasure'>>;
  readonly guards: ReadonlyArray<Row<'guard'>>;
  readonly factions: ReadonlyArray<Row<'faction'>>;
  readonly lands: ReadonlyArray<Row<'terrain'>>;
}

type Custom = NonNullable<Zone['customObjects']>;

const NEUTRAL = { name: 'neutral' };
const MOST_REQUIRED = 10_000;

/** The rows that are allowed and not banned. If the rules have none such, any will do. */
const narrow = <R extends { readonly name: string }>(
  rows: ReadonlyArray<R>,
  [allowed = [], banned = []]: ReadonlyArray<ReadonlyArray<{ readonly name: string }>>,
): ReadonlyArray<R> => {
  const unbanned = rows.filter((row) => !banned.includes(row));
  return [unbanned.filter((row) => allowed.includes(row)), unbanned].find(({ length }) => length > 0) ?? rows;
};

/** `{ bank: { crypt: 2 } }` as `[['bank.crypt', 2]]`. An object with a `count` is a value. */
const leaves = (tree: Json | undefined, path = ''): ReadonlyArray<readonly [string, unknown]> => {
  if (isList(tree)) return tree.flatMap((name) => (typeof name === 'string' ? [[name, true] as const] : []));
  if (!isRecord(tree) || 'count' in tree) return tree === undefined ? [] : [[path, tree]];
  return sortedEntries(tree).flatMap(([key, inner]) =>
    leaves(inner, path === '' ? key : `${path}.${key.replace(/^.*:/, '')}`),
  );
};

const treasuresOf = (
  all: Catalogue['treasures'],
  customs: ReadonlyArray<Custom>,
  warnings: Warnings,
): Catalogue['treasures'] => {
  const chosen = new Map(all.map((row) => [row, row]));
  for (const { bannedCategories, bannedObjects, commonObjects } of customs) {
    const categories = bannedCategories.map(plain);
    for (const row of all)
      if (categories.includes('all') || categories.includes(plain(row.category ?? 'other')))
        chosen.delete(row);
    for (const [name, isBanned] of leaves(bannedObjects))
      for (const row of lookUp(all, [name], 'object', warnings))
        if (isBanned === false) chosen.set(row, row);
        else chosen.delete(row);
    for (const { id, type = '', subtype, rmg } of commonObjects)
      for (const row of lookUp(all, [id ?? (subtype ? `${type}.${subtype}` : type)], 'object', warnings))
        chosen.set(row, {
          ...row,
          value: rmg.value,
          frequency: rmg.rarity,
          zoneLimit: rmg.zoneLimit ?? Infinity,
        });
  }
  return [...chosen.values()].filter(({ frequency, value }) => frequency > 0 && value > 0);
};

/** What a zone holds. A part of a shared zone holds its share, rounded up. */
export const contentsOf = (
  zone: Part,
  isStart: boolean,
  template: Template,
  catalogue: Catalogue,
  warnings: Warnings,
): Contents => {
  const times = <A>(count: number, item: A): A[] =>
    Array.from({ length: zone.type === 'sealed' ? 0 : Math.ceil(count / zone.sharedBy) }, () => item);
  const towns = [zone.playerTowns, zone.neutralTowns].flatMap((written, at) => {
    const { castles = 0, towns = 0, castleDensity = 0, townDensity = 0 } = written ?? {};
    if (castleDensity + townDensity > 0)
      warnings.add('Densities of towns are ignored: only their counts are read.');
    const least = isStart && at === 0 && towns === 0 ? 1 : 0;
    const owned = at === 0;
    return [
      ...times(Math.max(least, castles), { fort: true, owned }),
      ...times(towns, { fort: false, owned }),
    ];
  });

  const customs = [template.customObjects, zone.customObjects].filter((custom) => custom !== undefined);
  const ashore = catalogue.treasures.filter(({ afloat }) => !afloat);
  const required = [...new Map(customs.flatMap(({ requiredObjects }) => leaves(requiredObjects)))].flatMap(
    ([name, terms]) => {
      const { count, guard = 0 } = isRecord(terms) ? terms : { count: terms };
      const rows = lookUp(ashore, [name], 'object', warnings);
      if (typeof count === 'number' && typeof guard === 'number')
        return rows.length === 0 ? [] : times(Math.min(count, MOST_REQUIRED), { rows, guard });
      warnings.add(
        `Zone ${zone.id} requires ${name} with a count or a guard that is no number, so it is left out.`,
      );
      return [];
    },
  );

  const peoples = [NEUTRAL, ...catalogue.factions];
  const named = (...lists: ReadonlyArray<ReadonlyArray<string>>) =>
    lists.map((names) => lookUp(peoples, names, 'faction', warnings));
  const guarding = narrow(peoples, named(zone.allowedMonsters, zone.bannedMonsters));
  const guards = catalogue.guards.filter(({ faction = NEUTRAL.name }) =>
    guarding.some(({ name }) => name === faction),
  );
  const terrains = [...catalogue.lands, catalogue.water, catalogue.rock].filter((row) => row !== undefined);
  return {
    towns,
    required,
    mines: sortedEntries(zone.mines).flatMap(([resource, count]) =>
      lookUp(catalogue.mines, count > 0 ? [resource] : [], 'mine of', warnings).flatMap((row) =>
        times(count, row),
      ),
    ),
    treasures: treasuresOf(catalogue.treasures, customs, warnings),
    guards: guards.length > 0 && guarding.length < peoples.length ? guards : catalogue.guards,
    factions: narrow(catalogue.factions, named(zone.allowedTowns, zone.bannedTowns)),
    lands: narrow(
      catalogue.lands,
      [zone.terrainTypes, zone.bannedTerrains].map((names) => lookUp(terrains, names, 'terrain', warnings)),
    ),
  };
};
