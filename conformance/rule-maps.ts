// Plays VCMI's test maps with the normal bot in every seat and no fog. Each map states what must become of red.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createEngine, orThrow, playBots, type Seed } from 'tilemarch';
import { classic, classicBot } from 'tilemarch/classic';
import { readH3m } from 'tilemarch/h3m';
import type { Check, Tally } from './tally';

const LAST_DAY = 365;
/** Walking, changing level, flagging, fighting and losing: no count makes up for one of these. */
const ESSENTIAL = ['0001', '0007', '0114', '0271', '0134'];

const engine = createEngine(classic);
const bot = classicBot();

/** What becomes of red on a map, and on which day. */
export const fateOf = (path: string, seed: Seed = 1): { fate: 'win' | 'lose' | 'undecided'; day: number } => {
  let table = orThrow(engine.start(orThrow(readH3m(readFileSync(path))).scenario, { fog: false, seed }));
  const steps = playBots(engine, table, Object.fromEntries(engine.seats(table).map((seat) => [seat, bot])));
  for (;;) {
    const outcome = engine.outcome(table);
    const { day, objects } = engine.view(table, 'red').board;
    if (outcome._tag === 'Some' && outcome.value.winners.includes('red')) return { fate: 'win', day };
    if (outcome._tag === 'Some' && outcome.value.losers.includes('red')) return { fate: 'lose', day };
    if (!objects.some(({ id }) => id === 'red')) return { fate: 'lose', day };

    const step = day > LAST_DAY ? undefined : steps.next().value;
    if (!step) return { fate: 'undecided', day };
    table = step.table;
  }
};

export const check: Check = (data) => {
  const folder = join(data, 'rule-maps');
  const maps = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8')) as Array<{
    file: string;
    red: string;
  }>;
  const games = maps.map((map) => ({ ...map, ...fateOf(join(folder, map.file)) }));
  const tally = (name: string, played: typeof games, needed: number): Tally => ({
    name: `rule maps: ${name}`,
    total: played.length,
    needed,
    misses: played
      .filter(({ red, fate }) => fate !== red)
      .map(({ file, fate, day }) => `${file}: ${fate} on day ${day}`),
  });
  return [
    tally(
      'red must win',
      games.filter(({ red }) => red === 'win'),
      80,
    ),
    tally(
      'red must lose',
      games.filter(({ red }) => red === 'lose'),
      26,
    ),
    tally(
      'the essential five',
      games.filter(({ file }) => ESSENTIAL.includes(file.slice(0, 4))),
      ESSENTIAL.length,
    ),
  ];
};
