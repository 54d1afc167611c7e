import { LIMITS } from '../../base/limits';
import type { ChunkDocument, MapDocument } from './document';
import { fail, type Spend } from './fault';
import { fromTiled, type TiledCell, type TiledFrame } from './frame';
import { GID_BYTES, gidsOf } from './gids';
import type { Layer } from './layers';
import { withoutFlags } from './picture';

/** The tiles on a cell, from the top one down. Cells that look alike share one stack. */
export interface Stack {
  readonly layer: Layer;
  readonly gid: number;
  readonly below: Stack | undefined;
}

/** The cells of a map, in the scenario's coordinates. */
export interface Board {
  readonly frame: TiledFrame;
  readonly width: number;
  readonly height: number;
  /** Each level's cells, row after row. */
  readonly levels: ReadonlyArray<ReadonlyArray<Stack | undefined>>;
}

/** A layer with its tile numbers unpacked. */
interface Painted {
  readonly layer: Layer;
  readonly patches: ReadonlyArray<ChunkDocument & { readonly gids: Uint32Array }>;
}

/** About what a stack takes in memory. */
const STACK_BYTES = 100;

const withinLimit = (width: number, height: number, levels: number, why = ''): void => {
  if (Math.max(1, width) * Math.max(1, height) * levels > LIMITS.cells)
    fail(
      '',
      `the map is too large: ${width} × ${height} × ${levels}${why}. The limit is ${LIMITS.cells} cells.`,
    );
};

/** A fixed layer is one chunk. An infinite one with nothing on it has none. */
const chunksOf = ({ document }: Layer, map: MapDocument): ReadonlyArray<ChunkDocument> => {
  const { data, chunks, x, y, width = map.width, height = map.height } = document;
  if (data === undefined || chunks.length > 0) return chunks;

  const isBlank = (typeof data === 'string' ? data.trim() : data).length === 0;
  return isBlank && map.infinite ? [] : [{ x: Math.trunc(x), y: Math.trunc(y), width, height, data }];
};

const unpack = (layers: ReadonlyArray<Layer>, map: MapDocument, spend: Spend): Painted[] => {
  for (const layer of layers)
    for (const { width, height } of chunksOf(layer, map)) {
      withinLimit(width, height, 1, ` in ${layer.where}`);
      spend(width * height * GID_BYTES, layer.where);
    }
  return layers.map((layer) => ({
    layer,
    patches: chunksOf(layer, map).map((chunk) => ({
      ...chunk,
      gids: gidsOf(chunk, layer.document, layer.where),
    })),
  }));
};

const isTile = (gid: number): boolean => withoutFlags(gid) !== 0;

const eachTile = ({ patches }: Painted, visit: (cell: TiledCell, gid: number) => void): void => {
  for (const { x, y, width, gids } of patches)
    gids.forEach((gid, at) => {
      if (isTile(gid)) visit({ x: x + (at % width), y: y + Math.floor(at / width) }, gid);
    });
};

/** Visits the first and the last tile of each row. However a map is turned, its outermost tiles are among them. */
const eachEnd = ({ patches }: Painted, visit: (cell: TiledCell) => void): void => {
  for (const { x, y, width, gids } of patches)
    for (let start = 0; start < gids.length; start += width) {
      const row = gids.subarray(start, start + width);
      for (const at of [row.findIndex(isTile), row.findLastIndex(isTile)])
        if (at >= 0) visit({ x: x + at, y: y + start / width });
    }
};

/** The smallest board that holds every tile. A fixed map keeps its empty margins, and so its coordinates. */
const extentOf = (painted: ReadonlyArray<Painted>, map: MapDocument): Omit<Board, 'levels'> => {
  const { orientation, staggeraxis: axis, staggerindex: index } = map;
  const turn: TiledFrame = { x: 0, y: 0, ...(orientation === 'staggered' && { stagger: { axis, index } }) };

  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  if (!map.infinite && orientation !== 'staggered')
    [left, top, right, bottom] = [0, 0, map.width, map.height];
  for (const layer of painted)
    eachEnd(layer, (cell) => {
      const { x, y } = fromTiled(turn, cell);
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = Math.max(bottom, y + 1);
    });
  if (left > right) return { frame: turn, width: 0, height: 0 };

  // Moving hexagons by an odd number of lines would swap the lines that are shifted.
  if (orientation === 'hexagonal' && axis === 'x') left -= left & 1;
  if (orientation === 'hexagonal' && axis === 'y') top -= top & 1;
  return { frame: { ...turn, x: left, y: top }, width: right - left, height: bottom - top };
};

/** Lays a map's tile layers over one another. A cell exists where any of them has a tile. */
export const boardOf = (map: MapDocument, layers: ReadonlyArray<Layer>, spend: Spend): Board => {
  const tileLayers = layers.filter(({ document }) => document.type === 'tilelayer');
  const depth = 1 + tileLayers.reduce((highest, { level }) => Math.max(highest, level), 0);
  if (!map.infinite) withinLimit(map.width, map.height, depth);

  const painted = unpack(tileLayers, map, spend);
  const { frame, width, height } = extentOf(painted, map);
  withinLimit(width, height, depth, frame.stagger ? ' once it is turned upright' : ' from end to end');

  const levels = Array.from({ length: depth }, () =>
    Array<Stack | undefined>(width * height).fill(undefined),
  );
  for (const paint of painted) {
    const { layer } = paint;
    const cells = levels[layer.level] ?? [];
    const made = new Map<number, Map<Stack | undefined, Stack>>();
    eachTile(paint, (cell, gid) => {
      const { x, y } = fromTiled(frame, cell);
      const below = cells[y * width + x];
      const topped = made.get(gid) ?? new Map<Stack | undefined, Stack>();
      if (!topped.has(below)) {
        spend(topped.size === 0 ? 3 * STACK_BYTES : STACK_BYTES, layer.where);
        made.set(gid, topped.set(below, { layer, gid, below }));
      }
      cells[y * width + x] = topped.get(below);
    });
  }
  return { frame, width, height, levels };
};

/** Whether a board has a cell. */
export const hasCell = ({ width, levels }: Board, { x, y }: TiledCell, level: number): boolean =>
  x >= 0 && x < width && levels[level]?.[y * width + x] !== undefined;
