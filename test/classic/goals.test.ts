import { orThrow } from 'tilemarch';
import { loss, victory } from 'tilemarch/classic';
import { describe, expect, test } from 'vitest';
import { at, like, sketch, troop } from '../map/sketch';

const east = (game) => game.move('R', 1, 0);
const battle = (game) => [east(game), game.fight()];
const home = (hero = {}) => [like('H'), like('R', hero)];
const bearer = like('R', { artifacts: ['grail'] });

describe('each victory is met by the action that should meet it', () => {
  test.each([
    [
      'acquire an artifact',
      victory.acquireArtifact('spyglass'),
      'R x',
      { x: { kind: 'artifact', artifact: 'spyglass' } },
      east,
    ],
    [
      'accumulate creatures',
      victory.accumulateCreatures('spearman', 110),
      'x',
      { x: home() },
      (game) => game.act({ type: 'recruit', from: 'H', to: 'H', creature: 'spearman', count: 10 }),
    ],
    ['accumulate a resource', victory.accumulateResource('gold', 20_500), 'R $', {}, east],
    [
      'upgrade a town',
      victory.upgradeTown('H', ['fort', 'citadel']),
      'H',
      {},
      (game) => game.act({ type: 'build', town: 'H', building: 'citadel' }),
    ],
    [
      'build the Grail',
      victory.buildGrail(),
      'x',
      { x: home({ artifacts: ['grail'] }) },
      (game) => game.act({ type: 'build', town: 'H', building: 'grail' }),
    ],
    ['defeat a hero', victory.defeatHero('B'), 'R B K', {}, battle],
    ['capture a town', victory.captureTown('x'), 'R x', { x: { kind: 'town', id: 'x' } }, east],
    ['defeat a monster', victory.defeatMonster('m'), 'R m', { m: like('m', { id: 'm' }) }, battle],
    [
      'flag all dwellings',
      victory.flagDwellings(),
      'R x',
      { x: { kind: 'dwelling', creatures: ['wolf'] } },
      east,
    ],
    ['flag all mines', victory.flagMines(), 'R M', {}, east],
    ['transport an artifact', victory.transportArtifact('grail', at(1, 0)), 'R H', { R: bearer }, east],
    ['survive', victory.surviveUntil(2), 'R', {}, (game) => game.endTurn()],
    ['escort', victory.escort('R', at(1, 0)), 'R .', {}, east],
  ])('%s', (_name, goal, drawing, cast, play) => {
    const game = sketch(drawing, { cast, victory: [goal] });
    expect(game.outcome()).toBeNull();
    play(game);
    expect(game.outcome()).toMatchObject({ winners: ['red'], reason: goal.when.label });
  });
});

test('holding a place takes unbroken days', () => {
  const game = sketch('R . H', { victory: [victory.hold({ at: at(1, 0) }, 2)] });
  east(game);
  game.until(2);
  game.move('R', 0, 0);
  east(game);
  game.until(3);
  expect(game.chart().questLog().victory).toMatchObject([{ value: 1, atLeast: 2, holds: false }]);
  expect(game.until(4).at(-1)).toMatch(/^red won/);
});

test('a move stops on the step that ends the game', () => {
  const game = sketch('R . . .', { victory: [victory.escort('R', at(2, 0))] });
  expect(game.move('R', 3, 0).slice(0, -1)).toEqual(['R moves to 1,0', 'R moves to 2,0']);
});

test('a game can be won at the start, and a single team has no standard victory', () => {
  expect(sketch('R', { victory: [victory.flagMines()] }).outcome().winners).toEqual(['red']);
  expect(sketch('R T', { teams: { tan: 'red' } }).outcome()).toBeNull();
});

test('a time limit lets its last day be played, and the next day’s income can still win', () => {
  const game = sketch('H K', { loss: [loss.timeLimit(3)] });
  game.until(3);
  expect(game.outcome()).toBeNull();
  game.until(4);
  expect(game.outcome()).toMatchObject({ winners: ['blue'], losers: ['red'] });

  const rich = sketch('H K', {
    loss: [loss.timeLimit(1)],
    victory: [victory.accumulateResource('gold', 20_500)],
  });
  rich.until(2);
  expect(rich.outcome().winners).toEqual(['red']);
});

test('a town or a hero is lost only once it has been owned', () => {
  const game = sketch('R N B', { cast: { N: { kind: 'town', id: 'N' } }, loss: [loss.loseTown('N')] });
  east(game);
  game.move('R', 0, 0);
  game.endTurn();
  expect(game.move('B', 1, 0)).toContain('red is out: you have lost N');

  const rash = sketch('r m H', { cast: { m: like('m', { count: 90 }) }, loss: [loss.loseHero('r')] });
  rash.move('r', 1, 0);
  expect(rash.fight().at(-1)).toBe('nobody won: you have lost r');
});

test('a player who starts with no town is out on ending the turn of day 7, whatever its allies own', () => {
  const game = sketch('R x K', { teams: { tan: 'red' }, cast: { x: like('H', { owner: 'tan' }) } });
  expect(game.until(7).join()).not.toContain('is out');
  expect(game.endTurn()).toContain('red is out: 7 days have passed without a town');
});

test('beating a townless enemy’s last hero ends the game within that action', () => {
  const game = sketch('R B');
  east(game);
  expect(game.fight().at(-1)).toBe('red won: every enemy is defeated');
  expect(game.step.events.some(({ type }) => type === 'battle-ended')).toBe(true);
});

test('a condition is credited only to the player who meets it, and its allies', () => {
  const game = sketch('R m . T . B', {
    teams: { tan: 'red' },
    cast: { m: like('m', { id: 'm' }) },
    victory: [victory.defeatMonster('m')],
  });
  battle(game);
  expect(game.outcome()).toMatchObject({ winners: ['red', 'tan'], losers: ['blue'] });
});

test('a goal for some players is nothing to the others', () => {
  const game = sketch('R $ B', {
    victory: [{ ...victory.accumulateResource('gold', 20_500), for: { players: ['blue'] } }],
  });
  east(game);
  expect([game.outcome(), game.view('red').victory.length, game.view('blue').victory.length]).toEqual([
    null,
    1,
    2,
  ]);
});

test('an eliminated player never wins later, and what it owned turns neutral', () => {
  const cast = {
    m: like('m', { count: 90 }),
    T: like('T', { army: [troop(100)] }),
    M: like('M', { id: 'M', owner: 'red' }),
  };
  const game = sketch('r m M B T', { teams: { tan: 'red' }, cast });
  game.move('r', 1, 0);
  expect(game.fight()).toContain('nobody owns M');
  game.endTurn();
  game.move('T', 3, 0);
  game.fight();
  expect(game.outcome()).toMatchObject({ winners: ['tan'], losers: ['red', 'blue'] });
});

test.each([
  ['red', ['blue', 'tan', 'blue']],
  ['blue', ['red', 'tan', 'red']],
  ['tan', ['red', 'blue', 'red']],
])('turn order survives the elimination of %s', (seat, order) => {
  const game = sketch('R . B . T');
  game.table = orThrow(game.engine.tableAct(game.table, { type: 'concede', seat })).table;
  expect(order.map(() => [game.seat(), game.endTurn()][0])).toEqual(order);
});

test('conceding in a battle loses it, and the attacker’s turn goes on', () => {
  const game = sketch('R B . T');
  east(game);
  game.table = orThrow(game.engine.tableAct(game.table, { type: 'concede', seat: 'blue' })).table;
  expect([game.seat(), game.view().battle, game.object('B')]).toEqual(['red', null, undefined]);
});

test('the game ends cleanly in a computer’s turn, and takes no more actions', () => {
  const game = sketch('r B', { cast: { B: like('B', { army: [troop(99)] }) } });
  game.endTurn();
  game.move('B', 0, 0);
  game.fight();
  expect([game.outcome().winners, game.engine.toAct(game.table)]).toEqual([['blue'], []]);
  expect(game.refusal({ type: 'end-turn' }, 'blue')).toBe('game-over');
});
