import { either as E } from 'fp-ts';
import { LIMITS } from '../../../base/limits';
import { type Checked, isLeft, reject } from '../../../base/problem';
import type { Position } from '../../../grid';
import { inflate, isGzip } from '../../inflate';
import { attempt, Cursor, type Edition } from './cursor';
import { type Details, details } from './details';
import { position } from './goals';
import { type Header, header } from './header';
import { type Timed, timed } from './town';

/** Columns and rows to add to a position. */
export type Offset = readonly [dx: number, dy: number];

/** What objects of one sort share. Each mask has six rows of eight cells, and ends at the object's anchor. */
export interface Template {
  /** The name of its picture's file. */
  readonly sprite: string;
  readonly passable: Uint8Array;
  readonly visitable: Uint8Array;
  readonly class: number;
  readonly subclass: number;
  /** The editor's palette that it is on. */
  readonly group: number;
}

export interface MapObject {
  /** Its bottom right cell, which may be off the map. */
  readonly anchor: Position;
  readonly template: Template;
  readonly details: Details;
}

/** An `.h3m` file in its own terms: ids are still numbers, and nothing is filled in. */
export interface MapFile extends Header {
  readonly edition: Edition;
  /** A byte for each tile: level by level, and in each row by row. */
  readonly terrains: Uint8Array;
  readonly rivers: Uint8Array;
  readonly roads: Uint8Array;
  readonly objects: ReadonlyArray<MapObject>;
  readonly events: ReadonlyArray<Timed>;
}

const EDITIONS = new Map<number, Edition>([
  [0x0e, 'RoE'],
  [0x15, 'AB'],
  [0x1c, 'SoD'],
]);

const OTHER_EDITIONS = new Map([
  [0x1d, 'Heroes Chronicles'],
  [0x1e, 'Horn of the Abyss'],
  [0x1f, 'Horn of the Abyss'],
  [0x20, 'Horn of the Abyss'],
  [0x33, 'In the Wake of Gods'],
  [0xf0, 'VCMI'],
]);

const SUPPORTED = "Restoration of Erathia, Armageddon's Blade and Shadow of Death";
const TILE_BYTES = 7;

const tiles = (c: Cursor, count: number): Pick<MapFile, 'terrains' | 'rivers' | 'roads'> => {
  const bytes = c.bytes(count * TILE_BYTES);
  const column = (offset: number, mask: number): Uint8Array =>
    new Uint8Array(count).map((_, at) => (bytes[at * TILE_BYTES + offset] ?? 0) & mask);
  // Some editors keep flags of their own above the three bits of a river or a road.
  return { terrains: column(0, 0xff), rivers: column(2, 7), roads: column(4, 7) };
};

const template = (c: Cursor): Template => {
  const masks = { sprite: c.label(), passable: c.bytes(6), visitable: c.bytes(6) };
  c.skip(4); // The terrains on which the editor offers it.
  const sort = { class: c.u32(), subclass: c.u32(), group: c.u8() };
  c.skip(17);
  return { ...masks, ...sort };
};

const object = (c: Cursor, templates: ReadonlyArray<Template>): MapObject => {
  const anchor = position(c);
  const index = c.u32();
  const sort = templates[index] ?? c.fail(`there is no template ${index}; the file has ${templates.length}`);
  c.skip(5);
  return { anchor, template: sort, details: details(c, sort.class, sort.subclass) };
};

const file = (c: Cursor): MapFile => {
  const head = header(c);
  const ground = c.part('tiles', () => tiles(c, head.size * head.size * head.levels));
  const templates = c.part('templates', () => c.list(c.u32(), template));
  const objects = c.part('objects', () => c.list(c.u32(), () => object(c, templates)));
  const events = c.part('events', () => c.list(c.u32(), timed));
  return { edition: c.edition, ...head, ...ground, objects, events };
};

const editionOf = (data: Uint8Array): Checked<Edition> => {
  const mark = data.length < 4 ? -1 : new DataView(data.buffer, data.byteOffset).getUint32(0, true);
  const edition = EDITIONS.get(mark);
  if (edition !== undefined) return E.right(edition);

  const other = OTHER_EDITIONS.get(mark);
  return other === undefined
    ? reject('', `this is not a Heroes III map: it does not start as those of ${SUPPORTED} do`)
    : reject('', `this map is for ${other}; only maps for ${SUPPORTED} can be read`);
};

/** Parses a file, packed or not. A problem names the part of the file and the byte. */
export const parse = (bytes: Uint8Array, decode: (text: Uint8Array) => string): Checked<MapFile> => {
  if (bytes.length > LIMITS.bytes) return reject('', `it is larger than the limit of ${LIMITS.bytes} bytes`);

  const data = isGzip(bytes) ? inflate(bytes) : E.right(bytes);
  if (isLeft(data)) return data;

  const edition = editionOf(data.right);
  if (isLeft(edition)) return edition;

  return attempt(() => file(new Cursor(data.right, decode, edition.right)));
};
