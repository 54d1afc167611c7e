import { expect, test } from 'vitest';
import { hero, play, troop } from './play';

const R = hero('R', 'red', {
  identity: 'cuthbert',
  class: undefined,
  army: [troop(500, 'azure-dragon'), troop(10)],
  skills: { attack: 1, defence: 2, power: 3, knowledge: 4 },
  backpack: ['angel-wings', 'angel-wings'],
});

const opens = (quest) => {
  const game = play('R Q', { R, Q: { kind: 'quest-guard', id: 'Q', quest } }, { purse: { gems: 50 } });
  return game.visit('R', 1).includes('Q is gone');
};

test.each([
  [{ level: 1 }, { level: 10 }],
  [{ skills: { attack: 1, defence: 2, power: 3, knowledge: 4 } }, { skills: { knowledge: 5 } }],
  [{ artifacts: ['angel-wings', 'angel-wings'] }, { artifacts: Array(3).fill('angel-wings') }],
  [{ creatures: [troop(10)] }, { creatures: [troop(500, 'azure-dragon'), troop(10)] }],
  [{ resources: { gems: 50 } }, { resources: { gems: 50, wood: 1 } }],
  [{ hero: 'cuthbert' }, { hero: 'valeska' }],
  [
    { player: 'red', lastDay: 1 },
    { player: 'red', lastDay: 0 },
  ],
  [{}, undefined],
])('a guard opens for %j and not for %j', (met, unmet) => {
  expect([opens(met), opens(unmet)]).toEqual([true, false]);
});

test('a foe counts only for the player who beat it', () => {
  const cast = {
    m: { kind: 'monster', id: 'm', creature: 'pikeman', count: 1, mood: 'compliant' },
    Q: { kind: 'quest-guard', id: 'Q', quest: { defeat: 'm' } },
  };
  const game = play('m . R Q B', cast);
  game.visit('R', 1);
  game.endTurn();
  expect(game.visit('B', 3)).not.toContain('Q is gone');
  game.endTurn();
  expect(game.visit('R', 3)).toContain('Q is gone');
});

test('a seer proposes, reminds, may be declined, takes and gives once', () => {
  const quest = {
    resources: { wood: 5 },
    proposal: 'Bring wood',
    reminder: 'Still no wood',
    thanks: 'Thanks',
  };
  const gives = [{ type: 'resources', amounts: { gems: 10000 } }];
  const game = play('R S p', {
    S: { kind: 'seers-hut', quest, gives },
    p: { kind: 'pile', resource: 'wood', amount: 10 },
  });
  const again = () => (game.move('R', 0, 0), game.move('R', 1, 0).slice(1));
  expect(game.move('R', 1, 0)).toContain('Required: Bring wood');
  expect(again()).toEqual(['Required: Still no wood']);
  game.move('R', 2, 0);
  again();
  expect(game.choose(1)).toEqual([]);
  again();
  expect(game.choose(0)).toEqual(['red resources.wood -5', 'Thanks', 'red resources.gems +10000']);
  expect([again(), game.options()]).toEqual([[], null]);
});
