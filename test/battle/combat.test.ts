import { orThrow } from 'tilemarch';
import { previewAttack, resultOf, statsOf } from 'tilemarch/battle';
import { describe, expect, test } from 'vitest';
import { at, defend, shoot, sketch, strike, walk } from './sketch';

const archer = { abilities: ['shooter'], shots: 3, speed: 9 };

describe('melee', () => {
  test('survivors retaliate at their reduced count, once a round', () => {
    const game = sketch('A a B', { A: { count: 20, speed: 9 }, B: { speed: 8 }, a: {} });
    expect(game.play(strike('D0'), strike('D0'), defend, strike('D0'))).toEqual([
      'A0 strike D0: 20',
      'D0 retaliation A0: 8',
      'A1 strike D0: 10',
      'D0 defended',
      'round 2',
      'A0 strike D0: 19',
      'D0 retaliation A0: 6',
    ]);
  });

  test.each([
    ['two-retaliations', 2],
    ['unlimited-retaliations', 3],
  ])('%s answers %i strikes of three', (ability, answers) => {
    const game = sketch('A a B\n. C .', { A: {}, B: {}, C: {}, a: { speed: 1, abilities: [ability] } });
    const lines = game.play(strike('D0'), strike('D0'), strike('D0'));
    expect(lines.filter((line) => line.includes('retaliation'))).toHaveLength(answers);
  });

  test('a strike that draws no answer leaves the target its retaliation', () => {
    const game = sketch('A a B', { A: { abilities: ['no-retaliation'] }, B: {}, a: { speed: 1 } });
    expect(game.play(strike('D0'), strike('D0'))).toEqual([
      'A0 strike D0: 10',
      'A1 strike D0: 10',
      'D0 retaliation A1: 8',
    ]);
  });

  test('the second strike follows the retaliation and is not answered, and a retaliation is not doubled', () => {
    const abilities = ['double-attack', 'unlimited-retaliations'];
    const game = sketch('A a', { A: { abilities }, a: { abilities, count: 31 } });
    expect(game.play(strike('D0'))).toEqual(['A0 strike D0: 10', 'D0 retaliation A0: 30', 'A0 strike D0: 7']);
  });

  test('a strike goes from the nearest place unless it names one', () => {
    const game = sketch('A . . a .\n. . . . .', { A: { speed: 6 }, a: {} });
    expect(game.refusal({ ...strike('D0'), from: at(1) })).toBe('not-adjacent');
    expect(game.refusal({ ...strike('D0'), from: at(4) })).toBeNull();
    expect(game.play(strike('D0'))[0]).toBe('A0 walks to 2,0');
  });

  test('either hex of a wide creature strikes and is struck', () => {
    const wide = { abilities: ['two-hex'], speed: 0 };
    const game = sketch('a . A . .', { A: wide, a: { speed: 0 } });
    expect(game.play(strike('D0'), strike('A0')).filter((line) => line.includes('strike'))).toHaveLength(2);
  });

  test('only a living enemy is a target', () => {
    const game = sketch('A B a . . . . b', { A: {}, B: {}, a: { count: 0 }, b: {} });
    for (const id of ['A0', 'A1', 'D0', '__proto__']) expect(game.refusal(strike(id))).toBe('no-such-target');
    expect(game.refusal(strike('D1'))).toBe('out-of-reach');
  });

  test('defending lasts until the next turn begins', () => {
    const game = sketch('A . a', { A: { defence: 10 }, a: {} });
    const defence = () => statsOf(game.rules, game.view(), game.stack('A0')).defence;
    game.play(defend);
    expect(defence()).toBe(12);
    game.play(defend);
    expect(defence()).toBe(10);
  });
});

describe('shooting', () => {
  test('a shot passes obstacles, uses a shot and is never answered', () => {
    const game = sketch('A # a', { A: archer, a: archer });
    expect(game.play(shoot('D0'))).toEqual(['A0 shot D0: 10']);
    expect(game.stack('A0').shots).toBe(2);
  });

  test('a double shot needs a second shot and a living target', () => {
    const A = { ...archer, abilities: ['shooter', 'double-shot'] };
    const game = sketch('A . a', { A, a: {} });
    expect(game.play(shoot('D0'), defend, shoot('D0')).filter((line) => line.includes('shot'))).toHaveLength(
      3,
    );
    game.play(defend);
    expect(game.refusal(shoot('D0'))).toBe('no-shots');

    const quick = sketch('A . a', { A, a: { count: 1 } });
    quick.play(shoot('D0'));
    expect(quick.stack('A0').shots).toBe(2);
  });

  test('an enemy beside a shooter stops it shooting at anyone', () => {
    expect(sketch('A a . b', { A: archer, a: {}, b: {} }).refusal(shoot('D1'))).toBe('blocked');
    expect(sketch('A . a', { A: { shots: 5 }, a: {} }).refusal(shoot('D0'))).toBe('not-a-shooter');
  });

  test('a shooter retaliates at half strength', () => {
    const game = sketch('A a', { A: { count: 1, speed: 10 }, a: archer });
    expect(game.play(strike('D0'))[1]).toBe('D0 retaliation A0: 5');
  });

  test('the range penalty needs every hex of the target to be far', () => {
    const damage = (drawing: string, A = archer) =>
      sketch(drawing, { A, a: { abilities: ['two-hex'] } }).play(shoot('D0'))[0];
    expect(damage('a..........A')).toBe('A0 shot D0: 10');
    expect(damage('a...........A')).toBe('A0 shot D0: 5');
    expect(damage('a...........A', { ...archer, abilities: ['shooter', 'no-range-penalty'] })).toBe(
      'A0 shot D0: 10',
    );
  });
});

describe('the field', () => {
  test('a walker goes round obstacles and stacks, and a flyer over them', () => {
    const drawing = 'A # . a\n. B . .';
    expect(sketch(drawing, { A: { speed: 9 }, B: {}, a: {} }).refusal(walk(2))).toBe('out-of-reach');

    const game = sketch(drawing, { A: { abilities: ['flying'] }, B: {}, a: {} });
    expect([1, 2, 3].map((x) => game.refusal(walk(x)))).toEqual(['out-of-reach', null, 'out-of-reach']);
    expect(game.refusal(walk(0))).toBe('already-there');
  });

  test('a step pays for the cell that it enters', () => {
    const game = sketch('A ~ . . a', { A: {}, a: {} }, { legend: { '~': { movementCost: 200 } } });
    expect([2, 3].map((x) => game.refusal(walk(x)))).toEqual([null, 'out-of-reach']);
  });

  test('a cell’s modifiers apply to the stack that stands on it', () => {
    const legend = { '^': { modifiers: [{ stat: 'attack', add: 10 }] } };
    expect(sketch('A ^ a', { A: {}, a: {} }, { legend }).play(strike('D0'))[1]).toBe('A0 strike D0: 15');
  });

  test('a wide creature may back onto its own tail, but not off the field', () => {
    const game = sketch('. . A . a', { A: { abilities: ['two-hex'] }, a: {} });
    expect([1, 0].map((x) => game.refusal(walk(x)))).toEqual([null, 'out-of-reach']);
  });

  test('the dead do not block', () => {
    const game = sketch('A a . . b', { A: { speed: 4 }, a: { count: 1, abilities: ['two-hex'] }, b: {} });
    game.play(strike('D0'), defend);
    expect(game.refusal(walk(3))).toBeNull();
  });
});

describe('numbers', () => {
  test('a preview covers both blows and the answer between them', () => {
    const game = sketch('A a', {
      A: { maxDamage: 3, abilities: ['double-attack'] },
      a: { count: 21, maxDamage: 2 },
    });
    expect(orThrow(previewAttack(game.rules, game.view(), strike('D0')))).toEqual({
      damage: { min: 10 + 6, max: 30 + 27 },
      kills: { min: 1, max: 5 },
      damageTaken: { min: 18, max: 40 },
      losses: { min: 1, max: 4 },
    });
  });

  test('a thousand million creatures lose not one point', () => {
    const A = {
      count: 999_999_999,
      minDamage: 700_001,
      maxDamage: 700_001,
      attack: 8,
      abilities: ['no-retaliation'],
    };
    const game = sketch('A a', { A, a: { count: 1_000_000_000, health: 999_983 } });
    const damage = (999_999_999n * 700_001n * 115n) / 100n;
    const left = 1_000_000_000n * 999_983n - damage;

    expect(game.play(strike('D0'))).toEqual([`A0 strike D0: ${damage}`]);
    expect(game.stack('D0')).toMatchObject({
      count: Number(left / 999_983n) + 1,
      health: Number(left % 999_983n),
    });
  });

  test('the result counts the survivors of each troop', () => {
    const game = sketch('A a B', { A: { count: 200 }, B: { count: 7 }, a: {} });
    game.play(strike('D0'));
    expect(resultOf(game.state())).toEqual({
      winner: 'attacker',
      retreated: false,
      survivors: { attacker: [200, 7], defender: [0] },
    });
  });
});
