import { resultOf, turnOrder } from 'tilemarch/battle';
import { describe, expect, test } from 'vitest';
import { classicBattle } from 'tilemarch/classic';
import { defend, sketch, strike, wait, walk } from './sketch';

/** Any morale or luck at all tells every time. */
const rules = classicBattle({ settings: { goodMoraleOdds: 1, badMoraleOdds: 1, luckOdds: 1 } });
const morale = (add: number) => ({ modifiers: [{ stat: 'morale', add }] });

describe('order', () => {
  test('a tie in speed goes to the side that did not act last, across rounds too', () => {
    const game = sketch('A B . a', { A: {}, B: {}, a: {} });
    const order = ['A0', 'D0', 'A1', 'D0', 'A0', 'A1'];
    expect(turnOrder(game.rules, game.view(), 2).map(({ stack }) => stack)).toEqual(order);
    for (const id of order) expect(game.play(defend)[0]).toBe(`${id} defended`);
  });

  test('a stack waits once a round', () => {
    const game = sketch('A . a', { A: {}, a: {} });
    game.play(wait, defend);
    expect(game.refusal(wait)).toBe('already-waited');
    game.play(defend, defend);
    expect(game.refusal(wait)).toBeNull();
  });

  test('a stack that waited on its second turn goes before the other waiters', () => {
    const game = sketch('A . . a', { A: { speed: 9, ...morale(1) }, a: {} }, { rules });
    game.play(walk(1), wait, wait);
    expect(turnOrder(rules, game.view()).map(({ stack }) => stack)).toEqual(['A0', 'D0']);
  });
});

describe('morale and luck', () => {
  test('good morale gives one more turn a round, and none for defending', () => {
    const game = sketch('A . . . a', { A: { speed: 9, ...morale(1) }, a: {} }, { rules });
    expect(game.play(walk(1), walk(2), defend, defend)).toEqual([
      'A0 walks to 1,0',
      'A0 rallies',
      'A0 walks to 2,0',
      'D0 defended',
      'round 2',
      'A0 defended',
    ]);
  });

  test('bad morale costs the turn', () => {
    expect(sketch('A . a', { A: morale(-1), a: {} }, { rules }).opening).toEqual(['round 1', 'A0 freezes']);
  });

  test('bad morale is rolled once a round, not again after waiting', () => {
    let rolls = 0;
    const counting = { ...rules, rollMorale: () => ++rolls > 1 };
    const game = sketch('A . a', { A: morale(-3), a: {} }, { rules: counting });
    game.play(wait, defend);
    expect([game.view().active, rolls]).toEqual(['A0', 1]);
  });

  test('a stack that dies in its own action gets no further turn', () => {
    const A = { count: 1, abilities: ['double-attack'], ...morale(3) };
    const game = sketch('A a . B', { A, B: { speed: 1 }, a: { count: 50 } }, { rules });
    expect(game.play(strike('D0'))).toEqual(['A0 strike D0: 1', 'D0 retaliation A0: 10']);
    expect(turnOrder(rules, game.view(), 2).map(({ stack }) => stack)).toEqual(['D0', 'A1', 'D0', 'A1']);
  });

  test('luck is rolled for retaliations too, and bad luck does nothing', () => {
    const luck = (add: number) => ({ modifiers: [{ stat: 'luck', add }] });
    const game = sketch('A a', { A: luck(-3), a: luck(1) }, { rules });
    expect(game.play(strike('D0'))).toEqual(['A0 strike D0: 10', 'D0 lucky retaliation A0: 18']);
  });
});

describe('the end', () => {
  test('two stacks that cannot kill each other still end the battle', () => {
    const game = sketch('A # a', { A: {}, a: {} }, { attacker: { seat: null }, defender: { seat: null } });
    expect(game.opening.filter((line) => line.startsWith('round'))).toHaveLength(50);
    expect(resultOf(game.state())).toMatchObject({ winner: 'defender', retreated: true });
  });

  test('a death starts the count of quiet rounds again', () => {
    const impatient = classicBattle({ settings: { stalemateRounds: 2 } });
    const game = sketch('A a', { A: {}, a: { speed: 1 } }, { rules: impatient });
    game.play(defend, defend, strike('D0'), defend, defend, defend, defend);
    expect(game.play(defend)).toEqual(['D0 defended', 'defender wins']);
  });

  test('a side retreats only if it may, and nothing is accepted afterwards', () => {
    const game = sketch('A . a', { A: {}, a: {} }, { defender: { mayRetreat: true } });
    expect(game.refusal({ type: 'retreat' })).toBe('no-retreat');
    game.play(defend, { type: 'retreat' });
    expect(game.board.outcome(game.state())).toMatchObject({ value: { winners: ['red'], losers: ['blue'] } });
    expect(game.refusal(defend)).toBe('battle-over');
  });

  test('resigning is a defeat at any moment, and means nothing from a stranger', () => {
    const { board, state } = sketch('A . a', { A: {}, a: {} });
    expect(resultOf(board.resign(state(), 'blue').state)).toMatchObject({
      winner: 'attacker',
      retreated: false,
    });
    expect(board.resign(state(), 'green').state).toBe(state());
  });

  test('an empty army has lost before the first turn', () => {
    expect(sketch('A .', { A: {} }).opening).toEqual(['round 1', 'attacker wins']);
  });
});

describe('a side with no seat', () => {
  const neutral = { defender: { seat: null } };

  test('is played within the action before it', () => {
    const game = sketch('A . . . . . a', { A: {}, a: {} }, neutral);
    expect(game.play(defend)).toEqual(['A0 defended', 'D0 walks to 3,0', 'round 2']);
    expect(game.board.toAct(game.state())).toEqual(['red']);
  });

  test('defends if its instinct asks for the impossible', () => {
    const confused = { ...rules, instinct: () => walk(99) };
    expect(sketch('A . a', { A: {}, a: {} }, { ...neutral, rules: confused }).play(defend)[1]).toBe(
      'D0 defended',
    );
  });
});
