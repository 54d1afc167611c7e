import { type ByName, named } from 'tilemarch';
import { WOOD } from './palette';
import { type Art, box, oval, shadow } from './shapes';

const pine = (light: string, dark: string): Art => [
  shadow(15),
  [WOOD, box(-2.5, 10, 5, 9)],
  [light, 'M0-36 11-15H6L15-1H9L19 13H-19L-9-1H-15L-6-15H-11Z'],
  [dark, 'M0-36 11-15H6L15-1H9L19 13H1Z'],
];

const oak = (light: string, dark: string): Art => [
  shadow(17),
  [WOOD, box(-3, 2, 6, 17)],
  [dark, oval(-9, -2, 11) + oval(9, -2, 12) + oval(1, -14, 15)],
  [light, oval(-10, -5, 9) + oval(-2, -16, 12) + oval(3, -6, 8)],
];

const mountain = (light: string, dark: string, cap: string): Art => [
  shadow(42, 24),
  [light, 'M-42 24-24-6-16-2 0-38 14-12 21-17 42 24Q0 32-42 24Z'],
  [dark, 'M0-38 14-12 21-17 42 24Q24 28 8 28L-3 8 5-8ZM-24-6-16-2-12 14-21 6Z'],
  [cap, 'M0-38 10-19 4-22 1-14-4-21-10-16Z'],
];

const crags = (light: string, dark: string, cap: string): Art => [
  shadow(40, 24),
  [light, 'M-40 24-27-4-14-24-2-6 6-10 17-29 28-6 40 24Q0 32-40 24Z'],
  [dark, 'M-14-24-2-6 2 16-12 0ZM17-29 28-6 40 24 20 27 13 6 19-6Z'],
  [cap, 'M17-29 22-18 17-20 12-20ZM-14-24-8-15-14-17-19-16Z'],
];

const boulders = (light: string, dark: string): Art => [
  shadow(26),
  [light, 'M-22 18-18-2-6-11 8-7 16 18ZM10 20 13 8 22 5 27 20Z'],
  [dark, 'M8-7 16 18H-3L1 3ZM22 5 27 20H19Z'],
];

const SPIRES: Art = [
  shadow(24),
  ['#a492a0', 'M-24 19-15-10-7 8 2-30 11 6 17-5 25 19Z'],
  ['#665a6d', 'M-15-10-7 8-10 19H-14ZM2-30 11 6 9 19H1ZM17-5 25 19H17Z'],
];

const SNAG: Art = [
  shadow(14),
  ['#4a4038', 'M0 17V-6L-10-18-9-28M0 0 12-12 16-24M-10-18-18-20M0-6 3-22', 4],
  ['#93ab79', 'M-17-19v9M12-11v10M-8-15v7', 2.5],
];

const CACTUS: Art = [shadow(10), ['#5f9460', 'M0 16V-16M0 4H-9V-6M0-2H9V-11', 6]];

const PINE = pine('#48875a', '#2f6549');
const OAK = oak('#6aa150', '#44804a');
const PEAK = mountain('#a8a29c', '#77747c', '#f4f4f0');
const CRAGS = crags('#9d968e', '#716d74', '#dcd8d0');
const CINDERS = mountain('#6b5a5e', '#3d3339', '#857478');
const MESA = mountain('#b98f62', '#866049', '#dfc294');

/** What stands in the way on a terrain, and whether it comes in clumps. */
export interface Wilds {
  readonly arts: ReadonlyArray<Art>;
  readonly clumped: boolean;
}

const clumps = (...arts: Art[]): Wilds => ({ arts, clumped: true });
const singles = (...arts: Art[]): Wilds => ({ arts, clumped: false });

const PEAKS = singles(PEAK, CRAGS, CRAGS);
const WOODS = clumps(PINE, PINE, PINE, OAK, OAK, OAK, oak('#e0b04f', '#c2853c'));
const DRY_WOODS = clumps(pine('#6f8a4c', '#4f6b40'), oak('#94a04c', '#6b7c3c'), oak('#d09a48', '#a8702f'));

/** The high ground and the woods of each terrain. The first is the more usual. */
const WILDS: ByName<readonly [Wilds, Wilds?]> = {
  grass: [WOODS, PEAKS],
  swamp: [
    clumps(SNAG, oak('#56805f', '#3b5f50'), pine('#44705c', '#2e5148')),
    singles(crags('#77857a', '#55625e', '#93ab79')),
  ],
  snow: [clumps(pine('#cfe0e2', '#5d8a86'), pine('#6f9b90', '#486f6e')), PEAKS],
  dirt: [singles(MESA, crags('#b08a60', '#80604a', '#d2b488')), DRY_WOODS],
  rough: [singles(crags('#b59a78', '#86705c', '#dcc8a4'), CRAGS), DRY_WOODS],
  sand: [singles(boulders('#c9a56c', '#9c7950'), crags('#d6b47a', '#a88456', '#ecd8a8')), clumps(CACTUS)],
  lava: [singles(mountain('#6b5a5e', '#3d3339', '#f07a3a'), CINDERS, CINDERS), clumps(SNAG)],
  water: [singles(boulders('#8b9aa3', '#5b6b7a'))],
  subterranean: [singles(SPIRES)],
};

const PICTURES: ByName<(wilds: Wilds) => boolean> = {
  forest: ({ clumped }) => clumped,
  mountain: ({ clumped }) => !clumped,
};

/** What an obstacle looks like: its terrain's own kind of whatever its `picture` names. */
export const wildsOf = (terrain: string, picture?: unknown): Wilds => {
  if (picture === 'dead-wood') return clumps(SNAG);
  const [usual, other = usual] = named(WILDS, terrain) ?? [PEAKS];
  return named(PICTURES, String(picture))?.(other) ? other : usual;
};

export const RUBBLE = boulders('#a8a29c', '#77747c');

const PEBBLES: Art = [['#00000020', oval(-4, 0, 3.5, 2) + oval(4, 3, 2.5, 1.5)]];
const TUFT: Art = [['#2d5a2a48', 'M-4 2-6-3M0 2V-5M4 2 6-3', 1.6]];

const DETAILS: ByName<ReadonlyArray<Art>> = {
  grass: [TUFT, TUFT, TUFT, [['#fdf6d8c0', oval(-5, 0, 1.7) + oval(2, -4, 1.7) + oval(5, 3, 1.7)]]],
  swamp: [TUFT, [['#4a707480', oval(0, 0, 11, 4)]]],
  water: [[['#ffffff38', 'M-10 0q5 4 10 0q5 4 10 0', 2]]],
  lava: [[['#f07a3a90', 'M-9 2-3-1 2 2 9-2', 1.6]]],
};

/** Small marks that tell one open ground from another. */
export const detailsOf = (terrain: string): ReadonlyArray<Art> => named(DETAILS, terrain) ?? [PEBBLES];
