// The format's numbers, in the words of a scenario. An entry's place in its list is its id.

export const COLOURS = ['red', 'blue', 'tan', 'green', 'orange', 'purple', 'teal', 'pink'];
export const KEYS = ['light-blue', 'green', 'red', 'dark-blue', 'brown', 'purple', 'white', 'black'];
export const RESOURCES = ['wood', 'mercury', 'ore', 'sulfur', 'crystal', 'gems', 'gold'];
export const SKILLS = ['attack', 'defence', 'power', 'knowledge'];
export const TERRAINS = [
  'dirt',
  'sand',
  'grass',
  'snow',
  'swamp',
  'rough',
  'subterranean',
  'lava',
  'water',
  'rock',
];
export const ROADS = [undefined, 'dirt', 'gravel', 'cobblestone'];
export const RIVERS = [undefined, 'clear', 'icy', 'muddy', 'lava'];
export const HALLS = ['town-hall', 'city-hall', 'capitol'];
export const WALLS = ['fort', 'citadel', 'castle'];

/** By their bit in a town's mask. The gaps are hordes, markets, guilds, shipyards and each faction's specialities. */
export const BUILDINGS: ReadonlyMap<number, string> = new Map([
  ...[...HALLS, ...WALLS, 'tavern'].entries(),
  [9, 'silo'],
  [17, 'grail'],
  ...[22, 25, 28, 31, 34, 37, 39].flatMap((bit, at) => [
    [bit, `dwelling-${at + 1}`] as const,
    [bit + 1, `upgrade-${at + 1}`] as const,
  ]),
]);

/** The bit of the horde building of each tier. */
export const HORDE_BITS = [24, 27, 30, 33, 36];

/** A building that adds to the growth of one of a faction's tiers. */
export interface Horde {
  readonly name: string;
  readonly faction: number;
  readonly tier: number;
  readonly add: number;
  readonly gold: number;
}

export const HORDES: ReadonlyArray<Horde> = [
  { name: 'griffin-bastion', faction: 0, tier: 3, add: 3, gold: 1000 },
  { name: 'miners-guild', faction: 1, tier: 2, add: 4, gold: 1000 },
  { name: 'dendroid-saplings', faction: 1, tier: 5, add: 2, gold: 2000 },
  { name: 'sculptors-wings', faction: 2, tier: 2, add: 4, gold: 1000 },
  { name: 'birthing-pools', faction: 3, tier: 1, add: 8, gold: 1000 },
  { name: 'cages', faction: 3, tier: 3, add: 3, gold: 1000 },
  { name: 'unearthed-graves', faction: 4, tier: 1, add: 6, gold: 1000 },
  { name: 'mushroom-rings', faction: 5, tier: 1, add: 7, gold: 1000 },
  { name: 'mess-hall', faction: 6, tier: 1, add: 8, gold: 1000 },
  { name: 'captains-quarters', faction: 7, tier: 1, add: 6, gold: 1000 },
  { name: 'garden-of-life', faction: 8, tier: 1, add: 10, gold: 1000 },
];

/** The name by which a scenario refers to something: `Ogre's Club of Havoc` is `ogres-club-of-havoc`. */
export const kebab = (title: string): string => title.toLowerCase().replaceAll("'", '').replaceAll(' ', '-');
