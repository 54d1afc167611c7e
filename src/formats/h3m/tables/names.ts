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

/** By their bit in a town's mask. The gaps are markets, guilds, shipyards and each faction's specialities. */
export const BUILDINGS: ReadonlyMap<number, string> = new Map([
  ...[...HALLS, ...WALLS, 'tavern'].entries(),
  [9, 'silo'],
  [17, 'grail'],
  ...[22, 25, 28, 31, 34, 37, 39].flatMap((bit, at) => [
    [bit, `dwelling-${at + 1}`] as const,
    [bit + 1, `upgrade-${at + 1}`] as const,
  ]),
  ...[24, 27, 30, 33, 36].map((bit) => [bit, 'horde'] as const),
]);

const PLAIN_SILO = { wood: 1, ore: 1 };

export const FACTIONS = [
  { name: 'Castle', native: 'grass', silo: PLAIN_SILO },
  { name: 'Rampart', native: 'grass', silo: { crystal: 1 } },
  { name: 'Tower', native: 'snow', silo: { gems: 1 } },
  { name: 'Inferno', native: 'lava', silo: { mercury: 1 } },
  { name: 'Necropolis', native: 'dirt', silo: PLAIN_SILO },
  { name: 'Dungeon', native: 'subterranean', silo: { sulfur: 1 } },
  { name: 'Stronghold', native: 'rough', silo: PLAIN_SILO },
  { name: 'Fortress', native: 'swamp', silo: PLAIN_SILO },
  { name: 'Conflux', native: 'grass', silo: { mercury: 1 } },
] as const;

/** The name by which a scenario refers to something: `Ogre's Club of Havoc` is `ogres-club-of-havoc`. */
export const kebab = (title: string): string => title.toLowerCase().replaceAll("'", '').replaceAll(' ', '-');
