import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';
import type { Io } from '../../src/cli/io';
import { run } from '../../src/cli/run';

export const shipped = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** A folder that lasts as long as a test file. `file` writes text, bytes or a JSON value in it, and gives the path. */
export const scratch = () => {
  const folder = mkdtempSync(join(tmpdir(), 'tilemarch-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  const file = (name: string, content: unknown) => {
    const path = join(folder, name);
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(path, isRaw ? content : JSON.stringify(content));
    return path;
  };
  return { folder, file };
};

export const on = (terminal: Partial<Io>, ...args: string[]) => {
  const printed = { out: '', err: '' };
  const status = run(args, {
    out: (text) => (printed.out += text),
    err: (text) => (printed.err += text),
    colour: false,
    live: false,
    shipped,
    load: createRequire(import.meta.url),
    ...terminal,
  });
  return { status, ...printed };
};

export const tilemarch = (...args: string[]) => on({}, ...args);

/** What a command that must succeed prints with `--json`. */
export const json = (...args: string[]) => {
  const { status, out, err } = tilemarch(...args, '--json');
  if (status !== 0 || err !== '') throw new Error(`exit ${status}: ${err}`);
  return JSON.parse(out);
};

const legend = {
  '.': { terrain: 'grass' },
  '#': { terrain: 'grass', obstacle: true },
  '~': { terrain: 'water' },
};

const army = (count: number) => [{ creature: 'spearman', count }];

const PIECES: Record<string, object> = {
  R: { kind: 'hero', id: 'rolf', name: 'Rolf', owner: 'red', army: army(90) },
  B: { kind: 'hero', id: 'bera', name: 'Bera', owner: 'blue', army: army(1) },
  r: { kind: 'town', owner: 'red' },
  b: { kind: 'town', owner: 'blue' },
  T: { kind: 'town', id: 'keep', name: 'Keep', faction: 'vale' },
  w: { kind: 'monster', id: 'wolves', creature: 'wolf', count: 2 },
  G: { kind: 'gate' },
  O: { kind: 'monolith', colour: 'white' },
  I: { kind: 'monolith', colour: 'white', way: 'in' },
  U: { kind: 'monolith', colour: 'white', way: 'out' },
  K: { kind: 'tent', colour: 'green' },
  X: { kind: 'border-guard', colour: 'green' },
  A: { kind: 'artifact', artifact: 'spyglass' },
  s: { kind: 'boat' },
};

/** A scenario from a drawing, in which `/` parts the rows and `|` the levels. Whoever owns a piece plays. */
export const sketch = (drawing: string, rest: object = {}, pieces: Record<string, object> = {}) => {
  const levels = drawing.split('|').map((level) => level.split('/'));
  const objects = levels.flatMap((rows, z) =>
    rows.flatMap((row, y) =>
      [...row].flatMap((mark, x) => {
        const piece = pieces[mark] ?? PIECES[mark];
        return piece ? [{ ...piece, at: { x, y, z } }] : [];
      }),
    ),
  );
  return {
    legend,
    levels: levels.map((rows) => rows.map((row) => row.replaceAll('s', '~').replace(/[^.#~ ]/g, '.'))),
    players: [{ name: 'red', human: true }, ...(/b/i.test(drawing) ? [{ name: 'blue' }] : [])],
    objects,
    ...rest,
  };
};
