import type { Condition, Player } from '../../conditions';
import * as G from '../../grid';
import { getObject } from '../../object/objects';
import type { Viewer } from '../../table/board';
import type { Id } from '../../tile';
import { isExplored } from './fog';
import { type Ground, groundOf, type MapContent } from '../world/ground';
import type { Rulebook } from '../rules';
import { see, type Seen } from './object';
import type { AdventureState } from '../world/world';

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
  /** What a cell is made of, if it exists and is explored. */
  readonly ground: (at: G.Position) => Ground | undefined;
  /** What is seen on a cell, from bottom to top. */
  readonly objectsAt: (at: G.Position) => ReadonlyArray<S>;
  /** Whether the seat meets a condition, as far as it knows. */
  readonly holds: (condition: Condition, visitor?: Id) => boolean;
}

/** The contents of an empty cell. */
export const NOTHING: ReadonlyArray<never> = [];

/** Reads a seat's surroundings straight from the state, which for one step is cheaper than a view. */
export const surroundingsIn = (
  rules: Rulebook,
  state: AdventureState,
  viewer: Viewer,
  holds: Surroundings['holds'],
): Surroundings => ({
  shape: G.shape(state.tiles),
  content: state.content,
  players: state.players,
  holds,
  ground: (at) => {
    const tile = G.get(state.tiles, at);
    return tile && isExplored(state, viewer, at) ? groundOf(tile) : undefined;
  },
  objectsAt: (at) => {
    const occupants = G.get(state.tiles, at)?.occupants ?? NOTHING;
    if (occupants.length === 0) return NOTHING;

    const visible: Seen[] = [];
    for (const id of occupants) {
      const object = getObject(state.objects, id);
      const seen = object && see(rules, state, viewer, object);
      if (seen) visible.push(seen);
    }
    return visible;
  },
});
