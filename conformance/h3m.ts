import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { createEngine, isLeft, orThrow } from 'tilemarch';
import { classic } from 'tilemarch/classic';
import { readH3m } from 'tilemarch/h3m';
import { parse } from '../src/formats/h3m/parse/file';
import { TERRAINS } from '../src/formats/h3m/tables/names';
import { type Tally, tally } from './tally';

const sha256 = (data: Uint8Array | string): string => createHash('sha256').update(data).digest('hex');

const counts = (values: Iterable<number>): Record<number, number> => {
  const found: Record<number, number> = {};
  for (const value of values) found[value] = (found[value] ?? 0) + 1;
  return found;
};

/** The published facts about a file. Those that a scenario shows are taken from it, the rest from the parser. */
const measure = (bytes: Uint8Array): Record<string, unknown> => {
  const { scenario, sourceObjects } = orThrow(readH3m(bytes));
  const { objects, events } = orThrow(parse(bytes, () => ''));
  const grounds = [...scenario.levels.flat().join('')].map((mark) => scenario.legend[mark]);
  const terrains = Uint8Array.from(grounds, (ground) => TERRAINS.indexOf(ground?.terrain ?? ''));
  return {
    fileSha256: sha256(bytes),
    size: scenario.levels[0]?.length,
    levels: scenario.levels.length,
    objects: sourceObjects,
    events: events.length,
    roads: grounds.filter((ground) => ground?.road !== undefined).length,
    rivers: grounds.filter((ground) => ground?.picture !== undefined).length,
    terrain: counts(terrains),
    terrainSha256: sha256(terrains),
    objectPositionsSha256: sha256(objects.map(({ anchor: { x, y, z } }) => `${x},${y},${z}`).join(';')),
    objectsByClass: counts(objects.map(({ template }) => template.class)),
  };
};

export const check = (data: string): Tally[] => {
  const load = (...path: string[]): Buffer => readFileSync(join(data, ...path));
  const expected: Record<string, Record<string, unknown>> = JSON.parse(
    load('h3m', 'expected.json').toString(),
  );
  const maps = [
    ...Object.keys(expected).map((file) => join('h3m', file)),
    ...readdirSync(join(data, 'rule-maps'))
      .filter((file) => file.endsWith('.h3m'))
      .map((file) => join('rule-maps', file)),
  ];
  const engine = createEngine(classic);

  return [
    tally('h3m files match two other parsers', Object.keys(expected), (file) => {
      const { confirmedBySecondParser, ...facts } = expected[file] ?? {};
      const found = measure(load('h3m', file));
      return Object.keys(facts)
        .filter((key) => !isDeepStrictEqual(found[key], facts[key]))
        .join(', ');
    }),
    tally('h3m files of another edition are refused by name', ['img2h3m/obstacles.h3m'], (file) => {
      const result = readH3m(load('h3m', file));
      return isLeft(result) && result.left[0]?.message.includes('Horn of the Abyss') ? '' : 'not refused so';
    }),
    tally('h3m maps start', maps, (file) => {
      const { scenario } = orThrow(readH3m(load(file)));
      // Some of the parsers' samples have no player, and so get one for the rest to be checked.
      const players = scenario.players?.length ? scenario.players : [{ name: 'red' }];
      orThrow(engine.start(JSON.parse(JSON.stringify({ ...scenario, players })), { seed: 1 }));
      return '';
    }),
  ];
};
