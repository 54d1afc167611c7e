/** The classes of object that have rules in the original. Every other class is scenery. */
// prettier-ignore
const NAMES: Readonly<Record<number, string>> = {
  2: 'Altar of Sacrifice', 3: 'Anchor Point', 4: 'Arena', 5: 'Artifact', 6: "Pandora's Box", 7: 'Black Market',
  8: 'Boat', 9: 'Border Guard', 10: "Keymaster's Tent", 11: 'Buoy', 12: 'Campfire', 13: 'Cartographer',
  14: 'Swan Pond', 15: 'Cover of Darkness', 16: 'Creature Bank', 17: 'Dwelling', 18: 'Dwelling', 19: 'Dwelling',
  20: 'Dwelling', 21: 'Cursed Ground', 22: 'Corpse', 23: 'Marletto Tower', 24: 'Derelict Ship',
  25: 'Dragon Utopia', 26: 'Event', 27: 'Eye of the Magi', 28: 'Faerie Ring', 29: 'Flotsam',
  30: 'Fountain of Fortune', 31: 'Fountain of Youth', 32: 'Garden of Revelation', 33: 'Garrison', 34: 'Hero',
  35: 'Hill Fort', 36: 'Buried Grail', 37: 'Hut of the Magi', 38: 'Idol of Fortune', 39: 'Lean-to',
  41: 'Library of Enlightenment', 42: 'Lighthouse', 43: 'Monolith Entrance', 44: 'Monolith Exit',
  45: 'Monolith', 46: 'Magic Plains', 47: 'School of Magic', 48: 'Magic Spring', 49: 'Magic Well',
  50: 'Market of Time', 51: 'Mercenary Camp', 52: 'Mermaids', 53: 'Mine', 54: 'Monster', 55: 'Mystical Garden',
  56: 'Oasis', 57: 'Obelisk', 58: 'Redwood Observatory', 59: 'Ocean Bottle', 60: 'Pillar of Fire',
  61: 'Star Axis', 62: 'Prison', 63: 'Pyramid', 64: 'Rally Flag', 65: 'Artifact', 66: 'Artifact',
  67: 'Artifact', 68: 'Artifact', 69: 'Artifact', 70: 'Hero', 71: 'Monster', 72: 'Monster', 73: 'Monster',
  74: 'Monster', 75: 'Monster', 76: 'Resource', 77: 'Town', 78: 'Refugee Camp', 79: 'Resource', 80: 'Sanctuary',
  81: 'Scholar', 82: 'Sea Chest', 83: "Seer's Hut", 84: 'Crypt', 85: 'Shipwreck', 86: 'Shipwreck Survivor',
  87: 'Shipyard', 88: 'Shrine of Magic Incantation', 89: 'Shrine of Magic Gesture',
  90: 'Shrine of Magic Thought', 91: 'Sign', 92: 'Sirens', 93: 'Spell Scroll', 94: 'Stables', 95: 'Tavern',
  96: 'Temple', 97: 'Den of Thieves', 98: 'Town', 99: 'Trading Post', 100: 'Learning Stone',
  101: 'Treasure Chest', 102: 'Tree of Knowledge', 103: 'Subterranean Gate', 104: 'University', 105: 'Wagon',
  106: 'War Machine Factory', 107: 'School of War', 108: "Warrior's Tomb", 109: 'Water Wheel',
  110: 'Watering Hole', 111: 'Whirlpool', 112: 'Windmill', 113: 'Witch Hut', 162: 'Monster', 163: 'Monster',
  164: 'Monster', 212: 'Border Gate', 213: "Freelancer's Guild", 214: 'Hero Placeholder', 215: 'Quest Guard',
  216: 'Dwelling', 217: 'Dwelling', 218: 'Dwelling', 219: 'Garrison', 220: 'Mine', 221: 'Trading Post',
  222: 'Clover Field', 223: 'Cursed Ground', 224: 'Evil Fog', 225: 'Favourable Winds', 226: 'Fiery Fields',
  227: 'Holy Ground', 228: 'Lucid Pools', 229: 'Magic Clouds', 230: 'Magic Plains', 231: 'Rocklands',
};

export const RANDOM_TOWN = 77;

/** What a class is called. Several classes may be one thing, as a random town is a town. */
export const className = (objectClass: number): string | undefined => NAMES[objectClass];

/** The anchor point, two unused classes of dwelling and the market of time. */
const IDLE = [3, 18, 19, 50];

/** Whether an object of a class does anything in the original. */
export const hasRules = (objectClass: number): boolean => objectClass in NAMES && !IDLE.includes(objectClass);

/** Visited from the next cell, and never stood on while they are there. */
export const BESIDE: ReadonlySet<string> = new Set([
  ...['Artifact', 'Spell Scroll', 'Resource', 'Treasure Chest', 'Campfire', "Pandora's Box", 'Scholar'],
  ...['Monster', 'Prison', 'Border Guard', 'Quest Guard', 'Corpse'],
  ...['Flotsam', 'Sea Chest', 'Shipwreck Survivor', 'Ocean Bottle', 'Buoy', 'Mermaids', 'Sirens'],
]);

/** Open on all eight sides. Anything else is a building, which is closed to the north. */
export const OPEN: ReadonlySet<string> = new Set([
  ...['Artifact', 'Spell Scroll', 'Resource', 'Treasure Chest', 'Campfire', 'Scholar', 'Corpse', 'Event'],
  ...['Monster', 'Hero', 'Boat', 'Garrison', 'Border Guard', 'Border Gate', 'Quest Guard', 'Whirlpool'],
  ...['Flotsam', 'Sea Chest', 'Shipwreck Survivor', 'Ocean Bottle', 'Buoy'],
]);

/** The editor's palettes of monsters, heroes, artifacts and treasure, whose objects are open too. */
export const OPEN_GROUPS: ReadonlySet<number> = new Set([2, 3, 4, 5]);

/** Not on the map when a game starts: one is under the ground, and the other is for campaigns. */
export const ABSENT: ReadonlySet<string> = new Set(['Buried Grail', 'Hero Placeholder']);

/** Not visited: each changes the rules on the cells that it covers. */
export const GROUNDS: ReadonlySet<string> = new Set([
  ...['Cursed Ground', 'Magic Plains', 'Clover Field', 'Evil Fog', 'Favourable Winds', 'Fiery Fields'],
  ...['Holy Ground', 'Lucid Pools', 'Magic Clouds', 'Rocklands'],
]);
