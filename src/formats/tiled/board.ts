import { fromTiled, type TiledCell, type TiledFrame } from './frame';
import type { Layer } from './layers';
import { type Drawing, eachTile, type Floor, isTile, type Painted, unpack, withinLimit } from './painted';
import type { Screen } from './screen';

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
  /** By level. */
  readonly floors: ReadonlyMap<number, Floor>;
}

/** About what a stack takes in memory. */
const STACK_BYTES = 100;

/** Visits a layer's outermost tiles, and others. Unless some have moved, they are at the ends of its rows. */
const eachEnd = (painted: Painted, screen: Screen, visit: (cell: TiledCell) => void): void => {
  if (painted.moves.size > 0) {
    eachTile(painted, screen, visit);
    return;
  }
  for (const { x, y, width, gids } of painted.patches)
    for (let start = 0; start < gids.length; start += width) {
      const row = gids.subarray(start, start + width);
      for (const at of [row.findIndex(isTile), row.findLastIndex(isTile)])
        if (at >= 0) visit({ x: x + at, y: y + start / width });
    }
};

/** The smallest board that holds every tile. A fixed map keeps its empty margins, and so its coordinates. */
const extentOf = (
  painted: ReadonlyArray<Painted>,
  { map, screen }: Drawing,
): Omit<Board, 'levels' | 'floors'> => {
  const { orientation, staggeraxis: axis, staggerindex: index } = map;
  const turn: TiledFrame = { x: 0, y: 0, ...(orientation === 'staggered' && { stagger: { axis, index } }) };

  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  if (!map.infinite && orientation !== 'staggered')
    [left, top, right, bottom] = [0, 0, map.width, map.height];
  for (const layer of painted)
    eachEnd(layer, screen, (cell) => {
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
export const boardOf = (layers: ReadonlyArray<Layer>, drawing: Drawing): Board => {
  const { map, screen, spend } = drawing;
  const tileLayers = layers.filter(({ document }) => document.type === 'tilelayer');
  const depth = 1 + tileLayers.reduce((highest, { level }) => Math.max(highest, level), 0);
  if (!map.infinite) withinLimit(map.width, map.height, depth);

  const { painted, floors } = unpack(tileLayers, drawing);
  const { frame, width, height } = extentOf(painted, drawing);
  withinLimit(width, height, depth, frame.stagger ? ' once it is turned upright' : ' from end to end');

  const levels = Array.from({ length: depth }, () =>
    Array<Stack | undefined>(width * height).fill(undefined),
  );
  for (const paint of painted) {
    const { layer } = paint;
    const cells = levels[layer.level] ?? [];
    const made = new Map<number, Map<Stack | undefined, Stack>>();
    eachTile(paint, screen, (cell, gid) => {
      const { x, y } = fromTiled(frame, cell);
      const below = cells[y * width + x];
      const topped = made.get(gid) ?? new Map<Stack | undefined, Stack>();
      if (!topped.has(below)) {
        spend(STACK_BYTES, layer.where);
        made.set(gid, topped.set(below, { layer, gid, below }));
      }
      cells[y * width + x] = topped.get(below);
    });
  }
  return { frame, width, height, levels, floors };
};

/** Whether a board has a cell. */
export const hasCell = ({ width, levels }: Board, { x, y }: TiledCell, level: number): boolean =>
  x >= 0 && x < width && levels[level]?.[y * width + x] !== undefined;
