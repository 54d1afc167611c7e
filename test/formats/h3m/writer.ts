// Writes small .h3m files, field by field, in each of the three editions.
import { gzipSync } from 'fflate';

export type Edition = 'RoE' | 'AB' | 'SoD';
export const EDITIONS: ReadonlyArray<Edition> = ['RoE', 'AB', 'SoD'];

/** Bytes, which may be nested and may depend on the edition. */
export type Bytes = number | ReadonlyArray<Bytes> | ((edition: Edition) => Bytes);

export const flatten = (bytes: Bytes, edition: Edition): number[] => {
  if (typeof bytes === 'number') return [bytes & 0xff];
  return typeof bytes === 'function'
    ? flatten(bytes(edition), edition)
    : bytes.flatMap((part) => flatten(part, edition));
};

export const NONE = 0xff;
export const zeros = (count: number): number[] => Array<number>(count).fill(0);
export const u16 = (value: number): Bytes => [value, value >> 8];
export const u32 = (value: number): Bytes => [value, value >> 8, value >> 16, value >> 24];
/** Each character stands for one byte. */
export const text = (value = ''): Bytes => [
  u32(value.length),
  [...value].map((letter) => letter.charCodeAt(0)),
];
export const id =
  (value: number): Bytes =>
  (edition) =>
    edition === 'RoE' ? value : u16(value);
export const later =
  (...bytes: Bytes[]): Bytes =>
  (edition) =>
    edition === 'RoE' ? [] : bytes;
export const sod =
  (...bytes: Bytes[]): Bytes =>
  (edition) =>
    edition === 'SoD' ? bytes : [];
export const maybe = <A>(value: A | undefined, write: (value: A) => Bytes): Bytes =>
  value === undefined ? 0 : [1, write(value)];
export const mask = (length: number, bits: ReadonlyArray<number> = []): Bytes =>
  zeros(length).map((_, at) =>
    bits.filter((bit) => bit >> 3 === at).reduce((byte, bit) => byte | (1 << (bit % 8)), 0),
  );

export interface Thing {
  class: number;
  subclass?: number;
  /** Its bottom right cell. */
  anchor: readonly [x: number, y: number, z?: number];
  /** Rows that end at the anchor: `#` blocks and `E` is an entrance. By default, one entrance. */
  shape?: ReadonlyArray<string>;
  group?: number;
  sprite?: string;
  details?: Bytes;
}

export interface Seat {
  human?: boolean;
  random?: boolean;
  factions?: ReadonlyArray<number>;
  /** The entrance of a main town with a hero. */
  town?: readonly [x: number, y: number, z: number];
}

export interface Sketch {
  edition?: Edition;
  size?: number;
  levels?: number;
  name?: string;
  /** By colour. By default, red alone. */
  seats?: ReadonlyArray<Seat | undefined>;
  teams?: ReadonlyArray<number>;
  victory?: Bytes;
  loss?: Bytes;
  banned?: ReadonlyArray<number>;
  bannedSpells?: ReadonlyArray<number>;
  bannedSkills?: ReadonlyArray<number>;
  /** By default, the first 128. */
  allowedHeroes?: ReadonlyArray<number>;
  rumours?: ReadonlyArray<string>;
  /** What the header of Shadow of Death says about some heroes. */
  heroes?: Record<number, { name: string; experience: number }>;
  /** Terrain, road and river. By default, plain grass. */
  tile?: (x: number, y: number, z: number) => readonly [number, number?, number?];
  things?: ReadonlyArray<Thing>;
  events?: ReadonlyArray<Bytes>;
}

const seat = (one: Seat | undefined): Bytes => [
  one === undefined ? [0, 0] : [Number(one.human ?? true), 1],
  [
    0,
    sod(0),
    (edition) => mask(edition === 'RoE' ? 1 : 2, one?.factions ?? [0]),
    Number(one?.random ?? false),
  ],
  maybe(one?.town, (at) => [later(1, 0), at]),
  [0, NONE, later(0, u32(0))],
];

const template = ({ shape = ['E'], ...thing }: Thing): Bytes => {
  const rows = [...Array<string>(6 - shape.length).fill(''), ...shape].map((row) => [
    ...row.padStart(8, '.'),
  ]);
  const cells = (marks: string): Bytes =>
    rows.map((row) =>
      mask(
        1,
        [...row.keys()].filter((at) => marks.includes(row[at]!)),
      ),
    );
  const sort = [u32(thing.class), u32(thing.subclass ?? 0), thing.group ?? 0];
  return [text(thing.sprite ?? 'sprite.def'), cells('.'), cells('E'), zeros(4), sort, zeros(17)];
};

const tiles = ({ size = 12, levels = 1, tile = () => [2] }: Sketch): Bytes =>
  zeros(size * size * levels).map((_, at) => {
    const [terrain, road = 0, river = 0] = tile(
      at % size,
      Math.floor(at / size) % size,
      Math.floor(at / size ** 2),
    );
    return [terrain, 0, river, 0, road, 0, 0];
  });

/** A file before it is packed. */
export const unpacked = (sketch: Sketch): Uint8Array => {
  const { edition = 'SoD', size = 12, levels = 1, seats = [{}], things = [], events = [] } = sketch;
  const { rumours = [], heroes = {} } = sketch;
  const file: Bytes = [
    u32({ RoE: 0x0e, AB: 0x15, SoD: 0x1c }[edition]),
    [1, u32(size), levels - 1, text(sketch.name ?? 'Sketch'), text('A test.'), 1, later(0)],
    zeros(8).map((_, colour) => seat(seats[colour])),
    [sketch.victory ?? NONE, sketch.loss ?? NONE],
    maybe(sketch.teams, (teams) => zeros(8).map((_, colour) => teams[colour] ?? 7)),
    [mask(16, sketch.allowedHeroes ?? [...zeros(128).keys()]), later(zeros(4), u32(0))],
    sod(
      Object.keys(heroes).length,
      Object.entries(heroes).map(([who, { name }]) => [+who, NONE, text(name), NONE]),
    ),
    [
      zeros(31),
      later(mask(17, sketch.banned)),
      sod(0, mask(9, sketch.bannedSpells), mask(4, sketch.bannedSkills)),
    ],
    [u32(rumours.length), rumours.map((rumour) => [text('name'), text(rumour)])],
    sod(
      zeros(156).map((_, who) =>
        maybe(heroes[who], (hero) => [1, u32(hero.experience), 0, 0, 0, NONE, 0, 0]),
      ),
    ),
    tiles(sketch),
    [u32(things.length), things.map(template)],
    [
      u32(things.length),
      things.map(({ anchor: [x, y, z = 0], details = [] }, at) => [x, y, z, u32(at), zeros(5), details]),
    ],
    [u32(events.length), events, zeros(124)],
  ];
  return Uint8Array.from(flatten(file, edition));
};

export const write = (sketch: Sketch): Uint8Array => gzipSync(unpacked(sketch), { mtime: 0 });
