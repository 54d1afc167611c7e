import fc from 'fast-check';
import { either as E } from 'fp-ts';
import {
  type Board,
  chain,
  codec,
  createEngine,
  createStore,
  draft,
  orThrow,
  placement,
  type Ruleset,
} from 'tilemarch';
import { checkRuleset } from 'tilemarch/testing';
import { describe, expect, test, vi } from 'vitest';
import { codeOf } from './games';
import { board, ROLL } from './race';

type Seats = ReadonlyArray<string>;

const cell = (x: number, y = 0) => ({ x, y, z: 0 });
const candidates = ['ant', 'bee', 'cat', '__proto__'];

const drafting = draft((seats: Seats) => ({
  size: 2,
  candidates: Object.fromEntries(
    seats.map((seat) => [seat, seat === 'meek' ? candidates.slice(0, 2) : candidates]),
  ),
  setting: 'meadow',
}));

const placing = placement((picks: Readonly<Record<string, Seats>>) => ({
  camps: Object.fromEntries(
    Object.entries(picks).map(([seat, units], y) => [
      seat,
      { units: ['king', ...units], required: ['king'], cells: [cell(0, y), cell(1, y)] },
    ]),
  ),
  setting: null,
}));

const handOver = vi.fn((_picks: unknown, places: object) => ({ seats: Object.keys(places), goal: 9 }));
const both = chain(drafting, (_seats, picks) => picks, chain(placing, handOver, board));

const rules: Ruleset<typeof both extends Board<infer G> ? G : never> = {
  name: 'openings',
  version: 1,
  configure: (seats) => E.right(seats as Seats),
  loadConfig: (saved) => codec.decode(codec.list(codec.text), saved),
  seats: (seats) => seats,
  board: both,
};
const engine = createEngine(rules);

const start = (...seats: string[]) => orThrow(engine.start(seats));
type Table = ReturnType<typeof start>;

const by = (table: Table, seat: string, ...actions: object[]) =>
  actions.reduce<Table>((before, action) => orThrow(engine.act(before, seat, action)).table, table);
const concede = (table: Table, seat: string) =>
  orThrow(engine.tableAct(table, { type: 'concede', seat })).table;

const pick = (...picks: string[]) => ({ type: 'pick', picks }) as const;
const place = (unit: string, x: number, y = 0) => ({ type: 'place', unit, at: cell(x, y) }) as const;
const READY = { type: 'ready' } as const;

const fresh = start('red', 'blue');
const drafted = by(by(fresh, 'red', pick('ant', '__proto__')), 'blue', pick('bee', 'cat'));

test('a chain of a draft, a placement and a game keeps every law, with any number of seats', () => {
  const scenario = fc.subarray(['red', '__proto__', 'meek', 'blue'], { minLength: 2 });
  checkRuleset(rules, { scenario, games: 6, actions: 25 });
});

describe('a draft', () => {
  test.each([
    ['too-many-picks', pick('ant', 'bee', 'cat')],
    ['too-few-picks', pick('ant')],
    ['duplicate-pick', pick('ant', 'ant')],
    ['unknown-pick', pick('ant', 'constructor')],
  ])('refuses %s', (code, action) => {
    expect(codeOf(engine.act(fresh, 'red', action))).toBe(code);
  });

  test('of two simultaneous actions both apply, or one is refused aloud', () => {
    expect(engine.toAct(fresh)).toEqual(['red', 'blue']);
    expect(by(by(fresh, 'blue', pick('bee', 'cat')), 'red', pick('ant', '__proto__'))).toEqual(drafted);
    expect(codeOf(engine.act(by(fresh, 'red', pick('ant', 'bee')), 'red', pick('bee', 'cat')))).toBe(
      'not-your-turn',
    );
  });

  test('shows others only who is ready', () => {
    const [one, other] = [pick('ant', 'bee'), pick('cat', 'bee')].map((action) =>
      orThrow(engine.act(fresh, 'red', action)),
    );
    for (const viewer of ['blue', null]) {
      expect(engine.view(one!.table, viewer)).toEqual(engine.view(other!.table, viewer));
      expect(engine.eventsFor(one!, viewer)).toEqual([{ type: 'picked', seat: 'red' }]);
    }
    expect(engine.publicView(one!.table).board).toEqual({
      ...{ stage: 'draft', seat: null, setting: 'meadow', size: 2, candidates: [], picks: {} },
      readiness: { red: 'ready', blue: 'choosing' },
    });
  });

  test('does not wait for a seat that has no choice', () => {
    expect(engine.toAct(start('meek', 'red'))).toEqual(['red']);
  });
});

describe('a placement', () => {
  const placed = by(drafted, 'red', place('ant', 0));

  test.each([
    ['unknown-unit', place('bee', 1)],
    ['outside-camp', place('king', 0, 1)],
    ['cell-taken', place('king', 0)],
    ['not-placed', { type: 'withdraw', unit: '__proto__' }],
    ['unit-missing', READY],
  ])('refuses %s', (code, action) => {
    expect(codeOf(engine.act(placed, 'red', action))).toBe(code);
  });

  test('lets a unit be moved and taken back, and nobody else notices', () => {
    const moved = orThrow(engine.act(placed, 'red', place('ant', 1)));
    expect(engine.view(moved.table, 'red').board).toMatchObject({ places: { red: { ant: cell(1) } } });
    expect(by(moved.table, 'red', { type: 'withdraw', unit: 'ant' })).toEqual(drafted);
    for (const viewer of ['blue', null]) {
      expect(engine.eventsFor(moved, viewer)).toEqual([]);
      expect(engine.view(moved.table, viewer)).toEqual(engine.view(drafted, viewer));
    }
  });

  test('may be undone until the seat is ready', () => {
    const store = createStore(engine, drafted, { seat: 'red' });
    const canUndo = [place('king', 0), READY].map(
      (action) => (store.dispatch(action), store.getSnapshot().canUndo),
    );
    expect(canUndo).toEqual([true, false]);
  });
});

describe('a chain', () => {
  test("hands the result over when the last seat is ready, and then shows the next board's own view", () => {
    const waiting = by(by(drafted, 'red', place('king', 1), READY), 'blue', place('king', 0, 1));
    const step = orThrow(engine.act(waiting, 'blue', READY));

    expect(handOver.mock.lastCall?.[1]).toEqual({ red: { king: cell(1) }, blue: { king: cell(0, 1) } });
    expect(engine.eventsFor(step, null)).toEqual([{ type: 'readied', seat: 'blue' }, { type: 'begun' }]);
    expect(engine.view(step.table, 'red').board).toEqual({ goal: 9, mine: true, score: 0, memo: 0 });
  });

  test("tells another stage's action from a malformed one", () => {
    const refusal = (action: object) => E.getOrElseW((left) => left)(engine.act(fresh, 'red', action));
    expect(refusal(ROLL)).toMatchObject({ code: 'wrong-stage' });
    expect(refusal({ type: 'pick' })).toMatchObject({ message: 'picks: missing: expected a list.' });
    expect(refusal({ type: 'memo' })).toMatchObject({ message: expect.stringMatching(/^value: missing/) });
    expect(refusal({ type: 'pik' })).toMatchObject({
      message: expect.stringContaining('Did you mean "pick"?'),
    });
  });

  test('ends at once if only one seat is left', () => {
    for (const table of [fresh, drafted])
      expect(engine.publicView(concede(table, 'red')).outcome).toMatchObject({
        winners: ['blue'],
        losers: ['red'],
      });
  });

  test('carries a resignation into every later board, with a full side for that seat', () => {
    const picked = ['red', 'blue'].reduce(
      (table, seat) => by(table, seat, pick('ant', 'bee')),
      start('red', 'blue', 'green'),
    );
    const crowded = by(concede(picked, 'green'), 'red', place('king', 0), READY);
    const playing = by(crowded, 'blue', place('king', 0, 1), READY);

    expect(handOver.mock.lastCall).toMatchObject([
      { green: ['ant', 'bee'] },
      { green: { king: cell(0, 2) } },
    ]);
    expect(engine.toAct(by(by(playing, 'red', ROLL), 'blue', ROLL))).toEqual(['red']);
  });

  test('makes room for the required units of a seat that resigns', () => {
    const full = by(drafted, 'red', place('ant', 0), place('__proto__', 1));
    expect(engine.publicView(concede(full, 'red')).board).toHaveProperty('places.red', { king: cell(0) });
  });

  test.each([
    ['"bee"', '"yak"', 'state.first.choices["blue"]'],
    ['"red":"ready"', '"red":"choosing"', 'state.next'],
    ['"red":"choosing"', '"red":"ready"', 'state.next.first.choices["red"]'],
    ['"red":{}', '"red":{"king":{"x":5,"y":0}}', 'state.next.first.choices["red"]'],
    ['"red":{},', '', 'state.next.first'],
  ])('refuses a save in which %s became %s', (good, bad, path) => {
    expect(engine.load(engine.save(drafted).replace(good, bad))).toMatchObject({ left: [{ path }] });
  });

  test('refuses two boards with a type of event in common', () => {
    expect(() => chain(drafting, (seats) => seats, both)).toThrow(/both have events of type "picked"/);
  });
});
