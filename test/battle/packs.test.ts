import { codec, isLeft, orThrow, refusal, seedDice, showExplanation } from 'tilemarch';
import {
  applyBattleEffects,
  attackHook,
  attackTargetsHook,
  audienceOf,
  aurasHook,
  battleActionTypes,
  battleAfter,
  battleBoard,
  battleOf,
  battleRuleset,
  battleStats,
  blowsHook,
  canActHook,
  canRetaliateHook,
  canTargetHook,
  composeBattle,
  damageHook,
  defineBattleAction,
  defineBattleComponent,
  defineBattleEffect,
  defineBattleEvent,
  explainStack,
  forcedActionHook,
  hindrancesHook,
  movementOf,
  onBattle,
  openingHook,
  previewAction,
  previewAttack,
  resultHook,
  SIDES,
  statOf,
  trapsHook,
  turnOrder,
  withModifiers,
} from 'tilemarch/battle';
import { classicBattle } from 'tilemarch/classic';
import { checkRuleset } from 'tilemarch/testing';
import * as fc from 'fast-check';
import { describe, expect, expectTypeOf, test } from 'vitest';
import { CALM, giving, hurt, lay, magic, open, pack, pair } from './open';
import { at, defend, scenarioOf, shoot, sketch, strike, wait, walk } from './sketch';

describe('composing', () => {
  const base = classicBattle();
  const swift = { abilities: { swift: { modifiers: [{ stat: 'speed', add: 2 }] } } };

  test('with no battle among the packs, the rules stay as they are', () => {
    expect(composeBattle(base, [{ name: 'map-only', version: 1 }])).toBe(base);
  });

  test('the name and the version follow from the packs', () => {
    const rules = composeBattle(base, [
      pack(swift, { version: 3 }),
      pack({ actions: [magic], stats: ['fury'] }, { name: 'other' }),
    ]);
    expect([rules.name, rules.version]).toEqual(['classic-battle+mine+other', 5]);
    expect(battleActionTypes(rules)).toEqual([
      'walk',
      'strike',
      'shoot',
      'wait',
      'defend',
      'retreat',
      'magic',
    ]);
    expect(battleStats(rules)).toEqual(expect.arrayContaining(['health', 'melee-penalty', 'fury']));
  });

  test.each([
    [swift, 'ability "swift"'],
    [{ actions: [magic] }, 'battle-action "magic"'],
    [{ statuses: { slow: {} } }, 'battle-status "slow"'],
    [{ formulas: CALM }, 'formula "rollMorale"'],
    [{ effects: [defineBattleEffect('quake', () => [])] }, 'battle-effect "quake"'],
    [{ events: [{ type: 'omen' }] }, 'battle-event "omen"'],
    [
      { components: [defineBattleComponent({ name: 'mana', on: 'side', props: {} })] },
      'battle-component "mana"',
    ],
  ])('a clash names both packs: %#', (battle, what) => {
    expect(() => composeBattle(base, [pack(battle), pack(battle, { name: 'yours' })])).toThrow(
      `The packs "mine" and "yours" both define the ${what}.`,
    );
  });

  test('an ability of the base rules is replaced only by saying so, and its triggers go with it', () => {
    const noisy = {
      abilities: { flying: { triggers: [onBattle('turn-began', ({ stack }) => [hurt(stack, 1)])] } },
    };
    expect(() => composeBattle(base, [pack(noisy)])).toThrow('"classic-battle" and "mine"');

    const replaces = ['ability:flying'];
    const rules = composeBattle(base, [
      pack(noisy, { replaces }),
      pack({ abilities: { flying: {} } }, { name: 'quiet', replaces, requires: ['mine'] }),
    ]);
    expect(sketch('A a', { A: { abilities: ['flying'] }, a: {} }, { rules }).opening).toEqual(['round 1']);
  });

  test('what every battle has cannot be defined again, nor can packs be added twice over', () => {
    expect(() => composeBattle(base, [pack({ actions: [{ ...magic, type: 'wait' }] })])).toThrow(
      '"wait", which every battle has',
    );
    expect(() => composeBattle(base, [pack({ events: [{ type: 'hit' }] })])).toThrow(
      '"hit", which every battle has',
    );
    expect(() => composeBattle(composeBattle(base, [pack({})]), [pack(swift)])).toThrow(
      'all the packs at once',
    );
  });

  test('a misspelt stat is reported, in a pack and in a scenario', () => {
    const modifiers = [{ stat: 'sped', add: 1 }];
    expect(() => composeBattle(base, [pack({ statuses: { haste: { modifiers } } })])).toThrow(
      'The status "haste" of the pack "mine" has the unknown stat "sped". Did you mean "speed"?',
    );
    const scenario = scenarioOf('A a', { A: { modifiers }, a: {} });
    expect(battleRuleset(composeBattle(base, [pack({})])).loadConfig(scenario)).toMatchObject({
      left: [{ path: 'attacker.army[0].modifiers[0].stat' }],
    });
    expect(isLeft(battleRuleset(base).loadConfig(scenario))).toBe(false);
  });

  test('the board has the types of what the packs add', () => {
    const omen = defineBattleEvent({ type: 'omen', fields: { sign: codec.text }, visibleTo: 'all' });
    const board = battleBoard(
      composeBattle(base, [{ name: 'mine', version: 1, battle: { actions: [magic], events: [omen] } }]),
    );
    type Event = ReturnType<typeof board.setup>['events'][number];
    expectTypeOf<Extract<Event, { type: 'omen' }>['sign']>().toEqualTypeOf<string>();
    expectTypeOf<Extract<Parameters<typeof board.act>[2], { type: 'magic' }>>().toHaveProperty('effects');
    expect(Object.keys(board.sight)).toContain('omen');
    expect([omen.is({ type: 'omen' }), omen.is({ type: 'hit' })]).toEqual([true, false]);
  });
});

describe('actions', () => {
  const rest = defineBattleAction({
    type: 'rest',
    fields: { on: codec.text },
    endsTurn: true,
    candidates: ({ battle }) => battle.stacks.map(({ id }) => ({ on: id })),
    check: ({ on }, { stack }) => (on === stack.id ? null : refusal('not-self', 'No.')),
    effects: ({ on }) => [{ type: 'heal', stack: on, amount: 2 }],
  });

  test('one keeps the turn, and another uses it', () => {
    const game = pair({ actions: [rest] });
    expect(game.cast(hurt('A0', 5))).toEqual(['A0 hurt']);
    expect(game.board.legal(game.view()).slice(-2)).toEqual([defend, { type: 'rest', on: 'A0' }]);
    expect(game.attempt({ type: 'rest', on: 'D0' }).left.code).toBe('not-self');
    expect(orThrow(battleAfter(game.rules, game.view(), { type: 'rest', on: 'A0' } as never))).toMatchObject({
      keepsTurn: false,
      battle: { active: 'A0' },
    });
    expect(game.attempt({ type: 'rest', on: 'A0' }).right.events[0]).toEqual({
      type: 'healed',
      stack: 'A0',
      ability: 'rest',
      health: 2,
      revived: 0,
    });
    game.play({ type: 'rest', on: 'A0' } as never);
    expect([game.view().active, game.stack('A0').health]).toEqual(['D0', 7]);
  });

  test('a lethal one ends the battle, and one that kills the active stack passes the turn', () => {
    expect(pair().cast(hurt('D0', 100))).toEqual(['D0 hurt', 'attacker wins']);
    const game = open('A B a', { A: {}, B: { speed: 1 }, a: {} });
    game.cast(hurt('A0', 100));
    expect(game.view().active).toBe('D0');
  });

  test('an effect may end the battle, and nothing follows it', () => {
    const game = pair({
      hooks: [resultHook.handle((result) => ({ ...result, survivors: { attacker: [1], defender: [2] } }))],
    });
    expect(game.cast({ type: 'end-battle', winner: 'defender', retreated: true }, hurt('A0', 1))).toEqual([
      'defender wins',
    ]);
    expect(game.view().result).toEqual({
      winner: 'defender',
      retreated: true,
      survivors: { attacker: [1], defender: [2] },
    });
    expect(orThrow(game.reload())).toEqual(game.state());
    expect(game.board.outcome(game.state())).toMatchObject({
      value: { key: 'ending.battle-retreated', args: { side: 'attacker' } },
    });
  });

  test('refusals carry a key and arguments', () => {
    const game = open('A . . . . . . . a', { A: {}, a: {} });
    expect(game.attempt(strike('D0')).left).toMatchObject({
      key: 'out-of-reach.stack',
      args: { stack: 'A0', target: 'D0' },
    });
    expect(game.attempt(walk(7)).left).toMatchObject({
      key: 'out-of-reach.cell',
      args: { stack: 'A0', x: 7, y: 0 },
    });
    expect(game.attempt({ type: 'dance' }).left).toMatchObject({
      code: 'no-such-action',
      args: { type: 'dance' },
    });
  });

  test('opening actions are taken before the first round, and only then', () => {
    const ready = defineBattleComponent({ name: 'ready', on: 'field', props: {} });
    const begin = defineBattleAction({
      type: 'begin',
      fields: {},
      opening: true,
      endsTurn: false,
      candidates: () => [{}],
      check: () => null,
      effects: () => [ready.set('field', {})],
    });
    const battle = {
      actions: [begin],
      components: [ready],
      hooks: [
        openingHook.handle((_side, context) => (ready.get(context.battle, 'field') ? null : 'defender')),
      ],
    };
    const game = pair(battle);
    expect([game.opening, game.view().round, game.board.toAct(game.state())]).toEqual([[], 0, ['blue']]);
    expect([game.board.legal(game.view()), game.refusal(defend)]).toEqual([[{ type: 'begin' }], 'not-begun']);
    expect(turnOrder(game.rules, game.view())).toEqual([
      { stack: 'A0', round: 1 },
      { stack: 'D0', round: 1 },
    ]);
    expect(orThrow(game.reload())).toEqual(game.state());
    expect(game.play({ type: 'begin' } as never)).toEqual(['round 1']);
    expect(game.refusal({ type: 'begin' } as never)).toBe('already-begun');
    expect(pair(battle, { defender: { seat: null } }).view().round).toBe(1);
  });

  test('a forced action takes the place of the seat, and one that never ends the turn is cut short', () => {
    const forcing = (action) => ({
      hooks: [forcedActionHook.handle((none, { stack }) => (stack.id === 'A0' ? action : none))],
    });
    expect(pair(forcing(strike('D0'))).opening).toEqual([
      'round 1',
      'A0 strike D0: 10',
      'D0 retaliation A0: 9',
    ]);
    expect(pair(forcing(shoot('D0'))).opening).toEqual(['round 1', 'A0 defended']);
    expect(pair(forcing({ type: 'magic', effects: [] })).opening).toEqual(['round 1', 'A0 defended']);
  });
});

describe('effects', () => {
  const summon = (x, more = {}) => ({
    type: 'summon',
    side: 'attacker',
    creature: 'a',
    count: 3,
    at: at(x),
    ...more,
  });

  test('a summoned stack takes turns, is saved, and is no survivor', () => {
    const game = pair({ statuses: { new: {} } });
    const kind = { ...game.config.creatures.a, health: 7, speed: 4 };
    expect(game.cast(summon(3, { creature: 'wisp', kind, statuses: [lay('', 'new').status] }))).toEqual([
      'A1 summoned',
      'A1 status-added',
    ]);
    expect(game.stack('A1')).toMatchObject({
      slot: 1,
      count: 3,
      health: 7,
      at: at(3),
      summoned: { count: 3 },
    });
    game.play(defend);
    expect(game.view().active).toBe('A1');
    expect(orThrow(game.reload())).toEqual(game.state());
    game.cast(hurt('A1', 10), { type: 'heal', stack: 'A1', amount: 99, revive: true }, hurt('D0', 100));
    expect([game.stack('A1').count, game.view().result!.survivors]).toEqual([
      3,
      { attacker: [10], defender: [0] },
    ]);
  });

  test('what cannot take place does nothing, and what no pack has throws', () => {
    const game = pair();
    const wall = { type: 'set-cell', at: at(1), ground: { obstacle: true } };
    expect(
      game.cast(
        summon(1),
        summon(3, { count: 0 }),
        { type: 'move', stack: 'A0', to: at(1) },
        wall,
        { ...wall, at: at(9) },
        hurt('Z9', 1),
      ),
    ).toEqual([]);
    expect(() => game.cast(summon(3, { creature: 'wisp' }))).toThrow(
      'summons "wisp", which the battle lacks',
    );
    expect(() => game.cast(lay('A0', 'hast'))).toThrow('unknown status "hast"');
    expect(() => game.cast({ type: 'custom', name: 'quake', data: 1 })).toThrow(
      'lists the battle effect "quake"',
    );
    expect(() => game.cast({ type: 'emit', event: { type: 'omen' }, sides: 'all' })).toThrow(
      'lists the battle event "omen"',
    );
    expect(() => game.cast({ type: 'set-component', holder: 'field', name: 'fog', props: {} })).toThrow(
      'lists the battle component "fog"',
    );
    expect(() => applyBattleEffects(classicBattle(), game.state(), [])).toThrow(
      'only under rules with a pack',
    );
  });

  test('a changed cell blocks, slows or speeds a walk until it is restored', () => {
    const game = open('A . . . . . . . . a', { A: { speed: 4 }, a: {} });
    const reach = () => movementOf(game.rules, game.view(), game.stack('A0')).cells.length;
    const set = (x, ground) => game.cast({ type: 'set-cell', at: at(x), ground });
    set(2, { obstacle: true });
    expect([reach(), orThrow(game.reload())]).toEqual([1, game.state()]);
    set(2, null);
    expect([reach(), 'cells' in game.view()]).toEqual([4, false]);
    for (const x of [3, 4, 5, 6]) set(x, { movementCost: 50 });
    expect([reach(), game.refusal(walk(6))]).toEqual([6, null]);
  });

  test('a corpse is raised where it fell if there is room, unless it was removed', () => {
    const game = open('A B . a', { A: {}, B: {}, a: {} });
    const raise = { type: 'heal', stack: 'A1', amount: 25, revive: true };
    game.cast(hurt('A1', 100), { type: 'move', stack: 'A0', to: at(1) });
    expect([game.stack('A1').corpse, orThrow(game.reload())]).toEqual([at(1), game.state()]);
    expect(
      game.cast(
        raise,
        { type: 'move', stack: 'A0', to: at(2) },
        { ...raise, revive: false },
        { ...raise, amount: 0 },
      ),
    ).toEqual(['A0 moved']);
    game.cast(raise);
    expect(game.stack('A1')).toMatchObject({ count: 3, health: 5, at: at(1) });
    expect(game.stack('A1')).not.toHaveProperty('corpse');
    expect(
      game.cast(hurt('A1', 100), { type: 'remove', stack: 'A1' }, raise, { type: 'remove', stack: 'A1' }),
    ).toEqual(['A1 hurt', 'A1 removed']);
    expect(game.cast({ type: 'remove', stack: 'D0' })).toEqual(['D0 removed', 'attacker wins']);
  });

  test('an effect of a pack sees what those before it did, and a loop is reported', () => {
    const halve = defineBattleEffect('halve', (stack: string, { battle }) => [
      hurt(stack, 5 * battle.stacks[1]!.count),
    ]);
    const loop = defineBattleEffect('loop', () => [loop.make(null)]);
    const game = pair({ effects: [halve, loop] });
    game.cast(hurt('D0', 20), halve.make('D0'));
    expect(game.stack('D0').count).toBe(4);
    expect(() => game.cast(loop.make(null))).toThrow('more than 64 deep');
  });
});

describe('statuses and modifiers', () => {
  const statuses = {
    haste: { polarity: 'helpful', cancels: ['slow'], modifiers: [{ stat: 'speed', perLevel: 2 }] },
    slow: { polarity: 'harmful', modifiers: [{ stat: 'speed', percent: -50 }] },
    mark: {},
  };

  test('one cancels another, counts by its level, and is dispelled by polarity or name', () => {
    const game = pair({ statuses });
    game.cast(lay('A0', 'slow'), lay('A0', 'mark'));
    expect(game.stats('A0').speed).toBe(2);
    expect(game.cast(lay('A0', 'haste', 'never', { level: 3 }))).toEqual([
      'A0 status-removed',
      'A0 status-added',
    ]);
    expect(game.stats('A0').speed).toBe(11);
    expect(
      game.cast(lay('A0', 'haste'), { type: 'remove-status', stack: 'A0', polarity: 'harmful' }),
    ).toEqual(['A0 status-added']);
    expect([game.stats('A0').speed, game.names('A0')]).toEqual([7, ['mark', 'haste']]);
    game.cast(
      { type: 'remove-status', stack: 'A0', polarity: 'helpful' },
      { type: 'remove-status', stack: 'A0', names: ['slow'] },
    );
    expect(game.names('A0')).toEqual(['mark']);
    game.cast({ type: 'remove-status', stack: 'A0' });
    expect(game.stack('A0')).not.toHaveProperty('statuses');
  });

  test('each ends when it should', () => {
    const game = open('A a . b', { A: {}, a: {}, b: { speed: 1 } });
    const untils = {
      two: { rounds: 2 },
      wound: 'attacked',
      turn: 'next-turn',
      long: 'battle-end',
      ever: 'never',
    };
    game.cast(...Object.entries(untils).map(([name, until]) => lay('D0', name, until, { modifiers: [] })));
    game.cast(hurt('D0', 1));
    expect(game.names('D0')).toEqual(['two', 'turn', 'long', 'ever']);
    game.play(defend, defend, defend);
    expect(game.names('D0')).toEqual(['two', 'long', 'ever']);
    expect(game.play(defend, defend, defend).slice(-2)).toEqual(['round 3', 'D0 status-removed']);
    game.cast(hurt('D0', 100));
    expect(game.names('D0')).toEqual(['ever']);
  });

  test('the order of turns foresees the end of a status', () => {
    const game = pair({ statuses });
    game.cast(lay('A0', 'slow', { rounds: 2 }));
    expect(
      turnOrder(game.rules, game.view(), 3)
        .map(({ stack }) => stack)
        .join(),
    ).toBe('A0,D0,D0,A0,A0,D0');
  });

  test('health and damage obey modifiers, but only with packs', () => {
    const units = {
      A: { modifiers: [{ stat: 'min-damage', add: 2 }] },
      a: { modifiers: [{ stat: 'health', add: 5 }] },
    };
    const game = open('A a', units);
    expect(game.play(strike('D0'))[0]).toBe('A0 strike D0: 30');
    expect(game.stack('D0')).toMatchObject({ count: 8, health: 15 });
    expect(sketch('A a', units).play(strike('D0')).slice(0, 2)).toEqual([
      'A0 strike D0: 10',
      'D0 retaliation A0: 9',
    ]);
  });

  test('an unhurt creature stays unhurt as its health changes, and a hurt one stays hurt', () => {
    const game = pair();
    const healthWith = (add) => (game.cast(giving('D0', { stat: 'health', add })), game.stack('D0').health);
    expect([healthWith(5), healthWith(-4)]).toEqual([15, 6]);
    game.cast(hurt('D0', 1));
    expect([healthWith(5), healthWith(-6), healthWith(0), healthWith(-7)]).toEqual([5, 3, 3, 2]);
    game.cast(
      { type: 'set-cell', at: at(0), ground: { modifiers: [{ stat: 'health', add: -2 }] } },
      { type: 'charm', stack: 'D0', rounds: 1, modifiers: [{ stat: 'health', add: -2 }] },
    );
    expect([game.stack('A0').health, game.stack('D0').health]).toEqual([8, 1]);
  });

  test('flags, initiative and the range of a walk are stats', () => {
    const game = open('A # . . a', { A: { shots: 1 }, a: {} });
    expect([game.refusal(walk(2)), game.refusal(shoot('D0'))]).toEqual(['out-of-reach', 'not-a-shooter']);
    game.cast(
      giving(
        'A0',
        { stat: 'flies', add: 1 },
        { stat: 'shoots', add: 1 },
        { stat: 'walk-range', atMost: 2 },
        { stat: 'shot-cost', add: -1 },
        { stat: 'initiative', add: -5 },
      ),
    );
    expect([game.refusal(walk(2)), game.refusal(walk(3))]).toEqual([null, 'out-of-reach']);
    game.play(shoot('D0'), defend);
    expect([game.stack('A0').shots, game.view().active]).toEqual([1, 'D0']);
  });

  test('a stack that keeps ties leaves the next one with its side', () => {
    const after = (...modifiers) => {
      const game = open('A B a', { A: { modifiers }, B: {}, a: {} });
      game.play(defend);
      return game.view().active;
    };
    expect([after(), after({ stat: 'keeps-tie', add: 1 })]).toEqual(['D0', 'A1']);
  });

  test('a filter tests the blow and the foe', () => {
    const bonus = (when) => [{ stat: 'attack', add: 20, when }];
    const damage = (when) =>
      open('A a', { A: { modifiers: bonus(when) }, a: { abilities: ['flying'] } }).play(strike('D0'))[0];
    const fits = [
      { attack: 'melee' },
      { attack: 'strike' },
      { foe: 'a' },
      { 'foe-ability': 'flying' },
      { creature: 'A', side: 'attacker' },
    ];
    expect(new Set(fits.map(damage))).toEqual(new Set(['A0 strike D0: 20']));
    expect(new Set([{ attack: 'shot' }, { foe: 'A' }, { under: 'note' }].map(damage))).toEqual(
      new Set(['A0 strike D0: 10']),
    );
  });

  test('an aura counts once, while a holder lives', () => {
    const abilities = {
      dread: {
        modifiers: [
          { stat: 'luck', add: -1, scope: 'enemies', group: 'dread' },
          { stat: 'health', add: 1, scope: 'army', group: 'dread' },
        ],
      },
    };
    const hooks = [
      aurasHook.handle((auras, { side }) =>
        side === 'attacker' ? [...auras, { stat: 'luck', add: 5 }] : auras,
      ),
    ];
    const game = open(
      'A a b c',
      { A: {}, a: { abilities: ['dread'] }, b: { abilities: ['dread'] }, c: {} },
      { abilities, hooks },
    );
    const felt = () => [game.stats('A0').luck, game.stats('D2').luck, game.stats('D2').health];
    game.cast(hurt('D0', 200), { type: 'heal', stack: 'D2', amount: 1 });
    expect([felt(), orThrow(game.reload())]).toEqual([[4, 0, 11], game.state()]);
    game.cast(hurt('D1', 200));
    expect([felt(), game.stack('D2').health]).toEqual([[5, 0, 10], 10]);
    game.cast(giving('A0', { stat: 'luck', add: 2, scope: 'battle' }));
    expect(felt()).toEqual([7, 2, 10]);
  });

  test('an aura that raises health leaves its stacks unhurt at the start', () => {
    const game = open('A a', { A: { modifiers: [{ stat: 'health', add: 3, scope: 'army' }] }, a: {} });
    expect(game.stack('A0').health).toBe(13);
  });

  test('a side’s modifier reaches the enemy by its scope', () => {
    const modifiers = ['enemies', 'battle', 'army'].map((scope, place) => ({
      stat: 'luck',
      add: 10 ** place,
      scope,
    }));
    const game = pair({}, { attacker: { modifiers } });
    expect([game.stats('A0').luck, game.stats('D0').luck]).toEqual([110, 11]);
  });

  test('a turncoat obeys the enemy, and attacks its own side', () => {
    const game = open('A a b', { A: {}, a: { speed: 4 }, b: {} });
    game.cast(giving('D0', { stat: 'turncoat', add: 1 }));
    game.play(defend);
    expect([game.board.toAct(game.state()), game.refusal(strike('A0')), game.refusal(strike('D1'))]).toEqual([
      ['red'],
      'no-such-target',
      null,
    ]);
    expect(orThrow(game.reload())).toEqual(game.state());
    game.cast({ type: 'remove-status', stack: 'D0' });
    expect(game.board.toAct(game.state())).toEqual(['blue']);
  });

  test('any number can be explained', () => {
    const battle = {
      stats: ['fury'],
      statuses: {
        bloodlust: {
          modifiers: [
            { stat: 'attack', add: 5 },
            { stat: 'fury', add: 2, when: { moon: 'full' } },
          ],
        },
      },
    };
    const game = open('A a', { A: { attack: 6 }, a: {} }, battle, {
      attacker: {
        modifiers: [
          { stat: 'attack', add: 3, source: 'artifact:axe' },
          { stat: 'speed', add: -9 },
        ],
      },
    });
    game.play(defend);
    game.cast(lay('A0', 'bloodlust'));
    game.play(defend);
    const said = (id, stat, options?) =>
      showExplanation(explainStack(game.rules, game.view(), game.stack(id), stat, options));
    expect(said('A0', 'attack')).toBe('attack 14 = 6 + 3 (axe) + 5 (bloodlust)');
    expect(said('A0', 'defence')).toBe('defence 6 = 5 + 1 (defending)');
    expect(said('A0', 'speed')).toBe('speed 0 = 5 - 9 (other) + 4 (limit)');
    expect(said('A0', 'fury', { base: 1, facets: { moon: 'full' } })).toBe('fury 3 = 1 + 2 (bloodlust)');
    expect([
      statOf(game.stats('A0'), 'fury', 1),
      statOf(game.stats('A0'), 'fury', 1, { moon: 'full' }),
    ]).toEqual([1, 3]);
    expect(withModifiers(game.stats('A0'), [{ stat: 'defence', add: 10 }]).defence).toBe(16);
  });

  test('a structure takes no turn, answers no blow and keeps no side alive', () => {
    const game = open(
      'A g a',
      { A: {}, g: { abilities: ['structure'], speed: 9 }, a: {} },
      { abilities: { structure: { passive: true, auxiliary: true } } },
    );
    expect(game.play(strike('D0'), defend)).toEqual(['A0 strike D0: 10', 'D1 defended', 'round 2']);
    expect(game.cast(hurt('D1', 100))).toEqual(['D1 hurt', 'attacker wins']);
  });
});

describe('hooks and triggers', () => {
  test('a stack that cannot act loses its turn and its blows, even if undead', () => {
    const hooks = [canActHook.handle((can, { stack }) => can && !stack.statuses)];
    const abilities = {
      blinding: { triggers: [onBattle('hit', ({ target }) => [giving(target) as never])] },
    };
    const undead = open(
      'A a',
      { A: { abilities: ['blinding'] }, a: { abilities: ['undead'] } },
      { hooks, abilities },
    );
    expect(undead.play(strike('D0'))).toEqual([
      'A0 strike D0: 10',
      'D0 status-added',
      'D0 skipped',
      'round 2',
    ]);
    const twice = open(
      'A a',
      { A: { abilities: ['double-attack'] }, a: { abilities: ['blinding'] } },
      { hooks, abilities },
    );
    expect(twice.play(strike('D0'))).toEqual(['A0 strike D0: 10', 'D0 retaliation A0: 9', 'A0 status-added']);
    expect(pair({ hooks }).cast(giving('A0'))).toEqual(['A0 status-added', 'A0 skipped']);
  });

  test('hooks shape an attack', () => {
    const hooks = [
      blowsHook.handle((blows) => blows + 1),
      attackTargetsHook.handle((others) => [...others, 'D1']),
      attackHook.handle((attack) => ({ ...attack, count: attack.count + attack.walked! })),
      damageHook.handle((damage) => damage * 2, { priority: 1 }),
      damageHook.handle((damage) => damage + 1),
      canRetaliateHook.handle(() => false),
      canTargetHook.handle((can, { target }) => can && target.id !== 'D1'),
    ];
    const game = open('A . . a b', { A: {}, a: {}, b: {} }, { hooks });
    expect(game.attempt(strike('D1')).left.key).toBe('no-such-target.barred');
    expect(game.attempt(strike('D0')).right.events.filter(({ splash }) => splash)).toHaveLength(2);
    expect(game.play(strike('D0'))).toEqual([
      'A0 walks to 2,0',
      'A0 strike D0: 26',
      'A0 strike D1: 26',
      'A0 strike D0: 22',
      'A0 strike D1: 22',
    ]);
  });

  test('a gate bars one side only, and a stop ends a walk with no strike', () => {
    const hindering = (key) => ({
      hooks: [
        hindrancesHook.handle((known, { stack }) =>
          stack.side === 'attacker' ? { ...known, [key]: [at(2)] } : known,
        ),
      ],
    });
    const reach = (game, id) => movementOf(game.rules, game.view(), game.stack(id)).cells.map(({ x }) => x);
    const gate = open('A . . . a', { A: {}, a: {} }, hindering('barred'));
    expect([reach(gate, 'A0'), reach(gate, 'D0'), gate.refusal(walk(3))]).toEqual([
      [1],
      [1, 2, 3],
      'out-of-reach',
    ]);
    const moat = open('A . . a .', { A: {}, a: {} }, hindering('stops'));
    expect([
      reach(moat, 'A0'),
      moat.refusal(strike('D0')),
      moat.refusal({ ...strike('D0'), from: at(2) }),
    ]).toEqual([[1, 2], 'out-of-reach', 'not-adjacent']);
    const flyer = (key) => open('A . . . a', { A: { abilities: ['flying'] }, a: {} }, hindering(key));
    expect([
      reach(flyer('stops'), 'A0'),
      reach(flyer('barred'), 'A0'),
      flyer('barred').refusal(walk(2)),
    ]).toEqual([[1, 2, 3], [1, 3], 'out-of-reach']);
    const wide = open(
      '. A . . . . a',
      { A: { abilities: ['two-hex', 'flying'] }, a: {} },
      hindering('barred'),
    );
    expect(reach(wide, 'A0')).toEqual([4, 5]);
  });

  test.each([
    [
      [hurt('A0', 10)],
      ['A0 walks to 2,0', 'A0 hurt', 'A0 walks to 4,0', 'A0 strike D0: 9', 'D0 retaliation A0: 10'],
    ],
    [[{ type: 'halt' }], ['A0 walks to 2,0']],
    [[{ type: 'move', stack: 'A0', to: at(0) }], ['A0 walks to 2,0', 'A0 moved']],
    [
      [{ type: 'set-cell', at: at(3), ground: { obstacle: true } }],
      ['A0 walks to 2,0', 'undefined cell-changed'],
    ],
    [[{ type: 'move', stack: 'D0', to: at(0) }], ['A0 walks to 2,0', 'D0 moved', 'A0 walks to 4,0']],
    [[hurt('A0', 100)], ['A0 walks to 2,0', 'A0 hurt', 'defender wins']],
  ])('a trap interrupts a walk: %#', (effects, lines) => {
    const battle = {
      hooks: [trapsHook.handle(() => [at(2)])],
      triggers: [onBattle('entered', (moment) => (moment.at.x === 2 && moment.from.x === 1 ? effects : []))],
    };
    expect(open('A . . . . a', { A: {}, a: {} }, battle).play(strike('D0'))).toEqual(lines);
  });

  test('moments come in the stated order', () => {
    const seen: string[] = [];
    const types = [
      'battle-began',
      'round-began',
      'activated',
      'turn-began',
      'turn-ready',
      'walked',
      'entered',
      'before-hit',
      'hit',
      'died',
      'attack-ended',
      'acted',
      'turn-ended',
      'waited',
    ] as const;
    const game = open(
      'A . a b',
      { A: {}, a: { count: 1 }, b: {} },
      {
        triggers: types.map((type) =>
          onBattle(type, (moment) => (seen.push(type + (moment.moved ? ' moved' : '')), [])),
        ),
      },
    );
    game.play(strike('D0'), wait);
    expect(seen.join()).toBe(
      'battle-began,round-began,activated,turn-began,turn-ready,walked,entered,before-hit,hit,died,attack-ended,acted moved,turn-ended,activated,turn-began,turn-ready,waited,activated',
    );
  });

  test('triggers run by priority, then for the pack, abilities and statuses, each for its own holder', () => {
    const seen: string[] = [];
    const noting = (type, name, options?) =>
      onBattle(type, (_moment, { holder }) => (seen.push(name + (holder?.id ?? '')), []), options);
    const game = open(
      'A a',
      { A: { abilities: ['keen'] }, a: { count: 1, abilities: ['keen'] } },
      {
        statuses: {
          doomed: { triggers: [noting('hit', 'struck', { role: 'target' }), noting('died', 'died')] },
        },
        abilities: { keen: { triggers: [noting('hit', 'ability'), noting('round-began', 'round')] } },
        triggers: [noting('hit', 'late', { priority: 1 }), noting('hit', 'pack')],
      },
    );
    game.cast(lay('A0', 'doomed'), lay('D0', 'doomed'));
    game.play(strike('D0'));
    expect(seen).toEqual(['roundA0', 'roundD0', 'pack', 'abilityA0', 'struckD0', 'late', 'diedD0']);
  });

  test('a preview bounds luck and chance apart from the usual range', () => {
    const abilities = {
      venom: {
        triggers: [
          onBattle('hit', ({ target }, { roll }) =>
            roll.chance(1, 10) ? [hurt(target, roll.between(1, 7))] : [],
          ),
        ],
      },
    };
    const game = open(
      'A a',
      { A: { maxDamage: 2, abilities: ['venom'], modifiers: [{ stat: 'luck', add: 1 }] }, a: {} },
      { abilities },
    );
    expect(orThrow(previewAttack(game.rules, game.view(), strike('D0')))).toMatchObject({
      damage: { min: 10, max: 20 },
      damageTaken: { min: 8, max: 9 },
      withLuck: { damage: { min: 10, max: 47 }, kills: { min: 1, max: 4 }, damageTaken: { min: 6, max: 9 } },
    });
    const effects = [hurt('D0', 25), { type: 'heal', stack: 'D0', amount: 11, revive: true }];
    expect(orThrow(previewAction(game.rules, game.view(), { type: 'magic', effects } as never))).toEqual([
      {
        stack: 'D0',
        damage: { min: 25, max: 25 },
        kills: { min: 2, max: 2 },
        health: { min: 11, max: 11 },
        revived: { min: 1, max: 1 },
      },
    ]);
    expect(previewAction(game.rules, game.view(), shoot('D0'))).toMatchObject({
      left: { code: 'not-a-shooter' },
    });
  });
});

describe('secrets', () => {
  const mana = defineBattleComponent({
    name: 'mana',
    on: 'side',
    props: { left: codec.withDefault(codec.amount, 3) },
    guess: ({ roll }) => ({ left: roll.between(7, 7) }),
  });
  const flag = defineBattleComponent({
    name: 'flag',
    on: 'side',
    props: { raised: codec.flag },
    show: (props) => (props.raised ? props : null),
  });
  const mist = defineBattleComponent({ name: 'mist', on: 'field', props: { thick: codec.flag } });
  const spent = defineBattleEvent({
    type: 'spent',
    fields: { side: codec.oneOf(...SIDES) },
    visibleTo: ({ side }) => [side],
  });
  const zap = defineBattleAction({
    type: 'zap',
    fields: {},
    endsTurn: false,
    candidates: () => [{}],
    check: (_action, { battle, side }) =>
      mana.get(battle, side)?.left && !mist.get(battle, 'field') ? null : refusal('no-mana', 'No mana.'),
    effects: (_action, { battle, side }) => [
      mana.set(side, { left: mana.get(battle, side)!.left - 1 }),
      spent.make({ side }),
    ],
  });
  const battle = {
    components: [mana, flag, mist],
    events: [spent],
    actions: [zap],
    secretStats: ['archery'],
    triggers: [spent.on(() => [hurt('D0', 1)])],
  };
  const attacker = {
    components: { mana: {}, flag: { raised: false } },
    modifiers: [
      { stat: 'archery', add: 1 },
      { stat: 'attack', add: 1 },
    ],
  };
  const defender = { components: { flag: { raised: true } } };

  test('a component and a secret stat are shown only to their side', () => {
    const game = pair(battle, { attacker, defender });
    const [red, blue, spectator] = ['red', 'blue', null].map((seat) => game.board.view(game.state(), seat));
    expect(red!.components).toEqual({
      attacker: { mana: { left: 3 }, flag: { raised: false } },
      defender: { flag: { raised: true } },
    });
    expect([blue!.components, spectator!.components]).toEqual(
      Array(2).fill({ defender: { flag: { raised: true } } }),
    );
    expect([
      JSON.stringify(red).includes('archery'),
      /archery|mana/.test(JSON.stringify([blue, spectator])),
    ]).toEqual([true, false]);
    expect(blue!.config.attacker.modifiers).toEqual([{ stat: 'attack', add: 1 }]);
  });

  test('an event is told to its audience, and a check sees only the view', () => {
    const game = pair(battle, { attacker });
    const { state } = game.board.setup(mist.give(game.config, 'field', { thick: true }), seedDice(1, 'x'));
    const step = orThrow(game.board.act(state, 'red', { type: 'zap' } as never));
    const [secret, answer] = step.events;
    expect([audienceOf(secret), audienceOf(answer), answer.type]).toEqual([['red'], null, 'hurt']);
    expect(['red', 'blue', null].map((seat) => game.board.sight['spent'](secret, seat, step.state))).toEqual([
      secret,
      null,
      null,
    ]);
    expect([mana.get(battleOf(step.state), 'attacker'), mist.get(battleOf(step.state), 'field')]).toEqual([
      { left: 2 },
      { thick: true },
    ]);
  });

  test('a sample fits its view, and guesses at the rest', () => {
    const game = pair(battle, { attacker, defender });
    const view = game.board.view(game.state(), 'blue');
    const sample = game.board.sample!(view, seedDice(1, 'x'));
    expect(game.board.view(sample, 'blue')).toEqual(view);
    expect(SIDES.map((side) => mana.get(battleOf(sample), side))).toEqual([{ left: 7 }, undefined]);
  });

  test('a component that is unsound is reported with its place', () => {
    const problems = (rules, components) =>
      battleRuleset(rules).loadConfig(scenarioOf('A a', { A: {}, a: {} }, { attacker: { components } })).left;
    const { rules } = pair(battle);
    expect(problems(rules, { manna: {} })).toEqual([
      { path: 'attacker.components', message: 'unknown component "manna". Did you mean "mana"?' },
    ]);
    expect(problems(rules, { mist: { thick: true } })).toHaveLength(1);
    expect(problems(rules, { mana: { left: -1 } })[0].path).toBe('attacker.components.mana.left');
    expect(problems(classicBattle(), { mana: {} })[0].message).toBe('only rules with packs have components.');
  });

  test.each([
    [(saved) => (saved.stacks[0].health = 11), 'stacks[0]'],
    [(saved) => (saved.stacks[0].corpse = at(3)), 'stacks[0]'],
    [(saved) => (saved.stacks[1].statuses = [lay('', 'hast').status]), 'stacks[1]'],
    [(saved) => (saved.cells = [{ at: at(9), ground: {} }]), 'cells[0].at'],
    [(saved) => (saved.cells = [{ at: at(0), ground: { obstacle: true } }]), 'stacks[0].at'],
    [(saved) => (saved.components = { field: { mana: {} } }), 'components.field'],
    [(saved) => (saved.active = null), 'active'],
  ])('a damaged save is refused: %#', (damage, path) => {
    const game = pair(battle);
    const saved = JSON.parse(JSON.stringify(game.board.save!(game.state())));
    expect(Object.keys(saved)).toEqual([
      'dice',
      'round',
      'active',
      'fewest',
      'quietRounds',
      'ending',
      'stacks',
    ]);
    damage(saved);
    expect(game.board.load(saved, game.config)).toMatchObject({ left: [{ path }] });
  });

  test('a battle with packs passes the laws of every ruleset', () => {
    const scenario = scenarioOf('A . . . a', { A: {}, a: {} }, { attacker, defender });
    expect(() =>
      checkRuleset(battleRuleset(composeBattle(classicBattle(), [pack(battle)])), {
        scenario: fc.constant(scenario),
        games: 1,
        actions: 15,
      }),
    ).not.toThrow();
  });
});
