import type { Json } from '../../base/json';
import type { Position } from '../../grid';
import type { Modifier } from '../../rules/modifier';
import type { Status, StatusRule } from '../../rules/status';
import type { Id } from '../../tile';
import type { AnyEvent } from '../combat/event';
import type { Ground } from '../field/field';
import type { Creature, Side } from '../state/army';
import type { Holder } from '../state/battle';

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
 * What a pack's action or trigger may do: a {@link BattleEffect}, or one of these. One that cannot take place, such
 * as a move to a cell that is taken, does nothing. `source` names the cause in `hurt` and `healed` events, and
 * `heal` with `revive` also raises a corpse whose cells are free.
 *
 * | `type` | Does |
 * | --- | --- |
 * | `summon` | Brings a new stack. `kind` gives its numbers if the battle's `creatures` lacks them. |
 * | `move` | Sets a stack down elsewhere. |
 * | `remove` | Takes a stack or its corpse off the field for good. |
 * | `add-status` | Lays on a status, in place of one of its name and of those that its rule cancels. |
 * | `remove-status` | Removes those with one of `names` and that `polarity`. What is left out does not narrow it. |
 * | `set-cell` | Changes a cell's ground, or with `null` restores it. No obstacle rises under a stack. |
 * | `halt` | Ends the walk in progress, and forestalls its strike. |
 * | `end-turn` | Takes away a stack's turn in this round. |
 * | `end-battle` | Ends the battle. |
 * | `set-component`, `emit`, `custom` | Made by a component's `set`, and by `make` of a pack's event or effect. |
 *
 * @category Packs
 */
export type PackEffect =
  | (BattleEffect & { readonly source?: string })
  | {
      readonly type: 'summon';
      readonly side: Side;
      readonly creature: string;
      readonly count: number;
      readonly at: Position;
      readonly kind?: Creature;
      readonly statuses?: ReadonlyArray<Status>;
    }
  | { readonly type: 'move'; readonly stack: Id; readonly to: Position }
  | { readonly type: 'remove'; readonly stack: Id }
  | { readonly type: 'add-status'; readonly stack: Id; readonly status: Status }
  | {
      readonly type: 'remove-status';
      readonly stack: Id;
      readonly names?: ReadonlyArray<string>;
      readonly polarity?: StatusRule['polarity'];
    }
  | { readonly type: 'set-cell'; readonly at: Position; readonly ground: Ground | null }
  | { readonly type: 'halt' }
  | { readonly type: 'end-turn'; readonly stack: Id }
  | { readonly type: 'end-battle'; readonly winner: Side | null; readonly retreated: boolean }
  | { readonly type: 'set-component'; readonly holder: Holder; readonly name: string; readonly props: Json }
  | { readonly type: 'emit'; readonly event: AnyEvent; readonly sides: ReadonlyArray<Side> | 'all' }
  | { readonly type: 'custom'; readonly name: string; readonly data: unknown };

/** The effects of one type. */
export type EffectOf<Type extends PackEffect['type']> = Extract<PackEffect, { readonly type: Type }>;
