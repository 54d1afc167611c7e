import type { Json } from '../base/json';

/**
 * The name of an object. A tile knows objects by nothing else.
 *
 * @category Tiles
 */
export type Id = string;

/**
 * One cell of a board on which objects stand.
 *
 * @category Tiles
 */
export interface Tile<Properties = Json> {
  /** Nothing can stand here, though what is here can be visited from beside it. */
  readonly obstacle: boolean;
  /** The price of a step. A plain one costs 100. */
  readonly movementCost: number;
  /** For a front end. No rule reads it. */
  readonly picture: Json;
  /** Whatever else a game says of the cell. */
  readonly properties: Properties;
  /** Who is here, from bottom to top. */
  readonly occupants: ReadonlyArray<Id>;
  /** How many large objects lie over it. A count, since footprints may overlap. */
  readonly covered: number;
}

/**
 * A tile that nothing stands on. It is open, costs 100 and has no picture, unless `features` says otherwise.
 *
 * @example
 * ```ts
 * const marsh = emptyTile({ terrain: 'swamp' }, { movementCost: 175 });
 * ```
 * @category Tiles
 */
export const emptyTile = <Properties>(
  properties: Properties,
  features: Partial<Pick<Tile, 'obstacle' | 'movementCost' | 'picture'>> = {},
): Tile<Properties> => ({
  obstacle: features.obstacle ?? false,
  movementCost: features.movementCost ?? 100,
  picture: features.picture ?? null,
  properties,
  occupants: [],
  covered: 0,
});

/**
 * Whether a tile is an obstacle, or lies under a large object.
 *
 * @category Tiles
 */
export const isBlocked = (tile: Tile<unknown>): boolean => tile.obstacle || tile.covered > 0;

/** The same tile with others on it or over it. Written out in full, so that all tiles share one shape. */
export const restack = <P>(tile: Tile<P>, occupants: ReadonlyArray<Id>, covered: number): Tile<P> => ({
  obstacle: tile.obstacle,
  movementCost: tile.movementCost,
  picture: tile.picture,
  properties: tile.properties,
  occupants,
  covered,
});
