import fc from 'fast-check';
import { expect, test } from 'vitest';
import { orThrow } from '../../src/base/problem';
import { drawLevels } from '../../src/formats/legend';

const ground = fc.record(
  {
    terrain: fc.constantFrom('grass', 'water', '__proto__'),
    road: fc.constant('dirt'),
    obstacle: fc.boolean(),
    picture: fc.nat(99),
  },
  { requiredKeys: ['terrain'], noNullPrototype: true },
);

test('reading the rows through the legend gives the grounds back', () => {
  fc.assert(
    fc.property(fc.array(fc.array(fc.array(fc.option(ground))), { maxLength: 2 }), (grounds) => {
      const { legend, levels } = orThrow(drawLevels(grounds));
      expect(levels.map((rows) => rows.map((row) => [...row].map((mark) => legend[mark] ?? null)))).toEqual(
        grounds,
      );
    }),
  );
});

test('common grounds get characters that suggest them, and equal grounds share one', () => {
  const row = [
    { terrain: 'grass' },
    { terrain: 'water' },
    null,
    { terrain: 'grass', obstacle: true },
    { obstacle: true, terrain: 'grass' },
    { terrain: 'grass', road: 'dirt' },
    { terrain: 'moss' },
  ];
  expect(orThrow(drawLevels([[row]])).levels).toEqual([['.~ ##=a']]);
});

test('tens of thousands of grounds each get a printable character that normalisation leaves alone', () => {
  const row = Array.from({ length: 40_000 }, (_, picture) => ({ terrain: 'grass', picture }));
  const text = orThrow(drawLevels([[row]])).levels[0]![0]!;
  expect(new Set(text).size).toBe(row.length);
  expect(text).not.toMatch(/[\p{C}\p{M}\p{Z}]/u);
  expect(text.normalize() === text).toBe(true);
});
