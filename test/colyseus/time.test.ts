import { type Bot, randomBot } from 'tilemarch';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { memo, type Race, race, ROLL } from '../table/race';
import { codeOf, hall } from './hall';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);

describe('a turn clock', () => {
  const clock = { seconds: 60 };

  test('runs for a whole turn, is shown to its seat alone, and times it out', async () => {
    const { start, clocks, saves } = await hall(race, { clock });
    const [red, blue] = await start('red', 'blue');
    const deadline = Date.now() + 60_000;
    await pass(59);
    await red.dispatch(memo(1));
    expect([red, blue].map((player) => player.getSnapshot().deadline)).toEqual([deadline, null]);
    expect(clocks.at(-1)).toBe(true);

    await pass(1);
    expect(blue.getSnapshot().notices[0]).toEqual({
      type: 'table',
      action: { type: 'time-out', seat: 'red' },
    });
    expect(blue.view().outcome?.winners).toEqual(['blue']);
    expect(JSON.parse(saves.at(-1)!).save.seats[0].resigned).toBe(true);
    expect([clocks.at(-1), vi.getTimerCount()]).toEqual([false, 0]);
  });

  test('starts afresh with each turn, and after an action that renews it', async () => {
    const { start } = await hall(race, { clock: { ...clock, renews: ({ type }) => type === 'memo' } });
    const [red, blue] = await start('red', 'blue');
    for (const act of [() => red.dispatch(ROLL), () => blue.dispatch(memo(1)), () => blue.dispatch(ROLL)]) {
      await pass(59);
      expect(await act()).toBeNull();
    }
    expect(red.getSnapshot().deadline).toBe(Date.now() + 60_000);
  });

  test('does not start afresh for a player who comes back', async () => {
    const { start, visit } = await hall(race, { clock });
    const [red] = await start('red', 'blue');
    red.connection.leave();
    await pass(45);
    expect((await visit("red's player")).getSnapshot().deadline).toBe(Date.now() + 15_000);
  });

  test('may be longer than a timer can count', async () => {
    const [red] = await (await hall(race, { clock: { seconds: 30 * 86_400 } })).start('red', 'blue');
    await pass(30 * 86_400 - 1);
    expect(red.view().phase).toBe('playing');
    await pass(1);
    expect(red.view().phase).toBe('over');
  });

  test('does not run while a save does', async () => {
    let delay = 0;
    const save = () => delay && new Promise((done) => setTimeout(done, delay));
    const [red] = await (
      await hall(race, { clock, storage: { load: () => null, save } })
    ).start('red', 'blue');
    delay = 7000;
    void red.dispatch(memo(1));
    await pass(7);
    expect(red.getSnapshot().deadline).toBe(Date.now() + 60_000);
  });

  describe.each([
    ['throws', () => Promise.reject(new Error('The disk is full.'))],
    ['never settles', () => new Promise(() => null)],
  ])('when storage %s', (_, fail) => {
    test.each([
      ['acts', true],
      ['waits', false],
    ])('stops for a player who %s, and starts afresh once it is back', async (_, acts) => {
      let isDown = false;
      const storage = { load: () => null, save: () => isDown && fail() };
      const [red] = await (await hall(race, { clock, storage })).start('red', 'blue');
      await pass(50);
      isDown = true;
      const answer = acts && codeOf(red.dispatch(ROLL));
      await pass(600);
      expect([await answer, red.getSnapshot().deadline]).toEqual([acts && 'save-failed', null]);

      isDown = false;
      for (let waited = 0; waited < 30 && red.getSnapshot().deadline === null; waited++) await pass(1);
      await pass(58);
      expect(red.view().phase).toBe('playing');
      await pass(2);
      expect(red.view().outcome?.winners).toEqual(['blue']);
    });
  });
});

describe('a hook that never settles', () => {
  const never = () => new Promise<never>(() => null);

  test.each([
    ['load', { storage: { load: never, save: never } }],
    ['scenario', { scenario: never }],
  ])('%s keeps the table from opening, and says so', async (name, change) => {
    const opening = expect(hall(race, change)).rejects.toThrow(`${name} did not settle within 8000 ms.`);
    await pass(8);
    await opening;
  });

  test('save refuses one action, and holds up neither the next nor closing', async () => {
    const save = vi.fn().mockImplementationOnce(never);
    const { visit, host, errors } = await hall(race, {
      storage: { load: () => null, save },
      hookTimeout: 500,
    });
    const ada = await visit('ada');
    const codes = ['red', 'blue'].map((seat) => codeOf(ada.tableAct({ type: 'join', seat })));
    await pass(0.5);
    expect(await Promise.all(codes)).toEqual(['save-failed', 'taken']);
    await host.close();
    expect([errors, vi.getTimerCount()]).toEqual([[new Error('save did not settle within 500 ms.')], 0]);
  });

  test.each(['open', 'closed'])(
    'does not undo later saves by landing late, with the room %s',
    async (room) => {
      let [stored, delay] = [null as string | null, 0];
      const save = async (_table: string, text: string) => {
        if (delay > 0) await new Promise((done) => setTimeout(done, delay));
        stored = text;
      };
      const { start, host } = await hall(race, { storage: { load: () => stored, save } });
      const [red] = await start('red', 'blue');
      delay = 30_000;
      void red.dispatch(memo(1));
      await pass(8);
      delay = 0;
      expect(await red.dispatch(memo(2))).toBeNull();
      if (room === 'closed') await host.close();
      await pass(30);
      expect(JSON.parse(stored!).save.state.memos.red).toBe(2);
    },
  );
});

describe('a bot', () => {
  const roller: Bot<Race, number> = (_view, { dice, notes = 0 }) => ({
    action: notes % 2 === 0 ? memo((notes / 2 + 1) % 10) : ROLL,
    memory: { dice, notes: notes + 1 },
  });

  const against = async (change: Parameters<typeof hall<Race>>[1]) => {
    const place = await hall(race, change);
    const blue = await place.visit('ada');
    await blue.tableAct({ type: 'join', seat: 'blue' });
    await blue.tableAct({ type: 'add-bot', seat: 'red' });
    await blue.tableAct({ type: 'start' });
    return { ...place, blue };
  };

  test('plays its seat at its pace, remembers, and agrees to a rematch', async () => {
    const { blue, errors } = await against({ bot: roller, botDelay: 1000 });
    await pass(1);
    expect(blue.view().mayAct).toBe(false);
    await pass(1.1);
    for (; blue.view().phase === 'playing'; await pass(2.1)) expect(await blue.dispatch(ROLL)).toBeNull();

    await blue.tableAct({ type: 'rematch', seat: 'blue' });
    expect([blue.view().phase, errors]).toEqual(['playing', []]);
  });

  test('goes on by itself in a restored table', async () => {
    const { saves, host } = await against({ bot: roller });
    await host.close();
    const { visit } = await hall(race, {
      bot: roller,
      storage: { load: () => saves.at(-1)!, save: () => null },
    });
    await pass(1);
    expect((await visit('ada')).view().mayAct).toBe(true);
  });

  test('may be sent away between games only', async () => {
    const { blue } = await against({ bot: randomBot(race.board) });
    expect(await codeOf(blue.tableAct({ type: 'leave', seat: 'red' }))).toBe('not-your-seat');
    await blue.tableAct({ type: 'concede', seat: 'blue' });
    expect(await codeOf(blue.tableAct({ type: 'leave', seat: 'red' }))).toBe('taken');
  });

  /** Writes so many memos, and then rolls. */
  const dawdler =
    (memos: number): Bot<Race, number> =>
    (_view, { dice, notes = 0 }) => ({
      action: notes < memos ? memo((notes % 9) + 1) : ROLL,
      memory: { dice, notes: notes + 1 },
    });

  test('has no clock, however long its turn takes', async () => {
    const { blue } = await against({ bot: dawdler(20), botDelay: 1000, clock: { seconds: 3 } });
    await pass(20.5);
    expect(blue.view()).toMatchObject({ phase: 'playing', mayAct: false });
    await pass(1);
    expect(blue.view()).toMatchObject({ phase: 'playing', mayAct: true });
    expect(blue.getSnapshot().deadline).toBeGreaterThan(Date.now() + 2000);
  });

  test('has a whole run saved by one call of the hook, before any of it is shown', async () => {
    const { blue, saves, visit } = await against({ bot: dawdler(100), botDelay: 100 });
    const before = saves.length;
    await pass(1);
    expect(JSON.parse(saves.at(-1)!).save.state.queue[0]).toBe('blue');
    expect((await visit('ada')).view().mayAct).toBe(false);
    expect(await codeOf(blue.dispatch(ROLL))).toBe('not-your-turn');
    await pass(10);
    expect([blue.view().mayAct, saves.length - before]).toEqual([true, 1]);
  });

  test("has the rest of its run shown at once, if a person's move comes in the middle", async () => {
    const { blue, saves } = await against({ bot: dawdler(100), botDelay: 100 });
    await pass(1);
    expect(await blue.tableAct({ type: 'concede', seat: 'blue' })).toBeNull();
    expect(blue.view().outcome?.winners).toEqual(['red']);
    expect(JSON.parse(saves.at(-1)!).save.state.scores.red).toBeGreaterThan(0);
  });

  test('that never ends its turn does not keep a person from conceding', async () => {
    const { blue } = await against({ bot: dawdler(Infinity) });
    await pass(0.02);
    const answer = vi.fn();
    void blue.tableAct({ type: 'concede', seat: 'blue' }).then(answer);
    await pass(0.002);
    expect(answer).toHaveBeenCalledWith(null);
  });

  test('that throws is reported, and in the end runs out of time', async () => {
    const bot = () => {
      throw new Error('Stuck.');
    };
    const { blue, errors } = await against({ bot, clock: { seconds: 60 } });
    await pass(120);
    expect(blue.view().outcome?.winners).toEqual(['blue']);
    expect(errors).toEqual(Array.from({ length: 7 }, () => new Error('Stuck.')));
  });

  test('cannot be added if the server has none', async () => {
    const { blue } = await against({});
    expect(await codeOf(blue.tableAct({ type: 'add-bot', seat: 'red' }))).toBe('no-bots');
  });
});

describe('limits', () => {
  test('on rate refuse aloud, and pass with time', async () => {
    const [red, blue] = await (await hall(race, { limits: { perSecond: 3 } })).start('red', 'blue');
    await pass(60);
    const codes = [];
    for (const value of [1, 2, 3, 4]) codes.push(await codeOf(red.dispatch(memo(value))));
    expect(codes).toEqual(['taken', 'taken', 'taken', 'too-fast']);
    expect(await codeOf(blue.dispatch(ROLL))).toBe('not-your-turn');
    await pass(0.4);
    expect(await codeOf(red.dispatch(ROLL))).toBe('taken');
  });

  test('keep actions from piling up behind a slow save', async () => {
    const storage = { load: () => null, save: () => new Promise(() => null) };
    const ada = await (await hall(race, { storage, limits: { perSecond: 2 } })).visit('ada');
    for (const seat of ['red', 'blue']) void ada.tableAct({ type: 'join', seat });
    await pass(5);
    expect(await codeOf(ada.tableAct({ type: 'start' }))).toBe('too-fast');
  });

  test('on size count bytes', async () => {
    const ada = await (await hall(race, { limits: { bytes: 80 } })).visit('ada');
    expect(await codeOf(ada.tableAct({ type: 'join', seat: 'red', name: 'é'.repeat(30) }))).toBe('too-large');
    expect(await codeOf(ada.tableAct({ type: 'join', seat: 'red', name: 'e'.repeat(30) }))).toBe('taken');
  });

  test('on spectators keep nobody from an empty seat', async () => {
    const { visit, evicted } = await hall(race, { limits: { connections: 3 } });
    for (const player of ['fan', 'fan', 'fan']) await visit(player, []);
    await expect(visit('another fan', [])).rejects.toThrow('Too many');

    // These could sit, and only watch.
    for (const player of ['idler', 'hog', 'hog']) await visit(player);
    await expect(visit('hog')).rejects.toThrow('Too many');
    const [ada, bob] = [await visit('ada', ['red']), await visit('bob')];
    expect(evicted).toEqual(['hog', 'idler']);
    expect(await ada.tableAct({ type: 'join', seat: 'red' })).toBeNull();
    expect(await bob.tableAct({ type: 'join', seat: 'blue' })).toBeNull();
  });

  test('on size hold for an action that comes in parts, and the next one is read afresh', async () => {
    const { start, visit } = await hall(race);
    const [red] = await start('red', 'blue');
    const long = { type: 'memo', value: '😀'.repeat(5000) } as never;
    for (const client of [red, await visit('watcher')])
      expect(await client.dispatch(long)).toMatchObject({ code: 'too-large', args: { limit: 4000 } });
    expect(await codeOf(red.dispatch(ROLL))).toBe('taken');
  });

  test('on spectators keep no player out, and a whole view is sent only once', async () => {
    const { start, visit } = await hall(race, { limits: { connections: 2 } });
    await start('red', 'blue');
    const [first] = [await visit('a'), await visit('b')];
    await expect(visit('c')).rejects.toThrow('Too many');
    expect((await visit("red's player")).view().seat).toBe('red');

    first.connection.follow();
    expect(first.received).toHaveLength(1);
    first.connection.leave();
    expect((await visit('c')).view().seat).toBeNull();
  });
});
