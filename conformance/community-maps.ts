import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createEngine, orThrow, playBots } from 'tilemarch';
import { classic } from 'tilemarch/classic';
import { readH3m } from 'tilemarch/h3m';
import { heroes3, heroes3Bot } from 'tilemarch/heroes3';
import { type Check, tally } from './tally';

/** The only objects that the original has no rule for. */
const IDLE = ['Anchor Point', 'Market of Time'];
const MOST_WARNINGS = 2;

const engines = { classic: createEngine(classic), heroes3: createEngine(heroes3) };

/** Bots play for some days, which throws on a refusal. Then the game must load as it was saved. */
const play = (scenario: unknown, days: number): string => {
  const engine = engines.heroes3;
  const bot = heroes3Bot('normal');
  let table = orThrow(engine.start(scenario, { seed: 1 }));
  for (const step of playBots(
    engine,
    table,
    Object.fromEntries(engine.seats(table).map((seat) => [seat, bot])),
  )) {
    table = step.table;
    if (step.events.some((event) => event.type === 'day-started' && event.day > days)) break;
  }
  return engine.hash(orThrow(engine.load(engine.save(table)))) === engine.hash(table)
    ? ''
    : 'it loads as another game';
};

/** People's own maps, and VCMI's maps that each test one rule, are read whole and start under both rulesets. */
export const check: Check = (data, { sample }) => {
  const mapsIn = (folder: string, step: number): string[] =>
    readdirSync(join(data, folder))
      .filter((file) => file.endsWith('.h3m'))
      .sort()
      .flatMap((file, at) => (sample && at % step !== 0 ? [] : join(folder, file)));
  const [community, ruleMaps] = [mapsIn('community-maps', 15), mapsIn('rule-maps-full', 25)];

  const read = (file: string, rules: keyof typeof engines) =>
    orThrow(readH3m(readFileSync(join(data, file)), { rules }));
  const starts = (file: string): string => {
    for (const rules of ['classic', 'heroes3'] as const)
      orThrow<unknown>(
        engines[rules].start(JSON.parse(JSON.stringify(read(file, rules).scenario)), { seed: 1 }),
      );
    return '';
  };
  const landmarks = (file: string): string =>
    [
      ...new Set(
        read(file, 'heroes3').scenario.objects?.flatMap(({ kind, name }) =>
          kind === 'landmark' ? String(name) : [],
        ),
      ),
    ]
      .filter((name) => !IDLE.includes(name))
      .join(', ');
  const counts = community.map((file) => read(file, 'heroes3').warnings.length).sort((a, b) => a - b);
  const median = counts[counts.length >> 1] ?? 0;

  const days = sample ? 3 : 28;

  return [
    tally('community maps start', community, starts),
    tally('community maps have no landmark with a rule, under heroes3', community, landmarks),
    tally(`the median community map has ${median} warnings under heroes3`, ['the median'], () =>
      median <= MOST_WARNINGS ? '' : `more than ${MOST_WARNINGS}`,
    ),
    tally(`community maps are played for ${days} days under heroes3`, community, (file) =>
      play(read(file, 'heroes3').scenario, days),
    ),
    tally('rule maps start', ruleMaps, starts),
  ];
};
