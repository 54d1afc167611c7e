import { type Board, createEngine, orThrow, refuse } from 'tilemarch';
import { type LogStorage, restoreTable } from 'tilemarch/storage';
import { describe, expect, test, vi } from 'vitest';
import { logStorage } from '../../src/storage/storage';
import { codeOf, hall } from '../colyseus/hall';
import { board, memo, type Race, race, raceWith, ROLL } from '../table/race';
import { playReleased, RELEASED } from './contract';

/** One table's log in memory. `afterWrite` runs when a write has landed, and may still fail it. */
const inMemory = () => {
  const stored = { snapshot: null as string | null, entries: [] as string[] };
  const afterWrite = vi.fn((_kind: string) => true);
  const log = {
    append: async (entry: string) => (stored.entries.push(entry), afterWrite('append')),
    replace: async (snapshot: string) => (
      Object.assign(stored, { snapshot, entries: [] }),
      afterWrite('replace')
    ),
  };
  const storage: LogStorage = logStorage(
    async () => stored,
    async () => log,
    async () => ({ ...stored, log }),
  );
  return { stored, storage, afterWrite };
};

/** A game whose process has died with a memo, a roll and another memo at the end of its log. */
const crashed = async () => {
  const memory = inMemory();
  const place = await hall(race, { storage: memory.storage });
  const [red, blue] = await place.start('red', 'blue');
  for (const [player, action] of [
    [red, memo(1)],
    [red, ROLL],
    [blue, memo(2)],
  ] as const)
    expect(await player.dispatch(action)).toBeNull();
  return { ...memory, ...place, red, blue };
};

test('a room appends each action, and writes a snapshot first, now and then, and last', async () => {
  const { blue, afterWrite, host, stored } = await crashed();
  for (let n = 0; n < 600; n++) await blue.dispatch(memo(3 + (n % 2)));
  await host.close();
  const snapshots = afterWrite.mock.calls.flatMap(([kind], at) => (kind === 'replace' ? [at] : []));
  expect([snapshots, stored.entries]).toEqual([[0, 501, 606], []]);
});

test('a room that nobody acts in writes nothing', async () => {
  const { storage, afterWrite } = await crashed();
  afterWrite.mockClear();
  await (await hall(race, { storage })).host.close();
  expect(afterWrite).not.toHaveBeenCalled();
});

test('a log gives the same table, players and dice', async () => {
  const { storage, blue, red } = await crashed();
  const text = await storage.load('t');
  const again = await (
    await hall(race, { storage: { load: () => text, save: () => null } })
  ).visit("blue's player");
  await Promise.all([blue.dispatch(ROLL), again.dispatch(ROLL)]);
  expect(again.view()).toEqual(blue.view());

  await red.tableAct({ type: 'leave', seat: 'red' });
  const { players } = orThrow(restoreTable(createEngine(race), (await storage.load('t'))!));
  expect(players).toEqual({ blue: "blue's player" });
});

test('an entry that landed though its write failed is taken out again', async () => {
  const { storage, blue, afterWrite } = await crashed();
  afterWrite.mockImplementationOnce(() => {
    throw new Error('The reply was lost.');
  });
  expect(await codeOf(blue.dispatch(ROLL))).toBe('save-failed');
  expect(await codeOf(blue.dispatch(memo(5)))).toBe('taken');
  expect((await (await hall(race, { storage })).visit("blue's player")).view()).toEqual(blue.view());
});

describe('under a newer version of the rules, a log', () => {
  const newer = (change: Partial<Board<Race>> = {}) => ({ ...raceWith(change), version: 2 });
  const withoutRolls = (fail: () => ReturnType<Board<Race>['act']>): Partial<Board<Race>> => ({
    act: (state, seat, action) => (action.type === 'roll' ? fail() : board.act(state, seat, action)),
  });
  const refuses = () => refuse('no-rolls', 'Rolling is no more.');
  const throws = (): never => {
    throw new Error('Rolling is broken.');
  };

  test('opens whole, and is never continued under the old version', async () => {
    const { storage, stored, blue } = await crashed();
    const { visit, errors } = await hall(newer(), { storage });
    const again = await visit("blue's player");
    expect([again.view(), errors]).toEqual([blue.view(), []]);
    await again.dispatch(ROLL);
    expect([JSON.parse(stored.snapshot!).save.version, stored.entries]).toEqual([2, []]);
  });

  test.each([refuses, throws])(
    'opens up to an action that no longer works, and reports the rest',
    async (fail) => {
      const { visit, errors } = await hall(newer(withoutRolls(fail)), { storage: (await crashed()).storage });
      expect((await visit("red's player")).view()).toMatchObject({ mayAct: true, board: { memo: 1 } });
      expect(errors).toMatchObject([{ cause: [{ action: ROLL }, { action: memo(2) }] }]);
    },
  );

  test('opens whole whatever has changed, if its room had closed', async () => {
    const { storage, host, blue } = await crashed();
    await host.close();
    const { visit } = await hall(newer(withoutRolls(refuses)), { storage });
    expect((await visit("blue's player")).view()).toEqual(blue.view());
  });

  test('is the only kind that opens with a refused action in it', async () => {
    const { storage } = await crashed();
    await expect(hall(raceWith(withoutRolls(refuses)), { storage })).rejects.toThrow(
      'log[3]: refused (no-rolls)',
    );
  });
});

test('a table that the release stored opens through the two hooks, which are given the same form of text', async () => {
  let text = RELEASED;
  await playReleased({ load: () => text, save: (_table, saved) => (text = saved) });
  expect(Object.keys(JSON.parse(text))).toEqual(['players', 'save']);
});
