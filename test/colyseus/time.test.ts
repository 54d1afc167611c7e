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
    red.guest.leave();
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

  test('tries a time-out again if it could not be saved', async () => {
    let full = false;
    const save = async () => (full ? Promise.reject(new Error('The disk is full.')) : null);
    const { start, errors } = await hall(race, { clock, storage: { load: () => null, save } });
    const [red] = await start('red', 'blue');
    full = true;
    await pass(64);
    expect([red.view().phase, errors.length]).toEqual(['playing', 3]);
    full = false;
    await pass(4);
    expect(red.view().phase).toBe('over');
  });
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
    await pass(1);
    for (; blue.view().phase === 'playing'; await pass(2)) expect(await blue.dispatch(ROLL)).toBeNull();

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

  test('that throws is reported, and in the end runs out of time', async () => {
    const bot = () => {
      throw new Error('Stuck.');
    };
    const { blue, errors } = await against({ bot, clock: { seconds: 60 } });
    await pass(120);
    expect(blue.view().outcome?.winners).toEqual(['blue']);
    expect(errors).toEqual(Array.from({ length: 6 }, () => new Error('Stuck.')));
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
    await pass(60);
    expect(await codeOf(ada.tableAct({ type: 'start' }))).toBe('too-fast');
  });

  test('on size count bytes', async () => {
    const ada = await (await hall(race, { limits: { bytes: 80 } })).visit('ada');
    expect(await codeOf(ada.tableAct({ type: 'join', seat: 'red', name: 'é'.repeat(30) }))).toBe('too-large');
    expect(await codeOf(ada.tableAct({ type: 'join', seat: 'red', name: 'e'.repeat(30) }))).toBe('taken');
  });

  test('on spectators keep no player out, and a whole view is sent only once', async () => {
    const { start, visit, host } = await hall(race, { limits: { connections: 2 } });
    await start('red', 'blue');
    const [first] = [await visit('a'), await visit('b')];
    expect(host.admit({ player: 'c' }, () => null)).toBeNull();
    expect((await visit("red's player")).view().seat).toBe('red');

    first.guest.follow();
    expect(first.received).toHaveLength(1);
    first.guest.leave();
    expect((await visit('c')).view().seat).toBeNull();
  });
});
