// Measures the adventure bot: npx tsx bench/adventure-bots.ts [--games N] [--data DIR] [lengths] [random] [cost]
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Bot, createEngine, orThrow, playBots, randomBot, type Table } from 'tilemarch';
import { classic, classicBot, type ClassicGame } from 'tilemarch/classic';
import * as G from 'tilemarch/grid';
import { readH3m } from 'tilemarch/h3m';
import type { Ground } from 'tilemarch/map';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '100' },
    data: { type: 'string', default: '../shared/data' },
  },
});
const games = Number(values.games);
const engine = createEngine(classic);
const normal = classicBot();

const shipped = (name: string): unknown => JSON.parse(readFileSync(`scenarios/${name}.json`, 'utf8'));
const dayOf = (table: Table<ClassicGame>): number => engine.view(table, null).board.day;
/** Milliseconds of processor time, which a busy machine stretches less than it does the time of day. */
const clock = (): number => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};
const seeds = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
const quantile = (numbers: number[], share: number): number =>
  numbers.toSorted((a, b) => a - b)[Math.round(share * (numbers.length - 1))] ?? NaN;

/** Plays under fog until the game is over or a day has passed. `winners` is `null` in the second case. */
const play = (scenario: unknown, seed: number, botOf: (seat: number) => Bot<ClassicGame>, days = 200) => {
  let table = orThrow(engine.start(scenario, { seed }));
  const seats = engine.seats(table);
  const bots = Object.fromEntries(seats.map((seat, index) => [seat, botOf(index)]));
  for (const step of playBots(engine, table, bots)) {
    table = step.table;
    if (step.action.type === 'end-turn' && dayOf(table) > days) break;
  }
  const outcome = engine.outcome(table);
  return { seed, seats, day: dayOf(table), winners: outcome._tag === 'Some' ? outcome.value.winners : null };
};

const lengths = (): void => {
  for (const name of ['duel', 'straits', 'isle']) {
    const played = seeds(games).map((seed) => play(shipped(name), seed, () => normal));
    const ended = played.filter(({ winners }) => winners !== null);
    const days = ended.map(({ day }) => day);
    const wins = (played[0]?.seats ?? []).map(
      (seat) => `${seat} ${ended.filter(({ winners }) => winners?.includes(seat)).length}`,
    );
    const open = played.filter(({ winners }) => winners === null).map(({ seed }) => seed);
    console.log(
      `${name}: ${ended.length} of ${games} end within 200 days; median day ${quantile(days, 0.5)}, ` +
        `last ${quantile(days, 1)}; wins: ${wins.join(', ')}; unfinished seeds: ${open.join(' ') || 'none'}`,
    );
  }
};

const random = (): void => {
  const rival = randomBot(classic.board);
  const won = seeds(games).flatMap((seed) =>
    [0, 1].filter((side) => {
      const { seats, winners } = play(shipped('duel'), seed, (seat) => (seat === side ? normal : rival));
      return winners?.includes(seats[side] ?? '');
    }),
  );
  console.log(`duel: normal beats random in ${won.length} of ${2 * games}`);
};

/** The median time of a flood over all of a map, on which rock and water cost as much as land. */
const floodTime = (scenario: unknown): number => {
  const { cells, content, shape } = engine.view(orThrow(engine.start(scenario, { fog: false })), null).board;
  const grid = G.generate(shape, ({ x, y, z }) => cells[z]?.[y]?.[x] ?? undefined);
  const links = [{ from: { x: 0, y: 0, z: 0 }, to: { x: 0, y: 0, z: 1 }, cost: 0 }];
  const cost = (cell: Ground | undefined): number => content.terrains[cell?.terrain ?? '']?.cost ?? 100;
  const finder = G.pathfinder({ cost, links })(grid);
  const times = seeds(31).map(() => {
    const start = clock();
    finder.reach({ x: 72, y: 72, z: 0 });
    return clock() - start;
  });
  return quantile(times, 0.5);
};

/** The time of each turn of 28 days: the bot's decisions and the engine's answers, battles included. */
const turnTimes = (scenario: unknown, fog: boolean): number[] => {
  const table = orThrow(engine.start(scenario, { seed: 1, fog }));
  const times: number[] = [];
  let start = clock();
  for (const step of playBots(
    engine,
    table,
    Object.fromEntries(engine.seats(table).map((seat) => [seat, normal])),
  )) {
    if (step.action.type !== 'end-turn') continue;

    times.push(clock() - start);
    if (dayOf(step.table) > 28) break;
    start = clock();
  }
  return times;
};

const cost = (): void => {
  const folder = join(values.data, 'h3m/homm3-parser');
  for (const file of readdirSync(folder).filter((name) => /^random-.*\.h3m$/.test(name))) {
    const { scenario } = orThrow(readH3m(readFileSync(join(folder, file))));
    const flood = floodTime(scenario);
    for (const fog of [true, false]) {
      const floods = turnTimes(scenario, fog).map((time) => time / flood);
      const mean = floods.reduce((a, b) => a + b, 0) / floods.length;
      console.log(
        `${file}, ${fog ? 'fog' : 'no fog'}: a flood takes ${flood.toFixed(1)} ms; ${floods.length} turns cost ` +
          `${mean.toFixed(1)} floods on average, ${quantile(floods, 0.95).toFixed(1)} at the 95th percentile ` +
          `and ${quantile(floods, 1).toFixed(1)} at most`,
      );
    }
  }
};

for (const [name, measure] of Object.entries({ lengths, random, cost }))
  if (positionals.length === 0 || positionals.includes(name)) measure();
