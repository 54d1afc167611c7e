import { playBots } from 'tilemarch';
import { heroes3, heroes3Bot } from 'tilemarch/heroes3';
import { expect, test } from 'vitest';
import { sketch, troop } from '../map/sketch';

test('a hero with wings takes one prize after another, and never tries to stop in the air', () => {
  const R = { kind: 'hero', id: 'R', owner: 'red', army: [troop(9, 'angel')], artifacts: ['angel-wings'] };
  const cast = {
    R,
    s: { kind: 'pile', resource: 'gold', amount: 1 },
    G: { kind: 'pile', resource: 'gems', amount: 900 },
  };
  const { engine, table } = sketch('R s G', { rules: heroes3, cast });
  const { value } = playBots(engine, table, { red: heroes3Bot() }).next();
  expect(value.action).toMatchObject({ type: 'move', to: { x: 1 } });
});
