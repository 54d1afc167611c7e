import fc from 'fast-check';
import { option as O } from 'fp-ts';
import { createEngine, isLeft, orThrow, type Preparation, rolling } from 'tilemarch';
import { describe, expect, test } from 'vitest';
import { anyTable, codeOf, engine, playOut, start, THREE } from './games';
import { memo, race, ROLL } from './race';

describe('starting', () => {
  test('one seed gives one table, whether it is a number or text, and another seed another', () => {
    expect(start({}, 7)).toEqual(start({}, '7'));
    expect(engine.hash(start({}, 7))).not.toBe(engine.hash(start({}, 8)));
  });

  test('options may be left out, and there is fog unless they say otherwise', () => {
    const fogs: boolean[] = [];
    const configure = (scenario: unknown, given: Preparation) => (
      fogs.push(given.fog),
      race.configure(scenario, given)
    );
    const spied = createEngine({ ...race, configure });
    for (const options of [undefined, { seed: 1 }, { fog: false }]) orThrow(spied.start({}, options));
    expect(fogs).toEqual([true, true, false]);
  });

  test('what setup draws neither moves the dice of play nor foretells them', () => {
    let drawn = 0;
    const greedy = createEngine({
      ...race,
      configure: (scenario, given) => ((drawn = given.roll.between(0, 1e9)), race.configure(scenario, given)),
    });
    const table = orThrow(greedy.start({ goal: 30 }, { seed: 1 }));
    expect(table).toEqual(start({ goal: 30 }, 1));
    expect(rolling(table.state.dice, (roll) => roll.between(0, 1e9))[0]).not.toBe(drawn);
  });

  test.each([
    [{ gaol: 3 }, /Did you mean "goal"/],
    [{ seats: [] }, /no player/],
    [{ seats: ['a', 'a'] }, /same name/],
    [{ seats: [...'abcdefghijklmnopq'] }, /limit is 16/],
    [new Proxy({}, { ownKeys: () => JSON.parse('!') }), /could not be read/],
  ])('a bad scenario is a problem (%#)', (scenario, message) => {
    expect(engine.start(scenario)).toMatchObject({ left: [{ message: expect.stringMatching(message) }] });
  });

  test('seats named __proto__ and constructor play like any other', () => {
    const { last } = playOut(start({ seats: ['__proto__', 'constructor'] }));
    expect(O.isSome(engine.outcome(last))).toBe(true);
    expect(engine.hash(orThrow(engine.load(engine.save(last))))).toBe(engine.hash(last));
  });
});

describe('acting', () => {
  test('a refusal gives its reason', () => {
    const table = start();
    expect(engine.act(table, 'red', memo(0))).toMatchObject({
      left: { code: 'same-memo', message: 'That is written already.' },
    });
    expect(engine.act(table, 'red', { type: 'rol' })).toMatchObject({
      left: { code: 'malformed-action', message: 'type: unknown type "rol". Did you mean "roll"?' },
    });
    expect(codeOf(engine.act(table, 'blue', ROLL))).toBe('not-your-turn');
    expect(codeOf(engine.act(table, 'constructor', ROLL))).toBe('unknown-seat');
    expect(codeOf(engine.act(playOut(table).last, 'red', ROLL))).toBe('game-over');
    expect(codeOf(engine.act(orThrow(engine.open({})), 'red', ROLL))).toBe('not-started');
  });

  test('asking for legality agrees with acting', () => {
    fc.assert(
      fc.property(anyTable, fc.constantFrom(...THREE.seats, 'nobody'), (table, seat) => {
        const legal = engine.legal(table, seat);
        expect(legal.length > 0).toBe(engine.toAct(table).includes(seat));
        expect(legal.length > 0).toBe(!isLeft(engine.act(table, seat, ROLL)));
        for (const action of legal) expect(codeOf(engine.act(table, seat, action))).toBe('taken');
      }),
    );
  });

  test('any value is refused as an action, a table action or a seat, and nothing changes', () => {
    const cyclic: Record<string, unknown> = { type: 'memo' };
    cyclic.value = cyclic;
    const trap = Object.defineProperty({}, 'type', { enumerable: true, get: () => JSON.parse('!') });
    const junk = fc.oneof(
      fc.anything({ withBigInt: true, withMap: true, withNullPrototype: true, withSparseArray: true }),
      fc.constantFrom<unknown>(0, 1, 2, 3).map((at) => [cyclic, trap, Symbol(), () => 1][at as number]),
    );
    const table = start();
    fc.assert(
      fc.property(junk, (value) => {
        expect(codeOf(engine.act(table, 'red', value))).toBe('malformed-action');
        expect(codeOf(engine.tableAct(table, value))).toBe('malformed-action');
        expect(codeOf(engine.act(table, value as string, ROLL))).toBe('unknown-seat');
      }),
    );
    expect(table).toEqual(start());
  });
});

describe('secrets', () => {
  test('views, the first state, events and the log hold no secret and no seed', () => {
    const seed = 'a-long-and-secret-seed';
    const { first, steps, tables } = playOut(start(THREE, seed));
    for (const viewer of ['red', null]) {
      const told = steps.flatMap((step) => engine.eventsFor(step, viewer));
      const sent = JSON.stringify([tables.map((table) => engine.view(table, viewer)), told]);

      expect(sent).not.toContain(seed);
      for (const word of tables.flatMap((table) => table.state.dice))
        expect(sent).not.toContain(String(word));
      expect(told).toEqual(steps.filter(({ seat }) => seat === viewer).flatMap(({ events }) => events));
    }
    expect(engine.publicView(first).board).toMatchObject({ score: null, memo: null });
  });

  test('a seat cannot tell who else is to act, or how much they have done', () => {
    const blue = orThrow(engine.act(start(THREE), 'red', ROLL)).table;
    const busy = orThrow(engine.act(blue, 'blue', memo(5))).table;
    const green = orThrow(engine.act(busy, 'blue', ROLL)).table;

    expect([engine.toAct(blue), engine.toAct(green)]).toEqual([['blue'], ['green']]);
    expect(engine.view(green, 'red')).toEqual(engine.view(blue, 'red'));
    expect(engine.act(green, 'red', ROLL)).toEqual(engine.act(blue, 'red', ROLL));
  });

  test('a name that is no seat sees what a spectator does', () => {
    expect(engine.view(start(), 'toString')).toEqual(engine.publicView(start()));
  });

  test('before play a seat sees only what is public, so changing seats gains nothing', () => {
    const table = orThrow(engine.open({}));
    expect(engine.view(table, 'red')).toEqual({ ...engine.publicView(table), seat: 'red' });
  });
});

test('the parts of a view that did not change keep their identity', () => {
  const table = start();
  const view = engine.view(table, 'red');
  expect(engine.view(table, 'red')).toBe(view);
  expect(engine.view(orThrow(engine.act(table, 'red', ROLL)).table, 'red').seats).toBe(view.seats);

  const open = orThrow(engine.open({}));
  const joined = orThrow(engine.tableAct(open, { type: 'join', seat: 'blue' })).table;
  expect(engine.publicView(joined).board).toBe(engine.publicView(open).board);
  expect(engine.publicView(joined).seats[0]).toBe(engine.publicView(open).seats[0]);
});
