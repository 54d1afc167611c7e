import { describe, expect, test } from 'vitest';
import { like, troop } from '../../map/sketch';
import { play } from './play';

const cast = {
  I: { kind: 'monolith', colour: 'red', way: 'in' },
  E: { kind: 'monolith', colour: 'red', way: 'out' },
  K: like('K', { closed: [] }),
  D: like('m', { creature: 'spearman', count: 2000 }),
  A: { kind: 'garrison', army: [troop(10)] },
  s: { kind: 'site', once: 'always' },
};

describe.each([false, true])('with fog %s, it reaches a town', (fog) => {
  test.each([
    ['over the sea', 'R . b ~ ~ ~ ~ ~ ~ ~ ~ . . K'],
    ['through a gate', 'R . G # # # # # # #\n\n. . G . . . . . . K'],
    ['through a one-way monolith', 'R . I # # # # # # # # E . . K'],
    ['through a monolith with several exits', 'R O # O # O # O # O . K'],
    ['through a monolith with a near exit and a far one', 'E R I E # # # # # # # # E . K'],
    ['through whatever stands in a corridor', 'R $ s M A . m . . K'],
    ['past a hero of its own', 'R . r . . K\n# # # . # #'],
    ['around a monster that is too strong', 'R . . . . . D . . K\n. . . . . . . . . .\n. . . . . . . . . .'],
  ])('%s', (_, drawing) => {
    const K = drawing.includes('R . r') ? like('K', { army: [troop(30)] }) : cast.K;
    const game = play(drawing, { fog, cast: { ...cast, K } });
    expect(game.hasWon).toBe(true);
  });
});

test('one action covers a route', () => {
  const game = play('R . . . . . K', { cast });
  expect(game.actions).toMatchObject([{ type: 'move', hero: 'R', to: { x: 6, y: 0 } }]);
});

test('with no plan, it tries a closed gate', () => {
  const game = play('R . . Q .', { cast: { Q: { kind: 'border-gate', id: 'Q', colour: 'red' } }, days: 1 });
  expect(game.object('Q').visitors).toMatchObject([{ visitor: 'R' }]);
});

test('a turn ends even beside a well of endless movement and gold', () => {
  const gives = [
    { type: 'movement', amount: 500 },
    { type: 'resources', amounts: { gold: 100 } },
  ];
  expect(
    play('R w', { cast: { w: { kind: 'site', entry: 'beside', once: 'always', gives } }, days: 1 }).day,
  ).toBe(2);
});
