import * as t from 'io-ts';
import { BATTLE_ACTIONS, type BattleAction } from '../../battle';
import * as c from '../../codec';
import type { Codec } from '../../codec/codec';
import { tagged } from '../../codec/struct';
import type { Position } from '../../grid';
import type { Id } from '../../tile';
import type { Rulebook } from '../rules';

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

const MAP_ACTIONS = {
  move: { hero: c.text, to: c.position, via: c.optional(c.list(c.position)) },
  visit: { hero: c.text },
  choose: { option: c.amount },
  'end-turn': {},
};

/** Whether a decoded action is one of the map's own. */
export const isMapAction = (action: AnyAction): action is MapAction =>
  Object.hasOwn(MAP_ACTIONS, action.type);

/** Whether a decoded action is for a battle. */
export const isBattleAction = (action: AnyAction): action is BattleAction =>
  BATTLE_ACTIONS.some((type) => type === action.type);

/** Reads any action of a ruleset. */
export const actionCodec = (rules: Rulebook): Codec<AnyAction> => {
  const cases = new Map<string, Codec<AnyAction>>(BATTLE_ACTIONS.map((type) => [type, rules.battles.action]));
  const others = [...rules.orders.values()].map(({ type, fields }) => [type, fields] as const);
  for (const [type, fields] of [...Object.entries(MAP_ACTIONS), ...others]) {
    if (cases.has(type))
      throw new Error(`An order may not be named "${type}": the adventure has that action already.`);
    cases.set(type, c.struct({ ...fields, type: t.string }));
  }
  return tagged('type', cases);
};
