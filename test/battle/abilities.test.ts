import { orThrow } from 'tilemarch';
import { type Ability, previewAttack, resultOf, turnOrder } from 'tilemarch/battle';
import { expect, test } from 'vitest';
import { classicBattle } from 'tilemarch/classic';
import { defend, sketch, strike, type Unit } from './sketch';

const gifted = (ability: Ability, A: Unit, a: Unit, seat: null | undefined = undefined) => {
  const rules = classicBattle({ abilities: { gift: ability } });
  const seats = seat === null ? { attacker: { seat }, defender: { seat } } : {};
  return sketch('A a', { A: { abilities: ['gift'], ...A }, a }, { rules, ...seats });
};

const lifeDrain: Ability = {
  afterHitting: (hit) => [{ type: 'heal', stack: hit.stack, amount: hit.damage, revive: true }],
};

test('life drain raises the fallen, up to the starting count', () => {
  const game = gifted(lifeDrain, { minDamage: 2, maxDamage: 2 }, { count: 30, speed: 9 });
  expect(game.play(strike('A0'))).toEqual(['D0 strike A0: 30', 'A0 retaliation D0: 14', 'A0 healed']);
  expect(game.stack('A0')).toMatchObject({ count: 9, health: 4 });

  const unhurt = gifted(lifeDrain, { count: 200 }, {});
  expect(unhurt.play(strike('D0'))).toEqual(['A0 strike D0: 100', 'attacker wins']);
});

test('two stacks that keep raising their dead still end the battle', () => {
  const restore: Ability = {
    onTurn: ({ id }) => [{ type: 'heal', stack: id, amount: Infinity, revive: true }],
  };
  const game = gifted(restore, {}, { abilities: ['gift'] }, null);
  expect(resultOf(game.state())).toMatchObject({ winner: 'defender', retreated: true });
});

test('healing without revival tops up only the first creature', () => {
  const regenerate: Ability = { onTurn: ({ id }) => [{ type: 'heal', stack: id, amount: 1000 }] };
  const game = gifted(regenerate, {}, { count: 15, speed: 9 });
  game.play(strike('A0'));
  expect(game.stack('A0')).toMatchObject({ count: 9, health: 10 });
});

test('a hook that kills the last striker with its last breath makes a draw', () => {
  const burst: Ability = { afterBeingHit: (hit) => [{ type: 'hurt', stack: hit.stack, amount: 1e6 }] };
  const game = gifted(burst, { count: 1 }, { speed: 9 });
  expect(orThrow(previewAttack(game.rules, game.view(), strike('A0'))).losses).toEqual({ min: 10, max: 10 });
  expect(game.play(strike('A0'))).toEqual(['D0 strike A0: 10', 'D0 hurt', 'nobody wins']);
  expect(game.board.outcome(game.state())).toMatchObject({ value: { winners: [], losers: ['red', 'blue'] } });
});

test('a charm changes the order while it lasts, and survives a save', () => {
  const modifiers = [{ stat: 'speed', percent: -90 }];
  const chill: Ability = {
    afterHitting: (hit) => [{ type: 'charm', stack: hit.target, modifiers, rounds: 2 }],
  };
  const game = gifted(chill, {}, { speed: 9 });
  game.play(strike('A0'));
  expect(turnOrder(game.rules, game.view(), 3).map(({ stack }) => stack)).toEqual([
    'A0',
    'A0',
    'D0',
    'D0',
    'A0',
  ]);
  expect(orThrow(game.board.load(game.board.save!(game.state()), game.config))).toEqual(game.state());

  game.play(defend, defend, defend);
  expect(game.stack('D0').charms).toEqual([]);
});

test('hooks change the damage dealt and taken, and a nonsensical number is no damage', () => {
  const game = gifted({ dealt: (damage) => damage * 2.55, taken: () => NaN }, {}, {});
  expect(game.play(strike('D0'))).toEqual(['A0 strike D0: 25', 'D0 retaliation A0: 0']);
});
