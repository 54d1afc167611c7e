// What effects, statuses and auras do to a battle's state, its events and its saves.
import fc from 'fast-check';
import { codec, modified, orThrow, seedDice, showExplanation } from 'tilemarch';
import {
  applyBattleEffects,
  aurasHook,
  battleOf,
  battleRuleset,
  canActHook,
  composeBattle,
  defineBattleComponent,
  defineBattleEvent,
  explainStack,
  onBattle,
  stackOf,
  statOf,
  statsOf,
  withModifiers,
} from 'tilemarch/battle';
import { classicPack } from 'tilemarch/classic';
import { compose } from 'tilemarch/map';
import { describe, expect, test } from 'vitest';
import { giving, hurt, lay, open, pack, pair } from './open';
import { at, defend, scenarioOf, sketch, strike } from './sketch';

const charm = (stack, rounds, ...modifiers) => ({ type: 'charm', stack, rounds, modifiers });
const summon = (side, x, more = {}) => ({
  type: 'summon',
  side,
  creature: 'a',
  count: 3,
  at: at(x),
  ...more,
});
const copyOf = (value) => JSON.parse(JSON.stringify(value));

describe('names', () => {
  // prettier-ignore
  const STATS = [
    'attack', 'defence', 'speed', 'morale', 'luck', 'strikes', 'volleys', 'retaliations', 'health', 'min-damage', 'max-damage',
    'initiative', 'walk-range', 'flies', 'shoots', 'unanswered', 'shot-cost', 'shoot-when-blocked', 'keeps-tie', 'disabled', 'turncoat',
  ];
  const FACETS = ['creature', 'ability', 'side', 'under', 'attack', 'foe', 'foe-ability'];
  const withStatus = (modifiers) =>
    compose({ name: 'odd', packs: [classicPack, pack({}, { statuses: { odd: { modifiers } } })] });

  test('a pack may use every stat and facet of the battle without listing it, and no other', () => {
    const modifiers = [
      ...STATS.map((stat) => ({ stat })),
      ...FACETS.map((facet) => ({ stat: 'luck', when: { [facet]: [] } })),
    ];
    expect(withStatus(modifiers).rules.statuses).toHaveProperty('odd');
    expect(() => withStatus([{ stat: 'luck', when: { colour: 'red' } }])).toThrow('unknown facet "colour"');
  });

  test('every type of event has a rule for who is told', () => {
    // prettier-ignore
    expect(Object.keys(pair().board.sight)).toEqual([
      'round-began', 'activated', 'waited', 'defended', 'morale', 'walked', 'hit', 'hurt', 'healed', 'charmed', 'battle-ended',
      'summoned', 'moved', 'removed', 'skipped', 'status-added', 'status-removed', 'cell-changed',
    ]);
  });
});

describe('numbers', () => {
  test.each([
    ['health', 'health', 10],
    ['min-damage', 'minDamage', 1],
    ['max-damage', 'maxDamage', 1],
    ['initiative', 'initiative', 5],
    ['walk-range', 'walkRange', 5],
    ['strikes', 'strikes', 1],
    ['volleys', 'volleys', 1],
    ['retaliations', 'retaliations', 1],
  ])('%s is raised from its base, and explained', (stat, key, base) => {
    const game = pair();
    game.cast(giving('A0', { stat, add: 2 }));
    expect(game.stats('A0')[key]).toBe(base + 2);
    expect(showExplanation(explainStack(game.rules, game.view(), game.stack('A0'), stat))).toBe(
      `${stat} ${base + 2} = ${base} + 2 (note)`,
    );
  });

  test("an ability's modifiers for its army, and the ground's, name their sources", () => {
    const abilities = { banner: { armyModifiers: [{ stat: 'attack', add: 1 }] } };
    const game = open('A B a', { A: {}, B: { abilities: ['banner'] }, a: {} }, { abilities });
    game.cast({ type: 'set-cell', at: at(0), ground: { modifiers: [{ stat: 'attack', add: 2 }] } });
    expect(explainStack(game.rules, game.view(), game.stack('A0'), 'attack').parts).toEqual([
      { source: 'ability:banner', amount: 1 },
      { source: 'ground', amount: 2 },
    ]);
  });

  test('a filter can test the statuses that a stack is under', () => {
    const modifiers = [{ stat: 'attack', add: 3, when: { all: [{ under: 'wet' }, { under: 'cold' }] } }];
    const game = open('A a', { A: { modifiers }, a: {} }, { statuses: { wet: {}, cold: {} } });
    const attackAfter = (name) => (game.cast(lay('A0', name)), game.stats('A0').attack);
    expect(['wet', 'cold'].map(attackAfter)).toEqual([5, 8]);
  });

  test('a status takes the place of another of the same level, and a modifier can stop retaliation', () => {
    const statuses = { calm: { cancels: ['swift'] }, swift: { modifiers: [{ stat: 'unanswered', add: 1 }] } };
    const game = pair({ statuses });
    const isUnansweredAfter = (name) => (game.cast(lay('A0', name)), game.stats('A0').unanswered);
    expect(['swift', 'calm'].map(isUnansweredAfter)).toEqual([true, false]);
  });

  test('a stat is what its modifiers make it, whichever other stats were derived before', () => {
    const modifier = fc.record({
      stat: fc.constantFrom('luck', 'a', 'b', 'c'),
      add: fc.integer({ min: -9, max: 9 }),
    });
    const steps = fc.array(fc.tuple(fc.nat(), fc.array(modifier, { maxLength: 3 })));
    fc.assert(
      fc.property(steps, (steps) => {
        const game = open('B A a', { A: {}, B: {}, a: {} });
        const all = [game.stats('A0'), game.stats('A1')];
        for (const [from, added] of steps) all.push(withModifiers(all[from % all.length], added));
        for (const stats of all)
          for (const stat of ['luck', 'a', 'b', 'c', 'd'])
            expect(statOf(stats, stat)).toBe(modified(0, stat, stats.modifiers));
      }),
    );
  });

  test('more modifiers leave a defending stack its stance', () => {
    const game = open('A a', { A: { defence: 10, modifiers: [{ stat: 'defence', add: 10 }] }, a: {} });
    game.play(defend);
    expect(withModifiers(game.stats('A0'), [{ stat: 'defence', add: 1 }]).defence).toBe(25);
  });

  test('one army has other numbers under other rules, and with other modifiers for its side', () => {
    const { config, rules, state } = sketch('A a', { A: { modifiers: [{ stat: 'health', add: 5 }] }, a: {} });
    const battle = battleOf(state());
    const [stack] = battle.stacks;
    const packed = { ...composeBattle(rules, [pack({})]), abilities: rules.abilities };
    expect([rules, packed].map((some) => statsOf(some, battle, stack).health)).toEqual([10, 15]);

    const led = (add) => ({
      ...battle,
      config: { ...config, attacker: { ...config.attacker, modifiers: [{ stat: 'attack', add }] } },
    });
    expect([1, 2].map((add) => statsOf(rules, led(add), stack).attack)).toEqual([6, 7]);
  });
});

describe('auras', () => {
  const aura = { stat: 'attack', add: 2, scope: 'army' };
  const attacks = (game) => game.view().stacks.map(({ id }) => game.stats(id).attack);

  test("a status's aura comes and goes with it, and its other modifiers stay with its holder", () => {
    const statuses = { rally: { modifiers: [aura, { stat: 'attack', add: 1 }] }, mark: {} };
    const game = open('A B a', { A: {}, B: {}, a: {} }, { statuses });
    game.cast(lay('A0', 'mark'), lay('A0', 'rally'));
    expect(attacks(game)).toEqual([8, 7, 5]);
    expect(game.board.view(game.state(), null).auras.attacker).toMatchObject([aura]);
    game.cast({ type: 'remove-status', stack: 'A0' });
    expect([attacks(game), 'auras' in battleOf(game.state())]).toEqual([[5, 5, 5], false]);
  });

  test("of an ability's modifiers only the aura reaches others", () => {
    const abilities = {
      leader: {
        modifiers: [
          { ...aura, scope: 'battle' },
          { stat: 'attack', add: 1 },
        ],
      },
    };
    expect(attacks(open('A B a', { A: { abilities: ['leader'] }, B: {}, a: {} }, { abilities }))).toEqual([
      8, 7, 7,
    ]);
  });

  test('an aura that changes in anything is a new one, for either side', () => {
    const hooks = [
      aurasHook.handle((none, { battle, side }) =>
        side === 'defender' ? [{ stat: battle.stacks[1].count > 0 ? 'attack' : 'defence', add: 2 }] : none,
      ),
    ];
    const game = open('A B a', { A: {}, B: {}, a: {} }, { hooks });
    game.cast(hurt('A1', 100));
    expect(game.stats('D0')).toMatchObject({ attack: 5, defence: 7 });
  });

  test('health that an aura or a charm gave is lost when it ends', () => {
    const modifiers = [aura, { stat: 'health', add: 5, scope: 'army' }];
    const game = open('A B a', { A: {}, B: { modifiers }, a: {} });
    game.cast(hurt('A1', 999));
    expect(game.stack('A0').health).toBe(10);

    game.cast(charm('A0', 1, { stat: 'health', add: 5 }), { type: 'heal', stack: 'A0', amount: 9 });
    expect(game.stack('A0').health).toBe(15);
    game.play(defend, defend);
    expect(game.stack('A0').health).toBe(10);
  });
});

describe('effects', () => {
  test('a charm takes the place of the same source’s, and one of no rounds or a harm of nothing is no event', () => {
    const game = pair();
    const from = (source, add) => ({ ...charm('A0', 2, { stat: 'attack', add }), source });
    expect(game.events(from('song', 1))).toEqual([
      {
        type: 'charmed',
        stack: 'A0',
        charm: { ability: 'song', modifiers: [{ stat: 'attack', add: 1 }], rounds: 2 },
      },
    ]);
    game.cast(from('song', 1), from('drum', 2), from('song', 4));
    expect(game.stats('A0').attack).toBe(11);
    expect(game.events(charm('A0', 0), hurt('A0', 0))).toEqual([]);
  });

  test('raising a corpse is told with its source, and nothing else touches one', () => {
    const game = open('A B a', { A: {}, B: {}, a: {} });
    game.cast(hurt('A1', 100));
    const raise = { type: 'heal', stack: 'A1', amount: 15, revive: true };
    expect(game.events({ ...raise, type: 'hurt' }, raise)).toEqual([
      { type: 'healed', stack: 'A1', ability: 'magic', health: 15, revived: 2 },
    ]);
  });

  test("an ability's reaction may have a pack's effects", () => {
    const abilities = { sticky: { afterHitting: ({ target }) => [lay(target, 'stuck')] } };
    const game = open('A a', { A: { abilities: ['sticky'] }, a: {} }, { abilities, statuses: { stuck: {} } });
    game.play(strike('D0'));
    expect(game.names('D0')).toEqual(['stuck']);
  });

  test('a removed stack dies, and each side numbers its own summons', () => {
    const game = open(
      'A a b . . .',
      { A: {}, a: {}, b: {} },
      { triggers: [onBattle('died', () => [summon('defender', 4)])] },
    );
    expect(game.cast(summon('attacker', 3), { type: 'remove', stack: 'D1' })).toEqual([
      'A1 summoned',
      'D1 removed',
      'D2 summoned',
    ]);
    expect(orThrow(game.reload())).toEqual(game.state());
  });

  test('several cells stay changed, a restored one is told as it was, and no obstacle rises under a tail', () => {
    const game = open('. A . . a', { A: { abilities: ['two-hex'] }, a: {} });
    const set = (x, ground) => ({ type: 'set-cell', at: at(x), ground });
    game.cast(set(2, { movementCost: 50 }), set(3, { movementCost: 70 }));
    expect(game.view().cells.map(({ at }) => at.x)).toEqual([2, 3]);
    expect(game.events(set(2, null), set(0, { obstacle: true }))).toEqual([
      {
        type: 'cell-changed',
        at: at(2),
        ground: { obstacle: false, movementCost: 100, picture: null, modifiers: [] },
      },
    ]);
  });

  test('effects from outside go on to the next turn, or end the battle', () => {
    const game = open('A B a', { A: {}, B: { speed: 1 }, a: {} });
    const { state, events } = applyBattleEffects(game.rules, game.state(), [hurt('A0', 100)]);
    expect([events[0], battleOf(state).active]).toMatchObject([{ type: 'hurt', ability: 'script' }, 'D0']);

    const end = { type: 'end-battle', winner: 'defender', retreated: true };
    expect(applyBattleEffects(game.rules, state, [end]).events.map(({ type }) => type)).toEqual([
      'battle-ended',
    ]);
  });

  test('a trigger answers only for a living stack that bears its status', () => {
    const seen = [];
    const noting = (type, options?) =>
      onBattle(type, (_moment, { holder }) => (seen.push(`${type} ${holder.id}`), []), options);
    const statuses = { mark: {}, wary: { triggers: [noting('round-began'), noting('defended')] } };
    const abilities = { spiky: { triggers: [noting('hit', { role: 'target' }), noting('hit')] } };
    const game = open('B A a', { A: {}, B: {}, a: { abilities: ['spiky'] } }, { statuses, abilities });
    game.cast(lay('A0', 'mark'), lay('A1', 'wary', 'never'), lay('D0', 'wary'), hurt('A1', 100));
    game.play(defend, defend, strike('D0'));
    expect(seen).toEqual(['defended D0', 'round-began D0', 'hit D0', 'hit D0']);
  });

  test("a trigger's subject is the moment's stack as the triggers before it left it", () => {
    const seen = [];
    const noting = (type, effects = []) =>
      onBattle(type, (_moment, { subject }) => {
        seen.push([type, subject?.id, subject?.count, subject?.statuses?.length]);
        return effects;
      });
    const triggers = [
      noting('round-began'),
      noting('defended', [lay('A0', 'mark')]),
      noting('defended', [hurt('A0', 1000)]),
      noting('died'),
    ];
    pair({ statuses: { mark: {} }, triggers }).play(defend);
    expect(seen).toEqual([
      ['round-began', undefined, undefined, undefined],
      ['defended', 'A0', 10, undefined],
      ['defended', 'A0', 10, 1],
      ['died', 'A0', 0, undefined],
    ]);
  });

  test.each([
    ['field', 'field'],
    ['side', 'attacker'],
    ['side', 'defender'],
  ] as const)('a trigger that needs a component runs once it is on the %s (%s)', (on, holder) => {
    const [fog, rain] = ['fog', 'rain'].map((name) => defineBattleComponent({ name, on, props: {} }));
    const seen = [];
    const noting = (needs?) => onBattle('hurt', () => (seen.push(needs?.name ?? 'any'), []), { needs });
    const game = pair({ components: [fog, rain], triggers: [noting(rain), noting(), noting(fog)] });
    const answers = (...effects) => (game.cast(...effects, hurt('D0', 1)), seen.splice(0));

    expect(answers()).toEqual(['any']);
    expect(answers(fog.set(holder as never, {}))).toEqual(['any', 'fog']);
    expect(answers()).toEqual(['any', 'fog']);
    expect(answers(rain.set(holder as never, {}))).toEqual(['rain', 'any', 'fog']);
  });

  test('a disabled stack loses its turn and does not retaliate, unless a hook lets it', () => {
    const stunned = (battle = {}) => {
      const game = pair(battle);
      game.cast(giving('D0', { stat: 'disabled', add: 1 }));
      return game.play(strike('D0'));
    };
    expect(stunned()).toEqual(['A0 strike D0: 10', 'D0 skipped', 'round 2']);
    expect(stunned({ hooks: [canActHook.handle(() => true)] })).toEqual([
      'A0 strike D0: 10',
      'D0 retaliation A0: 9',
    ]);
  });

  test('every stack is found by its id, in long armies and among summons, and no other id finds one', () => {
    const army = (letters) => Object.fromEntries([...letters].map((letter) => [letter, {}]));
    const game = open('ABCDEFGHIJKL abcdefghijkl ..', { ...army('ABCDEFGHIJKL'), ...army('abcdefghijkl') });
    game.cast(summon('defender', 24), summon('attacker', 25));
    const battle = battleOf(game.state());

    expect(battle.stacks.map(({ id }) => stackOf(battle, id))).toEqual(battle.stacks);
    expect(battle.stacks).toHaveLength(26);
    for (const id of [null, '', 'A', 'B0', 'A13', 'D-1', 'a0']) expect(stackOf(battle, id)).toBeUndefined();
  });

  test('a status laid on before the first round lasts all its rounds', () => {
    const triggers = [onBattle('battle-began', () => [lay('A0', 'mark', { rounds: 1 })])];
    expect(pair({ statuses: { mark: {} }, triggers }).names('A0')).toEqual(['mark']);
  });
});

describe('views and saves', () => {
  const weather = defineBattleComponent({
    name: 'weather',
    on: 'field',
    props: { rain: codec.amount },
    guess: () => ({ rain: 7 }),
  });
  const flag = defineBattleComponent({
    name: 'flag',
    on: 'side',
    props: { shownTo: codec.text },
    show: (_props, { holder, viewer }) => ({ shownTo: `${holder} to ${viewer}` }),
    guess: () => ({ shownTo: 'a guess' }),
  });
  const omen = defineBattleEvent({ type: 'omen', fields: {}, visibleTo: () => 'all' });
  const battle = { components: [weather, flag], events: [omen], secretStats: ['dread'] };

  test("a secret stat that reaches the enemy is shown to it, and a side's own always are", () => {
    const modifiers = ['self', 'enemies', 'battle'].map((scope) => ({ stat: 'dread', add: 1, scope }));
    const game = pair(battle, { defender: { modifiers } });
    const scopes = (seat) =>
      game.board.view(game.state(), seat).config.defender.modifiers.map(({ scope }) => scope);
    expect(['red', 'blue'].map(scopes)).toEqual([
      ['enemies', 'battle'],
      ['self', 'enemies', 'battle'],
    ]);
  });

  test('a sample guesses each component for its own sort of holder, where the view has none', () => {
    const game = pair(battle, { defender: { components: { flag: { shownTo: '' } } } });
    expect(battleOf(game.board.sample(game.view(), seedDice(1, 'x'))).components).toEqual({
      defender: { flag: { shownTo: 'defender to attacker' } },
      field: { weather: { rain: 7 } },
    });
  });

  test('an event for all has no audience', () => {
    expect(pair(battle).events(omen.make({}))).toEqual([{ type: 'omen' }]);
  });

  test("a scenario's problems name the field's component, or the troop that does not fit", () => {
    const scenario = scenarioOf('A a', { A: {}, a: {} });
    const pathOf = (more) =>
      battleRuleset(pair(battle).rules).loadConfig({ ...scenario, ...more }).left[0].path;
    expect(pathOf({ components: { weather: { rain: -1 } } })).toBe('components.weather.rain');
    expect(pathOf({ field: { rows: ['#.'] } })).toBe('attacker.army[0].at');
  });

  test.each([{ rounds: 2 }, { day: 3 }, 'battle-end', 'attacked', 'next-turn', 'never'])(
    'a status until %j is saved',
    (until) => {
      const game = pair({ statuses: { mark: {} } });
      game.cast(lay('D0', 'mark', until));
      const saved = copyOf(game.board.save(game.state()));
      saved.stacks[1].statuses = [{ name: 'mark', until }];
      expect(orThrow(game.board.load(saved, game.config))).toEqual(game.state());
    },
  );

  test.each([
    [{ stacks: [{ corpse: at(3) }] }, 'a living stack has no corpse.'],
    [{ stacks: [{ health: 11 }] }, 'its health is more than one of its creatures can have.'],
    [{ stacks: [{ statuses: [] }] }, 'too few items: it needs at least 1.'],
    [{ stacks: [{ statuses: [{ name: 'mark', until: 5 }] }] }, 'expected an object, but found 5.'],
    [{ cells: [{ at: at(9), ground: {} }] }, 'the field has no such cell.'],
  ])('a damaged save says what is wrong: %#', ({ stacks = [], ...more }, message) => {
    const game = pair();
    const saved = { ...copyOf(game.board.save(game.state())), ...more };
    Object.assign(saved.stacks[0], stacks[0]);
    expect(game.board.load(saved, game.config).left[0].message).toBe(message);
  });
});
