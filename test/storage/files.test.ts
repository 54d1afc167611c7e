import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileStorage } from 'tilemarch/storage';
import { expect, onTestFinished, test } from 'vitest';
import { keepsLogs, playReleased, RELEASED } from './contract';

const temporary = () => {
  const root = mkdtempSync(join(tmpdir(), 'tilemarch-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  return root;
};

/** A table `t` with a snapshot and three entries, and the file that holds it. */
const written = async () => {
  const root = temporary();
  const storage = fileStorage(root);
  const { log } = await storage.openLog('t');
  await log.replace('{"n":0}');
  for (const entry of ['"one"', '"two"', '"thrée"']) await log.append(entry);
  const path = join(root, '74', '1.log');
  return { root, storage, path, bytes: readFileSync(path) };
};

keepsLogs(() => fileStorage(join(temporary(), 'saves', 'race')));

test('keeps each table apart, whatever the id', async () => {
  const root = temporary();
  const storage = fileStorage(join(root, 'saves'));
  const ids = ['a', 'A', '../a', '.', 'CON', 'x'.repeat(64)];
  for (const id of ids) for (const text of ['an older and longer save', id]) await storage.save(id, text);
  expect(await Promise.all(ids.map((id) => storage.load(id)))).toEqual(ids);
  expect(readdirSync(root)).toEqual(['saves']);
});

test('leaves nothing for an unknown table, and two files for one that was opened often', async () => {
  const { root, storage } = await written();
  await storage.openLog('unknown');
  for (let n = 0; n < 3; n++) await storage.openLog('t');
  await (await storage.openLog('t')).log.replace('{}');
  expect(readdirSync(root, { recursive: true }).sort()).toEqual([
    '74',
    join('74', '5.lock'),
    join('74', '5.log'),
  ]);
  expect(statSync(join(root, '74', '5.log')).mode & 0o077).toBe(0);
});

test('survives a last entry that was torn anywhere, or only partly reached the disk', async () => {
  const { storage, path, bytes } = await written();
  const start = bytes.lastIndexOf('\n', -2) + 1;
  for (let end = start; end < bytes.length; end++)
    for (const torn of [bytes.subarray(0, end), Buffer.from(bytes).fill(0, start, end + 1)]) {
      writeFileSync(path, torn);
      expect((await storage.openLog('t')).entries).toEqual(['"one"', '"two"']);
    }
});

test('does not open a log with any other damage, and leaves it as it is', async () => {
  const { root, storage, path, bytes } = await written();
  const lines = bytes.toString().split(/(?<=\n)/);
  const flipped = Array.from(bytes.subarray(0, -1), (byte, at) =>
    Buffer.from(bytes).fill(byte ^ 1, at, at + 1),
  );
  const rearranged = [[], [1, 2, 3], [0, 1, 3], [0, 1, 2, 3, 3]].map((order) =>
    order.map((at) => lines[at]).join(''),
  );

  for (const damaged of [...flipped, ...rearranged, bytes.subarray(0, 20)]) {
    writeFileSync(path, damaged);
    await expect(storage.openLog('t')).rejects.toThrow(/1\.log: line \d is damaged/);
  }
  expect(readdirSync(join(root, '74')).sort()).toEqual(['1.lock', '1.log']);
});

test("opens the files of the release's example server where they lie", async () => {
  const root = temporary();
  writeFileSync(join(root, '74.json'), RELEASED);
  await playReleased(fileStorage(root));
});
