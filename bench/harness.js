import { deepStrictEqual } from 'node:assert';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import process from 'node:process';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { Bench } from 'tinybench';

/** @typedef {{ figure: string, target: string, met: boolean }} Finding */

const root = resolve(import.meta.dirname, '..');
const fileOf = (entry) => resolve(root, process.env.DIST ?? 'dist', `${entry}.js`);

/** An entry point of the built package, such as `'grid'` or `'index'`. */
export const built = (entry) => import(pathToFileURL(fileOf(entry)).href);

/** Numbers from 0 up to 1 that are the same on every run. */
export const seeded = (seed) => () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const ROUNDS = 5;

/** Each function's median time in milliseconds. They take turns, so that a busy moment falls on all alike. */
export const timesOf = (...functions) => {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const bench = new Bench({ time: 200, iterations: 5, warmupTime: 50, warmupIterations: 2, throws: true });
    functions.forEach((run, at) => bench.add(String(at), run, { async: false }));
    return bench.runSync().map((task) => task.result.latency.p50);
  });
  return functions.map((_, at) => median(rounds.map((round) => round[at])));
};

export const showTime = (ms) =>
  ms < 1 ? `${(ms * 1000).toPrecision(3)} µs` : `${Number(ms.toPrecision(3))} ms`;

/**
 * Times the library against a peer on the same work, once their answers agree. A side is `{ run, answer }`: only
 * `run` is timed, and `answer` puts its result in a form that both share. `count` is how many jobs one run does.
 *
 * @returns {Finding}
 */
export const race = ({ ours, peer, target, count = 1 }) => {
  deepStrictEqual(ours.answer(ours.run()), peer.answer(peer.run()), 'The answers differ.');
  const [mine, theirs] = timesOf(ours.run, peer.run).map((time) => time / count);
  return {
    figure: `${(theirs / mine).toFixed(1)}x (${showTime(mine)} against ${showTime(theirs)})`,
    target: `at least ${target}x`,
    met: theirs / mine >= target,
  };
};

/**
 * What a Vite application pays for some exports, dependencies included, minified and gzipped. `entries` gives for
 * each entry point the names that are used, or `'*'` for all.
 *
 * @returns {Promise<Finding>}
 */
export const weigh = async (entries, kilobytes) => {
  const { build } = await import('vite');
  mkdirSync(join(root, 'temp'), { recursive: true });
  const folder = mkdtempSync(join(root, 'temp', 'weigh-'));
  try {
    const input = join(folder, 'main.js');
    const use = ([entry, names], at) => {
      const used = names === '*' ? `e${at}` : names.map((name) => `e${at}.${name}`).join();
      return `import * as e${at} from ${JSON.stringify(fileOf(entry))}; console.log(${used});`;
    };
    writeFileSync(input, Object.entries(entries).map(use).join('\n'));
    const { output } = await build({
      root: folder,
      configFile: false,
      logLevel: 'error',
      build: { write: false, modulePreload: false, rolldownOptions: { input } },
    });
    const size = output.reduce((sum, chunk) => sum + gzipSync(chunk.code).length, 0) / 1000;
    return { figure: `${size.toFixed(2)} kB`, target: `at most ${kilobytes} kB`, met: size <= kilobytes };
  } finally {
    rmSync(folder, { recursive: true });
  }
};
