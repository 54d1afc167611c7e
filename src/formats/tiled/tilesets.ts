import { either as E } from 'fp-ts';
import { type Checked, isLeft, reject, showProblem } from '../../base/problem';
import { decode } from '../../codec';
import type { Pixel } from '../../grid';
import { type TilesetDocument, tilesetDocument } from './document';
import { fail, must } from './fault';
import type { Properties } from './fields';
import { type Open, resolve, showPath } from './files';
import type { Notes } from './notes';
import { flagsOf, withoutFlags } from './picture';

/** What a tile's number stands for. */
export interface Tile {
  readonly tileset: string;
  readonly id: number;
  readonly flags: Properties;
  readonly class: string;
  readonly width: number;
  readonly height: number;
  readonly alignment: string;
  /** How far from its place it is drawn, in the pixels of its image. */
  readonly offset: Pixel;
  /** Whether a tile layer scales it to the size of a cell. */
  readonly fillsCell: boolean;
  /** Whether it keeps its proportions when it is scaled. */
  readonly keepsAspect: boolean;
  readonly properties: Properties;
  /** The properties of its whole tileset. */
  readonly shared: Properties;
}

/** Looks up a tile's number, flags and all. */
export type Tiles = (gid: number, where: string) => Tile;

/** Numbers the tiles of the tilesets that a map or a template lists. `from` is the path of that file. */
export type Shelf = (listed: ReadonlyArray<TilesetDocument>, from: string) => Tiles;

/** Looks up a tile by its number in one tileset, and the flags with which it is drawn. */
type Tileset = (id: number, flags: Properties) => Tile;

/** By how much a tile's image is scaled when it is drawn in a box. */
export const scaleOf = (tile: Tile, width: number, height: number): Pixel => {
  const [x, y] = [tile.width > 0 ? width / tile.width : 1, tile.height > 0 ? height / tile.height : 1];
  return tile.keepsAspect ? { x: Math.min(x, y), y: Math.min(x, y) } : { x, y };
};

const tilesetOf = (tileset: TilesetDocument): Tileset => {
  const described = new Map(tileset.tiles.map((tile) => [tile.id, tile]));
  return (id, flags) => {
    const tile = described.get(id);
    return {
      tileset: tileset.name,
      id,
      flags,
      class: tile?.class ?? tile?.type ?? '',
      width: tile?.width ?? tile?.imagewidth ?? tileset.tilewidth,
      height: tile?.height ?? tile?.imageheight ?? tileset.tileheight,
      alignment: tileset.objectalignment,
      offset: tileset.tileoffset,
      fillsCell: tileset.tilerendersize === 'grid',
      keepsAspect: tileset.fillmode === 'preserve-aspect-fit',
      properties: tile?.properties ?? {},
      shared: tileset.properties,
    };
  };
};

/** The last of some rising numbers that is not above a given one, by its index. */
const lastUpTo = (rising: ReadonlyArray<number>, number: number): number => {
  let [low, high] = [0, rising.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((rising[middle] ?? Infinity) <= number) low = middle + 1;
    else high = middle;
  }
  return low - 1;
};

/** Opens each tileset file once. One that can't be read ends the reading only if a tile of it is used. */
export const shelf = (open: Open, notes: Notes): Shelf => {
  const opened = new Map<string, Checked<Tileset>>();

  const load = (path: string): Checked<Tileset> => {
    // Tiled carries one tileset inside itself, for its automapping rules. Its path starts with a colon.
    if (path.startsWith(':/')) return E.map(tilesetOf)(decode(tilesetDocument, { name: path }));

    const tileset = open(path, 'tileset', tilesetDocument);
    if (isLeft(tileset)) return tileset;
    if (tileset.right.source === undefined) return E.right(tilesetOf(tileset.right));
    return reject(`tileset ${showPath(path)}`, 'it refers to another file, but must hold the tiles itself.');
  };

  const external = (path: string): Checked<Tileset> => {
    const known = opened.get(path);
    if (known !== undefined) return known;

    const tileset = load(path);
    opened.set(path, tileset);
    if (isLeft(tileset))
      notes.warn(`An unused tileset was left out: ${tileset.left.slice(0, 1).map(showProblem).join()}`);
    return tileset;
  };

  return (listed, from) => {
    const sorted = listed.toSorted((a, b) => a.firstgid - b.firstgid);
    const firsts = sorted.map(({ firstgid }) => firstgid);
    const tilesets = sorted.map((tileset) =>
      tileset.source === undefined ? E.right(tilesetOf(tileset)) : external(resolve(from, tileset.source)),
    );
    return (gid, where) => {
      const number = withoutFlags(gid);
      const at = lastUpTo(firsts, number);
      const tileset = tilesets[at] ?? fail(where, `tile ${number} is in no tileset.`);
      return must(tileset)(number - (firsts[at] ?? 0), flagsOf(gid));
    };
  };
};
