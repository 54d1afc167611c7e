import { canTargetHook, defineBattleAction, openingHook } from 'tilemarch/battle';
import { expect, test } from 'vitest';
import { hurt, open, pair } from './open';
import { at, defend, shoot, strike, wait, walk } from './sketch';

const archer = { abilities: ['shooter'], shots: 2 };
const apart = (A = {}, battle = {}) => open('A . . . . . . . . a', { A, a: {} }, battle);
const stack = { stack: 'A0' };
const aimed = { stack: 'A0', target: 'D0' };

const after = (game, ...actions) => (game.play(...actions), game);
const barring = (barred) => ({
  hooks: [canTargetHook.handle((can, { manner }) => can && manner !== barred)],
});
const opening = { hooks: [openingHook.handle(() => 'attacker')] };
const begin = defineBattleAction({
  type: 'begin',
  fields: {},
  opening: true,
  endsTurn: false,
  candidates: () => [{}],
  check: () => null,
  effects: () => [],
});

// prettier-ignore
test.each([
  ['out-of-reach.stack', apart, strike('D0'), 'A0 cannot reach D0.', aimed],
  ['out-of-reach.cell', apart, walk(8), 'A0 cannot reach 8,0.', { ...stack, x: 8, y: 0 }],
  ['already-there.stack', apart, walk(0), 'A0 is already there.', stack],
  ['not-adjacent.strike', apart, { ...strike('D0'), from: at(2) }, 'D0 cannot be struck from 2,0.', { ...aimed, x: 2, y: 0 }],
  ['not-a-shooter', apart, shoot('D0'), 'A0 cannot shoot.', stack],
  ['no-shots', () => apart({ ...archer, shots: 0 }), shoot('D0'), 'A0 has no shots left.', stack],
  ['blocked.shooter', () => open('A a', { A: archer, a: {} }), shoot('D0'), 'A0 cannot shoot while an enemy is beside it.', stack],
  ['no-such-action', apart, { type: 'dance' }, 'These rules have no action "dance".', { type: 'dance' }],
  ['already-waited', () => after(pair(), wait, defend), wait, 'A0 has waited this round.', stack],
  ['no-retreat', apart, { type: 'retreat' }, 'The attacker may not retreat.', { side: 'attacker' }],
  ['no-such-target', apart, strike('D7'), '"D7" is no living enemy.', { ...stack, target: 'D7' }],
  ['no-such-target', () => open('A B a', { A: {}, B: {}, a: {} }), strike('A1'), '"A1" is no living enemy.', { ...stack, target: 'A1' }],
  ['no-such-target.barred', () => apart(archer, barring('shot')), shoot('D0'), 'A0 cannot attack "D0" in that way.', aimed],
  ['no-such-target.barred', () => pair(barring('strike')), strike('D0'), 'A0 cannot attack "D0" in that way.', aimed],
  ['not-begun', () => pair(opening), defend, 'The first round has not begun.', {}],
  ['already-begun', () => pair({ actions: [begin] }), { type: 'begin' }, 'That can be done only before the first round.', {}],
  ['battle-over', () => after(pair(), { type: 'magic', effects: [hurt('D0', 100)] }), defend, 'The battle is over.', {}],
])('the refusal %s has its words and arguments', (key, setUp, action, message, args) => {
  expect(setUp().attempt(action).left).toEqual({ code: key.split('.')[0], key, message, args });
});

test('what a hook bars is not listed, and the other manner of attack still is', () => {
  const attacks = (barred) => {
    const game = open('A . a', { A: archer, a: {} }, { ...barring(barred), actions: [begin] });
    return game.board.legal(game.view()).filter(({ type }) => !['walk', 'wait', 'defend'].includes(type));
  };
  expect(attacks('shot')).toEqual([{ ...strike('D0'), from: at(1) }]);
  expect(attacks('strike')).toEqual([shoot('D0')]);
});

test('once the battle is over nothing is legal, for anyone', () => {
  const game = pair();
  game.cast(hurt('D0', 100));
  expect(['red', 'blue', null].map((seat) => game.board.legal(game.board.view(game.state(), seat)))).toEqual([
    [],
    [],
    [],
  ]);
});
