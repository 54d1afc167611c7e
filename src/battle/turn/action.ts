import * as c from '../../codec';
import type { Codec } from '../../codec/codec';
import type { Position } from '../../grid';
import type { Id } from '../../tile';

/**
 * What the active stack does with its turn.
 *
 * | `type` | The stack |
 * | --- | --- |
 * | `walk` | walks or flies until its head is at `to` |
 * | `strike` | goes to `from`, or else to the nearest place that will do, and strikes `target` |
 * | `shoot` | shoots at `target` |
 * | `wait` | acts later in the round |
 * | `defend` | is harder to hurt until its next turn |
 * | `retreat` | leaves the field with its whole side, which loses |
 *
 * @category Actions and events
 */
export type BattleAction =
  | { readonly type: 'walk'; readonly to: Position }
  | { readonly type: 'strike'; readonly target: Id; readonly from?: Position }
  | { readonly type: 'shoot'; readonly target: Id }
  | { readonly type: 'wait' }
  | { readonly type: 'defend' }
  | { readonly type: 'retreat' };

/**
 * The types of {@link BattleAction}, for a board that hands them on to a battle.
 *
 * @category Actions and events
 */
export const BATTLE_ACTIONS: ReadonlyArray<BattleAction['type']> = [
  'walk',
  'strike',
  'shoot',
  'wait',
  'defend',
  'retreat',
];

/**
 * An action of any type, a pack's own included.
 *
 * @category Actions and events
 */
export interface AnyAction {
  /** Tells it from other actions. */
  readonly type: string;
}

/** Whether an action is one of the six that every battle has. */
export const isBuiltIn = (action: AnyAction): action is BattleAction =>
  BATTLE_ACTIONS.some((type) => type === action.type);

/** Reads a {@link BattleAction}, or an action of one of the types that packs add. */
export const actionCodec = (
  added: Iterable<{ readonly type: string; readonly fields: c.Fields }>,
): Codec<AnyAction> =>
  c.variant('type', {
    walk: { to: c.position },
    strike: { target: c.text, from: c.optional(c.position) },
    shoot: { target: c.text },
    wait: {},
    defend: {},
    retreat: {},
    ...Object.fromEntries(Array.from(added, ({ type, fields }) => [type, fields])),
  });
