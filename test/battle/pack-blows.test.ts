// Blows, turns and previews under rules with a pack.
import { orThrow } from 'tilemarch';
import {
  attackTargetsHook,
  battleAfter,
  blowsHook,
  canActHook,
  canRetaliateHook,
  canShoot,
  canTarget,
  canTargetHook,
  composeBattle,
  damageHook,
  defineBattleAction,
  hindrancesHook,
  movementOf,
  onBattle,
  previewAction,
  previewAttack,
  trapsHook,
} from 'tilemarch/battle';
import { classicBattle } from 'tilemarch/classic';
import { describe, expect, test } from 'vitest';
import { giving, hurt, lay, open, pack, pair } from './open';
import { at, defend, shoot, sketch, strike, wait, walk } from './sketch';

const archer = { abilities: ['shooter'], shots: 5 };
const noting = (seen, type, pick) =>
  onBattle(type, (moment, context) => (seen.push(pick(moment, context)), []));

describe('blows', () => {
  test('only a shot uses shots, as many as it costs, and only a retaliation is counted as one', () => {
    const game = open('A . . a', { A: archer, a: archer });
    game.play(shoot('D0'), defend);
    expect(game.stack('A0').shots).toBe(4);
    game.cast(giving('A0', { stat: 'shot-cost', add: 2 }));
    game.play(shoot('D0'), defend);
    expect(game.stack('A0').shots).toBe(1);
    game.play(strike('D0'));
    expect(game.view().stacks.map(({ shots, retaliated }) => [shots, retaliated])).toEqual([
      [1, 0],
      [5, 1],
    ]);
  });

  test('an enemy beside a shooter blocks it unless a modifier says otherwise, and a friend never does', () => {
    const beside = open('A a', { A: archer, a: {} });
    beside.cast(giving('A0', { stat: 'shoot-when-blocked', add: 1 }));
    expect(beside.refusal(shoot('D0'))).toBeNull();
    expect(open('B A . a', { A: archer, B: {}, a: {} }).refusal(shoot('D0'))).toBeNull();

    const modifiers = [{ stat: 'shoot-when-blocked', add: 1 }];
    expect(sketch('A a', { A: { ...archer, speed: 9, modifiers }, a: {} }).refusal(shoot('D0'))).toBe(
      'blocked',
    );
  });

  test('the dead neither shoot nor are targets, and nobody is its own, whatever a hook says', () => {
    const game = open('A B . a', { A: {}, B: archer, a: {} }, { hooks: [canTargetHook.handle(() => true)] });
    game.cast(hurt('A1', 100));
    const [self, dead, foe] = game.view().stacks;
    expect(
      [self, dead, foe].map((target) => canTarget(game.rules, game.view(), self, target, 'strike')),
    ).toEqual([false, false, true]);
    expect(canShoot(game.rules, game.view(), dead)).toBe(false);
  });

  test('hooks are told who attacks whom, and how', () => {
    const seen: string[] = [];
    const told =
      (name) =>
      (value, { stack, target, manner }) => (seen.push(`${name} ${stack.id} ${manner} ${target.id}`), value);
    const hooks = [blowsHook.handle(told('blows')), canRetaliateHook.handle(told('answers'))];
    open('A . a', { A: archer, a: {} }, { hooks }).play(shoot('D0'), strike('A0'));
    expect(seen).toEqual(['blows A0 shot D0', 'blows D0 strike A0', 'answers A0 retaliation D0']);
  });

  test('a hook and a trigger get the attack, and the trigger its target as it was', () => {
    const seen = [];
    const game = pair({
      hooks: [damageHook.handle((_damage, { attack }) => attack.count + 5)],
      triggers: [noting(seen, 'hit', ({ attack, before, damage }) => [attack.manner, before.count, damage])],
    });
    game.play(strike('D0'));
    expect(seen).toEqual([
      ['strike', 10, 15],
      ['retaliation', 10, 14],
    ]);
  });

  test('only a blow that reaches a further stack is a splash, and the dead are passed over', () => {
    const hooks = [
      attackTargetsHook.handle((none, { manner }) => (manner === 'strike' ? ['D1', 'D2'] : none)),
    ];
    const game = open('A a b c', { A: {}, a: {}, b: {}, c: {} }, { hooks });
    game.cast(hurt('D1', 100));
    const hits = orThrow(game.attempt(strike('D0'))).events.filter(({ type }) => type === 'hit');
    expect(hits.map(({ target, splash }) => [target, splash])).toEqual([
      ['D0', undefined],
      ['D2', true],
      ['A0', undefined],
    ]);
  });

  test.each([
    [hurt('A0', 100), ['A0 hurt']],
    [hurt('D0', 100), ['D0 hurt']],
    [{ type: 'end-battle', winner: 'defender', retreated: false }, ['defender wins']],
  ])('what comes before a blow can forestall it: %#', (effect, lines) => {
    const twice = { modifiers: [{ stat: 'strikes', add: 1 }] };
    const seen = [];
    const triggers = [onBattle('before-hit', () => (seen.push('before'), [effect]))];
    expect(open('B A a b', { A: twice, B: {}, a: {}, b: {} }, { triggers }).play(strike('D0'))).toEqual(
      lines,
    );
    if (effect.type === 'hurt') expect(seen).toHaveLength(1);
  });

  test('the end of an attack says how it was made, and from where the stack set out', () => {
    const seen = [];
    const triggers = [
      noting(seen, 'attack-ended', ({ stack, target, manner, from }) => [stack, manner, target, from.x]),
      noting(seen, 'acted', ({ moved }) => moved),
    ];
    open('A . . a', { A: archer, a: {} }, { triggers }).play(shoot('D0'), strike('A0'));
    expect(seen).toEqual([['A0', 'shot', 'D0', 0], false, ['D0', 'strike', 'A0', 3], true]);
  });

  test('a strike is given up if its target dies on the way', () => {
    const triggers = [onBattle('entered', () => [hurt('D0', 100)])];
    expect(open('A . a b', { A: {}, a: {}, b: {} }, { triggers }).play(strike('D0'))).toEqual([
      'A0 walks to 1,0',
      'D0 hurt',
    ]);
  });

  test('a filter tells a shot from a melee blow, and one foe from another, blow by blow', () => {
    const modifiers = [
      { stat: 'speed', add: 0 },
      { stat: 'min-damage', add: 1, when: { attack: 'shot' } },
      { stat: 'min-damage', add: 2, when: { foe: 'b' } },
    ];
    const game = open('A . . a b', { A: { ...archer, modifiers }, a: { count: 99 }, b: { count: 99 } });
    const damage = (action) => orThrow(previewAttack(game.rules, game.view(), action)).damage.min;
    expect([shoot('D0'), shoot('D1'), strike('D0')].map(damage)).toEqual([20, 40, 5]);
  });
});

describe('walks', () => {
  test("a trap catches a wide stack's tail, and is asked about the walker", () => {
    const hooks = [trapsHook.handle((none, { stack }) => (stack.id === 'A0' ? [at(1), at(9)] : none))];
    const game = open('. A . . . . . a', { A: { abilities: ['two-hex'] }, a: {} }, { hooks });
    expect(game.play(walk(4))).toEqual(['A0 walks to 2,0', 'A0 walks to 4,0']);
  });

  test('a wide stack is not hindered by a cell that it already stands on', () => {
    const hooks = [hindrancesHook.handle(() => ({ barred: [], stops: [at(1)] }))];
    const game = open('. A . . . . . . a', { A: { abilities: ['two-hex'], speed: 4 }, a: {} }, { hooks });
    expect(movementOf(game.rules, game.view(), game.stack('A0')).cells.map(({ x }) => x)).toEqual([
      2, 3, 4, 5,
    ]);
  });
});

describe('turns', () => {
  const rallying = (battle) => composeBattle({ ...classicBattle(), rollMorale: () => true }, [pack(battle)]);
  const keen = { speed: 5, modifiers: [{ stat: 'morale', add: 1 }] };

  test('a stack that a trigger kills as its turn is ready loses it, and one that is only hurt does not', () => {
    const activeAfter = (amount) => {
      const triggers = [onBattle('turn-ready', ({ stack }) => (stack === 'A0' ? [hurt(stack, amount)] : []))];
      return open('A B a', { A: {}, B: { speed: 1 }, a: {} }, { triggers }).view().active;
    };
    expect([1, 100].map(activeAfter)).toEqual(['A0', 'D0']);
  });

  test('good morale gives a turn, unless what answers it kills the stack; and no morale gives none', () => {
    const activeAfter = (A, effects) => {
      const rules = rallying({ triggers: [onBattle('morale', () => effects)] });
      const game = sketch('B A . . a', { A, B: { speed: 1 }, a: {} }, { rules });
      game.play(walk(2));
      return game.view().active;
    };
    expect([
      activeAfter(keen, []),
      activeAfter(keen, [hurt('A0', 100)]),
      activeAfter({ speed: 5 }, []),
    ]).toEqual(['A0', 'D0', 'D0']);
  });

  test('a turn begins once, though the stack waits, and ends once, however it ends', () => {
    const seen = [];
    const game = pair({
      statuses: { alert: {} },
      triggers: [noting(seen, 'turn-ended', ({ stack }) => stack)],
    });
    game.cast(lay('A0', 'alert', 'next-turn'));
    game.play(wait, defend);
    expect(game.names('A0')).toEqual(['alert']);
    expect(game.cast({ type: 'end-turn', stack: 'A0' }, { type: 'end-turn', stack: 'A0' })).toEqual([
      'A0 skipped',
      'round 2',
      'A0 status-removed',
    ]);
    expect(seen).toEqual(['D0', 'A0']);
  });

  test('a stack that cannot act keeps no other from it', () => {
    const hooks = [canActHook.handle((can, { stack }) => can && stack.id !== 'A0')];
    expect(pair({ hooks }).opening).toEqual(['round 1', 'A0 skipped']);
  });

  test('of those that wait, the slower goes first', () => {
    const game = open('A B a', { A: {}, B: { speed: 4 }, a: {} });
    game.play(wait, wait, defend);
    expect(game.view().active).toBe('A1');
  });

  test("a side with no seat is played by instinct under a pack's rules too", () => {
    expect(pair({}, { defender: { seat: null } }).play(defend)).toContain('D0 strike A0: 9');
  });
});

describe('previews', () => {
  const action = (type, endsTurn, effects) =>
    defineBattleAction({ type, fields: {}, endsTurn, candidates: () => [{}], check: () => null, effects });
  const gamble = action('gamble', false, (_action, { roll }) => [
    hurt('D0', roll.between(2, 6)),
    hurt(roll.pick(['D1', 'D2', 'D3']), 1),
    hurt('A0', Number(roll.chance(1, 2)) + 2 * Number(roll.chance(1, 3)) + 4 * Number(roll.chance(3, 3))),
  ]);
  const game = () =>
    open(
      'A a b c d',
      { A: {}, a: {}, b: {}, c: {}, d: {} },
      { actions: [gamble, action('rest', true, () => [])] },
    );

  test("an action's bounds take each end of every roll, and what is certain always happens", () => {
    const { rules, view } = game();
    const forecasts = orThrow(previewAction(rules, view(), { type: 'gamble' }));
    expect(
      Object.fromEntries(forecasts.map(({ stack, damage }) => [stack, [damage.min, damage.max]])),
    ).toEqual({
      D0: [2, 6],
      D1: [0, 1],
      D3: [0, 1],
      A0: [4, 7],
    });
  });

  test('the likeliest battle after an action has middling rolls, and says whether the turn goes on', () => {
    const { rules, view } = game();
    const after = (type) => orThrow(battleAfter(rules, view(), { type }));
    expect(after('gamble').battle.stacks.map(({ health }) => 10 - health)).toEqual([5, 4, 1, 0, 0]);
    expect(['gamble', 'rest', 'defend'].map((type) => after(type).keepsTurn)).toEqual([true, false, false]);
  });

  test('a refused action, or one after the end, has no preview', () => {
    const { rules, view, cast } = pair();
    const codes = (action) =>
      [previewAttack, previewAction, battleAfter].map((preview) => preview(rules, view(), action).left.code);
    expect(codes(shoot('D0'))).toEqual(Array(3).fill('not-a-shooter'));
    cast(hurt('D0', 100));
    expect(codes(strike('D0'))).toEqual(Array(3).fill('battle-over'));
  });

  test('a harm that is rounded after each of two blows is bounded, though middling dice round best', () => {
    // The target has 30 health. Blows of 19 and 11, or of 21 and 9, lose a point to rounding, and 20 and 10 do not.
    const thorns = onBattle('hit', ({ stack, damage }) => [hurt(stack, damage / 10)]);
    const modifiers = [
      { stat: 'strikes', add: 1 },
      { stat: 'unanswered', add: 1 },
    ];
    const units = { A: { count: 1, health: 99, minDamage: 19, maxDamage: 21, modifiers }, a: { count: 3 } };
    const duels = Array.from({ length: 20 }, (_, seed) =>
      open('A a', units, { triggers: [thorns] }, { seed }),
    );
    const { withLuck } = orThrow(previewAttack(duels[0].rules, duels[0].view(), strike('D0')));
    const losses = duels.map((duel) => (duel.play(strike('D0')), 99 - duel.stack('A0').health));
    expect([new Set(losses), withLuck.damageTaken]).toEqual([new Set([2, 3]), { min: 1, max: 3 }]);
  });

  test('harms with different causes are bounded one by one', () => {
    const thorns = onBattle('hit', ({ stack, damage, manner }) =>
      manner === 'strike' ? [hurt(stack, damage)] : [],
    );
    const duel = open('A a', { A: { maxDamage: 2 }, a: {} }, { triggers: [thorns] });
    expect(orThrow(previewAttack(duel.rules, duel.view(), strike('D0')))).toMatchObject({
      damageTaken: { min: 19, max: 28 },
      withLuck: { damageTaken: { min: 18, max: 29 } },
    });
  });
});
