import { either as E } from 'fp-ts';
import type { AnyAdventure } from '../../analysis';
import { type ByName, type Json, named } from '../../base/json';
import { type Checked, isLeft, reject } from '../../base/problem';
import { classicPack } from '../../classic';
import { quote } from '../../codec/codec';
import type { MapContent, Medium, Placeable, PlaceableRow } from '../../map';
import { ranked } from '../chance';
import type { Template } from '../template/fields';
import type { Warnings } from './warnings';

/** The rows of one role. */
export type Row<Role extends PlaceableRow['role']> = PlaceableRow & { readonly role: Role };

/** What some rules let a generator place. */
export interface Catalogue {
  readonly lands: ReadonlyArray<Row<'terrain'>>;
  readonly water: Row<'terrain'> | undefined;
  readonly rock: Row<'terrain'> | undefined;
  readonly road: string | undefined;
  readonly factions: ReadonlyArray<Row<'faction'>>;
  readonly mines: ReadonlyArray<Row<'mine'>>;
  readonly guards: ReadonlyArray<Row<'guard'>>;
  readonly treasures: ReadonlyArray<Row<'treasure'>>;
  readonly gate: Row<'gate'> | undefined;
  readonly portal: Row<'portal'> | undefined;
  readonly boat: Row<'boat'> | undefined;
  /** The scenario's `content`, which holds the template's bans. */
  readonly content: ByName<Json>;
}

/** A name without its mod, its case and its hyphens: `core:object.creatureBank` is `creaturebank`. */
export const plain = (name: string): string =>
  name
    .replace(/^.*:(object\.)?/, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}.]/gu, '');

type Named = Pick<PlaceableRow, 'name' | 'aliases'>;

/** The rows that answer to a name. `bank` names every `bank.subtype`, and `bank.crypt` also the row `crypt`. */
const answering = <R extends Named>(rows: ReadonlyArray<R>, name: string): ReadonlyArray<R> => {
  const answers = (wanted: string) => (row: R) =>
    [row.name, ...(row.aliases ?? [])].some((own) => `${plain(own)}.`.startsWith(`${wanted}.`));
  const found = rows.filter(answers(plain(name)));
  return found.length > 0 ? found : rows.filter(answers(plain(name).replace(/^.*\./, '')));
};

/** The rows that answer to any of some names. A name that none answers to is warned of. */
export const lookUp = <R extends Named>(
  rows: ReadonlyArray<R>,
  names: ReadonlyArray<string>,
  sort: string,
  warnings: Warnings,
): ReadonlyArray<R> =>
  names.flatMap((name) => {
    const found = answering(rows, name);
    if (found.length === 0) warnings.lacks(sort, name);
    return found;
  });

/** `classic` leaves its rows to its pack, so that a game which generates no map does not bundle them. */
const placeablesOf = ({ rules }: AnyAdventure): ReadonlyArray<Placeable> =>
  rules.placeables ?? (rules.plays?.includes(classicPack.name) ? classicPack.placeables : undefined) ?? [];

const rowsOf = (rules: AnyAdventure, content: MapContent) => {
  const all = placeablesOf(rules).flatMap((row) => (typeof row === 'function' ? row(content) : [row]));
  const latest = [...new Map(all.map((row) => [`${row.role} ${row.name}`, row])).values()];
  return <Role extends PlaceableRow['role']>(role: Role): ReadonlyArray<Row<Role>> =>
    latest.filter((row): row is Row<Role> => row.role === role);
};

const POOLS = [
  ['artifacts', 'artifact', 'bannedArtifacts', 'enabledArtifacts'],
  ['spells', 'spell', 'bannedSpells', 'enabledSpells'],
  ['skills', 'skill', 'bannedSkills', 'enabledSkills'],
  ['heroes', 'hero', 'bannedHeroes', 'enabledHeroes'],
] as const;

const bansOf = (pools: ReadonlyArray<Row<'pool'>>, template: Template, warnings: Warnings): ByName<Json> => {
  const content: Record<string, ByName<Json>> = {};
  for (const [name, sort, bans, permits] of POOLS) {
    const pool = pools.find((row) => row.name === name);
    const members = (pool?.members ?? []).map((member) => ({ name: member }));
    const [banned = [], enabled = []] = [bans, permits].map((key) =>
      lookUp(members, template[key], sort, warnings),
    );
    if (pool === undefined || banned.length + enabled.length === 0) continue;

    const allowed = members
      .filter((member) => !banned.includes(member))
      .filter((member) => enabled.includes(member) || !pool.banned?.includes(member.name));
    for (const [table, entries] of Object.entries(pool.content(allowed.map((member) => member.name))))
      content[table] = { ...content[table], ...entries };
  }
  return content;
};

/** What the rules can place once a template's bans are applied. */
export const catalogueOf = (
  rules: AnyAdventure,
  template: Template,
  warnings: Warnings,
): Checked<Catalogue> => {
  const usual = rules.check({ legend: {}, levels: [] });
  if (isLeft(usual)) return usual;

  const content = bansOf(rowsOf(rules, usual.right.content)('pool'), template, warnings);
  const narrowed =
    Object.keys(content).length === 0 ? usual : rules.check({ legend: {}, levels: [], content });
  if (isLeft(narrowed)) return narrowed;

  const { terrains, roads } = narrowed.right.content;
  const rows = rowsOf(rules, narrowed.right.content);
  const crossed = (medium: Medium): ReadonlyArray<Row<'terrain'>> =>
    rows('terrain').filter(({ name }) => named(terrains, name)?.medium === medium);
  const missing = crossed('land').length === 0 ? 'terrain' : rows('faction').length === 0 && 'faction';
  if (missing)
    return reject(
      '',
      `the rules ${quote(rules.name)} have no placeable with the role "${missing}", so no map can be made.`,
    );

  return E.right({
    lands: crossed('land'),
    water: crossed('water')[0],
    rock: crossed('none')[0],
    road: ranked(Object.entries(roads), ([, { cost }]) => cost)[0]?.[0],
    factions: rows('faction'),
    mines: rows('mine'),
    guards: rows('guard').filter(({ strength }) => strength > 0),
    treasures: rows('treasure'),
    gate: rows('gate').at(-1),
    portal: rows('portal').at(-1),
    boat: rows('boat').at(-1),
    content,
  });
};
