import { readFileSync } from 'node:fs';
import { createEngine, orThrow, playBots, randomBot, seedDice } from 'tilemarch';
import { classic, classicBot, createClassic } from 'tilemarch/classic';
import { defineKind, goOn } from 'tilemarch/map';
import { expect, test } from 'vitest';
import { like, troop } from '../../map/sketch';
import { play } from './play';

const engine = createEngine(classic);
const start = (name, seed) =>
  orThrow(engine.start(JSON.parse(readFileSync(`scenarios/${name}.json`, 'utf8')), { seed }));
const copy = (value) => JSON.parse(JSON.stringify(value));

test('it builds, hires and recruits, and brings the troops to one hero', () => {
  const game = play('. H . . . . . . . .\n. . . . . . . . . R', { days: 3 });
  const types = game.actions.map(({ type }) => type);
  expect(types).toEqual(expect.arrayContaining(['build', 'hire', 'recruit', 'transfer']));

  const armies = game
    .chart()
    .select({ kind: 'hero', owner: 'self' })
    .map(({ props }) => props.troops);
  expect(Math.max(...armies)).toBeGreaterThan(120);
});

test('it goes home to a town that an enemy could take', () => {
  const cast = { B: like('B', { army: [troop(150)] }), H: like('H', { army: [troop(100)], buildings: [] }) };
  const game = play('. H . . . . . . . . . . . K\n. . . R . . $ . . . . . B .', { cast, days: 1 });
  expect(game.object('R').at).toEqual(game.object('H').at);
});

test('it tries a kind that it was not written for', () => {
  const rules = createClassic({ kinds: [defineKind({ name: 'well', props: {}, visit: goOn })] });
  const game = play('. . . . R . . . w', { rules, cast: { w: { kind: 'well' } }, days: 1 });
  expect(game.actions[0]).toMatchObject({ type: 'move', to: { x: 8 } });
});

test('it beats the random bot', () => {
  const table = start('duel', 1);
  const steps = [...playBots(engine, table, { red: randomBot(classic.board), blue: classicBot() })];
  expect(engine.outcome(steps.at(-1).table).value.winners).toEqual(['blue']);
});

test.each(['duel', 'straits', 'isle'])(
  'on %s, a decision is the same from copies of view and memory',
  (name) => {
    const bot = classicBot();
    let decisions = 0;
    const checked = (view, memory) => {
      const decision = bot(view, memory);
      if (!view.battle && decisions++ % 10 === 0)
        expect(copy(bot(copy(view), copy(memory)))).toStrictEqual(decision);
      return decision;
    };
    const table = start(name, 2);
    const bots = Object.fromEntries(engine.seats(table).map((seat) => [seat, checked]));
    const steps = playBots(engine, table, bots);
    while (decisions <= 100 && !steps.next().done);
    expect(decisions).toBeGreaterThan(100);
  },
);

test.each([undefined, null, 'words', { day: 1 }])('it can take over a seat whose notes are %j', (notes) => {
  const table = start('duel', 1);
  const { action } = classicBot()(engine.view(table, 'red').board, { dice: seedDice(1, 'bot'), notes });
  expect(engine.act(table, 'red', action)._tag).toBe('Right');
});
