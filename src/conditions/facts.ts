import type { ByName, Json } from '../base/json';
import type { Position } from '../grid';
import type { GameObject } from '../object/object';
import type { Objects } from '../object/objects';
import type { Player } from '../object/player';
import type { Id } from '../tile';

/**
 * Whom a condition is asked about.
 *
 * @category Evaluating
 */
export interface Subject {
  /** The player that `self`, `team` and `enemy` are seen from. */
  readonly player: string;
  /** The object that `{ visitor: true }` selects. */
  readonly visitor?: Id;
}

/**
 * When each `heldFor` began to hold for each player. Keep it in the game's state, and renew it with {@link watch}.
 *
 * @category Evaluating
 */
export type Streaks = ByName<number>;

/**
 * What conditions are asked about. The first three are enough to start with.
 *
 * @category Evaluating
 */
export interface Facts {
  /** Every object, the erased too. */
  readonly objects: Objects;
  /** Everyone who started the game. */
  readonly players: ReadonlyArray<Player>;
  /** From 1. */
  readonly day: number;
  /** Without it, no `heldFor` has lasted any time. */
  readonly streaks?: Streaks;
  /** How many of its own turns a player has ended. By default, one for each day that is over. */
  readonly turnsEnded?: (player: string) => number;
  /** Who is on a cell. With it, a selector that has `at` looks at those alone. */
  readonly occupants?: (at: Position) => ReadonlyArray<Id>;
  /** Reads a property for `sum`. By default it is a dotted path into `props`, along which a list is counted. */
  readonly measure?: (object: GameObject, property: string) => number;
  /** Answers a `custom` atom. Without it, none holds. */
  readonly custom?: (name: string, args: Json, subject: Subject) => boolean;
}
