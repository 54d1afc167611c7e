import type * as t from 'io-ts';
import { type ByName, type Json, named } from '../../base/json';
import { memo } from '../../base/memo';
import * as c from '../../codec';
import type { Tile } from '../../tile';

/**
 * What a cell of the map is made of: an entry of a scenario's legend.
 *
 * @category Maps
 */
export interface Ground {
  /** A terrain of the content. */
  readonly terrain: string;
  /** A road of the content. */
  readonly road?: string;
  /** Nothing can stand here. In a view, this is also set under a large object. */
  readonly obstacle?: boolean;
  /** The price of a step, in place of the terrain's. A plain one costs 100. */
  readonly cost?: number;
  /** Anything, handed to the front end. */
  readonly picture?: Json;
  /** Anything, for your own rules. */
  readonly properties?: ByName<Json>;
}

/**
 * How a terrain is crossed: on foot, by boat, or not at all.
 *
 * @category Maps
 */
export type Medium = 'land' | 'water' | 'none';

/**
 * The part of a ruleset's content that the map itself reads. A ruleset adds its own tables to it.
 *
 * @category Maps
 */
export interface MapContent {
  /** What a cell may be made of. */
  readonly terrains: ByName<{ readonly cost: number; readonly medium: Medium }>;
  /** What may run over it. */
  readonly roads: ByName<{ readonly cost: number }>;
  /** The length of a week, and how far an owned object sees unless its kind says otherwise. */
  readonly settings: { readonly daysPerWeek: number; readonly sight: number };
}

/** Reads a {@link Ground}. */
export const groundCodec: t.Type<Ground> = c.struct({
  terrain: c.reference('terrain'),
  road: c.optional(c.reference('road')),
  obstacle: c.optional(c.flag),
  cost: c.optional(c.integer(1, 1_000_000)),
  picture: c.optional(c.json),
  properties: c.optional(c.byName(c.json)),
});

/**
 * How a cell is crossed. One that does not exist, or is not known, is not.
 *
 * @category Maps
 */
export const mediumOf = (content: MapContent, ground: Ground | undefined): Medium =>
  (ground && named(content.terrains, ground.terrain)?.medium) ?? 'none';

const builtOver = memo((ground: Ground): Ground =>
  ground.obstacle ? ground : { ...ground, obstacle: true },
);

/** A tile as players see it. */
export const groundOf = (tile: Tile<Ground>): Ground =>
  tile.covered > 0 ? builtOver(tile.properties) : tile.properties;

/**
 * The week that a day is in. Both count from 1.
 *
 * @category Maps
 */
export const weekOf = (content: MapContent, day: number): number =>
  Math.ceil(day / content.settings.daysPerWeek);
