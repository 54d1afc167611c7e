import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from '../src/cli/run';
import type { Check } from './tally';

const MAPS = ['random-RoE.h3m', 'random-AB.h3m', 'random-SoD.h3m'];

/** What the command prints. It throws what the command complains of. */
const tilemarch = (...args: string[]): string => {
  let [out, err] = ['', ''];
  const status = run([...args, '--json'], {
    out: (text) => (out += text),
    err: (text) => (err += text),
    colour: false,
    live: false,
    shipped: (path) => path,
    load: () => undefined,
  });
  if (status !== 0) throw new Error(`${args[0]} failed: ${err.trim()}`);
  return out;
};

const missesOf = (map: string, json: string, wanted: number): string[] => {
  try {
    writeFileSync(json, tilemarch('convert', map));
    const { days, finished, battles } = JSON.parse(tilemarch('play', json, '--max-days', String(wanted)));
    if (days < wanted && !finished) return [`stopped on day ${days}`];
    return battles > 0 ? [] : [`no battle in ${days} days`];
  } catch (error) {
    return [String(error)];
  }
};

/** Maps of 144 x 144 x 2 convert to JSON, start from that JSON, and are played by bots. */
export const check: Check = (data, { sample }) => {
  const [maps, days] = sample ? [MAPS.slice(0, 1), 7] : [MAPS, 28];
  const folder = mkdtempSync(join(tmpdir(), 'tilemarch-'));
  try {
    const misses = maps.flatMap((name) =>
      missesOf(join(data, 'h3m', 'homm3-parser', name), join(folder, 'map.json'), days).map(
        (miss) => `${name}: ${miss}`,
      ),
    );
    return [{ name: `big maps converted and played for ${days} days`, total: maps.length, misses }];
  } finally {
    rmSync(folder, { recursive: true });
  }
};
