import { deepStrictEqual } from 'node:assert';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import process from 'node:process';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';

/** @typedef {{ figure: string, target: string, met: boolean }} Finding */

const root = resolve(import.meta.dirname, '..');
const fileOf = (entry, dist = process.env.DIST ?? 'dist') => resolve(root, dist, `${entry}.js`);

/** An entry point of the built package, such as `'grid'` or `'index'`. `dist` names another build. */
export const built = (entry, dist) => import(pathToFileURL(fileOf(entry, dist)).href);

/** Numbers from 0 up to 1 that are the same on every run. */
export const seeded = (seed) => () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

// In milliseconds of processor time, for each function.
const WARM_UP = 300;
const LONGEST_WARM_UP = 2500;
const BATCH = 10;
const TOTAL = 1500;
const LEAST_ROUNDS = 5;
const WARM_CALLS = 25;

/** The processor time of this process so far, in milliseconds. Other work on the machine does not count. */
export const clock = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

/** The mean time of a function, which is called until some time has passed. */
const meanTime = (run, least) => {
  const began = clock();
  let calls = 0;
  let spent = 0;
  // The clock is read after ever longer runs of calls, since reading it takes as long as a quick function.
  while (spent < least) {
    for (const until = calls + 1 + (calls >> 2); calls < until; calls++) run();
    spent = clock() - began;
  }
  return spent / calls;
};

/**
 * Each function's processor time in milliseconds. They take turns in short batches, in shuffled order, so a slow
 * moment or another's garbage falls on all alike.
 * A time is the median of its share of each round, times the median round.
 */
export const timesOf = (...functions) => {
  // A slow function needs more time before the compiler has seen enough of it.
  for (const run of functions) meanTime(run, Math.min(LONGEST_WARM_UP, WARM_CALLS * meanTime(run, WARM_UP)));

  const rounds = [];
  const random = seeded(1);
  for (const end = clock() + TOTAL * functions.length; rounds.length < LEAST_ROUNDS || clock() < end;) {
    const times = [];
    const order = functions.map((_, at) => [random(), at]).sort(([a], [b]) => a - b);
    for (const [, at] of order) times[at] = meanTime(functions[at], BATCH);
    rounds.push({ times, sum: times.reduce((a, b) => a + b) });
  }
  const typical = median(rounds.map(({ sum }) => sum));
  return functions.map((_, at) => typical * median(rounds.map(({ times, sum }) => times[at] / sum)));
};

/** How many bytes of the heap a value keeps alive. */
export const weightOf = (make) => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const used = () => (
    collect(),
    collect(),
    process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers
  );
  // What is freed is counted, since making one result may let go of an earlier one.
  const kept = [make()];
  const held = used();
  kept.pop();
  return held - used();
};

/** @returns {Finding} */
export const atMost = (value, limit, unit, detail) => ({
  figure: `${value.toFixed(2)}${unit}${detail ? ` (${detail})` : ''}`,
  target: `at most ${limit}${unit}`,
  met: value <= limit,
});

/** Several findings as one row, which is met if all are. @returns {Finding} */
export const allOf = (...findings) => ({
  figure: findings.map(({ figure }) => figure).join(', '),
  target: [...new Set(findings.map(({ target }) => target))].join(', '),
  met: findings.every(({ met }) => met),
});

/** Present cost over the release's. It may be a tenth worse. @returns {Finding} */
export const againstRelease = (now, release) => atMost(now / release, 1.1, " of the release's");

export const showTime = (ms) =>
  ms < 1 ? `${(ms * 1000).toPrecision(3)} µs` : `${Number(ms.toPrecision(3))} ms`;

/** How many times faster one time is than another. @returns {Finding} */
export const faster = (mine, theirs, target) => ({
  figure: `${(theirs / mine).toFixed(1)}x (${showTime(mine)} against ${showTime(theirs)})`,
  target: `at least ${target}x`,
  met: theirs / mine >= target,
});

/**
 * Times the library against a peer on the same work, once their answers agree. A side is `{ run, answer }`: only
 * `run` is timed, and `answer` puts its result in a form that both share. `count` is how many jobs one run does.
 * `release` is the same side for the released package, if that is to be timed too.
 *
 * @returns {Finding}
 */
export const race = ({ ours, peer, release, target, count = 1 }) => {
  const sides = [ours, peer, ...(release ? [release] : [])];
  const [expected, ...others] = sides.map(({ run, answer }) => answer(run()));
  for (const other of others) deepStrictEqual(other, expected, 'The answers differ.');

  const [mine, theirs, released] = timesOf(...sides.map(({ run }) => run)).map((time) => time / count);
  const finding = faster(mine, theirs, target);
  return release ? allOf(finding, againstRelease(mine, released)) : finding;
};

/**
 * The kilobytes that a Vite application pays for some exports, dependencies included, minified and gzipped. `entries` gives for
 * each entry point the names that are used, or `'*'` for all.
 */
export const bundleSize = async (entries, dist) => {
  const { build } = await import('vite');
  mkdirSync(join(root, 'temp'), { recursive: true });
  const folder = mkdtempSync(join(root, 'temp', 'weigh-'));
  try {
    const input = join(folder, 'main.js');
    const use = ([entry, names], at) => {
      const used = names === '*' ? `e${at}` : names.map((name) => `e${at}.${name}`).join();
      return `import * as e${at} from ${JSON.stringify(fileOf(entry, dist))}; console.log(${used});`;
    };
    writeFileSync(input, Object.entries(entries).map(use).join('\n'));
    const { output } = await build({
      root: folder,
      configFile: false,
      logLevel: 'error',
      build: { write: false, modulePreload: false, rolldownOptions: { input } },
    });
    return output.reduce((sum, chunk) => sum + gzipSync(chunk.code).length, 0) / 1000;
  } finally {
    rmSync(folder, { recursive: true });
  }
};
