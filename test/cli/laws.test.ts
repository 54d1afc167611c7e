import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createEngine, orThrow, playBots, randomBot } from '../../src';
import { widen } from '../../src/analysis/ruleset';
import { classic } from '../../src/classic';
import { layOut } from '../../src/cli/layout';
import { passabilityOf } from '../../src/analysis/passability';
import { groupsOf } from '../../src/analysis/reach';
import { spreadOf, wilson } from '../../src/analysis/statistics';
import { select } from '../../src/conditions';
import { TOPOLOGIES } from '../../src/grid';
import { sketch } from './shell';

const engine = createEngine(classic);

test('laid-out JSON reads as JSON.stringify does', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      expect(JSON.parse(layOut(value).join('\n'))).toEqual(JSON.parse(JSON.stringify(value)));
    }),
  );
});

test("each end of Wilson's interval is 1.96 standard errors from what was seen", () => {
  fc.assert(
    fc.property(fc.nat(500), fc.integer({ min: 1, max: 500 }), (wins, losses) => {
      const games = wins + losses;
      for (const chance of wilson(wins, games))
        expect((wins / games - chance) ** 2).toBeCloseTo((1.959964 ** 2 * chance * (1 - chance)) / games, 9);
    }),
  );
});

test('the spread of an even number of games has its median between two', () => {
  expect(spreadOf([30, 9, 10, 100])).toEqual({ min: 9, median: 20, mean: 37.25, max: 100 });
  expect(spreadOf([])).toBeNull();
});

test('no hero ever stands on a cell that check has ruled out', () => {
  const row = fc.string({ unit: fc.constantFrom(...'......###~~sGOIUKXA'), minLength: 5, maxLength: 5 });
  const level = fc.array(row, { minLength: 3, maxLength: 3 }).map((rows) => rows.join('/'));
  // A bot that may do anything hardly moves.
  const bot = randomBot({
    ...classic.board,
    legal: (view) =>
      classic.board
        .legal(view)
        .filter(({ type }) => view.battle || view.choice || /^(move|end-turn)$/.test(type)),
  });
  fc.assert(
    fc.property(level, level, fc.constantFrom(...TOPOLOGIES), (upper, lower, topology) => {
      const scenario = sketch(`R.###/${upper}|${lower}/###.B`, { topology });
      const table = orThrow(engine.start(scenario, { fog: false }));
      const map = passabilityOf(widen(classic), table.state, select(table.state, { player: '' }, {}));
      const groups = groupsOf(map, () => true);

      let steps = 0;
      for (const { seat, events } of playBots(engine, table, { red: bot, blue: bot })) {
        if (++steps > 80) break;
        const { reaches } = groups.find(({ players }) => players.some(({ name }) => name === seat))!;
        for (const event of events)
          if (event.type === 'moved') expect(reaches(map.cellOf(event.to!))).toBe(true);
      }
    }),
    { numRuns: 40 },
  );
});
