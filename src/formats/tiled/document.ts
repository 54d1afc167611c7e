// What this reader needs of Tiled's maps, tilesets and templates, under the names that its JSON gives them.
import * as t from 'io-ts';
import { isList, isRecord, named } from '../../base/json';
import { flag, list, oneOf, optional, recursive, text, withDefault, wordOr } from '../../codec';
import type { Codec } from '../../codec/codec';
import { measure, partOf, type Properties, properties, tidied, whole } from './fields';

type Value<C> = C extends Codec<infer A> ? A : never;

export const MOST_LAYERS = 10_000;
const INT = 2 ** 31 - 1;
const size = whole(0, INT);
const coordinate = whole(-INT, INT);
const custom = withDefault(properties, {});
const points = list(partOf({ x: measure, y: measure }));

const tile = partOf({
  id: size,
  type: optional(text),
  class: optional(text),
  imagewidth: optional(size),
  imageheight: optional(size),
  // The part of its image that it shows.
  width: optional(size),
  height: optional(size),
  properties: custom,
});

/** Before Tiled 1.2 the tiles were an object by id, and their properties another. */
const withTileList = (tileset: unknown): unknown => {
  if (!isRecord(tileset) || isList(tileset.tiles)) return tileset;

  const { tiles = {}, tileproperties = {} } = tileset;
  if (!isRecord(tiles) || !isRecord(tileproperties)) return tileset;
  const ids = Object.keys({ ...tiles, ...tileproperties });
  const tileOf = (id: string): unknown => {
    const rest = named(tiles, id);
    return { ...(isRecord(rest) ? rest : {}), id, properties: named(tileproperties, id) };
  };
  return { ...tileset, tiles: ids.map(tileOf) };
};

/** A tileset, or a reference to the file that holds one. */
export const tilesetDocument = tidied(
  withTileList,
  partOf({
    firstgid: withDefault(whole(1, INT), 1),
    source: optional(text),
    name: withDefault(text, ''),
    tilewidth: withDefault(size, 0),
    tileheight: withDefault(size, 0),
    objectalignment: withDefault(text, 'unspecified'),
    tileoffset: withDefault(partOf({ x: withDefault(measure, 0), y: withDefault(measure, 0) }), {
      x: 0,
      y: 0,
    }),
    tilerendersize: withDefault(text, 'tile'),
    fillmode: withDefault(text, 'stretch'),
    tiles: withDefault(list(tile), []),
    properties: custom,
  }),
);
export type TilesetDocument = Value<typeof tilesetDocument>;

const SHAPES = ['point', 'ellipse', 'capsule', 'polygon', 'polyline', 'text'] as const;

/** Names an object's shape, and those of its properties that refer to another object. */
const withShapeAndLinks = (given: unknown): unknown => {
  if (!isRecord(given)) return given;

  const typed = isList(given.properties) ? given.properties.filter(isRecord) : [];
  return {
    ...given,
    shape: SHAPES.find((shape) => given[shape]),
    points: given.polygon ?? given.polyline,
    links: typed.flatMap(({ name, type }) => (type === 'object' ? [name] : [])),
  };
};

/** Nothing has a default here, since what an object leaves out comes from its template. */
const object = tidied(
  withShapeAndLinks,
  partOf({
    id: optional(size),
    template: optional(text),
    name: optional(text),
    type: optional(text),
    class: optional(text),
    gid: optional(whole(0, 2 ** 32 - 1)),
    x: optional(measure),
    y: optional(measure),
    width: optional(measure),
    height: optional(measure),
    rotation: optional(measure),
    shape: optional(oneOf(...SHAPES)),
    points: optional(points),
    links: list(text),
    properties: custom,
  }),
);
export type ObjectDocument = Value<typeof object>;

/** An object kept in a file of its own. */
export const templateDocument = partOf({ object, tileset: optional(tilesetDocument) });

/** Tile numbers are too many to go through a codec one by one. They are checked as they are unpacked. */
const data = wordOr(text, t.UnknownArray);

const chunk = partOf({ x: coordinate, y: coordinate, width: size, height: size, data });
export type ChunkDocument = Value<typeof chunk>;

/** A layer of any type, or a group of them. */
export interface LayerDocument {
  readonly type: string;
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly width?: number;
  readonly height?: number;
  readonly offsetx: number;
  readonly offsety: number;
  readonly parallaxx: number;
  readonly parallaxy: number;
  readonly encoding?: string;
  readonly compression: string;
  readonly data?: ChunkDocument['data'];
  readonly chunks: ReadonlyArray<ChunkDocument>;
  readonly objects: ReadonlyArray<ObjectDocument>;
  readonly layers: ReadonlyArray<LayerDocument>;
  readonly properties: Properties;
}

const layer = recursive<LayerDocument>('a layer', (self) =>
  partOf({
    type: text,
    name: withDefault(text, ''),
    x: withDefault(measure, 0),
    y: withDefault(measure, 0),
    width: optional(size),
    height: optional(size),
    offsetx: withDefault(measure, 0),
    offsety: withDefault(measure, 0),
    parallaxx: withDefault(measure, 1),
    parallaxy: withDefault(measure, 1),
    encoding: optional(oneOf('csv', 'base64')),
    compression: withDefault(oneOf('', 'zlib', 'gzip', 'zstd'), ''),
    data: optional(data),
    chunks: withDefault(list(chunk), []),
    objects: withDefault(list(object), []),
    layers: withDefault(list(self, { max: MOST_LAYERS }), []),
    properties: custom,
  }),
);

/** A whole map. */
export const mapDocument = partOf({
  orientation: oneOf('orthogonal', 'isometric', 'oblique', 'staggered', 'hexagonal'),
  width: withDefault(size, 0),
  height: withDefault(size, 0),
  infinite: withDefault(
    tidied((value) => (value === '0' || value === '1' ? value === '1' : value), flag),
    false,
  ),
  tilewidth: whole(1, INT),
  tileheight: whole(1, INT),
  hexsidelength: withDefault(coordinate, 0),
  skewx: withDefault(measure, 0),
  skewy: withDefault(measure, 0),
  staggeraxis: withDefault(oneOf('x', 'y'), 'y'),
  staggerindex: withDefault(oneOf('odd', 'even'), 'odd'),
  tilesets: withDefault(list(tilesetDocument), []),
  layers: list(layer, { max: MOST_LAYERS }),
  properties: custom,
});
export type MapDocument = Value<typeof mapDocument>;

/** The objects in a map or a group that is not yet decoded, so that too many are refused before that work. */
export const countObjects = (parent: unknown): number => {
  if (!isRecord(parent)) return 0;

  const own = isList(parent.objects) ? parent.objects.length : 0;
  return isList(parent.layers)
    ? parent.layers.reduce<number>((sum, inner) => sum + countObjects(inner), own)
    : own;
};
