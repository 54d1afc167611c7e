import { type ByName, codec as c, memo } from '../..';
import { entry, type Pools } from '../../classic';
import {
  type Blueprint,
  type ContentTable,
  defineSettings,
  type MapContent,
  type SetupContext,
} from '../../map';
import { artifactTable } from './artifacts';
import { heroTable } from './heroes';
import { skillTable } from './skills';
import { spellTable } from './spells';

/**
 * The names that a draw may give, which is how a map bans the rest.
 *
 * @category Content
 */
export interface Heroes3Pools extends Pools {
  /** For taverns, and for heroes whom a scenario does not name. */
  readonly heroes?: ReadonlyArray<string>;
  /** For level-ups and teachers. */
  readonly skills?: ReadonlyArray<string>;
  /** For guilds, shrines and teachers. */
  readonly spells?: ReadonlyArray<string>;
}

const pool = (sort: string): c.Optional<ReadonlyArray<string>> => c.optional(c.list(c.reference(sort)));

/**
 * The table `pools`, with the lists that these rules add.
 *
 * @category Content
 */
export const poolTable: ContentTable<'pools', Heroes3Pools> = defineSettings({
  name: 'pools',
  fields: {
    factions: pool('faction'),
    creatures: pool('creature'),
    artifacts: pool('artifact'),
    heroes: pool('hero'),
    skills: pool('skill'),
    spells: pool('spell'),
  },
});

const TABLES = { artifacts: artifactTable, heroes: heroTable, skills: skillTable, spells: spellTable };

/**
 * The names that a draw from a table may give: those of its pool, or else all but `special` rows and `unique` spells.
 *
 * @category Content
 */
export const allowed = (
  holder: { readonly content: MapContent },
  table: 'artifacts' | 'heroes' | 'skills' | 'spells',
): ReadonlyArray<string> => {
  const rows: ByName<object> = TABLES[table].of(holder);
  const isSpecial = (name: string): boolean => {
    if (table === 'spells')
      return entry(spellTable.of(holder), name).battle?.traits?.includes('unique') === true;

    const row = entry(rows, name);
    return 'special' in row && row.special === true;
  };
  return (
    poolTable.of(holder)[table] ??
    Object.keys(rows)
      .filter((name) => !isSpecial(name))
      .sort()
  );
};

const CLASSES = ['treasure', 'minor', 'major', 'relic'];

const namedArtifact = ({ kind, props }: Blueprint): unknown =>
  kind === 'artifact' && typeof props === 'object' && props !== null && 'artifact' in props && props.artifact;

const lyingIn = memo((written: ReadonlyArray<Blueprint>) => new Set(written.map(namedArtifact)));

/**
 * Draws an artifact of some classes. At setup none comes twice until its class has run out, and those that the
 * scenario lays on the map count as drawn. If the map allows none of those classes, any that it allows will do.
 *
 * @category Content
 */
export const drawArtifact = (
  context: SetupContext,
  classes: string | ReadonlyArray<string> = CLASSES,
): string | undefined => {
  const table = artifactTable.of(context);
  const ofClasses = (ranks: ReadonlyArray<string>): ReadonlyArray<string> =>
    allowed(context, 'artifacts').filter((name) => ranks.includes(entry(table, name).class ?? ''));
  const exact = ofClasses([classes].flat());
  const fitting = exact.length > 0 ? exact : ofClasses(CLASSES);
  const fresh = fitting.filter((name) => !lyingIn(context.written).has(name));
  return context.deal('artifacts', fresh.length > 0 ? fresh : fitting);
};
