import { type ByName, named, type Viewer } from 'tilemarch';
import type { Player } from 'tilemarch/conditions';

export const NIGHT = '#121821';
export const INK = '#2b2a33';
export const CREAM = '#f6eedb';
export const GOLD = '#f0c25e';
export const BLOOD = '#e2584d';
export const WOOD = '#7a5235';
export const STEEL = '#cdd5dc';
export const STONE = '#e4dac4';
export const SHADED_STONE = '#bdb19c';
export const SKIN = '#f0c9a0';
/** Laid over a colour, it makes the side that is turned from the light. */
export const SHADE = '#1a142836';
const NEUTRAL = '#7c8594';

/** From the lowest to the highest, which is the order that they are painted in. */
export const TERRAINS: ByName<string> = {
  water: '#3a7c9e',
  sand: '#e2cc92',
  swamp: '#648468',
  lava: '#574a4f',
  subterranean: '#7d6c72',
  dirt: '#b3946a',
  rough: '#c0a874',
  grass: '#8bb261',
  snow: '#e3ebef',
  rock: '#433e4b',
};

const BANNERS: ByName<string> = {
  red: '#d6493f',
  blue: '#3f78d4',
  tan: '#c49a66',
  green: '#2f9457',
  orange: '#ec8a2c',
  purple: '#9159c9',
  teal: '#23a3a3',
  pink: '#e27aa8',
};

/** A colour for a name that this example has never heard of. */
export const colourFor = (name: string): string =>
  `hsl(${Array.from(name).reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 0)} 38% 52%)`;

export const terrainColour = (terrain: string): string => named(TERRAINS, terrain) ?? colourFor(terrain);

export const namedColour = (name: string): string => named(BANNERS, name) ?? colourFor(name);

/** A player who is named after a colour flies it. The others share out those that are left. */
export const bannerOf = (players: ReadonlyArray<Player>, owner: Viewer): string => {
  if (owner === null) return NEUTRAL;

  const names = players.map(({ name }) => name);
  const free = Object.keys(BANNERS).filter((colour) => !names.includes(colour));
  const unnamed = names.filter((name) => named(BANNERS, name) === undefined);
  return namedColour(free[unnamed.indexOf(owner)] ?? owner);
};
