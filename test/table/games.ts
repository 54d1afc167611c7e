import fc from 'fast-check';
import {
  createEngine,
  isLeft,
  orThrow,
  playBots,
  randomBot,
  type Result,
  type Table,
  type TableAction,
} from 'tilemarch';
import { type Race, race } from './race';

export const engine = createEngine(race);

export const bot = randomBot(race.board);

export const THREE = { seats: ['red', 'blue', 'green'] };

export const start = (scenario: object = {}, seed: number | string = 1) =>
  orThrow(engine.start(scenario, { seed }));

/** A game that bots play to its end. */
export const playOut = (first: Table<Race>) => {
  const steps = [
    ...playBots(engine, first, Object.fromEntries(engine.seats(first).map((seat) => [seat, bot]))),
  ];
  return { first, steps, tables: [first, ...steps.map(({ table }) => table)], last: steps.at(-1)!.table };
};

/** A table at any point of a game of three, its end included. */
export const anyTable = fc.tuple(fc.nat(), fc.nat()).map(([seed, at]) => {
  const { tables } = playOut(start(THREE, seed));
  return tables[at % tables.length]!;
});

export const after = (table: Table<Race>, ...actions: TableAction[]) =>
  actions.reduce((before, action) => orThrow(engine.tableAct(before, action)).table, table);

export const codeOf = (result: Result<unknown>) => (isLeft(result) ? result.left.code : 'taken');
