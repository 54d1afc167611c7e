import { randomBot, seedDice } from 'tilemarch';
import { battleBoard, cellsAround } from 'tilemarch/battle';
import { describe, expect, test } from 'vitest';
import { battleBot, classicBattle } from 'tilemarch/classic';
import { defend, shoot, sketch, wait } from '../../battle/sketch';
import { instinctBot, wins } from './duels';

const rules = classicBattle();
const normal = battleBot(rules, 'normal');
const hard = battleBot(rules, 'hard');
const memory = { dice: seedDice(1, 'bot') };
const archer = { abilities: ['shooter'], shots: 9, minDamage: 4, maxDamage: 4, speed: 1 };

const choice = (game: ReturnType<typeof sketch>, bot = normal) => bot(game.view(), memory).action;

describe('the normal bot', () => {
  test('strikes where it loses least', () => {
    const game = sketch('a A b', { A: { count: 30 }, a: { count: 200, speed: 0 }, b: { speed: 0 } });
    expect(choice(game)).toMatchObject({ type: 'strike', target: 'D1' });
  });

  test('shoots the enemy’s shooters first', () => {
    expect(choice(sketch('A . . a b', { A: { ...archer, speed: 9 }, a: {}, b: archer }))).toEqual(
      shoot('D1'),
    );
  });

  test('frees its shooter', () => {
    const game = sketch('b A a B', { A: {}, B: archer, b: { speed: 0 }, a: { speed: 0 } });
    expect(choice(game)).toMatchObject({ type: 'strike', target: 'D1' });
  });

  test('strikes from where it also blocks a shooter', () => {
    const game = sketch('A . a . b', {
      A: { speed: 5, abilities: ['flying'] },
      a: { count: 1, speed: 0 },
      b: archer,
    });
    game.play(choice(game));
    expect(game.stack('A0').at!.x).toBe(3);
  });

  test('stays by its shooter while the enemy must come to it', () => {
    const game = sketch('B . . A . . . . . . . . . a', {
      A: {},
      B: { ...archer, count: 50 },
      a: { speed: 2 },
    });
    game.play(wait, defend, defend);
    game.play(choice(game));
    expect(cellsAround(rules, game.view(), game.stack('A1'))).toContainEqual(game.stack('A0').at);
  });

  test('waits for the enemy to walk into reach', () => {
    expect(choice(sketch('A . . . . . . a', { A: { speed: 4 }, a: {} }))).toEqual(wait);
  });

  test('retreats only from a hopeless fight', () => {
    const against = (count: number) =>
      choice(sketch('A . a', { A: {}, a: { count } }, { attacker: { mayRetreat: true } })).type;
    expect(against(30)).not.toBe('retreat');
    expect(against(300)).toBe('retreat');
  });

  test('beats the random bot, and mostly beats instinct', () => {
    expect(wins(rules, normal, randomBot(battleBoard(rules)), 20)).toBeGreaterThanOrEqual(19);
    expect(wins(rules, normal, instinctBot(rules), 20)).toBeGreaterThanOrEqual(14);
  });
});

describe('the hard bot', () => {
  test('is a pure function, and keeps no notes', () => {
    const view = sketch('A B . . a b', { A: {}, B: archer, a: {}, b: archer }).view();
    expect(hard(view, memory)).toEqual(hard(structuredClone(view), memory));
    expect(Object.keys(hard(view, memory).memory)).toEqual(['dice']);
  });

  test('beats the normal bot more often than not', () => {
    expect(wins(rules, hard, normal, 6)).toBeGreaterThan(3);
  });
});
