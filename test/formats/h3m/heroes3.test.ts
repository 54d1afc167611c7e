// What a map says reaches the rules of heroes3.
import { option as O } from 'fp-ts';
import { createEngine, isLeft, orThrow } from 'tilemarch';
import { classic } from 'tilemarch/classic';
import { readH3m } from 'tilemarch/h3m';
import { heroes3 } from 'tilemarch/heroes3';
import { describe, expect, test } from 'vitest';
import { className, GROUNDS, hasRules } from '../../../src/formats/h3m/tables/classes';
import { withTowns } from './play';
import {
  AXE,
  BLUE,
  contents,
  CROWD,
  hero,
  monster,
  quest,
  read,
  RED,
  TAN,
  thing,
  town,
  WINGS,
} from './things';
import {
  type Bytes,
  EDITIONS,
  later,
  mask,
  NONE,
  type Sketch,
  type Thing,
  u16,
  u32,
  write,
  zeros,
} from './writer';

const engine = createEngine(heroes3);
const whole = (sketch: Sketch) => read(sketch, { rules: 'heroes3' });
const start = (sketch: Sketch) => orThrow(engine.start(whole(sketch).scenario, { seed: 1, fog: false }));
const own = (table, kind: string, owner = 'red') =>
  engine.view(table, owner).board.objects.filter((object) => object.kind === kind && object.owner === owner);
const walk = (table, x: number, y: number) =>
  orThrow(engine.act(table, 'red', { type: 'move', hero: own(table, 'hero')[0]!.id, to: { x, y, z: 0 } }))
    .table;
const winners = (table) => O.toUndefined(engine.outcome(table))?.winners;
const only = (one: Thing): object => {
  const { at, footprint, closed, ...keys } = whole({ things: [one] }).scenario.objects![0]!;
  return keys;
};

test.each(EDITIONS)('a crowded map of %s starts with no warning, and classic refuses it', (edition) => {
  const { scenario, warnings } = whole({ ...CROWD, edition });
  expect([scenario.rules, warnings]).toEqual(['heroes3', []]);
  expect(engine.toAct(start({ ...CROWD, edition }))).toEqual(['red']);
  expect(isLeft(createEngine(classic).start(scenario))).toBe(true);
});

test('what classic drops and heroes3 keeps can be told from what both drop', () => {
  const { warnings, keptByHeroes3 } = orThrow(readH3m(write({ things: [thing(49, 1, 1), thing(50, 3, 3)] })));
  expect(warnings).toHaveLength(2);
  expect(keptByHeroes3).toEqual(['Magic Well: a landmark that does nothing (1)']);
});

test('other rules are refused by name', () => {
  expect(readH3m(write({}), { rules: 'chess' as never })).toMatchObject({
    left: [{ path: 'rules', message: 'expected "classic" or "heroes3", but found "chess".' }],
  });
});

test('every class with a rule and no details of its own is an object of the rules', () => {
  const isPlain = (id: number): boolean =>
    !isLeft(readH3m(write({ things: [thing(id, 0, 0), thing(id, 1, 1)] }))) &&
    read({ things: [thing(id, 0, 0), thing(id, 1, 1)] }).scenario.objects!.some(({ at }) => at.y === 1);
  const classes = [...zeros(222).keys()].filter(
    (id) => hasRules(id) && !GROUNDS.has(className(id)!) && isPlain(id),
  );
  const sketch = withTowns(classes.map((id, at) => thing(id, at % 12, Math.floor(at / 12))));
  expect(classes.length).toBeGreaterThan(70);
  expect(whole(sketch).warnings).toEqual([]);
  expect(engine.toAct(start(sketch))).toEqual(['red']);
});

describe('heroes', () => {
  test('a hero has the skills, spells and slots that the map gives it', () => {
    const given = {
      identity: 74,
      secondary: [[7, 3]],
      spells: [9],
      worn: { 17: 0, 16: 3 },
      backpack: [AXE],
    } as const;
    expect(own(start(withTowns([hero(1, 1, given)])), 'hero')).toMatchObject([
      {
        props: { name: 'Sandro', artifacts: ['spell-book', 'centaurs-axe'], worn: ['spell-book'] },
        components: { career: { secondary: { wisdom: 'expert' } }, spellbook: { spells: ['town-portal'] } },
      },
    ]);
  });

  test('an empty list is not left to the named hero, and a patrol is kept', () => {
    expect(only(hero(1, 1, { identity: 74, secondary: [], spells: [], backpack: [], patrol: 0 }))).toEqual({
      ...{ kind: 'hero', owner: 'red', identity: 'sandro' },
      ...{ secondary: {}, spells: [], artifacts: [], backpack: [], patrol: { radius: 0 } },
    });
  });

  test("a prisoner is freed as the map's header describes it", () => {
    const things = [hero(1, 1), { ...hero(2, 1, { identity: 5 }), class: 62 }];
    const table = walk(start(withTowns(things, { heroes: { 5: { name: 'Ada', experience: 1000 } } })), 2, 1);
    expect(own(table, 'hero').map(({ props }) => props)).toContainEqual(
      expect.objectContaining({ name: 'Ada', level: 2 }),
    );
  });

  test('a prisoner whom a goal names counts only once it is free', () => {
    const things = [hero(1, 1), { ...hero(2, 1, { identity: 5 }), class: 62 }];
    const goals = { loss: [1, 2, 1, 0], victory: [5, 0, 0, 2, 1, 0] };
    expect(whole(withTowns(things, goals)).warnings).toEqual([]);

    const table = walk(start(withTowns(things, goals)), 2, 1);
    const freed = own(table, 'hero').find(({ at }) => at?.x === 2)!;
    expect(winners(table)).toBeUndefined();
    expect(engine.act(table, 'red', { type: 'dismiss-hero', hero: freed.id })).toMatchObject({
      left: { code: 'vital-hero' },
    });
  });
});

test("a dwelling's second entrance belongs to it", () => {
  const things = [thing(17, 5, 5, { subclass: 56, shape: ['EE'], details: u32(NONE) })];
  const { scenario, warnings } = whole({ things });
  expect(warnings).toEqual([]);
  expect(scenario.objects).toMatchObject([
    { kind: 'entrance', at: { x: 4 }, of: 'dwelling-0' },
    { kind: 'dwelling', at: { x: 5 }, id: 'dwelling-0' },
  ]);
});

test('a town keeps its guild, its special buildings and an army by tiers, whatever its faction turns out to be', () => {
  const keep = town(5, 5, {
    owner: RED,
    alignment: BLUE,
    built: [11, 18],
    army: [[-15, 2]],
    spells: [15],
    bannedSpells: [41],
  });
  const sketch = { seats: [{}, { factions: [2] }], things: [keep, hero(1, 1, { owner: BLUE })] };
  expect(whole(sketch).scenario.objects![0]).toMatchObject({
    spells: ['magic-arrow'],
    bannedSpells: ['bless'],
  });
  expect(own(start(sketch), 'town')[0]!.props).toMatchObject({
    faction: 'tower',
    army: [{ creature: 'titan', count: 2 }],
    buildings: expect.arrayContaining(['mage-guild-1', 'library']),
  });
});

test.each<[string, Thing, object]>([
  ['a shrine', thing(89, 1, 1, { details: u32(16) }), { kind: 'shrine-of-magic-gesture', spell: 'ice-bolt' }],
  [
    'a shrine left to chance',
    thing(88, 1, 1, { details: u32(NONE) }),
    { kind: 'shrine-of-magic-incantation' },
  ],
  ['a scroll', thing(93, 1, 1, { details: [0, u32(6)] }), { kind: 'spell-scroll', spell: 'fly' }],
  [
    'a witch',
    thing(113, 1, 1, { details: later(mask(4, [1, 7])) }),
    { kind: 'witch-hut', skills: ['archery', 'wisdom'] },
  ],
  ['a scholar', thing(81, 1, 1, { details: [1, 2, zeros(6)] }), { kind: 'scholar', skills: ['logistics'] }],
  ['a hole', thing(124, 1, 1, { shape: ['.'] }), { kind: 'hole' }],
  ['a bank', thing(16, 1, 1, { subclass: 5 }), { kind: 'naga-bank' }],
  ['a shipyard', thing(87, 1, 1, { details: u32(RED) }), { kind: 'shipyard', owner: 'red' }],
  [
    'a monster',
    monster(1, 1, 93, 4),
    { kind: 'monster', creature: 'thunder-bird', count: 4, mood: 'savage', neverFlees: true },
  ],
  [
    'a box',
    thing(6, 1, 1, { details: [0, contents({ spellPoints: -5, spells: [6] })] }),
    {
      kind: 'pandoras-box',
      gives: [
        { type: 'mana', amount: -5 },
        { type: 'spell', spell: 'fly' },
      ],
    },
  ],
  [
    'a quest for a hero who is yet to be hired',
    thing(215, 1, 1, { details: quest([8, 7], 20, 'Tyris?') }),
    { kind: 'quest-guard', quest: { hero: 'tyris', lastDay: 20, proposal: 'Tyris?' } },
  ],
])('%s', (_, one, expected) => {
  expect(only(one)).toEqual(expected);
});

test('every entrance of a whirlpool is one, and special ground is written in the legend', () => {
  const things = [
    thing(111, 3, 3, { shape: ['EEE', 'EEE'] }),
    thing(228, 7, 7, { shape: ['.'], sprite: 'AVXlp5.def' }),
  ];
  const { objects, legend, levels } = whole({ things }).scenario;
  expect(objects!.map(({ kind, pool }) => [kind, pool])).toEqual(
    zeros(6).map(() => ['whirlpool', 'whirlpool-0']),
  );
  const covered = [...levels[0]!.join('')].flatMap((mark, at) =>
    legend[mark]!.properties?.ground === 'lucid-pools' ? at : [],
  );
  expect(covered).toEqual([78, 79, 90, 91]);
});

test('bans become pools, and the Grail is buried where the map says', () => {
  const sketch = {
    bannedSpells: [9],
    bannedSkills: [2],
    banned: [AXE],
    allowedHeroes: [],
    things: [thing(36, 4, 5, { details: u32(3) })],
  };
  const { content, ...scenario } = whole(sketch).scenario;
  const { spells, skills, artifacts, heroes } = content!.pools as Record<string, string[]>;
  expect([
    spells!.includes('town-portal'),
    skills!.includes('logistics'),
    artifacts!.includes('centaurs-axe'),
  ]).toEqual([false, false, false]);
  expect([spells!.length, skills!.length, heroes]).toEqual([68, 27, ['lord-haart']]);
  expect(scenario).toMatchObject({ grail: { near: { x: 4, y: 5, z: 0 }, radius: 3 } });
});

describe('goals', () => {
  test('an artifact inside a combination wins', () => {
    expect(
      winners(start(withTowns([hero(1, 1, { backpack: [131] })], { victory: [0, 1, 0, u16(95)] }))),
    ).toEqual(['red']);
  });

  test.each<[string, Bytes]>([
    ['town', [6, 0, 1, 2, 11, 0]],
    ['hero', [5, 0, 0, 1, 1, 0]],
  ])("a victory over the human's own %s is cancelled", (_, victory) => {
    expect(whole(withTowns([hero(1, 1)], { victory })).scenario).toMatchObject({
      victory: [],
      standardVictory: true,
    });
  });

  test('a lone player has won, unless the map has a goal', () => {
    const things = [town(5, 5, { owner: RED })];
    const goals = [{}, { loss: [2, u16(7)] }, { victory: [0, 1, 0, u16(WINGS)] }];
    expect(goals.map((more) => winners(start({ things, ...more })))).toEqual([['red'], undefined, undefined]);
  });

  test('beside a special victory, a lone player wins only over a rival who has nothing but a flag', () => {
    const things = [town(5, 5, { owner: RED }), thing(53, 9, 9, { details: u32(TAN) })];
    expect(winners(start({ things, victory: [0, 1, 0, u16(WINGS)] }))).toEqual(['red']);
  });
});
