import type { Pixel } from '../../grid';
import type { MapDocument } from './document';
import type { TiledCell } from './frame';

/** How Tiled draws a map's cells. */
export interface Screen {
  /** The box around one cell, in pixels. */
  readonly width: number;
  readonly height: number;
  /** The alignment of a tile object whose tileset names none. */
  readonly alignment: string;
  /** Where a point in an object's coordinates is drawn. */
  project(point: Pixel): Pixel;
  centreOf(cell: TiledCell): Pixel;
  cellAt(pixel: Pixel): TiledCell;
}

const orthogonal = ({ tilewidth: width, tileheight: height }: MapDocument): Screen => ({
  width,
  height,
  alignment: 'bottomleft',
  project: (point) => point,
  centreOf: ({ x, y }) => ({ x: (x + 0.5) * width, y: (y + 0.5) * height }),
  cellAt: ({ x, y }) => ({ x: Math.floor(x / width), y: Math.floor(y / height) }),
});

/** Objects lie along the slanted axes, on both of which a cell is as long as a tile is high. */
const isometric = ({ tilewidth: width, tileheight: height }: MapDocument): Screen => ({
  width,
  height,
  alignment: 'bottom',
  project: ({ x, y }) => ({ x: ((x - y) * width) / height / 2, y: (x + y) / 2 }),
  centreOf: ({ x, y }) => ({ x: ((x - y) * width) / 2, y: ((x + y + 1) * height) / 2 }),
  cellAt: ({ x, y }) => ({ x: Math.floor(y / height + x / width), y: Math.floor(y / height - x / width) }),
});

/** Rows of hexagons that stand on a corner, every other row shifted. A diamond is one whose sides are 0 long. */
const staggeredRows = (width: number, height: number, side: number, shifted: number): Screen => {
  const slope = Math.floor((height - side) / 2);
  const pitch = Math.max(1, slope + side);
  const shiftOf = (y: number): number => ((y & 1) === shifted ? 0.5 : 0);
  const centreOf = ({ x, y }: TiledCell): Pixel => ({
    x: (x + 0.5 + shiftOf(y)) * width,
    y: y * pitch + height / 2,
  });
  const cellAt = (pixel: Pixel): TiledCell => {
    const inRow = (y: number): TiledCell => ({ x: Math.floor(pixel.x / width - shiftOf(y)), y });
    const row = Math.floor(pixel.y / pitch);

    // Above its cell's two upper edges, a point belongs to the row before.
    const fromMiddle = Math.abs(pixel.x - centreOf(inRow(row)).x) / (width / 2);
    return inRow(pixel.y - row * pitch < fromMiddle * slope ? row - 1 : row);
  };
  return { width, height, alignment: 'bottomleft', project: (point) => point, centreOf, cellAt };
};

const swap = ({ x, y }: Pixel): Pixel => ({ x: y, y: x });

const staggered = (map: MapDocument): Screen => {
  // Tiled rounds these sizes down to even numbers.
  const [width, height] = [Math.max(2, map.tilewidth & ~1), Math.max(2, map.tileheight & ~1)];
  const side = map.orientation === 'hexagonal' ? map.hexsidelength : 0;
  const shifted = map.staggerindex === 'odd' ? 1 : 0;
  if (map.staggeraxis === 'y') return staggeredRows(width, height, side, shifted);

  const rows = staggeredRows(height, width, side, shifted);
  return {
    ...rows,
    width,
    height,
    centreOf: (cell) => swap(rows.centreOf(swap(cell))),
    cellAt: (pixel) => swap(rows.cellAt(swap(pixel))),
  };
};

/** The screen of a map. An oblique one is taken as it is before it is skewed. */
export const screenOf = (map: MapDocument): Screen => {
  if (map.orientation === 'isometric') return isometric(map);
  return map.orientation === 'staggered' || map.orientation === 'hexagonal'
    ? staggered(map)
    : orthogonal(map);
};
