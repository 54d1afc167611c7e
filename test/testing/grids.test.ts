import fc from 'fast-check';
import * as G from 'tilemarch/grid';
import { arbitraryGrid, arbitraryPosition } from 'tilemarch/testing';
import { expect, test } from 'vitest';

const volume = ({ width, height, levels }: G.Shape) => width * height * levels;

test('grids keep to their bounds, and may hold null', () => {
  const bounds = {
    topologies: ['hex-odd-r'],
    maxWidth: 3,
    maxHeight: 2,
    maxLevels: 2,
    holes: false,
  } as const;
  fc.assert(
    fc.property(arbitraryGrid(fc.constant(null), bounds), (grid) => {
      const shape = G.shape(grid);
      expect(
        shape.topology === 'hex-odd-r' && shape.width <= 3 && shape.height <= 2 && shape.levels <= 2,
      ).toBe(true);
      expect(G.size(grid)).toBe(volume(shape));
    }),
  );
});

test('by default there are grids of every topology, with holes and without', () => {
  const grids = fc.sample(arbitraryGrid(fc.nat()), 200);
  expect(new Set(grids.map((grid) => G.shape(grid).topology))).toEqual(new Set(G.TOPOLOGIES));
  expect(new Set(grids.map((grid) => G.size(grid) === volume(G.shape(grid)))).size).toBe(2);
});

test('a position is that of a cell', () => {
  const gridAndCell = arbitraryGrid(fc.nat()).chain((grid) =>
    fc.tuple(fc.constant(grid), arbitraryPosition(grid)),
  );
  fc.assert(fc.property(gridAndCell, ([grid, at]) => G.has(grid, at)));
});
