import { describe, expect, test } from 'vitest';
import type { WrittenObject } from '../../../src/map/scenario/written';
import {
  ANGEL,
  ARCHER,
  AXE,
  BLUE,
  contents,
  GRAIL,
  guard,
  hero,
  monster,
  objectsOf,
  pile,
  read,
  RED,
  SKELETON,
  thing,
  timed,
  town,
  townEvent,
  WINGS,
} from './things';
import { later, mask, NONE, type Sketch, type Thing, u16, u32, zeros } from './writer';

/** An object without its place and shape. */
const bare = ({ at, footprint, closed, ...rest }: WrittenObject): object => rest;
const only = (one: Thing): object => bare(objectsOf(one)[0]!);

type Tables = Record<'factions' | 'creatures' | 'artifacts', Record<string, unknown>> & {
  pools: Record<string, string[] | undefined>;
};
const contentOf = (sketch: Sketch): Tables => read(sketch).scenario.content as Tables;

const randomMonster = (objectClass: number): Thing => ({ ...monster(1, 1, 0, 0), class: objectClass });

describe('heroes and towns', () => {
  test('a hero keeps what the map gives it', () => {
    const army = [
      [SKELETON, 30],
      [ANGEL, 0],
    ] as const;
    expect(
      only(
        hero(1, 1, { identity: 74, army, experience: 3200, skills: [1, 2, 3, 4], backpack: [AXE, GRAIL, 0] }),
      ),
    ).toEqual({
      kind: 'hero',
      owner: 'red',
      name: 'Sandro',
      faction: 'necropolis',
      army: [{ creature: 'skeleton', count: 30 }],
      experience: 3200,
      skills: { attack: 1, defence: 2, power: 3, knowledge: 4 },
      artifacts: ['centaurs-axe', 'grail', 'spell-book'],
    });
  });

  test("the header's changes to a hero apply where its object makes none", () => {
    const heroes = { 5: { name: 'Ada', experience: 1000 }, 6: { name: 'Bo', experience: 1000 } };
    const things = [hero(1, 1, { identity: 5 }), hero(3, 1, { identity: 6, name: 'Cy', experience: 7 })];
    expect(read({ heroes, things }).scenario.objects).toMatchObject([
      { name: 'Ada', experience: 1000 },
      { name: 'Cy', experience: 7 },
    ]);
  });

  test("a random hero or town is left to take its owner's faction", () => {
    const things = [hero(1, 1, { identity: NONE }), town(5, 5, { owner: RED })];
    const { scenario, warnings } = read({ seats: [{ factions: [1, 2] }], things });
    expect(scenario.objects!.map(bare)).toEqual([
      { kind: 'hero', owner: 'red' },
      { kind: 'town', owner: 'red', fort: true },
    ]);
    expect(warnings).toEqual([]);
  });

  test('a town has the buildings that the ruleset knows, and the rest are counted', () => {
    const { scenario, warnings } = read({
      things: [town(5, 5, { faction: 2, built: [0, 3, 8, 11, 22, 23, 40], forbidden: [17, 7] })],
    });
    expect(scenario.objects![0]).toMatchObject({
      faction: 'tower',
      buildings: ['village-hall', 'town-hall', 'fort', 'dwelling-1', 'upgrade-1', 'upgrade-7'],
      forbidden: ['grail'],
    });
    expect(warnings).toEqual(['Markets, guilds and special buildings: left out (2)']);
  });

  test('a garrison given by tier is drawn along with its random town', () => {
    const { kind, options } = objectsOf(
      town(5, 5, {
        army: [
          [-2, 10],
          [-15, 1],
        ],
      }),
    )[0]!;
    expect(kind).toBe('one-of');
    expect(options).toHaveLength(9);
    expect(options).toContainEqual({
      kind: 'town',
      faction: 'dungeon',
      fort: true,
      army: [
        { creature: 'troglodyte', count: 10 },
        { creature: 'black-dragon', count: 1 },
      ],
    });
  });

  test('a random town may follow another player', () => {
    const sketch = { seats: [{}, { factions: [3] }], things: [town(5, 5, { owner: RED, alignment: BLUE })] };
    expect(read(sketch).scenario.objects![0]).toMatchObject({ owner: 'red', faction: 'inferno' });
  });

  test("a town's events happen to that town", () => {
    const events = [townEvent(timed(7, { players: [RED], computers: false }), [17], [0, 4])];
    const { scenario } = read({ seats: [{}, {}], things: [town(5, 5, { events })] });
    expect(scenario.events).toEqual([
      {
        day: 7,
        for: { players: ['red'], human: true },
        object: scenario.objects![0]!.id,
        gives: [
          { type: 'building', building: 'grail' },
          { type: 'recruits', tier: 2, count: 4 },
        ],
      },
    ]);
  });
});

describe('other objects', () => {
  test.each<[string, Thing, object]>([
    ['gold, stored in hundreds', pile(1, 1, 6, 7), { kind: 'pile', resource: 'gold', amount: 700 }],
    ['a random pile', pile(1, 1, undefined, 0), { kind: 'pile' }],
    ['a monster', monster(1, 1, ARCHER, 12), { kind: 'monster', creature: 'archer', count: 12 }],
    ['a monster of a tier', randomMonster(162), { kind: 'monster', tier: 5 }],
    ['a relic', thing(69, 1, 1, { details: 0 }), { kind: 'artifact', class: 'relic' }],
    [
      'the last artifact',
      thing(5, 1, 1, { subclass: 140, details: 0 }),
      { kind: 'artifact', artifact: 'cornucopia' },
    ],
    [
      'a mine',
      thing(53, 1, 1, { subclass: 3, details: u32(RED) }),
      { kind: 'mine', owner: 'red', resource: 'sulfur' },
    ],
    [
      'a dwelling',
      thing(17, 1, 1, { subclass: 8, details: u32(NONE) }),
      { kind: 'dwelling', creatures: ['angel'] },
    ],
    [
      'a dwelling of a faction',
      thing(218, 1, 1, { subclass: 1, details: [u32(NONE), 1, 3] }),
      { kind: 'dwelling', minTier: 2, maxTier: 4, factions: ['rampart'] },
    ],
    ['a tent', thing(10, 1, 1, { subclass: 7 }), { kind: 'tent', colour: 'black' }],
    ['a border gate', thing(212, 1, 1, { subclass: 7 }), { kind: 'border-gate', colour: 'black' }],
    ['an exit', thing(44, 1, 1, { subclass: 2 }), { kind: 'monolith', colour: 'colour-2', way: 'out' }],
    [
      'a learning stone',
      thing(100, 1, 1),
      {
        kind: 'site',
        look: 'learning-stone',
        once: 'visitor',
        gives: [{ type: 'experience', amount: 1000 }],
      },
    ],
  ])('%s', (_, one, expected) => {
    expect(only(one)).toEqual(expected);
  });

  test('a random pile of a given size is a hundred times larger if it is gold', () => {
    const { options } = objectsOf(pile(1, 1, undefined, 8))[0]!;
    expect(options).toContainEqual({ kind: 'pile', resource: 'gold', amount: 800 });
    expect(options).toContainEqual({ kind: 'pile', resource: 'ore', amount: 8 });
  });

  test('a random dwelling may follow a town', () => {
    const [keep, lair] = objectsOf(
      town(5, 5, { tag: 99 }),
      thing(217, 1, 1, { subclass: 6, details: [u32(NONE), u32(99)] }),
    );
    expect(bare(lair!)).toEqual({ kind: 'dwelling', minTier: 7, maxTier: 7, like: keep!.id });
  });

  test('experience is never taken away', () => {
    const { scenario, warnings } = read({
      things: [thing(6, 1, 1, { details: [0, contents({ experience: -5 })] })],
    });
    expect(scenario.objects![0]).not.toHaveProperty('gives');
    expect(warnings).toEqual(['Losses of experience: left out (1)']);
  });

  test('an event gives what it can, and what it cannot is counted', () => {
    const gifts = contents({
      luck: -1,
      spellPoints: 9,
      spells: [1, 2],
      skills: [0, 2, 0, 0],
      resources: [-3],
      creatures: [[ANGEL, 2]],
    });
    const details = [guard('Halt', [[ARCHER, 5]]), gifts, mask(1, [BLUE]), 0, 0, zeros(4)];
    const { scenario, warnings } = read({ seats: [{}, {}], things: [thing(26, 1, 1, { details })] });
    expect(bare(scenario.objects![0]!)).toEqual({
      kind: 'site',
      look: 'event',
      hidden: true,
      once: 'always',
      for: { players: ['blue'], human: true },
      guards: [{ creature: 'archer', count: 5 }],
      gives: [
        { type: 'message', text: 'Halt' },
        { type: 'skill', skill: 'defence', amount: 2 },
        { type: 'bonus', stat: 'luck', add: -1, group: 'event-0' },
        { type: 'resources', amounts: { wood: -3 } },
        { type: 'creatures', creature: 'angel', count: 2 },
      ],
    });
    expect(warnings).toEqual(['Spell points in a reward: left out (1)', 'Spells in a reward: left out (2)']);
  });
});

describe('content', () => {
  test('a scenario carries what it names, and the whole of any faction that it touches', () => {
    const { factions, creatures, artifacts, pools } = contentOf({
      things: [monster(1, 1, 139, 1), hero(2, 2, { backpack: [12] })],
    });
    expect(Object.keys(factions)).toEqual(['castle']);
    expect(Object.keys(creatures)).toHaveLength(15);
    expect(creatures.marksman).toMatchObject({
      faction: 'castle',
      tier: 2,
      shots: 24,
      abilities: ['shooter', 'double-shot'],
    });
    expect(creatures.peasant).not.toHaveProperty('faction');
    expect(artifacts).toEqual({
      'titans-gladius': {
        name: "Titan's Gladius",
        slot: 'weapon',
        class: 'relic',
        modifiers: [
          { stat: 'attack', add: 12 },
          { stat: 'defence', add: -3 },
        ],
      },
    });
    expect(pools).toEqual({ factions: ['castle'] });
  });

  test('a draw gives only what the edition has', () => {
    const things = [randomMonster(71)];
    expect(contentOf({ things }).pools.creatures).toContain('phoenix');
    expect(contentOf({ things, edition: 'RoE' }).pools.creatures).not.toContain('phoenix');
  });

  test('a draw gives no artifact that is banned or that wins the game', () => {
    const things = [thing(65, 1, 1, { details: 0 })];
    const all = contentOf({ things }).pools.artifacts!;
    const left = contentOf({ things, banned: [AXE], victory: [0, 1, 1, later(u16(WINGS))] }).pools.artifacts!;
    expect(all.filter((name) => !left.includes(name))).toEqual(['centaurs-axe', 'angel-wings']);
  });
});
