import { LIMITS } from 'tilemarch';
import { sum } from 'tilemarch/conditions';
import { expect, test } from 'vitest';
import { at, like, sketch, troop } from './sketch';

const gold = (amount) => ({ type: 'resources', amounts: { gold: amount } });
const site = (props) => ({ cast: { S: { kind: 'site', id: 'S', ...props } } });

test.each([
  ['ever', [1, 0, 0, 0, 0]],
  ['player', [1, 0, 0, 1, 0]],
  ['visitor', [1, 0, 1, 1, 0]],
  ['week', [1, 0, 0, 0, 1]],
  ['always', [1, 1, 1, 1, 1]],
])('a site that gives once %s', (once, gifts) => {
  const game = sketch('R S r\nH B K', site({ once, entry: 'beside', gives: [gold(1)] }));
  const visit = (hero) => game.move(hero, 1, 0).length;
  const got = [visit('R'), visit('R'), visit('r')];
  game.endTurn();
  got.push(visit('B'));
  game.until(8);
  expect([...got, visit('R')]).toEqual(gifts);
});

test('a chest waits for its choice', () => {
  const game = sketch('R c', { cast: { c: { kind: 'chest', id: 'c' } } });
  game.move('R', 1, 0);
  expect(game.view().choice).toEqual([expect.stringMatching(/gold/), expect.stringMatching(/experience/)]);
  expect(game.refusal({ type: 'end-turn' })).toBe('must-choose');
  expect(game.refusal({ type: 'choose', option: 2 })).toBe('no-choice');
  expect(game.act({ type: 'choose', option: 0 })).toEqual([
    expect.stringMatching(/^red resources.gold \+/),
    'c is gone',
  ]);
});

test('a key opens a border gate for its holder alone, and removes a border guard for all', () => {
  const coloured = (kind) => ({ kind, id: kind, colour: 'blue' });
  const cast = { t: coloured('tent'), g: coloured('border-gate'), d: coloured('border-guard') };
  const game = sketch('t R g . d\n# T # # #', { cast, teams: { tan: 'red' } });
  expect(game.move('R', 2, 0)).toEqual(['Required: you have the blue key']);
  expect(game.move('R', 0, 0)).toEqual(['R moves to 0,0', 'red keys.blue +1']);
  expect(game.move('R', 4, 0)).toEqual([
    'R moves to 1,0',
    'R moves to 2,0',
    'R moves to 3,0',
    'border-guard is gone',
  ]);
  game.endTurn();
  expect(game.move('T', 2, 0)).toEqual(['Required: you have the blue key']);
});

test('a quest takes what it asks for, but never the last creature', () => {
  const quest = (count) =>
    site({
      requires: sum('army.spearman', { visitor: true }, { atLeast: count }),
      takes: [{ type: 'creatures', creature: 'spearman', count: -count }],
      gives: [gold(9)],
    });
  expect(sketch('R S', quest(101)).move('R', 1, 0).at(-1)).toMatch(/^Required: /);
  expect(sketch('R S', quest(30)).move('R', 1, 0).slice(1)).toEqual([
    'R army.spearman -30',
    'red resources.gold +9',
  ]);
  expect(sketch('R S', quest(100)).move('R', 1, 0)[1]).toBe('R army.spearman -99');
});

test('guards are beaten before a site gives, and stay if they win', () => {
  const game = sketch('r S R', site({ guards: [troop(30)], gives: [gold(9)] }));
  game.move('r', 1, 0);
  expect(game.fight()).toEqual(['the defender wins', 'r is gone']);
  expect(game.move('R', 1, 0)).toEqual(['R moves to 1,0', 'R attacks S']);
  expect(game.fight()).toEqual(['the attacker wins', 'red resources.gold +9']);
});

test('gold and experience stop at a cap and never wrap, and stocks stop at zero', () => {
  const most = LIMITS.amount;
  const game = sketch(
    'R S',
    site({ once: 'always', entry: 'beside', gives: [gold(most), { type: 'experience', amount: most }] }),
  );
  game.move('R', 1, 0);
  expect(game.move('R', 1, 0)).toEqual([]);
  expect([game.object('red').props.resources.gold, game.object('R').props.experience]).toEqual([most, most]);
  expect(sketch('R S', site({ gives: [gold(-most)] })).move('R', 1, 0)[1]).toBe('red resources.gold -20000');
});

test('creatures that find no slot are not lost in silence', () => {
  const full = like('R', { army: Array.from({ length: 7 }, () => troop(1)) });
  const { cast } = site({ gives: [{ type: 'creatures', creature: 'wolf', count: 3 }] });
  expect(sketch('R S', { cast: { ...cast, R: full } }).move('R', 1, 0)[1]).toBe(
    'There is no room for 3 wolf.',
  );
});

test('the other effects', () => {
  const gives = [
    { type: 'skill', skill: 'attack', amount: 2 },
    { type: 'artifact', artifact: 'iron-blade' },
    { type: 'movement', amount: 500 },
    { type: 'bonus', stat: 'luck', add: 1 },
    { type: 'reveal', radius: 12 },
    { type: 'remove', object: 'r' },
  ];
  const game = sketch(`R S r${' .'.repeat(12)}`, { fog: true, ...site({ gives }) });
  expect(game.move('R', 1, 0).slice(1)).toEqual([
    'R skills.attack +2',
    'R artifacts.iron-blade +1',
    'r is gone',
  ]);
  expect(game.object('R')).toMatchObject({ movement: 1960, props: { skills: { attack: 5 } } });
  expect(game.object('R').props.modifiers).toContainEqual({ stat: 'luck', add: 1, percent: 0 });
  expect(
    game
      .view()
      .cells[0][0].map((cell) => cell !== null)
      .lastIndexOf(true),
  ).toBe(13);
});

test('an object remembers its visitors, and a seat sees only its own among them', () => {
  const game = sketch('R S B', site({ entry: 'beside' }));
  game.move('R', 1, 0);
  game.endTurn();
  game.act({ type: 'move', hero: 'B', to: at(1, 0) });
  expect(game.object('S').visitors).toEqual([{ visitor: 'R', player: 'red', day: 1 }]);
});

test('a site’s guards do not fight its owner’s team', () => {
  const game = sketch('R S', site({ owner: 'red', guards: [troop(3)], gives: [gold(9)] }));
  expect(game.move('R', 1, 0)).toEqual(['R moves to 1,0', 'red resources.gold +9']);
});

test('a chest whose visitor concedes while choosing does not block its cell for ever', () => {
  const game = sketch('R c B T', { cast: { c: { kind: 'chest', id: 'c' } } });
  game.move('R', 1, 0);
  game.table = game.engine.tableAct(game.table, { type: 'concede', seat: 'red' }).right.table;
  expect(game.move('B', 1, 0)).toEqual(['c is gone']);
});
