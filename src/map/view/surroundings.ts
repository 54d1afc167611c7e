import type { Condition, Player } from '../../conditions';
import type * as G from '../../grid';
import type { Seat } from '../../table/board';
import type { Id } from '../../tile';
import type { Ground, MapContent } from '../world/ground';
import type { Seen } from './object';

/**
 * The map as one seat knows it, cell by cell. The rules of movement are written against this and nothing else, so
 * they give a client the answers that they give the server, and say nothing of what is unexplored.
 *
 * @category Views
 */
export interface Surroundings<S extends Seen = Seen> {
  /** The map's size and topology. */
  readonly shape: G.Shape;
  /** The game's content. */
  readonly content: MapContent;
  /** Everyone who started the game. */
  readonly players: ReadonlyArray<Player>;
  /** From 1. */
  readonly day: number;
  /** What a cell is made of, if it exists and is explored. */
  readonly ground: (at: G.Position) => Ground | undefined;
  /** What is seen on a cell, from bottom to top. */
  readonly objectsAt: (at: G.Position) => ReadonlyArray<S>;
  /** Whether the seat meets a condition, as far as it knows. */
  readonly holds: (condition: Condition, visitor?: Id) => boolean;
  /** What is seen of one player's objects of some kinds, sorted by id. */
  readonly holdings: (player: Seat, kinds: ReadonlyArray<string>) => ReadonlyArray<S>;
  /** @internal Read it with `rulesOf`. */
  readonly rules: object;
  /** @internal It is the same object for as long as things only move. */
  readonly epoch: object;
}

/** The contents of an empty cell. */
export const NOTHING: ReadonlyArray<never> = [];
