import { heroes3 } from 'tilemarch/heroes3';
import { expect, test } from 'vitest';
import { sketch, troop } from '../../map/sketch';
import { RICH, townOf } from './play';

const army = [troop(12, 'angel')];

const play = (first, second) =>
  sketch('H . I . K . g . e', {
    rules: heroes3,
    cast: {
      H: townOf('H', 'castle', first),
      I: townOf('I', 'castle', second),
      K: townOf('K', 'castle', ['tavern'], { owner: 'blue', army }),
      g: { kind: 'garrison', id: 'g', army },
      e: { kind: 'garrison', id: 'e', army: [] },
    },
    players: [{ name: 'red', resources: RICH }, { name: 'blue' }],
  });

const BRACKET = [{ creature: 'angel', count: 10, upTo: 19 }];

test.each([
  ['no tavern shows only that there are troops', [], [], []],
  ['one shows the creatures', ['tavern'], [], [troop(0, 'angel')]],
  ['two show their brackets', ['tavern'], ['tavern'], BRACKET],
])('%s', (_name, first, second, seen) => {
  const game = play(first, second);
  expect(game.object('K').props).toMatchObject({ army: seen, defended: true });
  expect(game.object('g').props).toEqual({ army: seen, defended: true, removable: true });
  expect(game.object('e').props.defended).toBe(false);
  expect(game.object('K', 'blue').props.army).toEqual(army);
  expect(JSON.stringify([game.view('red'), game.view('blue'), game.view(null)])).not.toContain('informers');
});

test('a new tavern reports at once', () => {
  const game = play(['tavern'], []);
  game.act({ type: 'build', town: 'I', building: 'tavern' });
  expect(game.object('K').props.army).toEqual(BRACKET);
});
