import { createEngine, isLeft, orThrow } from 'tilemarch';
import { battleRuleset, canShoot, movementOf, previewAction, resultOf } from 'tilemarch/battle';
import {
  arrangeHeroes3,
  caster,
  fortifications,
  heroModifiers,
  hex,
  obstacles,
  SPELLS,
  spellsKnown,
} from 'tilemarch/heroes3';
import { describe, expect, test } from 'vitest';
import { board, expert, fight, hurtBy, ofType, rate, rules, shoot, strike, troop, walk } from './fight';

const defend = { type: 'defend' };
const pikemen = (head?) => troop('pikeman', 1000, head);
const led = (hero, ...army) => ({ hero, army });
const master = (...army) => led({ power: 2, skills: expert }, ...army);
const mana = (game, side = 'attacker') => caster.get(game.battle(), side as never)!.mana;
const cast = (spell, target?) => ({ type: 'cast', spell, ...(target && { target }) });
const hurt = (stack, amount) => ({ type: 'hurt', stack, amount });
const firstHit = (events) => ofType(events, 'hit')[0].damage;

test('there are 70 spells, of which 60 work in battle', () => {
  expect([Object.keys(SPELLS).length, Object.values(SPELLS).filter(({ battle }) => battle).length]).toEqual([
    70, 60,
  ]);
});

describe('casting', () => {
  test('a hero casts once a round, and its stack keeps the turn', () => {
    const game = fight(led({}, pikemen()), [pikemen()]);
    game.cast('magic-arrow', 'D0');
    expect([game.battle().active, mana(game), game.refusal(cast('haste', 'A0')), game.legal('cast')]).toEqual(
      ['A0', 995, 'already-cast', []],
    );
    game.until('A0', 2);
    expect(game.refusal(cast('haste', 'A0'))).toBeNull();
  });

  test.each([
    ['no-spell-book', { carries: { spells: undefined } }, cast('haste', 'A0')],
    ['unknown-spell', { carries: { spells: ['slow'] } }, cast('haste', 'A0')],
    ['unknown-spell', {}, cast('fly')],
    [
      'unknown-spell',
      { artifacts: ['tome-of-air'], carries: { spells: [] } },
      cast('titans-lightning-bolt', 'D0'),
    ],
    ['unknown-spell', { artifacts: ['spellbinders-hat'] }, cast('age', 'D0')],
    ['no-mana', { carries: { mana: 5 } }, cast('haste', 'A0')],
    ['spell-banned', { artifacts: ['recanters-cloak'] }, cast('implosion', 'D0')],
    ['wrong-aim', {}, cast('fireball', 'D0')],
    ['wrong-aim', { skills: expert }, cast('haste', 'A0')],
    ['no-such-target', {}, cast('haste', 'D0')],
    ['no-such-cell', {}, { ...cast('fireball'), at: hex(500) }],
    ['no-effect', {}, { ...cast('fireball'), at: hex(8) }],
    ['no-effect', {}, cast('earthquake')],
    ['immune', {}, cast('blind', 'D0')],
    ['immune', {}, cast('precision', 'A0')],
    ['no-room', {}, { ...cast('teleport', 'A0'), at: hex(100) }],
    [null, { artifacts: ['tome-of-air'], carries: { spells: [] } }, cast('haste', 'A0')],
  ])('%s: %#', (code, hero, action) => {
    expect(fight(led(hero, pikemen()), [troop('skeleton')]).refusal(action)).toBe(code);
  });

  test('magi, pegasi and familiars change what mana is spent and gained, while they live', () => {
    const game = fight(
      led({}, pikemen(), troop('mage'), troop('arch-mage')),
      led({}, troop('familiar'), troop('pegasus', 1)),
    );
    const cost = () => spellsKnown(game.view(), 'attacker').find(({ spell }) => spell === 'implosion')!.cost;
    expect(cost()).toBe(30);
    game.cast('implosion', 'D1');
    expect([cost(), mana(game), mana(game, 'defender')]).toEqual([28, 970, 1006]);
  });

  test('a resisted spell is still paid for, and the Orb of Vulnerability removes resistance and immunity', () => {
    const game = fight(led({}, pikemen()), {
      army: [troop('dwarf')],
      modifiers: [{ stat: 'resist', add: 80 }],
    });
    expect([
      ofType(game.cast('slow', 'D0'), 'spell-resisted').length,
      mana(game),
      game.stats('D0').speed,
    ]).toEqual([1, 994, 3]);
    const orb = led({ artifacts: ['orb-of-vulnerability'] }, pikemen());
    expect(hurtBy(fight(orb, [troop('black-dragon')]).cast('magic-arrow', 'D0'), 'magic-arrow')).toEqual([
      20,
    ]);
    expect(
      fight(orb, led({ artifacts: ['pendant-of-second-sight'] }, pikemen())).refusal(cast('blind', 'D0')),
    ).toBe('immune');
  });

  test('a mirror turns a spell onto the caster’s side at its rate', () => {
    const isMirrored = (game) => ofType(game.cast('magic-arrow', 'D0'), 'hurt')[0].stack === 'A0';
    expect(rate(300, fight(led({}, pikemen()), [troop('faerie-dragon')]), isMirrored)).toBeCloseTo(0.2, 1);
  });

  test('special ground changes mastery, bans spells and settles morale', () => {
    const on = (ground) =>
      fight(led({ skills: { leadership: 'basic' } }, pikemen()), [troop('imp')], { ground, calm: false });
    expect([
      on('magic-plains').refusal(cast('haste')),
      on('rocklands').refusal(cast('slow')),
      on('rocklands').refusal(cast('haste')),
    ]).toEqual([null, null, 'wrong-aim']);
    expect([
      on('cursed-ground').refusal(cast('blind', 'D0')),
      on('cursed-ground').stats('A0').morale,
    ]).toEqual(['spell-banned', 0]);
    expect([
      on('holy-ground').stats('A0').morale,
      on('holy-ground').stats('D0').morale,
      on('evil-fog').stats('D0').morale,
    ]).toEqual([3, 0, 2]);
  });

  test('an artifact casts as its side first has a turn, and the hero may still cast', () => {
    const game = fight(led({ artifacts: ['armor-of-the-damned'] }, pikemen()), [
      pikemen(),
      troop('skeleton'),
    ]);
    expect(['D0', 'D1'].map((id) => game.stack(id).statuses!.length)).toEqual([4, 3]);
    expect([game.status('D0', 'slow')!.until, mana(game), game.refusal(cast('haste', 'A0'))]).toEqual([
      { rounds: 50 },
      1000,
      null,
    ]);
  });

  test('a spell of one’s own is a row', () => {
    const frostbite = {
      ...{ level: 2, schools: ['water'], cost: [7, 5, 5, 5], amount: [1, 1, 2, 3] },
      battle: {
        polarity: 'harmful',
        aim: ['area'],
        size: [1],
        effect: { type: 'status', modifiers: [{ stat: 'speed', perLevel: -1 }] },
      },
    };
    const game = fight(
      led({ skills: expert, carries: { spells: ['frostbite'] } }, pikemen()),
      [pikemen(40), pikemen(41)],
      { spells: { frostbite } },
    );
    game.cast('frostbite', 40);
    expect([game.stats('D0').speed, game.stats('D1').speed, mana(game)]).toEqual([1, 1, 995]);
    expect(() =>
      fight([pikemen()], [pikemen()], {
        spells: { odd: { ...frostbite, battle: { ...frostbite.battle, aim: ['none'] } } },
      }),
    ).toThrow('odd.battle: the effect "status" can be aimed only at');
  });

  test('a misspelt creature, stat or word is reported with its place', () => {
    const side = (seat) => ({ seat, army: [{ creature: 'imp', count: 1 }] });
    const arranged = (more) => arrangeHeroes3({ attacker: side('red'), defender: side('blue'), ...more });
    const spells = (aim, effect) => ({
      odd: { ...SPELLS.slow, battle: { polarity: 'neutral', aim, effect } },
    });

    expect(() => arranged({ spells: spells(['none'], { type: 'summon', creature: 'angle' }) })).toThrow(
      'odd.battle.effect.creature: unknown creature "angle". Did you mean "angel"?',
    );
    const slowing = spells(['enemy'], { type: 'status', modifiers: [{ stat: 'sped' }] });
    expect(() =>
      orThrow(createEngine(battleRuleset(rules)).start(arranged({ spells: slowing }), { seed: 1 })),
    ).toThrow('odd.battle.effect.modifiers[0].stat: unknown stat "sped". Did you mean "speed"?');
    expect(() => arranged({ siege: { fort: 'castel' } })).toThrow(/^siege\.fort: .*"castle"/);
    expect(() => arranged({ town: 'shut' })).toThrow(/^town: .*"closed"/);
    expect(() => arranged({ defender: { ...side('blue'), formation: 'tite' } })).toThrow(
      /^defender\.formation: /,
    );
    expect(() => heroModifiers({ skills: { luck: 'expret' as never } })).toThrow(/^luck: .*"expert"/);
  });

  test('every row of the original passes those checks', () => {
    const spells = Object.fromEntries(Object.entries(SPELLS).map(([name, row]) => [`my-${name}`, row]));
    const { config } = fight([troop('imp')], [troop('imp')], { spells });
    expect(isLeft(createEngine(battleRuleset(rules)).start(config, { seed: 1 }))).toBe(false);
  });
});

describe('damage', () => {
  test('areas reach both sides, a ring spares its centre, and a wide creature is hit once', () => {
    const victims = (spell) =>
      ofType(
        fight(led({}, pikemen(39)), [pikemen(40), troop('griffin', 99, 41)]).cast(spell, 40),
        'hurt',
      ).map(({ stack }) => stack);
    expect(['fireball', 'frost-ring', 'inferno'].map(victims)).toEqual([
      ['A0', 'D0', 'D1'],
      ['A0', 'D1'],
      ['A0', 'D0', 'D1'],
    ]);
  });

  test('a creature’s nature counts, and then one protection, as the preview says', () => {
    const game = fight(
      led({ power: 9 }, pikemen()),
      led({ skills: expert }, troop('stone-golem', 99), troop('air-elemental', 99)),
      { first: 'D0' },
    );
    game.cast('protection-from-fire');
    game.until('A0');
    const forecasts = orThrow(previewAction(rules, game.view(), cast('armageddon'))).map(
      ({ damage }) => damage.max,
    );
    expect([forecasts, hurtBy(game.cast('armageddon'), 'armageddon')]).toEqual(
      Array(2).fill([480, 120, 480]),
    );
  });
});

describe('statuses', () => {
  test.each([
    ['bless', 'A', 400, 330],
    ['curse', 'D', 300, 220],
    ['bloodlust', 'A', 390, 330],
    ['weakness', 'D', 300, 270],
    ['shield', 'A', 300, 231],
    ['stone-skin', 'A', 300, 270],
    ['prayer', 'A', 360, 285],
    ['frenzy', 'A', 450, 405],
  ])('%s changes a blow', (spell, side, dealt, taken) => {
    const fixed = [{ stat: 'min-damage', add: 2 }];
    const game = fight(
      { ...master(troop('pikeman', 100, 40)), modifiers: [...fixed, { stat: 'attack', add: 1 }] },
      {
        army: [troop('pikeman', 100, 41)],
        modifiers: [...fixed, { stat: 'attack', add: 3 }, { stat: 'health', add: 9990 }],
      },
    );
    game.act(
      game.legal('cast').find((action) => action.spell === spell && (action.target ?? side).startsWith(side)),
    );
    const [blow, answer] = ofType(game.act(strike('D0')), 'hit').map(({ damage }) => damage);
    expect([blow, answer]).toEqual([dealt, taken]);
  });

  test('a spell lasts its power in rounds, and cast again keeps its strength and the longer time', () => {
    const game = fight(led({ power: 2, artifacts: ['collar-of-conjuring'] }, pikemen()), [pikemen()]);
    game.apply({
      type: 'add-status',
      stack: 'A0',
      status: {
        name: 'haste',
        source: '',
        level: 1,
        until: { rounds: 1 },
        modifiers: [{ stat: 'speed', perLevel: 1 }],
      },
    });
    game.cast('haste', 'A0');
    const speedIn = (round) => (game.until('A0', round), game.stats('A0').speed);
    expect([3, 4].map(speedIn)).toEqual([5, 4]);
  });

  test('slow and haste cancel, rays add up, and a dispel leaves the rays', () => {
    const game = fight(
      master(pikemen()),
      led({ power: 9, skills: { 'water-magic': 'expert' } }, troop('angel')),
    );
    game.cast('slow');
    expect(game.stats('D0').speed).toBe(6);
    game.until('D0');
    game.cast('haste', 'D0');
    expect(game.stats('D0').speed).toBe(15);
    for (const round of [2, 3]) {
      game.until('A0', round);
      game.cast('disrupting-ray', 'D0');
    }
    game.until('D0', 3);
    game.cast('dispel');
    expect([game.stats('D0').speed, game.stats('D0').defence]).toEqual([12, 10]);
  });

  test('anti-magic lifts harmful spells and blocks others, but not a dispel; cure lifts and heals', () => {
    for (const spell of ['anti-magic', 'cure']) {
      const game = fight(led({ power: 3 }, troop('angel')), led({ power: 3 }, pikemen()), { first: 'D0' });
      game.cast('slow', 'A0');
      game.apply(hurt('A0', 100));
      game.until('A0');
      game.cast(spell, 'A0');
      game.until('A0', 2);
      const open = ['haste', 'prayer', 'dispel'].map((other) => game.refusal(cast(other, 'A0')));
      expect([game.stats('A0').speed, game.stack('A0').health, open]).toEqual(
        spell === 'cure' ? [12, 125, [null, null, null]] : [12, 100, ['immune', null, null]],
      );
    }
  });

  test.each([
    [undefined, 0.5],
    ['advanced', 0.25],
    ['expert', 0],
  ])('the blind lose turns, and at %s wake with %f of a blow', (rank, left) => {
    const game = fight(
      led(
        { power: 5, skills: rank ? { 'fire-magic': rank } : {} },
        troop('peasant', 1, 40),
        troop('naga', 999),
      ),
      [troop('peasant', 1000, 41)],
    );
    game.apply({
      type: 'add-status',
      stack: 'A0',
      status: {
        name: 'tough',
        source: '',
        level: 1,
        until: 'never',
        modifiers: [{ stat: 'health', add: 9999 }],
      },
    });
    game.cast('blind', 'D0');
    expect(ofType([...game.act(defend), ...game.until('A0', 2)], 'skipped')).toHaveLength(1);
    const [, answer] = ofType(game.act(strike('D0')), 'hit');
    expect([answer?.damage ?? 0, game.status('D0', 'blind')]).toEqual([Math.floor(999 * left), undefined]);
  });

  test('a berserk stack attacks the nearest stack by itself, once', () => {
    const game = fight(led({}, pikemen()), [troop('angel', 1, 40), pikemen(42)]);
    game.cast('berserk', 40);
    expect(ofType(game.act(defend), 'hit')[0]).toMatchObject({ stack: 'D0', target: 'D1' });
    expect(game.status('D0', 'berserk')).toBeUndefined();
  });

  test('a hypnotized stack is the caster’s to command', () => {
    const game = fight(led({ power: 9 }, pikemen()), [troop('angel', 1), pikemen()]);
    game.cast('hypnotize', 'D0');
    game.until('D0');
    expect([board.toAct(game.state()), new Set(game.legal('strike').map(({ target }) => target))]).toEqual([
      ['red'],
      new Set(['D1']),
    ]);
  });

  test('forgetfulness halves a shot, and from advanced forbids it', () => {
    const forgetful = (skills) => {
      const game = fight(led({ skills }, troop('titan', 99, 40)), [
        troop('enchanter', 1),
        troop('monk', 10, 45),
      ]);
      game.cast('forgetfulness', 'D1');
      return game;
    };
    const game = forgetful({});
    game.until('D1');
    const [{ damage }] = orThrow(previewAction(rules, game.view(), shoot('A0')));
    const mute = forgetful({ 'water-magic': 'advanced' });
    expect([damage.max < 60, canShoot(rules, mute.battle(), mute.stack('D1'))]).toEqual([true, false]);
  });

  test('frenzy ends as its stack’s next turn starts, and slayer counts against kings by mastery', () => {
    const game = fight(led({ power: 9 }, pikemen()), [pikemen()]);
    game.cast('frenzy', 'A0');
    game.until('D0');
    expect([
      Boolean(game.status('A0', 'frenzy')),
      (game.until('A0', 2), game.status('A0', 'frenzy')),
    ]).toEqual([true, undefined]);

    const slain = (skills) => {
      const duel = fight(led({ skills }, troop('angel', 10, 40)), [troop('angel', 99, 41)]);
      duel.cast('slayer', 'A0');
      return firstHit(duel.act(strike('D0')));
    };
    expect([slain({}), slain({ 'fire-magic': 'advanced' })]).toEqual([500, 700]);
  });
});

describe('bodies', () => {
  test.each([
    [{}, 60],
    [{ 'earth-magic': 'advanced' }, 73],
  ])('the raised stay after the battle only from advanced: %j', (skills, survivors) => {
    const game = fight(led({ skills }, troop('pikeman', 100)), [troop('imp')]);
    game.apply(hurt('A0', 400));
    game.cast('resurrection', 'A0');
    expect(game.stack('A0').count).toBeGreaterThan(60);
    game.apply(hurt('D0', 99));
    expect(resultOf(game.state())!.survivors.attacker).toEqual([survivors]);
  });

  test('a sacrifice raises by its victim, who leaves no corpse', () => {
    const game = fight(led({ power: 2 }, troop('pikeman', 100), troop('imp', 20)), [pikemen()]);
    game.apply(hurt('A0', 500));
    expect(game.refusal({ ...cast('sacrifice', 'A0'), victim: 'D0' })).toBe('no-such-victim');
    game.cast('sacrifice', 'A0', { victim: 'A1' });
    expect([game.stack('A0').count, game.stack('A1').count, game.stack('A1').corpse]).toEqual([
      68,
      0,
      undefined,
    ]);
  });

  test('a side summons one kind, at its own edge, and does not win with them alone', () => {
    const game = fight(master(troop('imp', 1)), [troop('imp', 1)]);
    expect(ofType(game.cast('summon-air-elemental'), 'summoned')[0]).toMatchObject({
      count: 8,
      at: { x: 1 },
    });
    game.until('A0', 2);
    expect(game.refusal(cast('summon-fire-elemental'))).toBe('other-summons');
    game.apply(hurt('A0', 9), hurt('D0', 9));
    expect(resultOf(game.state())!.winner).toBeNull();
  });

  test.each([
    ['any damage', (game) => game.apply(hurt('A2', 1))],
    ['its original’s death', (game) => game.apply(hurt('A1', 9999))],
    ['its time', (game) => game.until('A0', 3)],
  ])('a clone goes with %s', (_cause, end) => {
    const game = fight(led({ power: 2 }, pikemen(), troop('monk', 7)), [pikemen()]);
    game.cast('clone', 'A1');
    game.until('A0', 2);
    expect([game.stack('A2').count, ...['A1', 'A2'].map((id) => game.refusal(cast('clone', id)))]).toEqual([
      7,
      'immune',
      'immune',
    ]);
    end(game);
    expect([game.stack('A2').count, game.stack('A2').corpse]).toEqual([0, undefined]);
  });
});

describe('obstacles', () => {
  const lay = (game, does, spell) =>
    game.apply(obstacles.set('defender', { list: [{ spell, does, at: hex(37), damage: 35, hidden: true }] }));

  test('hidden ones are in the view of their owner and of natives only', () => {
    const seenBy = (natives) => {
      const game = fight(master(troop('imp')), [pikemen()], { natives });
      const events = game.cast('quicksand');
      expect(JSON.stringify(events)).not.toContain('"at"');
      return ['red', 'blue', null].map((seat) => obstacles.get(game.view(seat), 'attacker')?.list.length);
    };
    expect([seenBy([]), seenBy(['castle'])]).toEqual([
      [8, undefined, undefined],
      [8, 8, undefined],
    ]);
  });

  test('a stack with no seat walks into hidden quicksand, unless it is native', () => {
    const sprung = (natives) => {
      const game = fight({ seat: null, army: [pikemen(36)] }, [troop('imp', 10, 39)], {
        natives,
        first: 'D0',
      });
      lay(game, 'stop', 'quicksand');
      return ofType(game.act(defend), 'trap-sprung').length;
    };
    expect([sprung([]), sprung(['castle'])]).toEqual([1, 0]);
  });

  test('quicksand ends a walk and its strike, and then shows', () => {
    const game = fight([pikemen(35)], [pikemen(40)]);
    lay(game, 'stop', 'quicksand');
    expect(game.act(strike('D0', 39)).map(({ type }) => type)).toEqual([
      'walked',
      'trap-sprung',
      'activated',
    ]);
    expect([game.stack('A0').at, obstacles.get(game.view('red'), 'defender')!.list.length]).toEqual([
      hex(37),
      1,
    ]);
  });

  test.each([
    ['pikeman', [], [35]],
    ['pikeman', ['castle'], []],
    ['fire-elemental', [], []],
    ['pixie', [], []],
  ])('a mine under %s, with natives %j', (creature, natives, damage) => {
    const game = fight([troop(creature, 99, 35)], [pikemen()], { natives });
    lay(game, 'explode', 'land-mine');
    expect([hurtBy(game.act(walk(39)), 'land-mine'), game.stack('A0').at]).toEqual([damage, hex(39)]);
    expect(obstacles.get(game.battle(), 'defender')!.list).toHaveLength(1 - damage.length);
  });

  test('a fire wall burns whoever enters or stays, for two rounds', () => {
    const game = fight(led({ power: 1 }, pikemen(35)), [pikemen()]);
    game.cast('fire-wall', 36);
    const burns = (action) => hurtBy([...game.act(action), ...game.act(defend)], 'fire-wall');
    expect([burns(walk(36)), burns(defend), burns(defend)]).toEqual([[20], [20], []]);
  });

  test('a force field blocks until it is removed, as a small rock does', () => {
    const game = fight(master(pikemen(35)), master(pikemen()), { place: 'rocks' });
    game.cast('force-field', 36);
    expect(obstacles.get(game.view('blue'), 'attacker')!.list.map(({ at }) => at)).toEqual(
      [36, 20, 2].map(hex),
    );
    expect(movementOf(rules, game.battle(), game.stack('A0')).cells).not.toContainEqual(hex(36));
    game.until('D0');
    game.cast('remove-obstacle', 36);
    game.until('A0', 2);
    expect(game.refusal(walk(36))).toBeNull();
    const rock = game.legal('cast').findLast(({ spell }) => spell === 'remove-obstacle');
    expect(ofType(game.act(rock), 'cell-changed').map(({ at }) => at)).toContainEqual(rock.at);
  });

  test('an earthquake shakes the walls, and only an expert teleports through them', () => {
    const siege = (skills) => fight(led({ skills }, pikemen(35)), [pikemen()], { siege: { fort: 'fort' } });
    const game = siege(expert);
    const inside = { ...cast('teleport', 'A0'), at: hex(48) };
    expect([game.refusal(inside), siege({ 'water-magic': 'advanced' }).refusal(inside)]).toEqual([
      null,
      'no-room',
    ]);
    game.cast('earthquake');
    expect(Object.values(fortifications.get(game.battle(), 'field')!.parts).reduce((a, b) => a + b)).toBe(6);
  });
});
