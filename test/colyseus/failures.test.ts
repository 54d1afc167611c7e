import type { Board } from 'tilemarch';
import { describe, expect, test } from 'vitest';
import { board, memo, type Race, race, raceWith, ROLL } from '../table/race';
import { codeOf, hall } from './hall';

describe('saving', () => {
  test('comes before anyone is told, and before the room closes', async () => {
    let saving = (): unknown => null;
    const { start, visit, host } = await hall(race, { storage: { load: () => null, save: () => saving() } });
    const [red, blue] = await start('red', 'blue');
    const counts = () => [red.received.length, blue.received.length];
    const before = counts();

    let answer!: Promise<unknown>;
    const finish = await new Promise<(done: null) => void>((begun) => {
      saving = () => new Promise(begun);
      answer = red.dispatch(ROLL);
    });
    let closed = false;
    const closing = host.close().then(() => (closed = true));
    expect((await visit("blue's player")).view().mayAct).toBe(false);
    expect([counts(), closed]).toEqual([before, false]);

    finish(null);
    expect(await answer).toBeNull();
    await closing;
    expect(blue.view().mayAct).toBe(true);
    expect(await codeOf(blue.dispatch(ROLL))).toBe('disconnected');
  });

  test('that fails refuses the action and leaves the last good state', async () => {
    let full = false;
    const save = async () => (full ? Promise.reject(new Error('The disk is full.')) : null);
    const { start, errors } = await hall(race, { storage: { load: () => null, save } });
    const [red, blue] = await start('red', 'blue');
    const [snapshot, heard] = [red.getSnapshot(), blue.received.length];

    full = true;
    expect(await codeOf(red.dispatch(ROLL))).toBe('save-failed');
    expect(await codeOf(red.tableAct({ type: 'leave', seat: 'red' }))).toBe('save-failed');
    expect(errors).toHaveLength(2);
    expect(red.getSnapshot()).toBe(snapshot);
    expect(blue.received).toHaveLength(heard);

    full = false;
    expect(await codeOf(red.dispatch(ROLL))).toBe('taken');
  });

  test('lets a table go on elsewhere, for the same players and with the same dice', async () => {
    const first = await hall(race);
    const [red, blue] = await first.start('red', 'blue');
    await red.dispatch(ROLL);
    const text = first.saves.at(-1)!;

    const second = await hall(race, { storage: { load: () => text, save: () => null } });
    const returned = await second.visit("blue's player");
    expect(returned.view()).toEqual(blue.view());
    await Promise.all([blue.dispatch(ROLL), returned.dispatch(ROLL)]);
    expect(returned.view()).toEqual(blue.view());
    expect((await second.visit('stranger')).view().seat).toBeNull();
  });

  test.each(['', '{"players":{}', 'null', '{"players":{},"save":{}}'])(
    '%j is not opened as a table',
    async (text) => {
      await expect(hall(race, { storage: { load: () => text, save: () => null } })).rejects.toThrow();
    },
  );
});

describe('a stored table', () => {
  test.each([
    ['the person in seat "blue" is not named', { red: 'ada' }],
    ['the person in seat "blue" is not named', { red: 'ada', blue: '' }],
    ['"green" is not the seat of a person', { red: 'ada', blue: 'bob', green: 'eve' }],
    ['a player has two seats', { red: 'ada', blue: 'ada' }],
  ])('does not open if %s', async (message, players) => {
    const { start, saves } = await hall(race);
    await start('red', 'blue');
    const text = JSON.stringify({ ...JSON.parse(saves.at(-1)!), players });
    await expect(hall(race, { storage: { load: () => text, save: () => null } })).rejects.toThrow(message);
  });
});

describe('a rule that throws', () => {
  const fail = (): never => {
    throw new Error('The secret is 7.');
  };
  const faults: Record<string, Partial<Board<Race>>> = {
    act: { act: (state, seat, action) => (action.type === 'roll' ? fail() : board.act(state, seat, action)) },
    view: {
      view: (state, viewer) => (viewer === 'blue' && state.scores.red ? fail() : board.view(state, viewer)),
    },
    sight: { sight: { ...board.sight, rolled: fail } },
    save: { save: (state) => (state.scores.red ? fail() : state) },
  };

  test.each(Object.keys(faults))('in %s is reported, and the table goes on as it was', async (name) => {
    const { start, errors, saves } = await hall(raceWith(faults[name]!));
    const [red] = await start('red', 'blue');
    const saved = saves.length;

    expect(await red.dispatch(ROLL)).toEqual({
      code: 'rules-failed',
      key: 'rules-failed',
      args: {},
      message: expect.not.stringContaining('7'),
    });
    expect(errors).toEqual([new Error('The secret is 7.')]);
    expect(saves).toHaveLength(saved);
    expect(await codeOf(red.dispatch(memo(3)))).toBe('taken');
  });
});

describe('bad input', () => {
  test.each([undefined, null, 7, 'roll', [], { type: 'rol' }, JSON.parse('{"type":"start","__proto__":{}}')])(
    '%j is refused as malformed',
    async (action) => {
      const [red] = await (await hall(race)).start('red', 'blue');
      expect(await codeOf(red.dispatch(action))).toBe('malformed-action');
      expect(await codeOf(red.tableAct(action))).toBe('malformed-action');
    },
  );

  test('that is not JSON is refused, and what is no request at all is not answered', async () => {
    const [red] = await (await hall(race)).start('red', 'blue');
    expect(red.connection.receive('act', { id: 99, revision: 0, action: '{' })).toBe(true);
    expect(red.frames().at(-1)).toMatchObject({ id: 99, refusal: { code: 'malformed-action' } });
    for (const message of [
      undefined,
      1n,
      { id: 1n },
      new Uint8Array(3),
      { id: 1, revision: 0, action: ROLL },
    ])
      expect(red.connection.receive('act', message)).toBe(false);
  });
});
