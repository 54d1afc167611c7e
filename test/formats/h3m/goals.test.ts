import { describe, expect, test } from 'vitest';
import type { WrittenScenario } from '../../../src/map/scenario/written';
import {
  ANGEL,
  ARCHER,
  AXE,
  BLUE,
  hero,
  monster,
  quest,
  read,
  RED,
  resources,
  stacks,
  TAN,
  thing,
  town,
  WINGS,
} from './things';
import { type Bytes, NONE, type Sketch, u16, u32 } from './writer';

const KEEP = [5, 5, 0];
const OUTPOST = [5, 10, 0];
const ANYWHERE = [NONE, NONE, NONE];

const scenarioOf = (sketch: Sketch): WrittenScenario =>
  read({
    seats: [{}, {}, {}],
    teams: [0, 1, 0],
    ...sketch,
    things: [
      town(5, 5, { owner: RED, faction: 0, name: 'Keep' }),
      town(5, 10),
      hero(1, 1, { owner: BLUE, identity: 74, tag: 501 }),
      monster(9, 1, ARCHER, 5, 502),
      ...(sketch.things ?? []),
    ],
  }).scenario;

const unlabelled = (value: unknown): unknown =>
  JSON.parse(JSON.stringify(value, (key, inner: unknown) => (key === 'label' ? undefined : inner)));

const sum = (property: string, of: object, atLeast = 1): object => ({ type: 'sum', property, of, atLeast });
const has = (id: string, ...names: string[]): object => ({
  type: 'all',
  of: names.map((name) => sum(`buildings.${name}`, { id, owner: 'self' })),
});
const defeated = (id: string): object => ({ type: 'erased', of: { id }, by: 'self' });
const NEVER = { type: 'any', of: [] };

describe('victory', () => {
  const HEROES = { kind: 'hero', owner: 'self' };

  test.each<[string, number, Bytes, object]>([
    ['Find the angel wings', 0, u16(WINGS), sum('artifacts.angel-wings', HEROES)],
    [
      'Gather 9 × angel',
      1,
      [u16(ANGEL), u32(9)],
      sum('army.angel', { kind: ['hero', 'town'], owner: 'self' }, 9),
    ],
    ['Gather 40 gems', 2, [5, u32(40)], sum('resources.gems', { kind: 'player', owner: 'self' }, 40)],
    ['Build the capitol and the citadel in Keep', 3, [KEEP, 2, 1], has('town-0', 'capitol', 'citadel')],
    [
      'Build the grail in any town',
      4,
      ANYWHERE,
      { type: 'any', of: [has('town-0', 'grail'), has('town-1', 'grail')] },
    ],
    ['Defeat Sandro', 5, [1, 1, 0], defeated('hero-2')],
    [
      'Capture the town at 5, 10',
      6,
      OUTPOST,
      { type: 'count', of: { id: 'town-1', owner: 'team' }, atLeast: 1 },
    ],
    ['Defeat the monster at 9, 1', 7, [9, 1, 0], defeated('monster-3')],
    ['Flag every dwelling', 8, [], { type: 'every', of: { kind: 'dwelling' }, is: { owner: 'team' } }],
    ['Flag every mine', 9, [], { type: 'every', of: { kind: 'mine' }, is: { owner: 'team' } }],
    [
      'Bring the centaurs axe to Keep',
      10,
      [AXE, KEEP],
      sum('artifacts.centaurs-axe', { ...HEROES, at: { x: 5, y: 5, z: 0 } }),
    ],
    ['Defeat every monster', 11, [], { type: 'count', of: { kind: 'monster' }, atMost: 0 }],
    ['Survive day 28', 12, u32(28), { type: 'day', atLeast: 29 }],
  ])('%s', (label, type, details, when) => {
    const { victory } = scenarioOf({ victory: [type, 1, 1, details] });
    expect(unlabelled(victory)).toEqual([{ when }]);
    expect(victory![0]!.when.label).toBe(label);
  });

  test('only the objects that are referred to get an id', () => {
    const { objects } = scenarioOf({ victory: [6, 1, 1, OUTPOST] });
    expect(objects!.map(({ id }) => id)).toEqual([undefined, 'town-1', undefined, undefined]);
  });

  test('a victory may be for humans alone, and may rule out the usual one unless it is to defeat a hero', () => {
    expect(scenarioOf({ victory: [9, 0, 0] })).toMatchObject({
      standardVictory: false,
      victory: [{ for: { human: true } }],
    });
    expect(scenarioOf({ victory: [5, 0, 0, 1, 1, 0] }).standardVictory).toBe(true);
  });
});

describe('loss', () => {
  const gone = (id: string): object => ({ type: 'count', of: { id, owner: 'team' }, atMost: 0 });
  const lost = (id: string): object => ({
    type: 'all',
    of: [{ type: 'custom', name: 'once-owned', args: id }, gone(id)],
  });

  test('the last day is played in full', () => {
    expect(unlabelled(scenarioOf({ loss: [2, u16(14)] }).loss)).toEqual([
      { when: { type: 'day', atLeast: 15 }, for: { human: true } },
    ]);
  });

  test("the owner's team must keep a town, and others only once they have had it", () => {
    expect(unlabelled(scenarioOf({ loss: [0, KEEP] }).loss)).toEqual([
      { when: gone('town-0'), for: { players: ['red', 'tan'], human: true } },
      { when: lost('town-0'), for: { players: ['blue'], human: true } },
    ]);
    expect(unlabelled(scenarioOf({ loss: [0, OUTPOST] }).loss)).toEqual([
      { when: lost('town-1'), for: { players: ['red', 'blue', 'tan'], human: true } },
    ]);
  });

  test('a hero may be named', () => {
    expect(scenarioOf({ loss: [1, 1, 1, 0] }).loss![0]).toMatchObject({
      when: { label: 'Lose Sandro' },
      for: { players: ['blue'] },
    });
  });
});

describe('quests', () => {
  const VISITOR = { visitor: true };
  const all = (...of: object[]): object => ({ type: 'all', of });
  const be = (who: object): object => ({ type: 'count', of: { ...VISITOR, ...who }, atLeast: 1 });
  const guardOf = (details: Bytes) => scenarioOf({ things: [thing(215, 0, 11, { details })] }).objects![4]!;

  test.each<[string, Bytes, object, object[]?]>([
    ['no task', 0, NEVER],
    ['a level', quest([1, u32(5)]), sum('level', VISITOR, 5)],
    [
      'skills',
      quest([2, 3, 0, 0, 4]),
      all(sum('skills.attack', VISITOR, 3), sum('skills.knowledge', VISITOR, 4)),
    ],
    ['a hero to defeat', quest([3, u32(501)]), defeated('hero-2')],
    ['a monster to defeat', quest([4, u32(502)]), defeated('monster-3')],
    [
      'two of one artifact',
      quest([5, 2, u16(AXE), u16(AXE)]),
      sum('artifacts.centaurs-axe', VISITOR, 2),
      [{ type: 'artifact', artifact: 'centaurs-axe', count: -2 }],
    ],
    [
      'creatures, but never the last',
      quest([
        6,
        2,
        stacks([
          [ANGEL, 2],
          [ANGEL, 3],
        ]),
      ]),
      all(sum('army.angel', VISITOR, 5), sum('troops', VISITOR, 6)),
      [{ type: 'creatures', creature: 'angel', count: -5 }],
    ],
    [
      'resources',
      quest([7, resources([0, 0, 9])]),
      sum('resources.ore', { kind: 'player', owner: 'self' }, 9),
      [{ type: 'resources', amounts: { ore: -9 } }],
    ],
    ['a certain hero', quest([8, 74]), be({ id: 'hero-2' })],
    ['a hero who is not on the map', quest([8, 75]), NEVER],
    ['a colour', quest([9, TAN]), be({ owner: { player: 'tan' } })],
    ['a deadline', quest([1, u32(5)], 7), all(sum('level', VISITOR, 5), { type: 'day', atMost: 7 })],
  ])('a guard may ask for %s', (_, details, requires, takes) => {
    const guard = guardOf(details);
    expect(guard).toMatchObject({ kind: 'site', entry: 'beside', vanishes: true });
    expect(unlabelled(guard.requires)).toEqual(requires);
    expect(guard.takes).toEqual(takes);
  });

  test("the map maker's words are kept", () => {
    expect(guardOf(quest([1, u32(5)], -1, 'Grow up.', 'Pass.'))).toMatchObject({
      requires: { label: 'Grow up.', of: [{ label: 'Reach level 5' }] },
      gives: [{ type: 'message', text: 'Pass.' }],
    });
  });
});

test('a computer that starts with the town to capture must keep it until the second day', () => {
  const { victory } = scenarioOf({ victory: [6, 1, 1, KEEP] });
  const holds = { type: 'count', of: { id: 'town-0', owner: 'team' }, atLeast: 1 };
  expect(unlabelled(victory)).toEqual([
    { when: holds, for: { players: ['blue'] } },
    { when: holds, for: { players: ['red', 'tan'], human: true } },
    {
      when: { type: 'all', of: [holds, { type: 'day', atLeast: 2 }] },
      for: { players: ['red', 'tan'], human: false },
    },
  ]);
});
