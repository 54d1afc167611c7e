import { getObject } from 'tilemarch/conditions';
import { classicPack } from 'tilemarch/classic';
import { attitudeOf, monstersPack } from 'tilemarch/heroes3';
import { compose } from 'tilemarch/map';
import { expect, test } from 'vitest';
import { sketch } from '../../map/sketch';
import { drawn, hero, play, troop } from './play';

const monster = (more) => ({ m: { kind: 'monster', id: 'm', creature: 'pikeman', count: 10, ...more } });
const meet = (cast, options) => {
  const game = play('R . m', cast, options);
  game.move('R', 1, 0);
  return game;
};

test('with a force of 4, a sympathy of 1 and advanced Diplomacy, aggression decides', () => {
  const { content } = play('R').view();
  const approach = { army: [troop(1), troop(3, 'archer')], attack: 0, defence: 0, diplomacy: 2 };
  const strength = { creatures: { pikeman: { strength: 3 }, archer: { strength: 2 } } };
  const attitude = (aggression) =>
    attitudeOf({ ...content, ...strength }, troop(1), { aggression, neverFlees: false }, approach);
  expect([4, 5, 6, 7, 8].map(attitude)).toEqual([
    { joins: 'free', flees: true },
    { joins: 'paid', flees: true },
    { joins: 'paid', flees: true },
    { joins: null, flees: false },
    { joins: null, flees: false },
  ]);
});

test('a compliant monster joins with its treasure', () => {
  const game = meet(monster({ mood: 'compliant', gives: [{ type: 'resources', amounts: { ore: 3 } }] }));
  expect(game.options()).toEqual(['Take 10 × Pikeman', 'Fight them', 'Let them go']);
  expect(game.choose(0)).toEqual(['m is gone', 'R army.pikeman +10', 'red resources.ore +3']);
});

test('an offer for gold is made only to one who can pay', () => {
  const cast = {
    ...monster({ temper: { aggression: 7 } }),
    R: hero('R', 'red', { secondary: { diplomacy: 'expert' } }),
  };
  expect(meet(cast, { purse: { gold: 599 } }).options()).toEqual(['Fight them', 'Let them go']);
  expect(meet(cast, { purse: { gold: 600 } }).choose(0)).toContain('red resources.gold -600');
});

test('savage pikemen never join, and one that is let go leaves nothing', () => {
  const R = hero('R', 'red', {
    army: [troop(6000, 'archangel'), troop(5)],
    secondary: { diplomacy: 'expert' },
  });
  const game = meet(
    { R, ...monster({ mood: 'savage', gives: [{ type: 'experience', amount: 9 }] }) },
    { purse: { gold: 9999 } },
  );
  expect(game.options()).toEqual(['Fight them', 'Let them go']);
  expect(game.choose(1)).toEqual(['m is gone']);
  expect(meet(monster({ mood: 'savage', neverFlees: true })).view().battle).not.toBeNull();
});

test('a full army chooses who stays behind', () => {
  const army = ['archangel', 'archer', 'griffin', 'monk', 'imp', 'gog', 'orc'].map((name) => troop(9, name));
  const game = meet({ R: hero('R', 'red', { army }), ...monster({ mood: 'compliant' }) });
  game.choose(0);
  expect(game.options()).toHaveLength(8);
  expect(game.choose(4)).toEqual(['R army.imp -9', 'R army.pikeman +10']);
});

test.each([
  [20, [22, 24, 26, 29, 32]],
  [100, [110, 121, 133, 146, 160]],
  [9, [9, 9, 9, 9, 9]],
])('%i grow week by week to %j', (start, counts) => {
  const game = play('R . . m', monster({ count: start }));
  const count = () => getObject(game.table.state.objects, 'm').props.count;
  expect([8, 15, 22, 29, 36].map((day) => (game.until(day), count()))).toEqual(counts);
});

test.each([
  [2, 'halberdier'],
  [3, 'pikeman'],
])('in column %i, the middle stack of pikemen is %s', (x, middle) => {
  const game = play(`${'. '.repeat(x - 2)}R . m`, monster({ count: 30000, mood: 'savage' }));
  game.move('R', x - 1, 0);
  const stacks = game.view().battle.config.defender.army.map(({ creature }) => creature);
  expect(stacks).toEqual(stacks.map(() => 'pikeman').with(stacks.length >> 1, middle));
});

test('no draw gives one of the four neutral dragons', () => {
  const creatures = new Set(drawn({ kind: 'monster', tier: 7 }).map(({ creature }) => creature));
  expect(creatures.size).toBe(18);
  expect(creatures).not.toContain('azure-dragon');
});

test('monsters join under the classic rules alone', () => {
  const rules = compose({ name: 'small', packs: [classicPack, monstersPack] });
  const game = sketch('R . m', { rules, cast: monster({ creature: 'wolf', count: 2, mood: 'compliant' }) });
  game.move('R', 1, 0);
  expect(game.view().choice[0]).toMatch(/^Take 2/);
});
