import { flag, integer, list, oneOf, optional, struct, text } from '../../codec';
import type { TiledFrame } from './frame';

/**
 * One tile of a tileset, as it is drawn.
 *
 * @category Tiled
 */
export interface TiledTile {
  /** The name of the layer that it is on. */
  readonly layer: string;
  /** The name of its tileset. */
  readonly tileset: string;
  /** Its number in that tileset, from 0. */
  readonly id: number;
  /** Left and right change places. */
  readonly flipX?: boolean;
  /** Top and bottom change places. */
  readonly flipY?: boolean;
  /** Its axes change places, before any other flip. A hexagon is turned by 60° instead. */
  readonly flipDiagonal?: boolean;
  /** A hexagon is turned by 120°. */
  readonly turn120?: boolean;
}

/**
 * The `picture` of a cell, or of a tile object, that came from Tiled.
 *
 * @category Tiled
 */
export interface TiledPicture {
  /** From the bottom up. An object has one. */
  readonly tiles: ReadonlyArray<TiledTile>;
  /** For {@link toTiled}. It is the same in every picture of a map. */
  readonly frame: TiledFrame;
}

const FLAGS = { flipX: 1 << 31, flipY: 1 << 30, flipDiagonal: 1 << 29, turn120: 1 << 28 };

/** A tile's number without the flags in its top four bits. */
export const withoutFlags = (gid: number): number => gid & 0x0fffffff;

/** The flags that are set in a tile's number. */
export const flagsOf = (gid: number): Record<string, true> =>
  Object.fromEntries(Object.entries(FLAGS).flatMap(([name, bit]) => (gid & bit ? [[name, true]] : [])));

const anyWhole = integer(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
const maybe = optional(flag);

const picture = struct({
  tiles: list(
    struct({
      layer: text,
      tileset: text,
      id: anyWhole,
      flipX: maybe,
      flipY: maybe,
      flipDiagonal: maybe,
      turn120: maybe,
    }),
  ),
  frame: struct({
    x: anyWhole,
    y: anyWhole,
    stagger: optional(struct({ axis: oneOf('x', 'y'), index: oneOf('odd', 'even') })),
  }),
});

/**
 * Whether a `picture`, which to the engine is any JSON, is one that {@link readTiled} wrote.
 *
 * @example
 * ```ts
 * if (isTiledPicture(picture)) draw(picture.tiles, toTiled(picture.frame, position));
 * ```
 * @category Tiled
 */
export const isTiledPicture = (value: unknown): value is TiledPicture => picture.is(value);
