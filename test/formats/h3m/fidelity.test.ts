// Maps play as the original plays them, or the reader says how they differ.
import { describe, expect, test } from 'vitest';
import { play } from './play';
import {
  AXE,
  BLUE,
  contents,
  hero,
  monster,
  objectsOf,
  quest,
  read,
  RED,
  thing,
  timed,
  town,
  townEvent,
} from './things';
import { type Bytes, NONE, u16, u32, unpacked, zeros } from './writer';
import { orThrow } from '../../../src/base/problem';
import { readH3m } from '../../../src/formats/h3m';

const [RING, ELIXIR] = [95, 131];
const morale = ({ modifiers }) =>
  modifiers.reduce((sum, { stat, add }) => sum + (stat === 'morale' ? add : 0), 0);
const box = (x: number, gifts: Bytes) => thing(6, x, 3, { details: [0, gifts] });

describe('rewards', () => {
  test('morale from different sorts of place adds up, and from one sort does not', () => {
    const game = play([96, 31, 56, 96].map((sort, at) => thing(sort, 3 + at, 3)).concat(hero(3, 4)));
    for (const x of [3, 4, 5, 6]) game.walk(x, 3);
    expect(morale(game.hero())).toBe(3);
  });

  test('morale from boxes adds up, and each gives three at most', () => {
    const game = play([1, 1, 9].map((add, at) => box(3 + at, contents({ morale: add }))).concat(hero(4, 4)));
    for (const x of [3, 4, 5]) game.walk(x, 3);
    expect(morale(game.hero())).toBe(5);
  });

  test('a gift of a primary skill is never negative', () => {
    const [gift] = objectsOf(box(1, contents({ skills: [200, 0, 0, 0] })));
    expect(gift!.gives).toEqual([{ type: 'skill', skill: 'attack', amount: 200 }]);
  });

  test('a water wheel gives 500 gold in the first week, and 1000 in each later one', () => {
    const game = play([thing(109, 5, 3), hero(5, 4)]);
    const visit = () => {
      const before = game.gold();
      game.walk(5, 3);
      game.walk(5, 4);
      return game.gold() - before;
    };
    const gains = [0, 6, 1, 1, 6].map((days) => (game.wait(days), visit()));
    expect(gains).toEqual([500, 0, 1000, 0, 1000]);
  });
});

describe('combination artifacts', () => {
  const seer = (artifact: number) =>
    thing(83, 5, 3, { details: [quest([5, 1, u16(artifact)]), 1, u32(700), zeros(2)] });

  test.each([
    [129, 21],
    [132, 3],
    [134, 16],
    [135, 9],
  ])('number %i gives %i attack, with that of its parts', (id, attack) => {
    expect(play([hero(4, 4, { backpack: [id], skills: zeros(4) })]).hero().skills.attack).toBe(attack);
  });

  test('a seer takes a part out of one, and leaves the rest', () => {
    const game = play([seer(RING), hero(5, 4, { backpack: [ELIXIR] })]);
    game.walk(5, 3);
    expect(game.hero()).toMatchObject({
      experience: 700,
      artifacts: ['ring-of-vitality', 'vial-of-lifeblood'],
    });
  });

  test.each([[[ELIXIR]], [[94, 95, 96]]])('a seer who wants one takes %j', (backpack) => {
    const game = play([seer(ELIXIR), hero(5, 4, { backpack })]);
    game.walk(5, 3);
    expect(game.hero()).toMatchObject({ experience: 700, artifacts: [] });
  });

  test.each([
    [ELIXIR, RING, [94, 96]],
    [ELIXIR, ELIXIR, []],
    [RING, ELIXIR, []],
  ])('the victory for %i is won by picking up %i while holding %j', (goal, found, backpack) => {
    const things = [thing(5, 5, 3, { subclass: found, details: 0 }), hero(5, 4, { backpack })];
    const game = play(things, { victory: [0, 1, 0, u16(goal)] });
    expect(game.winners()).toBeUndefined();
    game.walk(5, 3);
    expect(game.winners()).toEqual(['red']);
    expect(game.warnings.join()).toContain('kept as their parts');
  });
});

describe('bans', () => {
  const allBut = (...allowed: number[]) => [...zeros(136).keys()].filter((id) => !allowed.includes(id));
  const [TREASURE, SEA_CHEST, SURVIVOR] = [66, 82, 86];

  test.each([
    [[RING], ['ring-of-life']],
    [[], []],
  ])('with only %j allowed, a random treasure gives %j', (allowed, artifacts) => {
    const things = [thing(TREASURE, 5, 3, { details: 0 }), hero(5, 4)];
    const others = zeros(12).map((_, x) => thing(x % 2 ? SEA_CHEST : SURVIVOR, x, 0));
    const game = play([...things, ...others], { banned: allBut(...allowed) });
    game.walk(5, 3);
    expect(game.hero().artifacts).toEqual(artifacts);
    expect(game.warnings.join()).toMatch(/Random artifacts .* banned/);
  });

  test('an artifact that wins the game is drawn if no other is allowed', () => {
    const things = [thing(65, 5, 3, { details: 0 }), hero(5, 4)];
    const game = play(things, { banned: allBut(AXE), victory: [0, 1, 0, u16(AXE)] });
    game.walk(5, 3);
    expect(game.winners()).toEqual(['red']);
  });

  test('a random monster is never one of the great dragons', () => {
    const { pools } = read({ things: [{ ...monster(1, 1, 0, 0), class: 164 }] }).scenario.content as {
      pools;
    };
    expect(pools.creatures).not.toContain('azure-dragon');
  });
});

describe('towns', () => {
  const gainOfAWeek = (faction: number, built: number[], events: Bytes[] = []) => {
    const game = play([town(5, 4, { owner: RED, faction, built: [3, 22, 28, ...built], events })]);
    game.wait(7);
    return game.own('town').find(({ at }) => at.y === 4).props.stock;
  };

  test.each([
    ['castle', 0, 30, [0, 0, 3]],
    ['inferno', 3, 24, [8, 0, 0]],
    ['castle', 0, 24, [0, 0, 0]],
  ])('in a %s (%i) the horde of bit %i adds %j', (_, faction, bit, gains) => {
    const plain = gainOfAWeek(faction, []);
    const byEvent = gainOfAWeek(faction, [], [townEvent(timed(2), [bit])]);
    for (const stock of [gainOfAWeek(faction, [bit]), byEvent])
      expect(gains.map((_, tier) => stock[tier] - plain[tier])).toEqual(gains);
  });

  test('a capitol and a castle come with the levels below them', () => {
    const [keep] = objectsOf(town(5, 5, { faction: 0, built: [2, 5] }));
    expect(keep!.buildings).toEqual([
      'village-hall',
      'town-hall',
      'city-hall',
      'capitol',
      'fort',
      'citadel',
      'castle',
    ]);
  });

  test('the first edition gives an army by tiers too', () => {
    const army = [
      [-2, 40],
      [-14, 3],
    ] as const;
    const things = [town(5, 5, { owner: RED, army })];
    expect(read({ edition: 'RoE', things }).scenario.objects![0]!.army).toEqual([
      { creature: 'pikeman', count: 40 },
      { creature: 'angel', count: 3 },
    ]);
  });

  test('the visitor of a town in the last column is kept', () => {
    const keep = town(11, 4);
    expect(objectsOf(keep, { ...hero(0, 0), anchor: keep.anchor })[1]!.at).toEqual({ x: 11, y: 4, z: 0 });
  });
});

describe('goals', () => {
  test.each<[string, Bytes]>([
    ['the cell beside a monster', [7, 0, 0, 6, 3, 0]],
    ['the cell beside a town', [6, 0, 0, 7, 11, 0]],
    ['a town on a level that the map lacks', [4, 0, 0, 8, 11, 1]],
    ['an unknown artifact', [0, 0, 0, u16(999)]],
  ])('a victory that names %s is dropped, and the usual one holds', (_, victory) => {
    const { scenario, warnings } = play([monster(5, 3, 0, 1)], { victory });
    expect(scenario).toMatchObject({ victory: [], standardVictory: true });
    expect(warnings).toContain('Victory condition for something that the scenario lacks: left out (1)');
  });

  test('the loss of a hero who is not there does not fall on its neighbour', () => {
    const { scenario, warnings } = play([hero(5, 4)], { loss: [1, 6, 4, 0] });
    expect(scenario.loss).toEqual([]);
    expect(warnings).toContain('Loss condition for something that the scenario lacks: left out (1)');
  });

  test('a quest to defeat a monster does not name a town with the same number', () => {
    const guard = thing(215, 0, 0, { details: quest([4, u32(7)]) });
    expect(objectsOf(guard, monster(1, 1, 0, 1, 7), town(5, 5, { tag: 7 }))[0]!.requires).toMatchObject({
      of: { id: 'monster-1' },
    });
  });
});

describe('fields', () => {
  test('a random faction is one of those that the map allows', () => {
    const { players } = read({ seats: [{ factions: [1, 2], random: true }] }).scenario;
    expect(players![0]!.factions).toEqual(['rampart', 'tower']);
  });

  test('flags above a road or a river are ignored', () => {
    const { legend } = read({ size: 1, tile: () => [2, 0x81, 0x42] }).scenario;
    expect(Object.values(legend)).toEqual([{ terrain: 'grass', road: 'dirt', picture: { river: 'icy' } }]);
  });

  test('an artifact that does not fit its slot is dropped, and so is a war machine in the backpack', () => {
    const { scenario, warnings } = read({
      things: [hero(1, 1, { worn: { 0: RING, 3: AXE }, backpack: [4] })],
    });
    expect(scenario.objects![0]!.artifacts).toEqual(['centaurs-axe']);
    expect(warnings).toEqual(['Artifacts in a slot that does not take them: left out (2)']);
  });

  test('an owner past the eight colours is nobody, and an abandoned mine with no resource has gold', () => {
    const mines = objectsOf(
      thing(53, 1, 1, { details: u32(0x100) }),
      thing(220, 2, 2, { subclass: 8, details: u32(0) }),
    );
    expect(mines.map(({ owner, resource }) => [owner, resource])).toEqual([
      [undefined, 'wood'],
      [undefined, 'gold'],
    ]);
  });

  test('a seer with no quest has no reward to read', () => {
    const things = [thing(83, 1, 1, { details: [0, NONE, zeros(2)] }), hero(3, 3, { owner: BLUE })];
    expect(read({ things }).scenario.objects).toHaveLength(2);
  });
});

describe('text', () => {
  const hint = (name: string, encoding?: string) =>
    orThrow(readH3m(unpacked({ name }), { encoding })).warnings.some((line) => line.includes('--encoding'));

  test.each(['\xcc\xe8\xf0', '\xd3\xa2\xd0\xdb', 'Caf\xc3\xa9', 'Z\xb3oto'])('%j gets a hint', (name) => {
    expect(hint(name)).toBe(true);
  });

  test.each(['Caf\xe9 \x93cr\xe9\xe9\x94', 'Gr\xfc\xdfe', '\xb7\xb7\xb7\xb7'])('%j gets none', (name) => {
    expect(hint(name)).toBe(false);
  });

  test('the right encoding gets none, and a wrong one that cannot decode does', () => {
    expect([hint('\xcc\xe8\xf0', 'windows-1251'), hint('\xcc\xe8\xf0', 'utf-8')]).toEqual([false, true]);
  });
});
