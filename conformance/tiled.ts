import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { createEngine } from 'tilemarch';
import { classic } from 'tilemarch/classic';
import { readTiled, type TiledReading } from 'tilemarch/tiled';
import { type Checked, isLeft, showProblem } from '../src/base/problem';
import type { Check, Tally } from './tally';

interface Expected {
  readonly file: string;
  readonly topology: string;
  readonly cells: number;
}

const SHIPPED = [{ file: '../scenarios/tiled/crossing.tmx' }];

const read = (path: string): Checked<TiledReading> =>
  readTiled(readFileSync(path), {
    file: (reference) => {
      const found = resolve(dirname(path), reference);
      return existsSync(found) ? readFileSync(found) : undefined;
    },
  });

/** The first problem in a result, or else whatever `judge` finds wrong with its value. */
const fault = <A>(result: Checked<A>, judge: (value: A) => string | undefined = () => undefined) =>
  isLeft(result) ? result.left.map(showProblem)[0] : judge(result.right);

const tally = <A extends { file: string }>(
  name: string,
  cases: ReadonlyArray<A>,
  judge: (one: A) => string | undefined,
): Tally => ({
  name,
  total: cases.length,
  misses: cases.flatMap((one) => {
    const miss = judge(one);
    return miss === undefined ? [] : [`${one.file}: ${miss}`];
  }),
});

/** Every cell with its ground, whatever character stands for it, and the objects. */
const boardOf = ({
  scenario: { topology, levels, legend, objects },
  frame,
  sourceObjects,
}: TiledReading) => ({
  topology,
  frame,
  sourceObjects,
  objects,
  cells: levels.map((rows) => rows.map((row) => Array.from(row, (character) => legend[character]))),
});

export const check: Check = (data) => {
  const folder = join(data, 'tiled');
  const expected = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8')) as Expected[];
  const maps = expected.map((entry) => ({ ...entry, reading: read(join(folder, entry.file)) }));
  const pairs = maps.flatMap((xml) =>
    maps
      .filter(({ file }) => file !== xml.file && file.replace(/\.(tmj|json)$/, '.tmx') === xml.file)
      .map((json) => ({ file: json.file, xml: xml.reading, json: json.reading })),
  );

  return [
    tally('Tiled maps with the topology and cells that Tiled gives', maps, ({ reading, topology, cells }) =>
      fault(reading, (map) => {
        const found = `${map.scenario.topology} with ${boardOf(map).cells.flat(2).filter(Boolean).length} cells`;
        return found === `${topology} with ${cells} cells`
          ? undefined
          : `${found}, not ${topology} with ${cells}`;
      }),
    ),
    tally('Tiled maps that give one board in XML and in JSON', pairs, ({ xml, json }) =>
      fault(xml, (a) =>
        fault(json, (b) => (isDeepStrictEqual(boardOf(a), boardOf(b)) ? undefined : 'they differ')),
      ),
    ),
    tally('Tiled maps that the classic rules accept', maps, ({ reading }) =>
      fault(reading, ({ scenario }) => fault(classic.check(scenario))),
    ),
    tally('Shipped Tiled maps that start', SHIPPED, ({ file }) =>
      fault(read(fileURLToPath(new URL(file, import.meta.url))), ({ scenario }) =>
        fault(createEngine(classic).start(scenario, { seed: 1 })),
      ),
    ),
  ];
};
