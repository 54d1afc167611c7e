import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { filesIn } from '../../examples/server/files';

test("the example's storage keeps each table in its own file, whatever the id", async () => {
  const root = mkdtempSync(join(tmpdir(), 'tilemarch-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const storage = filesIn(join(root, 'saves'));
  const ids = ['a', 'A', '../a', '.', 'CON', 'x'.repeat(64)];

  expect(await storage.load('a')).toBeNull();
  for (const id of ids) for (const text of ['an older and longer save', id]) await storage.save(id, text);
  expect(await Promise.all(ids.map((id) => storage.load(id)))).toEqual(ids);
  expect(readdirSync(root)).toEqual(['saves']);
  expect(readdirSync(join(root, 'saves'))).toHaveLength(ids.length);
});
