import { type Bot, playBots, seedDice } from 'tilemarch';
import { expect, test, vi } from 'vitest';
import { bot, engine, playOut, start, THREE } from './games';
import { memo, type Race, ROLL } from './race';

test('a bot decides from its view alone', () => {
  const spy = vi.fn(bot);
  const first = start();
  const steps = [...playBots(engine, first, { red: spy, blue: spy })];
  const before = [first, ...steps.map(({ table }) => table)];

  expect(spy.mock.calls).toEqual(
    steps.map(({ seat }, at) => [engine.view(before[at]!, seat).board, { dice: expect.any(Array) }]),
  );
});

test("each bot has dice of its own, which follow from the seed and are not the game's", () => {
  const diceOf = (seed: number) => {
    const spy = vi.fn<Bot<Race>>((_view, memory) => ({ action: ROLL, memory }));
    const table = start({}, seed);
    Array.from(playBots(engine, table, { red: spy, blue: spy }));
    return [table.state.dice, ...spy.mock.calls.slice(0, 2).map(([, { dice }]) => dice)].map(String);
  };
  expect(diceOf(1)).toEqual(diceOf(1));
  expect(new Set([...diceOf(1), ...diceOf(2)]).size).toBe(6);
});

test('bots stop when only a person is to act', () => {
  const steps = [...playBots(engine, start(THREE), { red: bot, blue: bot })];
  expect(engine.toAct(steps.at(-1)!.table)).toEqual(['green']);
});

test('a bot is not asked until its step is wanted', () => {
  const spy = vi.fn(bot);
  playBots(engine, start(), { red: spy, blue: spy }).next();
  expect(spy).toHaveBeenCalledTimes(1);
});

test('bots that are stopped, and go on with their memories, play the same game', () => {
  const { steps } = playOut(start());
  const { table, memories } = steps[4]!;
  expect([...playBots(engine, table, { red: bot, blue: bot }, memories)]).toEqual(steps.slice(5));
});

test('a bot gets its notes back', () => {
  const counter: Bot<Race, number> = (_view, { dice, notes = 0 }) => ({
    action: notes < 3 ? memo(notes + 1) : ROLL,
    memory: { dice, notes: notes + 1 },
  });
  const actions = [...playBots(engine, start(), { red: counter })].map(({ action }) => action);
  expect(actions).toEqual([memo(1), memo(2), memo(3), ROLL]);
});

test('a bot that breaks the rules is named', () => {
  const stubborn: Bot<Race> = (_view, memory) => ({ action: memo(0), memory });
  expect(() => [...playBots(engine, start(), { red: stubborn })]).toThrow(/"red" chose .*memo.* same-memo/);
});

test('the random bot takes each legal action about as often', () => {
  const view = engine.view(start(), 'red').board;
  const rolls = Array.from(
    { length: 400 },
    (_, seed) => bot(view, { dice: seedDice(seed, 'bot') }).action.type,
  );
  expect(Math.abs(rolls.filter((type) => type === 'roll').length - 200)).toBeLessThan(40);
});
