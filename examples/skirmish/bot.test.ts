import { createEngine, orThrow, playBots, randomBot, searchBot, seedDice } from 'tilemarch';
import { expect, test } from 'vitest';
import { skirmishBot } from './bot';
import { unitsOn } from './field';
import { skirmish } from './skirmish';

const engine = createEngine(skirmish);
const { board } = skirmish;
const random = randomBot(board);

const play = (scenario: object, seed: number, bots = { south: random, north: random }) => {
  const first = orThrow(engine.start(scenario, { seed }));
  return [first, ...[...playBots(engine, first, bots)].map(({ table }) => table)];
};

test.each([
  { size: 5 },
  { size: 6, armySize: 11, topology: 'hex-odd-r' },
  { rows: [' ... ', '.#^~.', '..#..', ' .^. '], armySize: 4 },
])('a sample shows the viewer the same view, and deals whole armies: %j', (scenario) => {
  for (const [at, table] of play(scenario, 1).entries())
    for (const seat of engine.toAct(table)) {
      const view = engine.view(table, seat).board;
      const state = board.sample!(view, seedDice(at, 'sample'));
      expect(JSON.stringify(board.view(state, seat))).toBe(JSON.stringify(view));

      const playing = state.next?.next;
      for (const side of playing ? (['south', 'north'] as const) : []) {
        const units = [...unitsOn(playing!.field), ...playing!.fallen].filter(({ owner }) => owner === side);
        const army = [...units.map(({ kind }) => kind), ...playing!.reserves[side]];
        expect([army.length, new Set(army).size]).toEqual(Array(2).fill(table.config.armySize + 1));
        expect(unitsOn(playing!.field)).toContainEqual(
          expect.objectContaining({ owner: side, kind: 'marshal' }),
        );
      }
    }
});

test('samples differ in what the viewer does not know', () => {
  const table = play({ size: 5 }, 1).findLast((table) => engine.toAct(table).includes('south'))!;
  const view = engine.view(table, 'south').board;
  const samples = [1, 2, 3].map((seed) => JSON.stringify(board.sample!(view, seedDice(seed, '')).next?.next));
  expect(new Set(samples).size).toBe(3);
});

test('searchBot plays every stage', () => {
  const south = searchBot(board, { iterations: 8, depth: 30 });
  const last = play({ rows: ['..', '..', '..'], armySize: 1 }, 1, { south, north: south }).at(-1)!;
  expect(engine.publicView(last).outcome).not.toBeNull();
});

test('the searching bot wins most games against the random one', () => {
  const won = [0, 1, 2, 3, 4, 5, 6, 7].filter((seed) => {
    const side = seed % 2 === 0 ? 'south' : 'north';
    const last = play({ size: 5 }, seed, { south: random, north: random, [side]: skirmishBot(60) }).at(-1)!;
    return engine.publicView(last).outcome?.winners.includes(side);
  });
  expect(won.length).toBeGreaterThanOrEqual(6);
}, 30_000);
