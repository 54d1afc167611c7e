// Plays VCMI's whole set of test maps by the heroes3 rules, with the hard bot in every seat.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createEngine, orThrow, playBots } from 'tilemarch';
import { readH3m } from 'tilemarch/h3m';
import { heroes3, heroes3Bot } from 'tilemarch/heroes3';
import { type Check, type Tally, tally } from './tally';

/** What a map's description says must become of red, and how it is to be played. */
export interface Expected {
  readonly file: string;
  readonly red: 'win' | 'lose';
  readonly seeds?: number;
  readonly needs?: 'every' | 'any';
  readonly fog?: boolean;
}

const LAST_DAY = 365;
/** A sample is every so many of the maps that need one game. */
const SAMPLE_STEP = 40;
const NEEDED = { win: 0.93, lose: 0.97 };
const NEEDED_IN_SAMPLE = { win: 0.8, lose: 0.9 };

/** The argument with which this file is run to play the maps that it is sent. */
const PLAYER = '--play-sent-maps';

const engine = createEngine(heroes3);
const bot = heroes3Bot('hard');

const fateOf = (scenario: unknown, fog: boolean, seed: number): { fate: string; day: number } => {
  let table = orThrow(engine.start(scenario, { fog, seed }));
  const steps = playBots(engine, table, Object.fromEntries(engine.seats(table).map((seat) => [seat, bot])));
  // A few maps have no red player. Their descriptions speak of the one human.
  const red = table.state.players.find(({ human }) => human)?.name ?? 'red';
  for (;;) {
    const outcome = engine.outcome(table);
    const { day, objects } = engine.view(table, red).board;
    if (outcome._tag === 'Some' && outcome.value.winners.includes(red)) return { fate: 'win', day };
    if (outcome._tag === 'Some' && outcome.value.losers.includes(red)) return { fate: 'lose', day };
    if (!objects.some(({ id }) => id === red)) return { fate: 'lose', day };

    const step = day > LAST_DAY ? undefined : steps.next().value;
    if (!step) return { fate: 'undecided', day };
    table = step.table;
  }
};

/** Why a map does not come out as expected, or nothing if it does. It stops at the first seed that decides that. */
export const missOf = (
  folder: string,
  { file, red, seeds = 1, needs = 'every', fog = false }: Expected,
): string => {
  const { scenario } = orThrow(readH3m(readFileSync(join(folder, file)), { rules: 'heroes3' }));
  for (let seed = 1; seed <= seeds; seed++) {
    const { fate, day } = fateOf(scenario, fog, seed);
    if (fate === red && needs === 'any') return '';
    if (fate !== red && needs === 'every') return `${fate} on day ${day} with seed ${seed}`;
  }
  return needs === 'any' ? `none of ${seeds} seeds gives "${red}"` : '';
};

/** Hands the maps out to one process for each core, and gives each map's miss. */
const missesOf = async (folder: string, maps: ReadonlyArray<Expected>): Promise<Map<string, string>> => {
  const misses = new Map<string, string>();
  // Those with most seeds go first, so that no core is left with a long one at the end.
  const waiting = maps.toSorted((a, b) => (b.seeds ?? 1) - (a.seeds ?? 1));
  // A search makes much garbage that dies young.
  const execArgv = [...process.execArgv, '--max-semi-space-size=64'];
  const work = async (): Promise<void> => {
    const child = fork(fileURLToPath(import.meta.url), [PLAYER, folder], { execArgv });
    for (let map = waiting.shift(); map; map = waiting.shift()) {
      child.send(map);
      const [miss] = (await once(child, 'message')) as [string];
      misses.set(map.file, miss);
    }
    child.disconnect();
  };
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), maps.length) }, work));
  return misses;
};

const [role, playedFolder = ''] = process.argv.slice(2);
if (role === PLAYER)
  process.on('message', (map: Expected) => {
    try {
      process.send?.(missOf(playedFolder, map));
    } catch (error) {
      process.send?.(String(error).slice(0, 400));
    }
  });

export const check: Check = async (data, { sample }) => {
  const folder = join(data, 'rule-maps-full');
  const all = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8')) as Expected[];
  const maps = sample ? all.filter(({ seeds }, index) => !seeds && index % SAMPLE_STEP === 0) : all;
  const misses = await missesOf(folder, maps);
  return (['win', 'lose'] as const).map((fate): Tally => {
    const files = maps.filter(({ red }) => red === fate).map(({ file }) => file);
    return {
      ...tally(`all rule maps: red must ${fate}`, files, (file) => misses.get(file) ?? 'not played'),
      needed: Math.ceil(files.length * (sample ? NEEDED_IN_SAMPLE : NEEDED)[fate]),
    };
  });
};
