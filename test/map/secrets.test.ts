import { orThrow } from 'tilemarch';
import { victory } from 'tilemarch/classic';
import { count, heldFor } from 'tilemarch/conditions';
import { expect, test } from 'vitest';
import { at, like, sketch, troop } from './sketch';

const far = (thing) => `R . . . . . . . ${thing} . . . . . . . B`;

test('routes, legal actions and refusals say nothing of unexplored tiles', () => {
  const answers = ['.', '#', '~', 'm', 'M'].map((thing) => {
    const game = sketch(far(thing), { fog: true });
    const moves = [8, 9, 99].map((x) =>
      game.engine.act(game.table, 'red', { type: 'move', hero: 'R', to: at(x, 0) }),
    );
    return [game.view(), game.engine.legal(game.table, 'red'), moves, game.chart().route('R', at(8, 0))];
  });
  for (const answer of answers) expect(answer).toEqual(answers[0]);
});

test('a hero that is not yours is refused alike, whether or not it exists', () => {
  const game = sketch(far('.'), { fog: true });
  for (const type of ['move', 'visit']) {
    const answer = (hero) =>
      game.engine.act(game.table, 'red', { type, hero, ...(type === 'move' && { to: at(1, 0) }) });
    expect(answer('B')).toEqual(answer('nobody'));
  }
});

test('wealth and exact armies are hidden from allies too, and hidden events even without fog', () => {
  const game = sketch('R T x', {
    teams: { tan: 'red' },
    cast: { x: { kind: 'site', hidden: true }, T: like('T', { army: [troop(17)] }) },
  });
  expect(game.view().objects.map(({ id }) => id)).toEqual(['R', 'T', 'red', 'tan']);
  expect(game.object('tan').props).toEqual({});
  expect(game.object('T').props).toEqual({
    name: '',
    faction: 'vale',
    army: [{ creature: 'spearman', count: 10, upTo: 19 }],
  });
});

test('a hidden object changes neither the id nor the layer of one that is seen', () => {
  const view = (things) => sketch('R x', { cast: { x: things } }).view();
  expect(view([{ kind: 'site', hidden: true }, like('$')])).toEqual(view([like('$')]));
});

test('fog is shared by a team, and a spectator sees none of the map', () => {
  const game = sketch('R . . . . . . . . . . . . T', { fog: true, teams: { tan: 'red' } });
  expect(
    game
      .view()
      .cells[0][0].map((cell) => (cell ? '.' : '?'))
      .join(''),
  ).toBe('......??......');
  const { cells, objects } = game.engine.publicView(game.table).board;
  expect([cells.flat(2).some(Boolean), objects.map(({ id }) => id)]).toEqual([false, ['red', 'tan']]);
});

test('a seat is told only of the steps that it could see', () => {
  const game = sketch('R . . . . . . . $ B', { fog: true });
  game.endTurn();
  game.move('B', 8, 0);
  expect(game.engine.eventsFor(game.step, 'red')).toEqual([]);
  game.move('B', 4, 0);
  expect(game.engine.eventsFor(game.step, 'red')).toEqual([
    { type: 'moved', object: 'B', from: null, to: at(5, 0) },
    { type: 'moved', object: 'B', from: at(5, 0), to: at(4, 0) },
  ]);
});

test('only those who fight see a battle', () => {
  const game = sketch('R . m B');
  game.move('R', 1, 0);
  expect(game.view('red').battle).not.toBeNull();
  expect(game.view('red').fighters).toEqual({ attacker: 'R', defender: 'monster@2,0,0' });
  expect(game.view('blue')).toMatchObject({ battle: null, fighters: null });
  expect(game.engine.eventsFor(game.step, 'blue').map(({ type }) => type)).toEqual(['moved']);
});

test('a quest log counts only what is known', () => {
  const game = sketch('R M . M . . . . . . M', { fog: true, victory: [victory.flagMines()] });
  game.move('R', 1, 0);
  expect(game.chart().questLog().victory).toMatchObject([
    { text: 'your team holds every mine', value: 1, atLeast: 2 },
  ]);
});

test('under fog a gate shows its exit once the team has been through', () => {
  const game = sketch('R G\n\n. G', { fog: true });
  expect(game.object('gate@1,0,0').props.exit).toBeNull();
  game.move('R', 1, 0);
  expect(game.object('gate@1,0,0').props.exit).toEqual(at(1, 0, 1));
});

test('what a step leaves alone keeps its identity in the view', () => {
  const game = sketch(`R${' .'.repeat(9)}\n${'.\n'.repeat(8)}H`, { fog: true });
  const before = game.view();
  game.move('R', 1, 0);
  const after = game.view();
  expect(after.cells[0][9]).toBe(before.cells[0][9]);
  expect(after.objects.filter((object) => !before.objects.includes(object)).map(({ id }) => id)).toEqual([
    'R',
  ]);
  expect(game.object('R').props).toBe(before.objects.find(({ id }) => id === 'R').props);
});

test('a hidden event that does nothing does not show by barring an undo', () => {
  const game = sketch('R x B', { cast: { x: { kind: 'site', hidden: true, for: { players: ['blue'] } } } });
  const before = game.table.state;
  game.move('R', 1, 0);
  expect(game.engine.ruleset.board.undoable(before, game.table.state, 'red')).toBe(true);
});

test('a step can be taken back unless it lifted fog, rolled dice or touched what is not yours', () => {
  const undoable = (drawing, fog) => {
    const game = sketch(drawing, { fog });
    const step = orThrow(game.engine.act(game.table, 'red', { type: 'move', hero: 'R', to: at(1, 0) }));
    return game.engine.ruleset.board.undoable(game.table.state, step.table.state, 'red');
  };
  expect([
    undoable(far('.'), false),
    undoable(far('.'), true),
    undoable('R $', false),
    undoable('R . m', false),
  ]).toEqual([true, false, false, false]);
});

test('arriving on a gate that leads on elsewhere does not show where', () => {
  const cast = { G: { kind: 'gate', exit: at(3, 0) }, A: { kind: 'gate', id: 'A', exit: at(0, 0) } };
  const game = sketch('R G # A', { fog: true, cast });
  game.move('R', 1, 0);
  expect(game.object('A').props.exit).toBeNull();
});

test('a streak tells of no site that is unseen, and of no goal of another seat', () => {
  const held = heldFor(3, 'days', count({ kind: 'hero', owner: 'self' }));
  const drawing = 'H R . . . . . . S . . . . . B';
  const start = (S, victory = []) => sketch(drawing, { fog: true, cast: { S }, victory });
  const streaksAfterTwoSteps = (game) => (game.move('R', 3, 0), Object.keys(game.view().streaks).length);

  const unexplored = start({ kind: 'site', requires: held });
  expect(unexplored.view().streaks).toEqual({});
  expect([
    streaksAfterTwoSteps(unexplored),
    streaksAfterTwoSteps(start({ kind: 'site', requires: held, hidden: true })),
    streaksAfterTwoSteps(start({ kind: 'site' }, [{ when: held, for: { players: ['blue'] } }])),
  ]).toEqual([1, 0, 0]);
});
