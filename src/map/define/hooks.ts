import type { Refusal } from '../../base/problem';
import type { BattleConfig, BattleResult, BattleState } from '../../battle';
import type { GameObject } from '../../conditions';
import type { Position } from '../../grid';
import { defineHook, fold, type Hook } from '../../rules/hook';
import type { Stride } from '../movement/path';
import { rulesOf } from '../rulebook';
import type { Seen } from '../view/object';
import type { Surroundings } from '../view/surroundings';
import type { World } from '../world/world';

/**
 * Passes a value through every pack's handlers of a hook.
 *
 * @param holder - The world, or a chart.
 * @category Hooks
 */
export const runHook = <Context, Value>(
  holder: World | Surroundings,
  hook: Hook<Context, Value>,
  value: NoInfer<Value>,
  context: NoInfer<Context>,
): Value => fold(rulesOf(holder).hooks, hook, value, context);

/**
 * Whether any pack handles a hook, for a rule that would otherwise work its context out in vain.
 *
 * @category Hooks
 */
export const isHandled = (holder: World | Surroundings, hook: { readonly name: string }): boolean =>
  rulesOf(holder).hooks.has(hook.name);

/**
 * Changes a battle before it starts: its field, its troops, and what each side keeps to itself.
 *
 * @category Hooks
 */
export const arrangeBattleHook: Hook<
  { readonly world: World; readonly attacker: GameObject; readonly defender: GameObject },
  BattleConfig
> = defineHook('arrange-battle');

/**
 * A battle that is over, with the two objects as they were when it ended.
 *
 * @category Hooks
 */
export interface FinishedBattle {
  /** The visitor. */
  readonly attacker: GameObject;
  /** Whom it fought. */
  readonly defender: GameObject;
  /** What the battle started from. */
  readonly config: BattleConfig;
  /** How it ended. */
  readonly result: BattleResult;
  /** Its last state, secrets included. */
  readonly state: BattleState;
}

/**
 * Carries a battle's result back to the map. The ruleset's own `settle` runs at priority 0, before any pack, so a
 * handler that needs the loser still on the map takes a lower one.
 *
 * @category Hooks
 */
export const settleBattleHook: Hook<FinishedBattle, World> = defineHook('settle-battle');

/**
 * Changes what a step costs, refuses it, or allows one that was refused. Routes and `legal` obey it. A step may not
 * cost less than the cheapest terrain or road.
 *
 * @category Hooks
 */
export const stepHook: Hook<
  {
    readonly map: Surroundings;
    readonly mover: Seen;
    readonly from: Position;
    readonly to: Position;
    /** The mover has not stopped on `from`: see {@link Stride.transit}. */
    readonly isPassing: boolean;
  },
  Stride | Refusal
> = defineHook('step');
