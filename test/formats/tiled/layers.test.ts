import { readTiled } from 'tilemarch/tiled';
import { expect, test } from 'vitest';

test('too many layers are refused where they pass the limit, before the XML is parsed', () => {
  const unclosed = `<map>${'\n<layer/>'.repeat(10_001)}`;
  expect(readTiled(new TextEncoder().encode(unclosed)).left).toEqual([
    { path: 'line 10002, column 1', message: 'too many layers: the limit is 10000.' },
  ]);
});
