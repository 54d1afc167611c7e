import type { Content } from './content';

const land = (cost: number): Content['terrains'][string] => ({ cost, medium: 'land' });

/** What a map is made of. */
export const terrains: Content['terrains'] = {
  grass: land(100),
  dirt: land(100),
  lava: land(100),
  subterranean: land(100),
  rough: land(125),
  sand: land(150),
  snow: land(150),
  swamp: land(175),
  water: { cost: 100, medium: 'water' },
  rock: { cost: 100, medium: 'none' },
};

/** What runs over it. */
export const roads: Content['roads'] = {
  dirt: { cost: 75 },
  gravel: { cost: 65 },
  cobblestone: { cost: 50 },
};

const common = { mine: 2, minPile: 6, maxPile: 10, lot: 1 };
const rare = { mine: 1, minPile: 3, maxPile: 5, lot: 1 };

/** What it yields. */
export const resources: Content['resources'] = {
  wood: common,
  mercury: rare,
  ore: common,
  sulfur: rare,
  crystal: rare,
  gems: rare,
  gold: { mine: 1000, minPile: 5, maxPile: 10, lot: 100 },
};
