import { readFileSync } from 'node:fs';
import { createEngine, orThrow } from 'tilemarch';
import { classic } from 'tilemarch/classic';
import { type LogStorage, restoreTable, type TableStorage } from 'tilemarch/storage';
import { expect, test } from 'vitest';
import { codeOf, hall } from '../colyseus/hall';
import { memo, race, ROLL } from '../table/race';

/** What version 1.0.0 stored of a duel on day 3: Ada is in a battle, and a bot plays blue. It must open for good. */
export const RELEASED = readFileSync(new URL('released-table.txt', import.meta.url), 'utf8');
const RELEASED_HASH = 'cdb2f35fbcf17930b96c03a37a70a0fcef4c8c1672c3772a0fa65dc54e2f4ac1';

/** Opens the released table, plays on, and opens it again. */
export const playReleased = async (storage: TableStorage) => {
  const engine = createEngine(classic);
  const { table, players, dropped } = orThrow(restoreTable(engine, (await storage.load('t'))!));
  expect([engine.hash(table), players, dropped]).toEqual([RELEASED_HASH, { red: 'ada' }, []]);

  const ada = await (await hall(classic, { storage })).visit('ada');
  expect(ada.view()).toEqual(engine.view(table, 'red'));
  expect(await ada.dispatch({ type: 'defend' })).toBeNull();
  expect((await (await hall(classic, { storage })).visit('ada')).view()).toEqual(ada.view());
};

/** What every storage with a log promises. `create` gives an empty one. */
export const keepsLogs = (create: () => LogStorage | Promise<LogStorage>) => {
  test('gives back the last snapshot and the entries since', async () => {
    const storage = await create();
    const { log, ...empty } = await storage.openLog('t');
    expect([empty, await storage.load('t')]).toEqual([{ snapshot: null, entries: [] }, null]);

    const written = [await log.replace('{"n":1}'), await log.append('1'), await log.replace('{\n"n":"é"}')];
    written.push(await log.append('2'), await log.append('"😀"'));
    expect(written).toEqual([true, true, true, true, true]);
    expect(JSON.parse((await storage.load('t'))!)).toEqual({ n: 'é', log: [2, '😀'] });
    expect(await log.append('3')).toBe(true);
    expect(await storage.openLog('t')).toMatchObject({
      snapshot: '{\n"n":"é"}',
      entries: ['2', '"😀"', '3'],
    });
    expect(await storage.load('T')).toBeNull();
  });

  test('refuses a writer once the table has been opened again, or saved over', async () => {
    const storage = await create();
    const { log: first } = await storage.openLog('t');
    await first.replace('{"by":1}');
    const { log: second } = await storage.openLog('t');
    expect(await first.replace('{"by":"stale"}')).toBe(false);
    expect(await storage.load('t')).toBe('{"by":1}');

    expect(await second.replace('{"by":2}')).toBe(true);
    expect([await first.append('1'), await first.replace('{}')]).toEqual([false, false]);
    expect(await storage.load('t')).toBe('{"by":2}');

    await storage.save('t', '{"by":3}');
    expect([await second.append('1'), await storage.load('t')]).toEqual([false, '{"by":3}']);
  });

  test('lets one of two who create a table at once have it', async () => {
    const storage = await create();
    const opened = await Promise.all([storage.openLog('t'), storage.openLog('t')]);
    const written = await Promise.all(opened.map(({ log }, at) => log.replace(`{"by":${at}}`)));
    expect(written.toSorted()).toEqual([false, true]);
    expect(await storage.load('t')).toBe(`{"by":${written.indexOf(true)}}`);
  });

  test('loses no acknowledged entry while writers take a table from each other', async () => {
    const storage = await create();
    await storage.save('t', '[]');
    const acknowledged: string[] = [];
    const allIn = ({
      snapshot,
      entries,
    }: {
      snapshot: string | null;
      entries: readonly string[];
    }): string[] => [...JSON.parse(snapshot!), ...entries];

    const write = async (writer: number) => {
      for (let round = 0; round < 12; round++) {
        await new Promise((done) => setTimeout(done, (round * writer) % 7));
        const { log, ...found } = await storage.openLog('t');
        let holds = await log.replace(JSON.stringify(allIn(found)));
        for (let n = 0; holds && n < 4; n++) {
          holds = await log.append(`${writer}.${round}.${n}`);
          if (holds) acknowledged.push(`${writer}.${round}.${n}`);
        }
      }
    };
    await Promise.all([1, 2, 3].map(write));

    const kept = allIn(await storage.openLog('t'));
    expect(acknowledged.length).toBeGreaterThan(0);
    expect(kept.filter((entry) => acknowledged.includes(entry)).sort()).toEqual(acknowledged.sort());
  });

  test('closes a room that has lost its table, and the game goes on in the other', async () => {
    const storage = await create();
    const first = await hall(race, { storage });
    const [stale] = await first.start('red', 'blue');
    await stale.dispatch(memo(1));

    const red = await (await hall(race, { storage })).visit("red's player");
    expect(red.view()).toEqual(stale.view());
    expect(await codeOf(red.dispatch(memo(2)))).toBe('taken');
    expect([await codeOf(stale.dispatch(ROLL)), first.errors]).toEqual(['disconnected', ['lost']]);
    await first.host.close();
    expect((await (await hall(race, { storage })).visit("red's player")).view()).toEqual(red.view());
  });

  test('opens a table that the release stored', async () => {
    const storage = await create();
    await storage.save('t', RELEASED);
    await playReleased(storage);
  });
};
