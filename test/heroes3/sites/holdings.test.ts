import { grail } from 'tilemarch/heroes3';
import { modifiersOf, statOf } from 'tilemarch/map';
import { expect, test } from 'vitest';
import { at } from '../../map/sketch';
import { drawn, hero, play, troop } from './play';

const yard = { S: { kind: 'shipyard', id: 'S' } };
const launch = { type: 'build-boat', shipyard: 'S' };

test('a shipyard launches a boat for 1000 gold and 10 wood, but not onto another', () => {
  const game = play('R S . ~', yard, { purse: { gold: 2000, wood: 20 } });
  expect(game.refusal(launch)).toBe('not-your-shipyard');
  game.move('R', 1, 0);
  game.act(launch);
  expect(
    game
      .chart()
      .objectsAt(at(3, 0))
      .map(({ kind }) => kind),
  ).toEqual(['boat']);
  expect([game.wealth(), game.refusal(launch)]).toEqual([{ gold: 1000, wood: 10 }, 'slipway-taken']);
});

test("an ally's shipyard serves a hero who stands on it", () => {
  const game = play('R S . ~\nT . . .', { S: { ...yard.S, owner: 'tan' } }, { teams: { tan: 'red' } });
  expect(game.refusal(launch)).toBe('not-there');
  game.move('R', 1, 0);
  expect([game.object('S').owner, game.refusal(launch)]).toEqual(['tan', 'cannot-afford']);
});

test('lighthouses add up', () => {
  const game = play('R L L', { L: { kind: 'lighthouse' } });
  const before = statOf(game.chart(), game.object('R'), 'sea-movement');
  for (const x of [1, 2]) game.move('R', x, 0);
  expect(statOf(game.chart(), game.object('R'), 'sea-movement') - before).toBe(1000);
});

test.each([
  [[troop(500), troop(9, 'archangel')], [], [troop(250), troop(9, 'archangel')]],
  [[troop(1), troop(1, 'archangel')], [], [troop(1, 'archangel')]],
  [[troop(1)], [], [troop(1)]],
  [[troop(500)], ['sea-captains-hat'], [troop(500)]],
])('a whirlpool takes %j wearing %j to another, as %j', (army, artifacts, left) => {
  const pool = (name) => ({ kind: 'whirlpool', pool: name, on: '~' });
  const game = play('R a a # c c', {
    R: hero('R', 'red', { army, artifacts, on: '~' }),
    a: pool('a'),
    c: pool('c'),
  });
  game.move('R', 1, 0);
  expect(game.object('R').at.x).toBeGreaterThan(3);
  expect(game.object('R').props.army).toEqual(left);
  expect(
    game
      .chart()
      .objectsAt(game.object('R').at)
      .map(({ kind }) => kind),
  ).toContain('boat');
});

test('a whirlpool with no other takes its toll, and leaves the boat where it is', () => {
  const game = play('R a ~', {
    R: hero('R', 'red', { army: [troop(500)], on: '~' }),
    a: { kind: 'whirlpool', on: '~' },
  });
  game.move('R', 1, 0);
  expect(game.object('R')).toMatchObject({ at: { x: 1 }, props: { army: [troop(250)] } });
});

test("a dwelling's guards may be declined, stay beaten for the week and then come back", () => {
  const game = play('R D B', { D: { kind: 'dwelling', id: 'D', creatures: ['angel'] } });
  game.move('R', 1, 0);
  expect(game.choose(1)).toEqual(['R moves to 0,0']);
  expect(game.visit('R', 1)).toContain('red owns D');
  game.move('R', 0, 0);
  game.endTurn();
  expect(game.move('B', 1, 0)).toContain('blue owns D');
  game.until(8);
  expect(game.object('D', 'blue').props.army).toEqual([troop(3, 'angel')]);
});

test('a golem factory has four golems behind 9 gold and 6 diamond ones', () => {
  const [{ creatures, army }] = drawn({ kind: 'golem-factory' }, 1);
  expect([creatures.length, army]).toEqual([4, [troop(9, 'gold-golem'), troop(6, 'diamond-golem')]]);
});

test('an abandoned mine yields one of its resources once its troglodytes are beaten', () => {
  const game = play('R A', { A: { kind: 'abandoned-mine', id: 'A', resources: ['gems', 'crystal'] } });
  expect(game.object('A').components.abandoned).toEqual({ resources: ['gems', 'crystal'] });
  game.visit('R', 1);
  game.endTurn();
  expect(game.wealth()).toEqual({ [game.object('A').props.resource]: 1 });
  expect(game.object('A').components).toBeUndefined();
});

test('an anti-magic garrison bans spells for both sides', () => {
  const game = play('R A', { A: { kind: 'anti-magic-garrison', id: 'A', army: [troop(1)] } });
  expect(modifiersOf(game.chart(), game.object('A'))).toMatchObject([{ stat: 'banned', scope: 'battle' }]);
  game.move('R', 1, 0);
  expect(game.view().battle.config.defender.modifiers).toContainEqual(
    expect.objectContaining({ stat: 'banned' }),
  );
});

test('a refugee camp shows its creature to a visitor, and sells a growth a week at the full price', () => {
  const content = { pools: { creatures: ['pikeman', 'azure-dragon'] } };
  const game = play('R C B', { C: { kind: 'refugee-camp', id: 'C' } }, { content, purse: { gold: 900 } });
  const hire = (count) => ({ type: 'hire-refugees', hero: 'R', count });
  expect([game.object('C').props, game.refusal(hire(1))]).toEqual([{}, 'not-there']);
  game.move('R', 1, 0);
  expect(game.refusal(hire(15))).toBe('out-of-stock');
  expect(game.act(hire(14))).toEqual(['red resources.gold -840', 'R army.pikeman +14']);
  game.until(8);
  expect([game.object('C').props, game.object('C', 'blue').props]).toEqual([
    { creature: 'pikeman', stock: 14 },
    {},
  ]);
});

test('a team shares its obelisks, and the last one shows where to dig', () => {
  const options = { teams: { tan: 'red' }, grail: { near: at(1, 1) } };
  const game = play('R O O T\n. . . B', { O: { kind: 'obelisk' } }, options);
  const puzzle = (seat) => grail.seen(game.view(seat));
  game.move('R', 1, 0);
  game.move('R', 0, 0);
  expect(puzzle('tan')).toMatchObject({ visited: 1, obelisks: 2, pieces: 24 });
  expect(puzzle('red').at).toBeUndefined();
  game.endTurn();
  game.endTurn();
  game.move('T', 2, 0);
  game.move('T', 1, 0);
  expect(puzzle('red')).toMatchObject({ visited: 2, pieces: 48, at: at(1, 1) });
  expect(puzzle('red').land).toHaveLength(8);
  expect(puzzle('blue')).toEqual({ visited: 0, obelisks: 2, pieces: 0, land: [] });
});

test('digging takes a whole day, leaves a hole, and needs no obelisk', () => {
  const game = play('R .', {}, { grail: { near: at(1, 0) } });
  const dig = { type: 'dig', hero: 'R' };
  expect(game.act(dig)).toEqual(['There is nothing here.']);
  game.endTurn();
  expect(game.refusal(dig)).toBe('cannot-dig');
  game.move('R', 1, 0);
  expect(game.refusal(dig)).toBe('day-begun');
  game.endTurn();
  expect(game.act(dig)).toEqual(['You have found the Grail.', 'R artifacts.grail +1']);
  expect(
    game
      .chart()
      .objectsAt(at(1, 0))
      .map(({ kind }) => kind),
  ).toEqual(['hole', 'hero']);
});
