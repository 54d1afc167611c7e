import { classicPack, contentOf, entry } from '../classic';
import { definePack, type MapContent, type PackWith, type PlaceableRow, type Unplaced } from '../map';
import { allowed, artifactTable, heroTable, scrollOf, skillTable, spellTable } from './content';

type Rows = ReadonlyArray<PlaceableRow>;

interface Holder {
  readonly content: MapContent;
}

const TABLES = { artifacts: artifactTable, heroes: heroTable, skills: skillTable, spells: spellTable };

/** By the level of the spell. */
const SCROLL_VALUES = [500, 2000, 3000, 4000, 5000];
const PRISONS = [
  [0, 2500],
  [5000, 5000],
  [15_000, 10_000],
  [90_000, 20_000],
  [500_000, 30_000],
] as const;
/** A box holds so many weeks' growth of a creature. */
const BOX_WEEKS = 3;

const pools = (holder: Holder): Rows =>
  (['artifacts', 'heroes', 'skills', 'spells'] as const).map((name) => {
    const [members, usual] = [Object.keys(TABLES[name].of(holder)), allowed(holder, name)];
    const banned = members.filter((member) => !usual.includes(member));
    return { role: 'pool', name, members, banned, content: (names) => ({ pools: { [name]: names } }) };
  });

const box = (
  name: string,
  value: number,
  frequency: number,
  gives: ReadonlyArray<object>,
): PlaceableRow & { role: 'treasure' } => {
  const object: Unplaced = {
    kind: 'site',
    look: 'pandoras-box',
    entry: 'beside',
    vanishes: true,
    secret: true,
    gives,
  };
  return {
    role: 'treasure',
    name,
    aliases: ['pandoraBox'],
    category: 'pandorasBox',
    pickup: true,
    value,
    frequency,
    object,
  };
};

const magic = (holder: Holder): Rows => {
  const table = spellTable.of(holder);
  const spells = allowed(holder, 'spells');
  const teaching = (names: ReadonlyArray<string>, most: number): ReadonlyArray<object> =>
    names.slice(0, most).map((spell) => ({ type: 'spell', spell }));
  const schools = new Set(spells.flatMap((spell) => entry(table, spell).schools));
  return [
    ...SCROLL_VALUES.flatMap((value, below): Rows => {
      const ofLevel = spells.filter((spell) => entry(table, spell).level === below + 1);
      const scrolls = ofLevel.map((spell): PlaceableRow => ({
        ...{ role: 'treasure', name: scrollOf(spell), aliases: ['spellScroll'], category: 'spellScroll' },
        ...{ pickup: true, value, frequency: 30 / ofLevel.length },
        object: { kind: 'artifact', artifact: scrollOf(spell) },
      }));
      return ofLevel.length === 0
        ? []
        : [...scrolls, box(`spell-box-${below + 1}`, 2500 * (below + 2), 2, teaching(ofLevel, 12))];
    }),
    ...[...schools].map((school) => {
      const ofSchool = spells.filter((spell) => entry(table, spell).schools.includes(school));
      return box(`spell-box-${school}`, 15_000, 2, teaching(ofSchool, 15));
    }),
    ...(spells.length === 0 ? [] : [box('spell-box', 30_000, 2, teaching(spells, 60))]),
  ];
};

const troops = (holder: Holder): Rows => {
  const { factions, creatures } = contentOf(holder);
  return Object.entries(factions).flatMap(([faction, { tiers }]) =>
    tiers.flat().map((creature) => {
      const { strength, growth } = entry(creatures, creature);
      const count = BOX_WEEKS * growth;
      return {
        ...box(`${creature}-box`, strength * count, 3, [{ type: 'creatures', creature, count }]),
        faction,
      };
    }),
  );
};

/** The classic guards, but hostile, as the original's generator makes them. */
const guards = ({ content }: Holder): Rows =>
  (classicPack.placeables ?? [])
    .flatMap((rows) => (typeof rows === 'function' ? rows(content) : [rows]))
    .filter((row) => row.role === 'guard')
    .map((row) => ({ ...row, object: (count: number) => ({ ...row.object(count), mood: 'hostile' }) }));

// There are only so many named heroes, so a zone has one prison of each sort at most.
const prisons = (): Rows =>
  PRISONS.map(([experience, value]) => ({
    ...{
      role: 'treasure',
      name: `prison-${experience}`,
      aliases: ['prison'],
      value,
      frequency: 30,
      zoneLimit: 1,
    },
    object: { kind: 'prison', hero: { experience } },
  }));

/**
 * The pack `heroes3-placeables`: hostile guards, scrolls, prisons and Pandora's boxes for a map generator, and the lists that a
 * template may ban from.
 *
 * @category Packs
 */
export const placeablesPack: PackWith<object> = definePack({
  name: 'heroes3-placeables',
  version: 1,
  requires: ['heroes3', 'heroes3-heroes', 'heroes3-prisons', 'heroes3-monsters'],
  placeables: [(content) => [pools, guards, magic, troops, prisons].flatMap((rows) => rows({ content }))],
});
