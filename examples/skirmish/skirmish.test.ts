import fc from 'fast-check';
import { createEngine, isLeft, orThrow, playBots, randomBot, type Table } from 'tilemarch';
import * as G from 'tilemarch/grid';
import { checkRuleset } from 'tilemarch/testing';
import { describe, expect, test } from 'vitest';
import { disguise } from './disguise';
import record from './fixtures/record.json';
import save from './fixtures/save.json';
import { type Skirmish, skirmish } from './skirmish';

const engine = createEngine(skirmish);
const bots = { south: randomBot(skirmish.board), north: randomBot(skirmish.board) };

const stageOf = (table: Table<Skirmish>) => engine.publicView(table).board.stage;

const fieldOf = (table: Table<Skirmish>) => {
  const { board } = engine.publicView(table);
  return board.stage === 'play' ? board.field : board.setting;
};

/** The first table of a bots' game at some stage. */
const reach = (stage: string, seed = 1): Table<Skirmish> => {
  const first = orThrow(engine.start({ size: 5 }, { seed }));
  const tables = [first, ...[...playBots(engine, first, bots)].map((step) => step.table)];
  return tables.find((table) => stageOf(table) === stage)!;
};

test('the rules keep every law, on squares, hexes and odd shapes', () => {
  const scenario = fc.record(
    {
      topology: fc.constantFrom('square4', 'hex-odd-r', 'hex-even-q'),
      rows: fc.constantFrom([' ... ', '.#^~.', '..#..', ' .^. '], ['..', '^#', '..']),
      draft: fc.boolean(),
      armySize: fc.integer({ min: 1, max: 5 }),
    },
    { requiredKeys: [] },
  );
  checkRuleset(skirmish, { scenario, disguise, games: 5, actions: 40 });
});

test.each(['draft', 'placement', 'play'])('the disguise would show a leak in the %s', (stage) => {
  const view: typeof skirmish.board.view = (state, viewer) => {
    const honest = skirmish.board.view(state, viewer);
    return honest.stage === stage ? skirmish.board.view(state, viewer ?? 'north') : honest;
  };
  const leaky = { ...skirmish, board: { ...skirmish.board, view } };
  const scenario = fc.constant({ rows: ['...', '...', '...'], armySize: 1 });
  expect(() => checkRuleset(leaky, { scenario, disguise, games: 1 })).toThrow(/"secrecy"/);
});

test('random bots finish a game, and its record replays', () => {
  for (const seed of [1, 2, 3]) {
    const first = orThrow(engine.start({}, { seed }));
    const steps = [...playBots(engine, first, bots)];
    const last = steps.at(-1)!.table;
    expect(engine.publicView(last).outcome?.winners).toHaveLength(1);
    expect(orThrow(engine.replay(engine.record(first, steps, last))).table).toEqual(last);
  }
});

test('a save and a record of format 1 still open, and the save plays on to the recorded end', () => {
  const { seat, action } = record.actions.at(-1)!;
  const { table } = orThrow(engine.act(orThrow(engine.load(JSON.stringify(save))), seat, action));
  expect(orThrow(engine.replay(JSON.stringify(record)))).toMatchObject({ table, verified: true });
});

describe('the configuration', () => {
  test('a board is 5, 6 or 8 wide, and a large one has three home rows', () => {
    const drawn = Array.from({ length: 30 }, (_, seed) => {
      const field = fieldOf(orThrow(engine.start({}, { seed })));
      const { width } = G.shape(field);
      return `${width}:${G.entries(field).filter(([, cell]) => cell.home === 'north').length / width}`;
    });
    expect(new Set(drawn)).toEqual(new Set(['5:2', '6:2', '8:3']));
  });

  test('play may start without the draft', () => {
    const { board } = engine.view(orThrow(engine.start({ draft: false, armySize: 3 })), 'south');
    expect(board).toMatchObject({
      stage: 'placement',
      camp: { required: ['marshal'], units: { length: 4 } },
    });
  });

  test.each([
    [{ rows: ['..', 'x.'] }, 'rows[1]'],
    [{ rows: ['~#', '..'] }, ''],
    [{ rows: ['..', '..'], homeRows: 2 }, ''],
    [{ topolgy: 'square4' }, 'topolgy'],
  ])('%j is refused', (scenario, path) => {
    expect(engine.start(scenario)).toMatchObject({ left: [{ path }] });
  });
});

describe('endings from the table', () => {
  const ways = ['concede', 'leave', 'time-out'];
  test.each(ways.flatMap((type) => ['draft', 'placement', 'play'].map((stage) => [type, stage])))(
    '%s during the %s loses, and everything is then revealed',
    (type, stage) => {
      const { table } = orThrow(engine.tableAct(reach(stage), { type, seat: 'north' }));
      const { outcome, board } = engine.publicView(table);
      expect(outcome).toMatchObject({ winners: ['south'], losers: ['north'] });

      const secrets =
        board.stage === 'draft' ? board.picks : board.stage === 'play' ? board.reserves : board.places;
      expect(secrets).toEqual({ south: expect.anything(), north: expect.anything() });
      expect(JSON.stringify(board)).not.toContain('"kind":null');
    },
  );

  test('a rematch starts again on the same field', () => {
    const over = orThrow(engine.tableAct(reach('play'), { type: 'concede', seat: 'north' })).table;
    const again = engine
      .seats(over)
      .reduce((table, seat) => orThrow(engine.tableAct(table, { type: 'rematch', seat })).table, over);
    expect(engine.view(again, 'south')).toEqual(engine.view(reach('draft'), 'south'));
  });
});

test('all units land together, in an order that says nothing of what they are', () => {
  const steps = [...playBots(engine, reach('draft'), bots)];
  const landing = steps.find(({ table }) => stageOf(table) === 'play')!;
  const [ready, ...landed] = engine.eventsFor(landing, null);
  const units = G.entries(fieldOf(landing.table)).filter(
    ([, { piece }]) => piece !== null && piece !== 'block',
  );

  expect(ready?.type).toBe('readied');
  expect(landed).toEqual(units.map(([at, { piece }]) => ({ type: 'landed', at, unit: piece })));
  expect(JSON.stringify(landed)).not.toContain('marshal');
});

test.each<[string, (play: { units: Array<{ at: object; kind: string }> }) => void]>([
  ['a unit off the board', ({ units }) => (units[0]!.at = { x: 9, y: 9 })],
  ['two units in a cell', ({ units }) => (units[0]!.at = units[1]!.at)],
  ['a unit too few', ({ units }) => units.pop()],
  ['an unknown kind', ({ units }) => (units[0]!.kind = 'dragon')],
])('a save with %s does not load', (_name, spoil) => {
  const saved = JSON.parse(engine.save(reach('play')));
  spoil(saved.state.next.next);
  const loaded = engine.load(JSON.stringify(saved));
  expect(isLeft(loaded) && loaded.left[0]?.path).toMatch(/^state\.next\.next\.units/);
});
