import type { Position } from '../../grid';
import type { Id } from '../../tile';
import type { BattleResult } from '../state/battle';
import type { Manner } from '../rules';
import type { Charm } from '../state/stack';

/**
 * A blow that has landed.
 *
 * @category Actions and events
 */
export interface Hit {
  /** Tells it from other events. */
  readonly type: 'hit';
  /** Who dealt it. */
  readonly stack: Id;
  /** Who took it. */
  readonly target: Id;
  /** How it was dealt. */
  readonly manner: Manner;
  /** Whether luck was with it. */
  readonly lucky: boolean;
  /** The health that the target lost, which is never more than it had. */
  readonly damage: number;
  /** How many creatures died. */
  readonly kills: number;
}

/**
 * Something that happened in a battle. Everyone is told all of them. A `path` has both of its ends, and nothing
 * between them if the stack flew. `hurt`, `healed` and `charmed` are the work of abilities.
 *
 * @category Actions and events
 */
export type BattleEvent =
  | { readonly type: 'round-began'; readonly round: number }
  | { readonly type: 'activated'; readonly stack: Id }
  | { readonly type: 'waited'; readonly stack: Id }
  | { readonly type: 'defended'; readonly stack: Id }
  | { readonly type: 'morale'; readonly stack: Id; readonly good: boolean }
  | { readonly type: 'walked'; readonly stack: Id; readonly path: ReadonlyArray<Position> }
  | Hit
  | {
      readonly type: 'hurt';
      readonly stack: Id;
      readonly ability: string;
      readonly damage: number;
      readonly kills: number;
    }
  | {
      readonly type: 'healed';
      readonly stack: Id;
      readonly ability: string;
      readonly health: number;
      readonly revived: number;
    }
  | { readonly type: 'charmed'; readonly stack: Id; readonly charm: Charm }
  | { readonly type: 'battle-ended'; readonly result: BattleResult };
