import type { Artifact, Content, CreatureType } from './content';

type Row = readonly [
  name: string,
  tier: number,
  attack: number,
  defence: number,
  minDamage: number,
  maxDamage: number,
  health: number,
  speed: number,
  growth: number,
  strength: number,
  gold: number,
  ...abilities: string[],
];

const VALE: ReadonlyArray<Row> = [
  ['spearman', 1, 4, 5, 1, 3, 10, 4, 14, 80, 60],
  ['bowman', 2, 6, 4, 2, 3, 11, 4, 9, 140, 110, 'shooter'],
  ['war-hawk', 3, 8, 7, 3, 6, 24, 8, 7, 330, 200, 'flying', 'two-retaliations'],
  ['warden', 4, 10, 12, 6, 9, 38, 5, 4, 470, 320],
  ['sage', 5, 12, 9, 10, 13, 36, 5, 3, 680, 480, 'shooter', 'no-melee-penalty'],
  ['lancer', 6, 15, 15, 16, 24, 105, 8, 2, 1950, 1000, 'two-hex'],
  ['sunbird', 7, 21, 19, 35, 50, 190, 12, 1, 4700, 2600, 'flying', 'two-hex'],
];

const BARROW: ReadonlyArray<Row> = [
  ['bone-walker', 1, 5, 4, 1, 3, 8, 4, 15, 72, 55, 'undead'],
  ['grave-hound', 2, 6, 5, 2, 4, 16, 6, 8, 165, 120, 'undead'],
  ['bog-witch', 3, 8, 6, 3, 5, 20, 5, 7, 290, 200, 'undead', 'shooter'],
  ['shade', 4, 10, 9, 6, 8, 34, 7, 4, 560, 360, 'undead', 'flying', 'no-retaliation'],
  ['cairn-guard', 5, 12, 14, 10, 14, 60, 5, 3, 850, 500, 'undead'],
  ['pale-rider', 6, 16, 15, 10, 16, 105, 7, 2, 2050, 1050, 'undead', 'two-hex', 'double-attack'],
  ['dread-wyrm', 7, 20, 20, 35, 50, 210, 10, 1, 4700, 2600, 'undead', 'flying', 'two-hex'],
];

const NEUTRAL: ReadonlyArray<Row> = [
  ['wolf', 1, 4, 2, 1, 3, 8, 6, 12, 65, 50],
  ['bandit', 2, 6, 4, 2, 4, 12, 5, 8, 130, 100],
  ['slinger', 2, 5, 3, 1, 4, 9, 5, 9, 115, 90, 'shooter'],
  ['clay-giant', 4, 9, 12, 5, 8, 45, 4, 4, 420, 300, 'non-living'],
  ['troll', 5, 13, 9, 10, 16, 65, 6, 3, 900, 550],
  ['sea-serpent', 6, 15, 13, 16, 22, 110, 7, 2, 1800, 950, 'two-hex', 'unlimited-retaliations'],
  ['drake', 7, 22, 22, 40, 55, 230, 11, 1, 5600, 3200, 'flying', 'two-hex'],
];

const SHOTS = 12;

const breed = (rows: ReadonlyArray<Row>, faction?: string): Array<[string, CreatureType]> =>
  rows.map(
    ([
      name,
      tier,
      attack,
      defence,
      minDamage,
      maxDamage,
      health,
      speed,
      growth,
      strength,
      gold,
      ...abilities
    ]) => [
      name,
      {
        ...(faction !== undefined && { faction }),
        ...{ tier, attack, defence, minDamage, maxDamage, health, speed, growth, strength, abilities },
        shots: abilities.includes('shooter') ? SHOTS : 0,
        cost: { gold },
        minOnMap: growth + 2,
        maxOnMap: 2 * growth + 4,
      },
    ],
  );

/** The ruleset's own creatures. */
export const creatures: Content['creatures'] = Object.fromEntries([
  ...breed(VALE, 'vale'),
  ...breed(BARROW, 'barrow'),
  ...breed(NEUTRAL),
]);

/** The ruleset's own factions. */
export const factions: Content['factions'] = {
  vale: {
    name: 'The Vale',
    native: 'grass',
    tiers: VALE.map(([name]) => [name]),
    heroes: ['Alder', 'Bryn', 'Cressa', 'Dunstan', 'Elowen', 'Fenn', 'Gwyn', 'Hale'],
    silo: { wood: 1, ore: 1 },
  },
  barrow: {
    name: 'The Barrow',
    native: 'swamp',
    tiers: BARROW.map(([name]) => [name]),
    heroes: ['Ashby', 'Carrow', 'Dreth', 'Grell', 'Mourn', 'Nyx', 'Sable', 'Wight'],
    silo: { wood: 1, ore: 1 },
  },
};

const worn = (slot: string, rank: string, bonuses: Record<string, number>): Artifact => ({
  slot,
  class: rank,
  modifiers: Object.entries(bonuses).map(([stat, add]) => ({ stat, add })),
  plunder: true,
});

/** The ruleset's own artifacts. */
export const artifacts: Content['artifacts'] = {
  'iron-blade': worn('weapon', 'treasure', { attack: 2 }),
  'oak-shield': worn('shield', 'treasure', { defence: 2 }),
  'hare-foot': worn('misc', 'treasure', { luck: 1 }),
  'war-banner': worn('misc', 'treasure', { morale: 1 }),
  spyglass: worn('misc', 'treasure', { sight: 2 }),
  'long-boots': worn('feet', 'minor', { movement: 400 }),
  'swift-ring': worn('ring', 'minor', { speed: 1 }),
  'scale-coat': worn('torso', 'minor', { defence: 3 }),
  'storm-axe': worn('weapon', 'major', { attack: 6 }),
  'ember-crown': worn('head', 'relic', { attack: 4, defence: 4, power: 4, knowledge: 4 }),
  grail: { modifiers: [], plunder: false },
};
