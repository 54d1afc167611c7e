import { createEngine, orThrow, playBots } from 'tilemarch';
import { classic, classicPack } from 'tilemarch/classic';
import { blockedSight, compose, defineEvent, on, returningFog, zonesOfControl } from 'tilemarch/map';
import { expect, test } from 'vitest';
import { at, scenarioOf, sketch } from './sketch';

const having = (pack) => compose({ name: pack.name, packs: [classicPack, pack] });
const explored = (game, y = 0) =>
  game
    .view()
    .cells[0][y].map((cell) => (cell ? 'o' : '-'))
    .join('');

test('a view tells an explored hole from the fog', () => {
  const engine = createEngine(classic);
  const scenario = { ...scenarioOf('R .'), levels: [['.. ..... ....', '.............']] };
  const holes = (table) => engine.view(table, 'red').board.holes;
  const table = orThrow(engine.start(scenario, { fog: true }));
  expect(holes(table)).toEqual([at(2, 0)]);
  const moved = orThrow(engine.act(table, 'red', { type: 'move', hero: 'R', to: at(4, 0) })).table;
  expect(holes(moved)).toEqual([at(2, 0), at(8, 0)]);
  expect(engine.view(moved, null).board.holes).toBe(undefined);
  expect(holes(orThrow(engine.start(scenario, { fog: false })))).toEqual([at(2, 0), at(8, 0)]);
});

test('an obstacle blocks sight, which is as far as ever in the open', () => {
  const rules = having(blockedSight());
  expect(explored(sketch('. . . . . . R . # . .', { rules, fog: true }))).toBe('-oooooooo--');
  const field = ['R . . . . . .', ...Array(6).fill('. . . . . . .')].join('\n');
  for (const topology of ['square4', 'square8', 'hex-odd-r'])
    expect(sketch(field, { rules, topology, fog: true }).view().cells).toEqual(
      sketch(field, { topology, fog: true }).view().cells,
    );
});

test('fog returns when the turn is over', () => {
  const game = sketch(`R ${'. '.repeat(14)}B`, { rules: having(returningFog), fog: true });
  game.move('R', 4, 0);
  game.move('R', 8, 0);
  expect(explored(game)).toBe('oooooooooooooo--');
  game.endTurn();
  expect(explored(game)).toBe('---ooooooooooo--');
});

test('nobody slips past an enemy, but it can be attacked', () => {
  const drawing = 'R . . . .\n# # B # #';
  const game = sketch(drawing, { rules: having(zonesOfControl()) });
  expect(game.refusal({ type: 'move', hero: 'R', to: at(4, 0) })).toBe('no-route');
  game.move('R', 1, 0);
  expect(game.refusal({ type: 'move', hero: 'R', to: at(2, 0) })).toBe('zone-of-control');
  expect(game.move('R', 2, 1)).toEqual(['R attacks B']);
  const allied = sketch(drawing, { rules: having(zonesOfControl()), teams: { blue: 'red' } });
  expect(allied.move('R', 4, 0).at(-1)).toBe('R moves to 4,0');
});

test('who is told of an event can depend on the state before it', () => {
  const wasOwner = (event, viewer, _after, before) =>
    classic.board
      .view(before, viewer)
      .objects.some(({ id, owner }) => id === event.object && owner === viewer)
      ? event
      : null;
  const engine = createEngine({
    ...classic,
    board: { ...classic.board, sight: { ...classic.board.sight, erased: wasOwner } },
  });
  const table = orThrow(engine.start(scenarioOf('R . B')));
  const step = orThrow(engine.tableAct(table, { type: 'concede', seat: 'blue' }));
  const told = (seat) =>
    engine.eventsFor(step, seat).some(({ type, object }) => type === 'erased' && object === 'B');
  expect([told('blue'), told('red')]).toEqual([true, false]);
});

test("a pack's event sees the state before a bot's action too", () => {
  const dawn = defineEvent({
    type: 'dawn',
    fields: {},
    visibleTo: (_event, after, before) => (before?.day < after.day ? 'everyone' : []),
  });
  const triggers = [on('day-started', (world) => dawn.emit(world, {}))];
  const engine = createEngine(having({ name: 'dawn', version: 1, events: [dawn], triggers }));
  const idle = (_view, memory) => ({ action: { type: 'end-turn' }, memory });
  const [, step] = playBots(engine, orThrow(engine.start(scenarioOf('R . B'))), { red: idle, blue: idle });
  expect(engine.eventsFor(step, 'red')).toContainEqual({ type: 'dawn' });
});

test('the owner of a lone scout is told that it died, in a place that nothing else of its own sees', () => {
  const game = sketch(`H ${'. '.repeat(14)}r X`, {
    rules: having(returningFog),
    fog: true,
    cast: {
      X: {
        kind: 'hero',
        id: 'X',
        owner: 'blue',
        faction: 'vale',
        army: [{ creature: 'spearman', count: 500 }],
      },
    },
  });
  game.endTurn();
  game.move('X', 15, 0);
  game.fight();
  expect(game.engine.eventsFor(game.step, 'red')).toContainEqual({
    type: 'erased',
    object: 'r',
    at: at(15, 0),
    by: 'blue',
  });
  game.endTurn();
  game.endTurn();
  expect(game.chart().ground(at(15, 0))).toBe(undefined);
});
