import type { Recorded } from '../game';

const legend = {
  '.': { terrain: 'grass' },
  ',': { terrain: 'swamp' },
  ':': { terrain: 'sand' },
  '^': { terrain: 'rough', cost: 130 },
  '=': { terrain: 'dirt', road: 'gravel' },
  '#': { terrain: 'grass', obstacle: true },
  '~': { terrain: 'water' },
  _: { terrain: 'subterranean' },
  X: { terrain: 'rock' },
};

const army = (troops: Record<string, number>) =>
  Object.entries(troops).map(([creature, count]) => ({ creature, count }));

const put = (kind: string, x: number, y: number, keys: object = {}, z = 0) => ({
  kind,
  at: { x, y, z },
  ...keys,
});

const rich = { gold: 60_000, wood: 90, ore: 90, mercury: 30, sulfur: 30, crystal: 30, gems: 30 };

const VISITOR_EFFECTS = [
  { type: 'resources', amounts: { gems: 3, wood: -2 } },
  { type: 'key', colour: 'white' },
  { type: 'creatures', creature: 'troll', count: 4 },
  { type: 'artifact', artifact: 'iron-blade' },
  { type: 'experience', amount: 2500 },
  { type: 'skill', skill: 'defence', amount: 2 },
  { type: 'movement', amount: 400 },
  { type: 'bonus', stat: 'luck', add: 2 },
  { type: 'reveal', radius: 9 },
  { type: 'remove', object: 'boulder' },
  { type: 'message', text: 'Welcome' },
];

const ONCE = ['ever', 'visitor', 'player', 'week', 'always'];

const pikeman = {
  ...{ faction: 'vale', tier: 1, attack: 6, defence: 6, minDamage: 2, maxDamage: 3, health: 11, speed: 5 },
  ...{ growth: 14, strength: 110, cost: { gold: 80 }, minOnMap: 10, maxOnMap: 20 },
};

/** What red's first hero visits, in this order. */
export const TOUR = [
  ...VISITOR_EFFECTS.map((effect, at) => put('site', 3 + at, 0, { gives: [effect], once: ONCE[at % 5] })),
  put('pile', 14, 0),
  put('artifact', 15, 0, { guards: army({ wolf: 9 }), message: 'Wolves!' }),
  put('chest', 15, 2),
  put('one-of', 14, 2, { options: [{ kind: 'chest' }, { kind: 'pile', resource: 'ore' }] }),
  put('tent', 13, 2, { colour: 'green' }),
  put('border-guard', 12, 2, { colour: 'green' }),
  put('border-gate', 11, 2, { colour: 'green' }),
  put('site', 10, 2, {
    entry: 'beside',
    secret: true,
    vanishes: true,
    requires: { type: 'sum', property: 'artifacts.iron-blade', of: { visitor: true } },
    takes: [{ type: 'artifact', artifact: 'iron-blade', count: -1 }],
    choose: [
      { label: 'Axe', gives: [{ type: 'artifact', artifact: 'storm-axe' }] },
      { label: 'Boots', gives: [{ type: 'artifact', artifact: 'long-boots' }] },
    ],
  }),
  put('site', 9, 2, { hidden: true, guards: army({ bandit: 7 }), for: { human: true } }),
  put('mine', 8, 3, { resource: 'gold', army: army({ slinger: 8 }) }),
  put('dwelling', 6, 3, { minTier: 1, maxTier: 3 }),
  put('garrison', 5, 5, { army: army({ 'clay-giant': 3 }) }),
  put('monster', 8, 6, { tier: 2, gives: [{ type: 'experience', amount: 300 }] }),
  put('landmark', 6, 7, { name: 'Old oak' }),
  put('monolith', 4, 7, { colour: 'blue' }),
  put('gate', 4, 1, {}, 1),
  put('town', 10, 5, { army: army({ 'bone-walker': 12 }), fort: true }),
  put('boat', 8, 10),
];

/** Every kind, effect and order is within reach here. Only what a script must name has an id of its own. */
export const realm = (topology: string) => ({
  topology,
  legend,
  levels: [
    [
      ...['................', '...=========....', '................', '....#.......,,..', '..::.......,,,..'],
      ...['..::............', '......^^........', '.........#......', '................', '................'],
      ...['~~~~~~~~~~~~~~~~', '~~~~~~~~~~~~~~~~'],
    ],
    ['______X', '______X', '_______', '_______'],
  ],
  players: [
    { name: 'red', team: 'north', human: true, faction: 'vale', resources: rich },
    { name: 'blue', faction: 'barrow', resources: rich },
    { name: 'tan', team: 'north' },
  ],
  content: {
    creatures: { pikeman },
    factions: {
      vale: {
        ...{ name: 'The Vale', native: 'grass', heroes: ['Alder', 'Bryn'], silo: { wood: 1 } },
        tiers: [
          ['spearman', 'pikeman'],
          ['bowman'],
          ['war-hawk'],
          ['warden'],
          ['sage'],
          ['lancer'],
          ['sunbird'],
        ],
      },
    },
  },
  objects: [
    put('town', 1, 1, {
      ...{ id: 'home', owner: 'red', army: army({ spearman: 10 }) },
      buildings: ['village-hall', 'tavern', 'fort', 'dwelling-1', 'upgrade-1'],
    }),
    put('hero', 1, 1, {
      ...{ owner: 'red', army: army({ spearman: 30, sage: 12, lancer: 6, 'war-hawk': 9 }) },
      artifacts: ['oak-shield', 'storm-axe', 'iron-blade', 'war-banner'],
    }),
    put('hero', 2, 2, { owner: 'tan', experience: 3000 }),
    put('town', 0, 5, { owner: 'tan' }),
    put('town', 14, 7, { owner: 'blue', fort: true }),
    put('hero', 14, 8, {
      owner: 'blue',
      formation: 'tight',
      army: army({ shade: 14, 'pale-rider': 5, wolf: 30 }),
    }),
    put('hero', 14, 11, { owner: 'blue' }),
    put('hero', 0, 9, { army: army({ troll: 2 }), artifacts: ['hare-foot'] }),
    put('landmark', 12, 8, {
      id: 'boulder',
      footprint: [
        [0, 0],
        [-1, 0],
      ],
    }),
    put('monolith', 1, 1, { colour: 'blue' }, 1),
    put('gate', 2, 7),
    put('monolith', 12, 5, { colour: 'grey', way: 'in' }),
    put('monolith', 6, 2, { colour: 'grey', way: 'out' }, 1),
    put('monolith', 3, 4, { colour: 'grey', way: 'out' }),
    put('dwelling', 15, 4, { creatures: ['troll'] }),
    put('monster', 3, 11, { creature: 'sea-serpent', count: 1 }),
    ...TOUR,
  ],
  events: [
    { day: 2, object: 'home', gives: [{ type: 'building', building: 'silo' }] },
    { day: 3, every: 4, object: 'home', gives: [{ type: 'recruits', tier: 1, count: 5 }] },
    { day: 2, every: 3, for: { human: false }, gives: [{ type: 'resources', amounts: { gold: 250 } }] },
  ],
});

/** A small map on which any goal can be met in a few days. */
export const arena = (keys: object, without: string[] = []) => ({
  legend,
  levels: [['..........', '....#.....', '..====,,..', '..........', '.....::...', '..........']],
  players: [
    { name: 'red', human: true, faction: 'vale', resources: rich },
    { name: 'blue', human: true, faction: 'barrow' },
  ],
  objects: [
    put('town', 0, 1, { id: 'home', owner: 'red', fort: true }),
    put('hero', 1, 2, {
      id: 'knight',
      owner: 'red',
      army: army({ lancer: 9, sage: 9 }),
      artifacts: ['grail'],
    }),
    put('town', 9, 1, { id: 'keep', owner: 'blue', army: army({ shade: 3 }) }),
    put('hero', 8, 4, { id: 'rival', owner: 'blue', army: army({ 'bog-witch': 8, troll: 2 }) }),
    put('monster', 4, 5, { id: 'beast', creature: 'troll', count: 3 }),
    put('mine', 3, 0, { id: 'pit', resource: 'gems' }),
    put('dwelling', 6, 0, { creatures: ['wolf'] }),
    put('artifact', 1, 5, { artifact: 'ember-crown' }),
  ].filter((object: Recorded) => !without.includes(object.id)),
  ...keys,
});

/** A battle in which each side has a troop for each list of abilities. */
export const field = (abilities: string[][], topology: string, defender: string | null) => {
  const side = (x: number) => ({
    army: abilities.map((_, at) => ({ creature: `c${at}`, count: 9 + ((x + at) % 5), at: { x, y: at } })),
    modifiers: [
      { stat: 'luck', add: 3 },
      { stat: 'morale', add: x === 1 ? 3 : -2 },
    ],
  });
  const creature = (names: string[], at: number) => ({
    ...{ attack: 5 + at, defence: 8 - at, minDamage: 2, maxDamage: 5, health: 14, speed: 4 + (at % 3) },
    ...{ abilities: names, shots: names.includes('shooter') ? 4 : 0 },
  });
  return {
    field: {
      topology,
      rows: [
        '..............',
        '......#.......',
        '...^..~~......',
        '......~~..^...',
        '.......#......',
        '..............',
      ],
      legend: { '~': { movementCost: 200 }, '^': { modifiers: [{ stat: 'defence', add: 3 }] } },
    },
    creatures: Object.fromEntries(abilities.map((names, at) => [`c${at}`, creature(names, at)])),
    attacker: { ...side(1), seat: 'red', mayRetreat: true },
    defender: { ...side(12), seat: defender },
  };
};
