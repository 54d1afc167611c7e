import fc from 'fast-check';
import * as G from 'tilemarch/grid';
import { deepFreeze } from '../freeze';

export const at = (x: number, y: number, z = 0): G.Position => ({ x, y, z });

/** A position as text, for sets and maps. */
export const key = ({ x, y, z }: G.Position): string => `${x},${y},${z}`;

/** A board from a drawing: a word for each cell, and `_` for a hole. */
export const sketch = (topology: G.TopologyName, drawing: string): G.Grid<string> => {
  const lines = drawing.trim().split('\n');
  const rows = lines.map((line) => line.trim().split(/ +/));
  return deepFreeze(
    G.fromRows(
      topology,
      rows.map((row) => row.map((word) => (word === '_' ? null : word))),
    ),
  );
};

/** A board of one level with no holes. */
export const open = (topology: G.TopologyName, width: number, height: number): G.Grid<string> =>
  deepFreeze(G.generate({ topology, width, height, levels: 1 }, () => '.'));

export const topologyName = fc.constantFrom(...G.TOPOLOGIES);

/** A position on level 0 of an endless board. */
export const anywhere = (span = 12): fc.Arbitrary<G.Position> =>
  fc
    .tuple(fc.integer({ min: -span, max: span }), fc.integer({ min: -span, max: span }))
    .map(([x, y]) => deepFreeze(at(x, y)));

/** `levels[z][y][x]` with holes, short rows and short levels. */
export const raggedLevels = <A>(cell: fc.Arbitrary<A>, side = 7): fc.Arbitrary<(A | null)[][][]> => {
  const long = { maxLength: side, size: 'max' } as const;
  const row = fc.array(fc.option(cell, { freq: 8 }), long);
  const fullRow = fc.array(fc.option(cell, { freq: 8 }), { ...long, minLength: side - 1 });
  return fc.array(fc.array(fc.oneof(row, fullRow, fullRow), long), { minLength: 1, maxLength: 3 });
};

/** A deeply frozen grid on any topology, with holes and up to three levels. It may have no cell. */
export const raggedGrid = <A>(cell: fc.Arbitrary<A>, side = 7): fc.Arbitrary<G.Grid<A>> =>
  fc
    .tuple(topologyName, raggedLevels(cell, side))
    .map(([name, levels]) => deepFreeze(G.fromLevels(name, levels)));

/** The position of one of a grid's cells. */
export const cellOf = (grid: G.Grid<unknown>): fc.Arbitrary<G.Position> =>
  fc.constantFrom(...G.entries(grid).map(([position]) => deepFreeze(position)));

/** A position in or just around a grid's box. */
export const around = (grid: G.Grid<unknown>): fc.Arbitrary<G.Position> => {
  const { width, height, levels } = G.shape(grid);
  return fc
    .tuple(...[width, height, levels].map((max) => fc.integer({ min: -1, max })))
    .map(([x, y, z]) => deepFreeze(at(x!, y!, z)));
};

/** A ragged grid with two of its cells, which may be one. */
export const gridWithTwoCells = <A>(
  cell: fc.Arbitrary<A>,
  side = 7,
): fc.Arbitrary<{ grid: G.Grid<A>; from: G.Position; to: G.Position }> =>
  raggedGrid(cell, side)
    .filter((grid) => G.size(grid) > 0)
    .chain((grid) => fc.record({ grid: fc.constant(grid), from: cellOf(grid), to: cellOf(grid) }));
