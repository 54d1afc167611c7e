// The published optimal path lengths of the Moving AI Lab's benchmarks.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { option as O } from 'fp-ts';
import * as G from 'tilemarch/grid';
import type { Tally } from './tally';

/** The lengths are published rounded. */
const TOLERANCE = 0.01;
const SAMPLE_SIZE = 100;

const linesOf = (file: string): string[] => readFileSync(file, 'utf8').trim().split(/\r?\n/);

const finderFor = (file: string): G.Pathfinder => {
  const lines = linesOf(file);
  const rows = lines.slice(lines.indexOf('map') + 1).map((line) => [...line]);
  const cost = (cell: string): number => (cell === '.' ? 1 : Infinity);
  return G.pathfinder({ cost, diagonal: Math.SQRT2, cutCorners: false })(G.fromRows('square8', rows));
};

/** Measures the cells themselves, so that a right cost on a wrong route is a miss. */
const lengthOf = ({ cells }: G.Path): number =>
  cells.reduce((sum, to, step) => {
    const from = cells[step - 1] ?? to;
    return sum + Math.hypot(to.x - from.x, to.y - from.y);
  }, 0);

const missOf = (finder: G.Pathfinder, row: string): string[] => {
  const [x = NaN, y = NaN, goalX = NaN, goalY = NaN, published = NaN] = row.split(/\s+/).slice(4).map(Number);
  const path = finder.path({ x, y, z: 0 }, { x: goalX, y: goalY, z: 0 });
  const found = O.isSome(path) ? [path.value.cost, lengthOf(path.value)] : [Infinity];
  if (found.every((length) => Math.abs(length - published) <= TOLERANCE)) return [];
  return [`${x},${y} to ${goalX},${goalY}: ${found.join(' along ')}, not ${published}`];
};

export const check = (data: string, { sample }: { sample: boolean }): Tally[] => {
  const folder = join(data, 'movingai');
  const maps = readdirSync(folder).filter((name) => name.endsWith('.map'));
  return maps.sort().map((name) => {
    const finder = finderFor(join(folder, name));
    // The rows run from short to long, so an even stride samples every length.
    const all = linesOf(join(folder, `${name}.scen`)).slice(1);
    const stride = sample ? Math.ceil(all.length / SAMPLE_SIZE) : 1;
    const rows = all.filter((_, at) => at % stride === 0);
    return {
      name: `movingai ${name}`,
      total: rows.length,
      misses: rows.flatMap((row) => missOf(finder, row)),
    };
  });
};
