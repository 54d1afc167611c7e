import { type Pixel, type Position, type Shape, topology } from 'tilemarch/grid';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Where a board's cells lie in a drawing. */
export interface Layout extends Size {
  readonly centre: (at: Position) => Pixel;
  readonly cellAt: (pixel: Pixel, z: number) => Position;
  readonly corners: (at: Position) => ReadonlyArray<Pixel>;
  /** The cells in a rectangle and a little way around it, row by row. */
  readonly cellsIn: (from: Pixel, to: Pixel, z: number) => ReadonlyArray<Position>;
}

// prettier-ignore
const OUTLINES = {
  square: [[-32, -32], [32, -32], [32, 32], [-32, 32]],
  pointy: [[0, -36], [34, -18], [34, 18], [0, 36], [-34, 18], [-34, -18]],
  flat: [[-38, 0], [-19, -32], [19, -32], [38, 0], [19, 32], [-19, 32]],
} as const;

export const layoutOf = (shape: Shape): Layout => {
  const { toPixel, fromPixel, name } = topology(shape.topology);
  const hexes = name.endsWith('-r') ? OUTLINES.pointy : OUTLINES.flat;
  const outline = name.startsWith('hex') ? hexes : OUTLINES.square;
  const cell = {
    width: 2 * Math.max(...outline.map(([x]) => x)),
    height: 2 * Math.max(...outline.map(([, y]) => y)),
  };
  // Of staggered cells, the last or the last but one reaches furthest.
  const ends = [1, 2].map((back) => toPixel({ x: shape.width - 1, y: shape.height - back, z: 0 }, cell));
  ends.push(toPixel({ x: shape.width - 2, y: shape.height - 1, z: 0 }, cell));

  return {
    width: Math.max(...ends.map(({ x }) => x)) + cell.width / 2,
    height: Math.max(...ends.map(({ y }) => y)) + cell.height / 2,
    centre: (at) => toPixel(at, cell),
    cellAt: (pixel, z) => fromPixel(pixel, cell, z),
    corners: (at) => {
      const { x, y } = toPixel(at, cell);
      return outline.map(([dx, dy]) => ({ x: x + dx, y: y + dy }));
    },
    cellsIn: (from, to, z) => {
      const [first, last] = [fromPixel(from, cell), fromPixel(to, cell)];
      const cells: Position[] = [];
      for (let y = Math.max(0, first.y - 2); y < Math.min(shape.height, last.y + 4); y++)
        for (let x = Math.max(0, first.x - 2); x < Math.min(shape.width, last.x + 3); x++)
          cells.push({ x, y, z });
      return cells;
    },
  };
};

/** One path around some polygons. */
export const outlined = (polygons: ReadonlyArray<ReadonlyArray<Pixel>>): Path2D =>
  new Path2D(polygons.map((corners) => `M${corners.map(({ x, y }) => `${x} ${y}`).join(' ')}Z`).join(''));

export const between = (from: Pixel, to: Pixel, share: number): Pixel => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** A number from 0 up to 1 that looks random, but is always the same for one place. */
export const noise = ({ x, y }: Pixel, salt = 0): number => {
  const wave = Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
};

/** The cell so many columns and rows on, within a board. */
export const stepped = ({ width, height }: Shape, from: Position, by: Pixel): Position => ({
  x: Math.max(0, Math.min(width - 1, from.x + by.x)),
  y: Math.max(0, Math.min(height - 1, from.y + by.y)),
  z: from.z,
});
