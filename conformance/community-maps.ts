import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createEngine, orThrow } from 'tilemarch';
import { classic } from 'tilemarch/classic';
import { readH3m } from 'tilemarch/h3m';
import { heroes3 } from 'tilemarch/heroes3';
import { type Check, tally } from './tally';

/** The only objects that the original has no rule for. */
const IDLE = ['Anchor Point', 'Market of Time'];
const MOST_WARNINGS = 2;

const engines = { classic: createEngine(classic), heroes3: createEngine(heroes3) };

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

  return [
    tally('community maps start', community, starts),
    tally('community maps have no landmark with a rule, under heroes3', community, landmarks),
    tally(`the median community map has ${median} warnings under heroes3`, ['the median'], () =>
      median <= MOST_WARNINGS ? '' : `more than ${MOST_WARNINGS}`,
    ),
    tally('rule maps start', ruleMaps, starts),
  ];
};
