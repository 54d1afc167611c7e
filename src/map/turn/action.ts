import * as c from '../../codec';
import type { Position } from '../../grid';
import type { Id } from '../../tile';

/**
 * Moves a hero toward a cell, for as long as its points last and until something happens.
 *
 * @category Actions
 */
export interface MoveAction {
  /** Always `move`. */
  readonly type: 'move';
  /** Who moves. */
  readonly hero: Id;
  /** A neighbouring cell for one step, or any other for the cheapest route to it. */
  readonly to: Position;
  /** The cells to step on first, if you have planned the route yourself. */
  readonly via?: ReadonlyArray<Position>;
}

/**
 * The actions of every adventure. A ruleset adds its orders.
 *
 * | `type` | Does |
 * | --- | --- |
 * | `move` | see {@link MoveAction} |
 * | `visit` | visits again what a hero stands on, for free |
 * | `choose` | answers the view's `choice` with an index |
 * | `end-turn` | ends the turn |
 *
 * @category Actions
 */
export type MapAction =
  | MoveAction
  | { readonly type: 'visit'; readonly hero: Id }
  | { readonly type: 'choose'; readonly option: number }
  | { readonly type: 'end-turn' };

/** Any action of an adventure, with the ruleset's orders known by their type alone. */
export interface AnyAction {
  readonly type: string;
}

/** The fields of the map's own actions, by type. */
export const MAP_ACTIONS = {
  move: { hero: c.text, to: c.position, via: c.optional(c.list(c.position)) },
  visit: { hero: c.text },
  choose: { option: c.amount },
  'end-turn': {},
};

/** Whether a decoded action is one of the map's own. */
export const isMapAction = (action: AnyAction): action is MapAction =>
  Object.hasOwn(MAP_ACTIONS, action.type);
