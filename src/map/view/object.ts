import type { ByName, Json } from '../../base/json';
import type { Army } from '../../battle';
import type { PastVisit } from '../../conditions';
import type { Direction, Position } from '../../grid';
import type { Seat, Viewer } from '../../table/board';
import type { Footprint, Id } from '../../tile';
import type { MapContent } from '../world/ground';

/**
 * An object as one viewer knows it. Keys that would be empty are left out.
 *
 * @category Views
 */
export interface Seen<Shown = unknown, Name extends string = string> {
  /** Unique in a game. */
  readonly id: Id;
  /** The name of its kind. */
  readonly kind: Name;
  /** `null` if it is neutral. */
  readonly owner: Seat | null;
  /** Its cell, or its entrance. `null` if it is on none, as a player is. */
  readonly at: Position | null;
  /** What its kind shows to this viewer. */
  readonly props: Shown;
  /** What its components show to this viewer, by name. */
  readonly components?: ByName<unknown>;
  /** How many visible objects are under it on its cell. */
  readonly layer?: number;
  /** What is left of today's movement points. Only its owner sees them. */
  readonly movement?: number;
  /** The cells that it blocks. */
  readonly footprint?: Footprint;
  /** The sides through which it is neither entered nor left. */
  readonly closed?: ReadonlyArray<Direction>;
  /** Words by which conditions pick groups. */
  readonly tags?: ReadonlyArray<string>;
  /** For a front end. */
  readonly picture?: Json;
  /** The visits of the viewer's own objects. */
  readonly visitors?: ReadonlyArray<PastVisit>;
}

/**
 * An army as it looks. If a troop has `upTo`, its real number is somewhere from `count` to that. A `count` of 0
 * says that the number is not known.
 *
 * @category Views
 */
export type SeenArmy = ReadonlyArray<{
  readonly creature: string;
  readonly count: number;
  readonly upTo?: number;
}>;

/**
 * Who is looking at an object.
 *
 * @category Kinds
 */
export interface Onlooker {
  /** The seat, or `null` for a spectator. */
  readonly seat: Viewer;
  /** Whether it owns the object. */
  readonly owns: boolean;
  /** Whether the game is played under fog. */
  readonly fog: boolean;
  /** The game's content. */
  readonly content: MapContent;
  /** Whether a player is the onlooker or its ally. */
  readonly isAlly: (player: Seat | null) => boolean;
  /** An army as the onlooker may know it: exactly if it is its own, and otherwise roughly. */
  readonly army: (army: Army) => SeenArmy;
}
