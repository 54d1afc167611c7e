// The tile layers of a map, unpacked, and the cells over which their tiles are drawn.
import { LIMITS } from '../../base/limits';
import type { Pixel } from '../../grid';
import type { ChunkDocument, MapDocument } from './document';
import { fail, type Spend } from './fault';
import type { TiledCell } from './frame';
import { GID_BYTES, gidsOf } from './gids';
import type { Layer } from './layers';
import { withoutFlags } from './picture';
import { movedCell, type Screen } from './screen';
import { scaleOf, type Tile, type Tiles } from './tilesets';

/** A layer with its tile numbers unpacked. */
export interface Painted {
  readonly layer: Layer;
  readonly patches: ReadonlyArray<ChunkDocument & { readonly gids: Uint32Array }>;
  /** For those of its tiles that are not drawn in line with the floor, by number: how far off they are. */
  readonly moves: ReadonlyMap<number, Pixel>;
}

/** The lowest tile layer of a level, from which all else on that level is measured. */
export interface Floor {
  readonly layer: Layer;
  /** The drawing offset of the tile that covers most of it. */
  readonly offset: Pixel;
  /** The part of that offset that moves its cells. */
  readonly drift: Pixel;
}

/** What it takes to find where a map's tiles are drawn. */
export interface Drawing {
  readonly map: MapDocument;
  readonly screen: Screen;
  readonly tiles: Tiles;
  readonly spend: Spend;
}

const STILL = { x: 0, y: 0 };

/** Ends the reading if so many cells are past the limit. */
export const withinLimit = (width: number, height: number, levels: number, why = ''): void => {
  if (Math.max(1, width) * Math.max(1, height) * levels > LIMITS.cells)
    fail(
      '',
      `the map is too large: ${width} × ${height} × ${levels}${why}. The limit is ${LIMITS.cells} cells.`,
    );
};

/** Whether a number stands for a tile, and not for an empty cell. */
export const isTile = (gid: number): boolean => withoutFlags(gid) !== 0;

/** A fixed layer is one chunk. An infinite one with nothing on it has none. */
const chunksOf = ({ document }: Layer, map: MapDocument): ReadonlyArray<ChunkDocument> => {
  const { data, chunks, x, y, width = map.width, height = map.height } = document;
  if (data === undefined || chunks.length > 0) return chunks;

  const isBlank = (typeof data === 'string' ? data.trim() : data).length === 0;
  return isBlank && map.infinite ? [] : [{ x: Math.trunc(x), y: Math.trunc(y), width, height, data }];
};

/** How often each tile is used. */
const usesIn = (patches: Painted['patches'], charge: () => void): Map<number, number> => {
  const uses = new Map<number, number>();
  for (const { gids } of patches)
    for (const gid of gids) {
      if (!isTile(gid)) continue;
      const before = uses.get(gid) ?? 0;
      if (before === 0) charge();
      uses.set(gid, before + 1);
    }
  return uses;
};

/**
 * The whole cells by which a drawing offset moves a painted tile, in pixels. A picture of another size than a cell's
 * uses its offset to line up with the cell, and so stays there.
 */
const driftOf = (tile: Tile, { map: { tilewidth, tileheight }, screen }: Drawing): Pixel => {
  if (!tile.fillsCell && (tile.width !== tilewidth || tile.height !== tileheight)) return STILL;

  const scale = scaleOf(tile, tilewidth, tileheight);
  const by = { x: tile.offset.x * scale.x, y: tile.offset.y * scale.y };
  const [from, to] = [screen.centreOf(STILL), screen.centreOf(movedCell(screen, STILL, by))];
  return { x: to.x - from.x, y: to.y - from.y };
};

/**
 * How far a layer, or a tile object on it, is drawn from a floor. An offset that the two share moves nothing over
 * any cell, be it a layer's or a tileset's.
 */
export const offsetFrom = (floor: Floor | undefined, { offset }: Layer, tile?: Tile): Pixel => {
  if (floor === undefined) return offset;

  const isShared = tile?.offset.x === floor.offset.x && tile.offset.y === floor.offset.y;
  const { x, y } = isShared ? floor.offset : floor.drift;
  return { x: offset.x - floor.layer.offset.x - x, y: offset.y - floor.layer.offset.y - y };
};

/** About what it takes to keep track of one more sort of tile in a layer. */
const SORT_BYTES = 200;

/** Unpacks tile layers, and finds each level's floor among them. */
export const unpack = (
  layers: ReadonlyArray<Layer>,
  drawing: Drawing,
): { painted: Painted[]; floors: ReadonlyMap<number, Floor> } => {
  const { map, tiles, spend } = drawing;
  for (const layer of layers)
    for (const { width, height } of chunksOf(layer, map)) {
      withinLimit(width, height, 1, ` in ${layer.where}`);
      spend(width * height * GID_BYTES, layer.where);
    }

  const floors = new Map<number, Floor>();
  const painted = layers.map((layer) => {
    const { document, where, level } = layer;
    const patches = chunksOf(layer, map).map((chunk) => ({ ...chunk, gids: gidsOf(chunk, document, where) }));
    const uses = usesIn(patches, () => {
      spend(SORT_BYTES, where);
    });

    const moves = new Map<number, Pixel>();
    for (const [gid] of [...uses].sort(([, a], [, b]) => b - a)) {
      const tile = tiles(gid, where);
      const drift = driftOf(tile, drawing);
      if (!floors.has(level)) floors.set(level, { layer, offset: tile.offset, drift });

      const { x, y } = offsetFrom(floors.get(level), layer);
      if (x + drift.x !== 0 || y + drift.y !== 0) moves.set(gid, { x: x + drift.x, y: y + drift.y });
    }
    return { layer, patches, moves };
  });
  return { painted, floors };
};

/** Visits each tile of a layer, at the cell over which it is drawn. */
export const eachTile = (
  { patches, moves }: Painted,
  screen: Screen,
  visit: (cell: TiledCell, gid: number) => void,
): void => {
  for (const { x, y, width, gids } of patches)
    gids.forEach((gid, at) => {
      if (!isTile(gid)) return;
      const cell = { x: x + (at % width), y: y + Math.floor(at / width) };
      const move = moves.get(gid);
      visit(move === undefined ? cell : movedCell(screen, cell, move), gid);
    });
};
