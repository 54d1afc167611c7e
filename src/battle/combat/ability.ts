import type { Roller } from '../../base/dice';
import type { Modifier } from '../../rules/modifier';
import type { Id } from '../../tile';
import type { Battle } from '../state/battle';
import type { Hit } from './event';
import type { Attack } from '../rules';
import type { Stack } from '../state/stack';

/**
 * What an ability does to a living stack. Amounts are rounded down, and an effect sets off no further ability.
 *
 * | `type` | Does |
 * | --- | --- |
 * | `hurt` | Deals `amount` of damage. |
 * | `heal` | Tops up the first creature. With `revive` it also raises the fallen, up to the starting count. |
 * | `charm` | Lays `modifiers` on the stack for some `rounds`, the current one included. |
 *
 * @category Abilities
 */
export type BattleEffect =
  | { readonly type: 'hurt'; readonly stack: Id; readonly amount: number }
  | { readonly type: 'heal'; readonly stack: Id; readonly amount: number; readonly revive?: boolean }
  | {
      readonly type: 'charm';
      readonly stack: Id;
      readonly modifiers: ReadonlyArray<Modifier>;
      readonly rounds: number;
    };

/**
 * A hook: given what has just happened, the battle as it now stands and the battle's dice, it says what follows.
 *
 * @category Abilities
 */
export type Reaction<Cause> = (cause: Cause, battle: Battle, roll: Roller) => ReadonlyArray<BattleEffect>;

/**
 * What sets a creature apart. Creatures name their abilities, and the rules hold them.
 *
 * @example
 * ```ts
 * const lifeDrain: Ability = {
 *   afterHitting: (hit) => [{ type: 'heal', stack: hit.stack, amount: hit.damage, revive: true }],
 * };
 * ```
 * @category Abilities
 */
export interface Ability {
  /** It reaches any place where it fits, by plain distance. */
  readonly flies?: boolean;
  /** It takes up two cells: its head, and its tail behind it in the same row. */
  readonly wide?: boolean;
  /** It can shoot, while it has shots and no enemy is beside it. */
  readonly shoots?: boolean;
  /** Its strikes draw no retaliation. */
  readonly unanswered?: boolean;
  /** Changes to its own {@link Stats}. */
  readonly modifiers?: ReadonlyArray<Modifier>;
  /** Changes to its whole army for the whole battle, counted once however many troops have the ability. */
  readonly armyModifiers?: ReadonlyArray<Modifier>;
  /** Changes each end of the range of damage that it deals. */
  readonly dealt?: (damage: number, attack: Attack) => number;
  /** Changes each end of the range of damage that it takes. */
  readonly taken?: (damage: number, attack: Attack) => number;
  /** Its first turn of a round begins. */
  readonly onTurn?: Reaction<Stack>;
  /** It has struck, shot or retaliated. */
  readonly afterHitting?: Reaction<Hit>;
  /** It has been hit, and may have died of it. */
  readonly afterBeingHit?: Reaction<Hit>;
}
