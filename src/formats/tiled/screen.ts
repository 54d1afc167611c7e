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
  /** Whether a tile's flags turn it by sixths of a circle. */
  readonly isHexagonal?: boolean;
  /** Where a point in an object's coordinates is drawn. */
  project(point: Pixel): Pixel;
  centreOf(cell: TiledCell): Pixel;
  cellAt(pixel: Pixel): TiledCell;
}

/** An oblique map is an orthogonal one whose rows and columns are each shifted by some pixels from the one before. */
const skewed = ({ tilewidth: width, tileheight: height }: MapDocument, skew: Pixel): Screen => {
  const project = ({ x, y }: Pixel): Pixel => ({ x: x + (y * skew.x) / height, y: y + (x * skew.y) / width });
  const area = width * height - skew.x * skew.y;
  return {
    width: width + Math.abs(skew.x),
    height: height + Math.abs(skew.y),
    alignment: 'bottomleft',
    project,
    centreOf: ({ x, y }) => project({ x: (x + 0.5) * width, y: (y + 0.5) * height }),
    cellAt: ({ x, y }) => ({
      x: Math.floor((x * height - y * skew.x) / area),
      y: Math.floor((y * width - x * skew.y) / area),
    }),
  };
};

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
const staggeredRows = (across: number, down: number, side: number, shifted: number): Screen => {
  // Tiled halves these sizes in whole pixels, and builds its hexagon from the halves.
  const slope = Math.trunc((down - side) / 2);
  const [width, height] = [Math.max(2, across & ~1), Math.max(1, side + 2 * slope)];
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
  const { tilewidth: width, tileheight: height } = map;
  const side = map.orientation === 'hexagonal' ? map.hexsidelength : 0;
  const shifted = map.staggerindex === 'odd' ? 1 : 0;
  if (map.staggeraxis === 'y') return staggeredRows(width, height, side, shifted);

  const rows = staggeredRows(height, width, side, shifted);
  return {
    ...rows,
    width: rows.height,
    height: rows.width,
    centreOf: (cell) => swap(rows.centreOf(swap(cell))),
    cellAt: (pixel) => swap(rows.cellAt(swap(pixel))),
  };
};

/** The screen of a map. A skew that would leave its cells no area is ignored. */
export const screenOf = (map: MapDocument): Screen => {
  const { orientation, tilewidth, tileheight, skewx, skewy } = map;
  if (orientation === 'isometric') return isometric(map);
  if (orientation === 'staggered' || orientation === 'hexagonal')
    return { ...staggered(map), isHexagonal: orientation === 'hexagonal' };

  const isSkewed = orientation === 'oblique' && skewx * skewy !== tilewidth * tileheight;
  return skewed(map, isSkewed ? { x: skewx, y: skewy } : { x: 0, y: 0 });
};

/** The cell under the middle of a cell's picture, once that has moved. A move to the very border leaves it. */
export const movedCell = (screen: Screen, cell: TiledCell, by: Pixel): TiledCell => {
  const { x, y } = screen.centreOf(cell);
  const nearly = (length: number): number => length - Math.sign(length) / 1024;
  return screen.cellAt({ x: x + nearly(by.x), y: y + nearly(by.y) });
};
