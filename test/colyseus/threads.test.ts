import { seedDice } from 'tilemarch';
import { botThreads, serveBot } from 'tilemarch/colyseus';
import { expect, test, vi } from 'vitest';
import { memo, race, ROLL } from '../table/race';
import { hall } from './hall';

const MODULE = new URL('thread-bot.js', import.meta.url);
const [THROWS, EXITS, HANGS] = [1, 2, 3];
const botPool = botThreads(MODULE, { threads: 1, timeout: 100_000 });
const memory = { dice: seedDice(1, 'bot') };
const viewOf = (goal: number, memo = 0) => ({ goal, mine: true, score: 0, memo });

const against = async (goal: number, pool = botPool) => {
  const place = await hall(race, { botPool: pool, scenario: () => ({ goal }) });
  const ada = await place.visit('ada');
  await ada.tableAct({ type: 'join', seat: 'blue' });
  await ada.tableAct({ type: 'add-bot', seat: 'red' });
  await ada.tableAct({ type: 'start' });
  return { ...place, ada };
};

test('bots in one thread play several tables, each from its own view and memory', async () => {
  const play = async (rounds: number) => {
    const { ada, saves, errors, host } = await against(100);
    for (let round = 1; round <= rounds; round++) {
      await vi.waitFor(() => expect(ada.view().mayAct).toBe(true), { timeout: 100_000, interval: 5 });
      if (round < rounds) await ada.dispatch(ROLL);
    }
    await host.close();
    return [JSON.parse(saves.at(-1)!).save.state.memos.red, errors];
  };
  expect(await Promise.all([play(3), play(5)])).toEqual([
    [3, []],
    [5, []],
  ]);
});

test('what a bot throws comes back, and a thread that ends is replaced', async () => {
  const session = botPool.open();
  await expect(session.decide(viewOf(THROWS), memory)).rejects.toThrow('Stuck.');
  await expect(session.decide(viewOf(EXITS, 4), memory)).rejects.toThrow('has ended');
  expect((await session.decide(viewOf(100, 4), memory)).action).toEqual(memo(5));
  session.close();
});

test('a bot that never answers holds up neither other tables nor closing, and is given up on', async () => {
  const pool = botThreads(MODULE, { threads: 1, timeout: 500 });
  const { host, errors } = await against(HANGS, pool);
  await new Promise((done) => setTimeout(done, 5));
  const waiting = expect(pool.open().decide(viewOf(HANGS), memory)).rejects.toThrow(
    'no decision within 500 ms',
  );

  const [red] = await (await hall(race)).start('red', 'blue');
  expect(await red.dispatch(ROLL)).toBeNull();
  await host.close();
  await waiting;
  expect(errors.filter((error) => !String(error).includes('no decision'))).toEqual([]);
});

test('a module that cannot be run, and serveBot outside a thread, say so', async () => {
  const session = botThreads(new URL('missing.js', import.meta.url)).open();
  await expect(session.decide(viewOf(100), memory)).rejects.toThrow('missing.js');
  expect(() => serveBot(() => ({ action: ROLL, memory }))).toThrow('given to botThreads');
});
