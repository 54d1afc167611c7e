// The stats that these battles read beside those of every battle. docs/heroes3-battle.md lists those that a pack may use.

/** Of blows, morale and turns. */
export const COMBAT_STATS: ReadonlyArray<string> = [
  'melee-damage-percent',
  'shot-damage-percent',
  'damage-percent',
  'charge-percent',
  'double-damage-percent',
  'doubled',
  'best-damage',
  'worst-damage',
  'forgetful',
  'frenzy',
  'ignore-defence-percent',
  'exposed',
  'wall-penalty',
  'halved',
  'plain-damage',
  'waking-percent',
  'waking',
  'damage-taken-percent',
  'petrified',
  'damage-cut-percent',
  'spell-scaled',
  'berserk',
  'steady',
  'one-faction',
  'native',
  'base-health-percent',
  'regenerate',
  'fear',
  'tactics',
  'hundredths',
];

/** Of magic, as far as both sides can tell. */
export const MAGIC_STATS: ReadonlyArray<string> = [
  'resist',
  'resist-aura',
  'immune',
  'warded',
  'anti-magic',
  'mirror',
  'no-immunities',
  'no-dispel',
  'banned',
  'fire-shield',
  'spell-damage-percent',
  'school-damage-percent',
  'spell-damage-taken',
  'spell-taken-percent',
  'spell-cost',
  'mana-channel',
  'least-mastery',
];

/** Of a hero's magic, which the other side is not shown. */
export const CASTER_STATS: ReadonlyArray<string> = [
  'power',
  'mastery',
  'grants',
  'spell-book',
  'spell-amount',
  'spell-bonus-percent',
  'spell-rounds',
  'opening-cast',
  'eagle-eye-percent',
  'eagle-eye-level',
];

/** Of war machines. */
export const MACHINE_STATS: ReadonlyArray<string> = ['brings', 'control', 'catapult-row', 'tent-heals-up-to'];

/** Of what follows a battle. The other side is not shown them. */
export const AFTERMATH_STATS: ReadonlyArray<string> = [
  'no-escape',
  'surrender-discount-percent',
  'necromancy-percent',
  'raises',
  'learn-up-to-level',
];

/** The stats of a hero that only the map reads. They are left behind as it enters a battle. */
export const MAP_STATS: ReadonlyArray<string> = [
  'daily-mana',
  'diplomacy',
  'experience-percent',
  'extra-daily-mana',
  'fly',
  'free-boarding',
  'full-daily-mana',
  'growth-percent',
  'income',
  'knowledge',
  'land-movement-percent',
  'mana-limit-percent',
  'march-speed',
  'movement',
  'sea-movement',
  'sea-movement-percent',
  'sight',
  'teach-up-to-level',
  'terrain-discount',
  'town-growth',
  'water-walk',
  'whirlpool-safe',
];
