import fc from 'fast-check';
import { isLeft, orThrow, type TableAction } from 'tilemarch';
import { expect, test } from 'vitest';
import { after, codeOf, engine, playOut, start, THREE } from './games';

const by = <Type extends TableAction['type']>(type: Type, seat: string) => ({ type, seat }) as TableAction;

const open = orThrow(engine.open({}, { seed: 1 }));
const full = after(open, by('join', 'red'), { type: 'add-bot', seat: 'blue', name: 'easy' });
const playing = start();
const over = playOut(playing).last;
const phaseOf = (table: typeof open) => engine.publicView(table).phase;

test('an open table waits until it is full and started, and everyone is told', () => {
  expect([phaseOf(full), engine.toAct(full), engine.legal(full, 'red')]).toEqual(['waiting', [], []]);
  expect(engine.publicView(full).seats).toMatchObject([
    { seat: 'red', occupant: 'human', name: 'red' },
    { seat: 'blue', occupant: 'bot', name: 'easy' },
  ]);

  const step = orThrow(engine.tableAct(full, { type: 'start' }));
  expect(engine.eventsFor(step, null)).toEqual([
    { type: 'table', action: { type: 'start' } },
    { type: 'begun' },
  ]);
  expect(engine.toAct(step.table)).toEqual(['red']);
});

test('start is open, then everyone joins, then start', () => {
  expect(after(open, by('join', 'red'), by('join', 'blue'), { type: 'start' })).toEqual(playing);
});

test.each([
  ['seats-empty', open, { type: 'start' }],
  ['in-progress', playing, { type: 'start' }],
  ['game-over', over, { type: 'start' }],
  ['seat-taken', full, by('join', 'blue')],
  ['unknown-seat', open, by('join', '__proto__')],
  ['malformed-action', open, { type: 'join', seat: 'red', name: 'x'.repeat(65) }],
  ['seat-empty', open, by('leave', 'red')],
  ['not-started', full, by('concede', 'red')],
  ['game-over', over, by('time-out', 'red')],
  ['in-progress', playing, by('rematch', 'red')],
  ['seats-empty', after(over, by('leave', 'blue')), by('rematch', 'red')],
  ['already-resigned', after(start(THREE), by('concede', 'red')), by('time-out', 'red')],
  ['in-progress', after(start(THREE), by('leave', 'red')), by('join', 'red')],
])('refusal %# is %s', (code, table, action) => {
  expect(codeOf(engine.tableAct(table, action))).toBe(code);
});

test.each(['concede', 'time-out', 'leave'] as const)('%s takes a seat out, even out of turn', (type) => {
  const step = orThrow(engine.tableAct(playing, by(type, 'blue')));
  const { phase, outcome, seats } = engine.publicView(step.table);

  expect(step.events).toEqual([
    { type: 'table', action: by(type, 'blue') },
    { type: 'out', seat: 'blue' },
  ]);
  expect([phase, outcome?.winners]).toEqual(['over', ['red']]);
  expect(seats[1]).toMatchObject({ resigned: true, occupant: type === 'leave' ? 'nobody' : 'human' });
});

test('a seat that conceded may leave without resigning twice', () => {
  const step = orThrow(engine.tableAct(after(start(THREE), by('concede', 'red')), by('leave', 'red')));
  expect(step.events).toEqual([{ type: 'table', action: by('leave', 'red') }]);
});

test('a rematch needs every human, keeps the configuration and gets a new seed each time', () => {
  const rematch = (table: typeof over) => after(table, by('rematch', 'red'), by('rematch', 'blue'));
  const second = rematch(over);
  const third = rematch(after(second, by('concede', 'red')));

  expect(phaseOf(after(over, by('rematch', 'red'), by('rematch', 'red')))).toBe('over');
  expect(engine.view(third, 'red')).toEqual(engine.view(playing, 'red'));
  expect(new Set([playing, second, third].map(engine.hash)).size).toBe(3);
  expect(second.seed).toMatch(/^[0-9a-f]{64}$/);
});

test('a bot always agrees to a rematch', () => {
  expect(phaseOf(after(full, { type: 'start' }, by('concede', 'red'), by('rematch', 'red')))).toBe('playing');
});

test('asking for a rematch does not bind a player to a newcomer', () => {
  const table = after(
    over,
    by('rematch', 'red'),
    by('leave', 'blue'),
    by('join', 'blue'),
    by('rematch', 'blue'),
  );
  expect(phaseOf(table)).toBe('over');
});

test('any table actions leave a table that saves and loads, with a record that replays', () => {
  const types = fc.constantFrom('join', 'add-bot', 'leave', 'concede', 'time-out', 'rematch');
  const action = fc.oneof(
    { weight: 5, arbitrary: fc.record({ type: types, seat: fc.constantFrom('red', 'blue') }) },
    { weight: 1, arbitrary: fc.constant({ type: 'start' }) },
  ) as fc.Arbitrary<TableAction>;

  fc.assert(
    fc.property(fc.array(action, { maxLength: 60, size: 'max' }), (actions) => {
      let table = open;
      const taken = actions.filter((action) => {
        const step = engine.tableAct(table, action);
        if (!isLeft(step)) table = step.right.table;
        return !isLeft(step);
      });
      const record = engine.record(
        open,
        taken.map((action) => ({ seat: null, action })),
        table,
      );
      expect(orThrow(engine.load(engine.save(table)))).toStrictEqual(table);
      expect(orThrow(engine.replay(record)).table).toEqual(table);
    }),
  );
});
