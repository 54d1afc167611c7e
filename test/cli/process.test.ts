import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { scratch, shipped, sketch } from './shell';

const { file } = scratch();

const PATIENCE = 60_000;

/** Far more output than a pipe holds. */
const wordy = sketch('rR.Bb', { description: 'word '.repeat(200_000) });

const convert = () =>
  spawn(process.execPath, [
    '--import',
    'tsx',
    shipped('src/cli/main.ts'),
    'convert',
    file('wordy.json', wordy),
  ]);

test('large output reaches a pipe whole', { timeout: PATIENCE }, async () => {
  const child = convert();
  const [out, [status]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  expect(status).toBe(0);
  expect(JSON.parse(out)).toEqual(wordy);
});

test('a pipe that is closed early is no failure', { timeout: PATIENCE }, async () => {
  const child = convert();
  child.stdout.once('data', () => child.stdout.destroy());
  const [err, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect({ err, status }).toEqual({ err: '', status: 0 });
});

/** Two players who can never meet, so that bots would play on for ever. */
const endless = file('endless.json', sketch('rR#Bb'));
const forEver = ['play', endless, '--max-days', '999999999'];

test.each([
  ['an account', forEver],
  ['a series that has yet to print anything', [...forEver, '--json', '--games', '2']],
])('%s stops when its output is closed', { timeout: PATIENCE }, async (_what, args) => {
  const child = spawn(process.execPath, ['--import', 'tsx', shipped('src/cli/main.ts'), ...args]);
  onTestFinished(() => void child.kill());
  child.stdout.destroy();
  const [err, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect({ err, status }).toEqual({ err: '', status: 0 });
});
