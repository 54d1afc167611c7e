import { heroes3 } from 'tilemarch/heroes3';
import { expect, test } from 'vitest';
import { play, troop } from './play';

test("a dwelling's further entrance has its guards, its flag and its one stock", () => {
  const cast = { D: { kind: 'dwelling', id: 'D', creatures: ['angel'] }, E: { kind: 'entrance', of: 'D' } };
  const game = play('R E D r', cast, { rules: heroes3, purse: { gold: 9000, gems: 9 } });
  const recruit = (to) => ({ type: 'recruit', from: 'D', to, creature: 'angel', count: 1 });
  game.move('R', 1, 0);
  game.choose(1);
  expect([game.object('R').at.x, game.object('D').owner]).toEqual([0, null]);

  expect(game.visit('R', 1)).toContain('red owns D');
  expect(game.refusal(recruit('r'))).toBe('not-there');
  expect(game.engine.legal(game.table, 'red')).toContainEqual(recruit('R'));
  game.act(recruit('R'));
  expect(game.object('R').props.army).toContainEqual(troop(1, 'angel'));
  game.visit('r', 2);
  expect(game.refusal(recruit('r'))).toBe('out-of-stock');
});
