import { buildingFor, dailyIncome } from 'tilemarch/classic';
import { BUILDING_IDS, FACTIONS, heroes3, SPELLS } from 'tilemarch/heroes3';
import { statOf } from 'tilemarch/map';
import { describe, expect, test } from 'vitest';
import { at, sketch, troop } from '../../map/sketch';
import { heroOf, play, RICH, rules, townOf } from './play';

const build = (building, town = 'H') => ({ type: 'build', town, building });

describe('building', () => {
  test('each faction has its own names, prices and requirements', () => {
    const game = play([townOf('H', 'castle', ['fort', 'dwelling-1'])], { resources: { gold: 900, wood: 5 } });
    expect(buildingFor(rules.rules.content, 'tower', 'upgrade-7')).toMatchObject({
      name: 'Upgraded Cloud Temple',
      cost: { gold: 25_000, wood: 5, ore: 5, gems: 30 },
    });
    expect(game.why(build('dwelling-3')).args).toEqual({ buildings: ['dwelling-4'], faction: 'castle' });
    expect(game.why(build('dwelling-2')).args).toEqual({ shortfall: { gold: 100, ore: 5 } });
    for (const lacking of ['library', 'mage-guild-5', 'special-1', 'shipyard'])
      expect(game.refusal(build(lacking))).toBe('not-available');
  });

  test.each(Object.keys(FACTIONS))('all that a %s town has can be built in some order', (faction) => {
    const { content } = rules.rules;
    const plans = Object.keys(content.buildings).flatMap((key) => {
      const plan = buildingFor(content, faction, key);
      return plan ? [[key, plan.requires]] : [];
    });
    const built = new Set();
    for (let round = plans.length; round > 0; round--)
      for (const [key, needs] of plans) if (needs.every((it) => built.has(it))) built.add(key);
    expect(built.size).toBe(plans.length);
    expect(built.size).toBeGreaterThan(32);
  });

  test('a scenario may name places and last stages, and troops by tier', () => {
    const written = ['capitol', 'special-2', 'special-4', 'horde-3', 'upgrade-3'];
    const army = [{ tier: 2, upgraded: true, count: 4 }];
    const game = play([townOf('H', undefined, written, { army })], { red: { faction: 'castle' } });
    expect(game.props('H').buildings.join(' ')).toBe(
      'village-hall town-hall city-hall capitol tavern brotherhood-of-the-sword griffin-bastion dwelling-3 upgrade-3',
    );
    expect(game.props('H').army).toEqual([troop(4, 'marksman')]);
    expect(dailyIncome(game.chart())).toEqual({ gold: 4000 });
    expect([BUILDING_IDS.length, BUILDING_IDS[17], BUILDING_IDS[36]]).toEqual([41, 'grail', 'horde-5']);
  });

  test('a misspelt building gets a suggestion', () => {
    expect(() => play([townOf('H', 'tower', ['libary'])])).toThrow(/objects\[0\]\.buildings\[0\].*"library"/);
  });

  test('an event builds an upgraded dwelling with its stock, and adds to it', () => {
    const gives = [
      { type: 'building', building: 'upgrade-5' },
      { type: 'building', building: 'shipyard' },
      { type: 'recruits', tier: 5, count: 10 },
    ];
    const game = play([townOf('H', 'castle', [])], { events: [{ day: 1, object: 'H', gives }] });
    expect(game.props('H')).toMatchObject({
      buildings: ['village-hall', 'dwelling-5', 'upgrade-5'],
      stock: [0, 0, 0, 0, 13, 0, 0],
    });
  });

  test('a shipyard needs water two rows below the gate', () => {
    const cast = { H: townOf('H', 'castle', ['shipyard']), K: townOf('K', 'castle', ['shipyard']) };
    const game = sketch('H . . K\n. . . .\n. ~ . .', { rules, cast });
    expect(['H', 'K'].map((id) => statOf(game.chart(), game.object(id), 'shipyard'))).toEqual([1, 0]);
  });

  test('the Grail is built for its artifact, and serves all heroes', () => {
    const far = heroOf('F', { identity: 'valeska', secondary: {} });
    const game = play([[townOf('H', 'castle', []), heroOf('R', { backpack: ['grail'] })], far]);
    game.act(build('grail'));
    expect(statOf(game.chart(), game.object('F'), 'morale')).toBe(2);
    game.until(7);
    expect(game.wealth().gold).toBe(33_000);
  });

  test("an ally's hero builds the Grail and learns spells, and sees the services but not the buildings", () => {
    const ally = townOf('A', 'tower', ['mage-guild-1', 'blacksmith'], { owner: 'tan' });
    const players = [{ name: 'red', team: 'us', human: true }, { name: 'tan', team: 'us' }, { name: 'blue' }];
    const game = play([heroOf('R', { artifacts: ['spell-book', 'grail'] }), ally], { players });
    expect(game.refusal(build('grail', 'A'))).toBe('not-your-town');
    game.move('R', 1, 0);
    expect(game.engine.legal(game.table, 'red')).toContainEqual(build('grail', 'A'));
    game.act(build('grail', 'A'));
    expect(game.object('A', 'tan').props.buildings).toContain('grail');
    expect([game.props('R').artifacts, game.part('R', 'spellbook').spells.length]).toEqual([
      ['spell-book'],
      5,
    ]);
    expect([game.props('A').buildings, game.part('A', 'services', 'blue')]).toEqual([undefined, undefined]);
    expect(game.part('A', 'services').sells).toEqual({ 'spell-book': 500, 'ammo-cart': 1000 });
  });

  test('amplifiers add up, for heroes who have Necromancy', () => {
    const towns = ['A', 'B'].map((id) => townOf(id, 'necropolis', ['necromancy-amplifier']));
    const game = play([
      ...towns,
      heroOf('R'),
      heroOf('S', { identity: 'sandro', secondary: { necromancy: 'basic' } }),
    ]);
    expect(['R', 'S'].map((id) => statOf(game.chart(), game.object(id), 'necromancy-percent'))).toEqual([
      0, 30,
    ]);
  });
});

describe('growth', () => {
  const MONASTERY = { kind: 'dwelling', owner: 'red', creatures: ['monk'] };
  test.each([
    [5, [], ['arms-of-legion'], 0],
    [10, ['castle'], [undefined, 'statue-of-legion'], 1],
    [6, ['grail'], [], 1],
    [15, ['grail'], [], 7],
    [18, ['castle', 'grail'], ['arms-of-legion', 'statue-of-legion'], 1],
  ])('%i monks with %j, %j and %i dwellings', (growth, buildings, [inside, outside], dwellings) => {
    const wearer = (id, identity, artifact) =>
      heroOf(id, { identity, artifacts: artifact ? [artifact] : [] });
    const game = play([
      [townOf('H', 'castle', ['dwelling-5', ...buildings]), wearer('R', 'orrin', inside)],
      wearer('F', 'valeska', outside),
      ...Array(dwellings).fill(MONASTERY),
    ]);
    game.until(8);
    expect(game.props('H').stock[4]).toBe(3 + growth);
  });

  test('a part of the Legion counts only in the town', () => {
    const game = play([
      townOf('H', 'castle', ['dwelling-5']),
      heroOf('R', { artifacts: ['arms-of-legion'] }),
    ]);
    game.until(8);
    expect(game.props('H').stock[4]).toBe(6);
  });

  test('three treasuries pay on the same sum, before the income of the day', () => {
    const game = play(['A', 'B', 'C'].map((id) => townOf(id, 'rampart', ['treasury'])));
    game.until(8);
    expect(game.wealth().gold).toBe(13_200);
  });

  test('a pond and crystal dragons yield once a week', () => {
    const army = [troop(1, 'crystal-dragon'), troop(5, 'crystal-dragon')];
    const [pond, dragons] = [
      play([townOf('H', 'rampart', ['mystic-pond'])]),
      play([townOf('H', 'castle', [], { army })]),
    ];
    for (const game of [pond, dragons]) game.until(9);
    const { gold: _, ...goods } = pond.wealth();
    const found = Object.entries(goods).filter(([, amount]) => amount > 0);
    expect(found).toEqual([
      [expect.stringMatching(/mercury|sulfur|crystal|gems/), expect.toBeOneOf([1, 2, 3, 4])],
    ]);
    expect(dragons.wealth().crystal).toBe(3);
  });

  test('neutral towns draw a garrison unless one is written, and gain troops', () => {
    const neutral = (keys) => ({ kind: 'town', faction: 'castle', fort: true, ...keys });
    const game = play([
      townOf('H', 'castle', []),
      ...Array(6).fill(neutral()),
      ...Array(3).fill(neutral({ army: [] })),
    ]);
    const defended = (from, to) =>
      game
        .chart()
        .select({ kind: 'town' })
        .filter(({ at: { x }, props }) => x >= from && x <= to && props.defended);
    expect(defended(1, 6).length).toBeGreaterThan(1);
    expect(defended(7, 9)).toEqual([]);
    game.until(15);
    expect(defended(7, 9).length).toBeGreaterThan(1);
  });
});

describe('heroes in towns', () => {
  const levels = (spells) => spells.map((spell) => SPELLS[spell].level).join('');

  test('a guild has its required spells, no banned one, and one more of each level with a library', () => {
    const keys = { spells: ['slow', 'implosion'], bannedSpells: ['magic-arrow', 'haste'] };
    const game = play([townOf('H', 'tower', ['mage-guild-5'], keys)], { resources: RICH });
    const { spells } = game.part('H', 'guild');
    expect([levels(spells), spells[0], spells.at(-1)]).toEqual(['111112222333445', 'slow', 'implosion']);
    game.act(build('library'));
    const more = game.part('H', 'guild').spells;
    expect(levels(more)).toBe('11111122222333344455');
    expect(more.filter((spell) => keys.bannedSpells.includes(spell))).toEqual([]);
    expect(game.part('K', 'guild')).toBeUndefined();
  });

  test('a hero buys a book, learns as far as its Wisdom allows, and wakes with full mana', () => {
    const game = play([[townOf('H', 'tower', ['mage-guild-3']), heroOf('R', { mana: 0 })]], {
      resources: { gold: 500 },
    });
    expect(game.part('R', 'spellbook').spells).toEqual([]);
    game.act({ type: 'buy-artifact', hero: 'R', artifact: 'spell-book' });
    expect([levels(game.part('R', 'spellbook').spells), game.wealth().gold]).toEqual(['111112222', 0]);
    game.until(2);
    expect(game.part('R', 'spellbook').mana).toBe(10);
  });

  test('the Aurora Borealis teaches every spell of the levels built', () => {
    const game = play([townOf('H', 'conflux', ['mage-guild-1', 'grail'])]);
    expect(game.part('H', 'guild').spells).toHaveLength(
      Object.values(SPELLS).filter(({ level }) => level === 1).length,
    );
  });

  test('a lesson is given once for each hero and town', () => {
    const [A, B] = ['A', 'B'].map((id) => townOf(id, 'stronghold', ['hall-of-valhalla']));
    const game = play([[A, heroOf('R')], B]);
    for (const [x, y] of [
      [0, 1],
      [1, 0],
      [0, 0],
    ])
      game.move('R', x, y);
    game.until(3);
    expect(game.props('R').skills.attack).toBe(2 + 2);
  });

  test('a vortex serves one hero a week', () => {
    const game = play([
      [townOf('H', 'dungeon', ['mana-vortex']), heroOf('R')],
      heroOf('F', { identity: 'valeska' }),
    ]);
    game.move('R', 0, 1);
    game.move('F', 0, 0);
    const mana = () => ['R', 'F'].map((id) => game.part(id, 'spellbook').mana);
    expect(mana()).toEqual([20, 10]);
    game.until(8);
    expect(mana()).toEqual([20, 20]);
  });

  test("a town's stables do not add to those on the map", () => {
    const cells = [heroOf('R'), { kind: 'stables' }, townOf('H', 'castle', ['stables'])];
    const gains = [
      [1, 2],
      [2, 1],
    ].map((order) => {
      const game = play(cells, { rules: heroes3 });
      const before = game.object('R').movement;
      for (const x of order) game.move('R', x, 0);
      const today = game.object('R').movement > before - 400 && game.object('R').movement < before + 400;
      game.until(2);
      return [today, game.object('R').movement - before];
    });
    expect(gains).toEqual([
      [true, 400],
      [true, 400],
    ]);
  });

  test("a hero who enters the garrison takes the town's troops, if they all fit", () => {
    const station = { type: 'station', town: 'H' };
    const H = townOf('H', 'castle', [], { army: [troop(5, 'pikeman'), troop(2, 'monk')] });
    const game = play([[H, heroOf('R')]]);
    game.act(station);
    expect([game.props('H').army, game.props('R').army]).toEqual([
      [],
      [troop(15, 'pikeman'), troop(2, 'monk')],
    ]);
    expect(play([[H, heroOf('R', { army: Array(7).fill(troop(1, 'pikeman')) })]]).refusal(station)).toBe(
      'garrison-too-large',
    );
  });

  test('a town with a hero in its garrison has no army beside that one', () => {
    const game = play([[townOf('H', 'castle', ['dwelling-1']), heroOf('R')]], { resources: RICH });
    const recruit = (to) => ({ type: 'recruit', from: 'H', to, creature: 'pikeman', count: 1 });
    const transfer = { type: 'transfer', from: 'R', to: 'H', slot: 0, count: 1 };
    const refusals = () => [recruit('H'), transfer, recruit('R')].map((action) => game.refusal(action));
    expect(refusals()).toEqual([null, null, null]);
    game.act({ type: 'station', town: 'H' });
    expect(refusals()).toEqual(['garrisoned', 'garrisoned', null]);
  });

  test('a Castle Gate leads only to another', () => {
    const [A, B] = ['A', 'B'].map((id) => townOf(id, 'inferno', ['castle-gate']));
    const game = play([[A, heroOf('R')], townOf('C', 'inferno', []), B]);
    const { movement } = game.object('R');
    expect(game.refusal({ type: 'castle-gate', hero: 'R', to: 'C' })).toBe('no-castle-gate');
    game.act({ type: 'castle-gate', hero: 'R', to: 'B' });
    expect(game.object('R')).toMatchObject({ at: at(2, 0), movement });
  });

  test("a Portal of Summoning offers a week's growth of a dwelling's creature", () => {
    const home = { kind: 'dwelling', owner: 'red', creatures: ['angel'] };
    const game = play([townOf('H', 'dungeon', ['portal-of-summoning']), home], { resources: RICH });
    const summon = { type: 'summon', town: 'H', to: 'H', count: 1 };
    game.act(summon);
    expect([game.props('H').army, game.refusal(summon)]).toEqual([[troop(1, 'angel')], 'out-of-stock']);
    game.until(8);
    expect(game.refusal(summon)).toBeNull();
  });

  test('a lookout tower sees 20 cells, and a cover of darkness hides as many', () => {
    const cast = {
      H: townOf('H', 'tower', ['lookout-tower']),
      K: townOf('K', 'necropolis', [], { owner: 'blue' }),
    };
    const row = `H ${'. '.repeat(28)}K`;
    const lookout = sketch(row, { rules, cast, fog: true });
    expect([20, 21].map((x) => lookout.chart().ground(at(x, 0)) !== undefined)).toEqual([true, false]);

    const dark = { H: townOf('H', 'tower', ['grail']), K: { ...cast.K, buildings: ['cover-of-darkness'] } };
    const game = sketch(row, { rules, cast: dark, fog: true });
    expect(game.object('K')).toBeDefined();
    game.until(2);
    expect([8, 9].map((x) => game.chart().ground(at(x, 0)) !== undefined)).toEqual([true, false]);
  });
});
