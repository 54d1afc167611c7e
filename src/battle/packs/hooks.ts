import type { Roller } from '../../base/dice';
import type { Mutable } from '../../base/mutable';
import type { Position } from '../../grid';
import { defineHook, type Hook, through } from '../../rules/hook';
import type { Modifier } from '../../rules/modifier';
import type { Id } from '../../tile';
import type { Attack } from '../combat/ability';
import type { AttackType } from '../combat/event';
import type { BattleContext } from '../rules';
import type { Side } from '../state/army';
import type { Battle, BattleResult } from '../state/battle';
import { draftOf } from '../state/mutable';
import type { Stack } from '../state/stack';
import type { AnyAction } from '../turn/action';

/**
 * A hook of the battle. Its handlers are given a {@link BattleContext}, and what the question is about.
 *
 * @category Hooks
 */
export type BattleHook<About, Value> = Hook<BattleContext & About, Value>;

/**
 * A question about one stack.
 *
 * @category Hooks
 */
export interface AboutStack {
  /** The stack in question. */
  readonly stack: Stack;
}

/**
 * A question about an attack that one stack may make on another.
 *
 * @category Hooks
 */
export interface AboutAttack extends AboutStack {
  /** The stack that it is aimed at. */
  readonly target: Stack;
  /** How it is dealt. */
  readonly manner: AttackType;
}

/**
 * A question about one blow of an exchange.
 *
 * @category Hooks
 */
export interface AboutBlow extends AboutAttack {
  /** The battle before the exchange's first blow. */
  readonly before: Battle;
  /** The striker's dice. */
  readonly roll: Roller;
}

/**
 * The cells that hinder one stack. A wide one is hindered by either of its cells.
 *
 * @category Hooks
 */
export interface Hindrances {
  /** It may not enter these. */
  readonly barred: ReadonlyArray<Position>;
  /** A walk ends on entering one of these, and no strike follows. Flyers pay no heed. */
  readonly stops: ReadonlyArray<Position>;
}

/**
 * Whether a stack can take its turn, retaliate and strike again. It starts as true, unless its stat `disabled` is above 0.
 *
 * @category Hooks
 */
export const canActHook: BattleHook<AboutStack, boolean> = defineHook('can-act');

/**
 * Whether a stack may attack a living one. It starts as whether they are enemies. `battle` is the commander's view.
 *
 * @category Hooks
 */
export const canTargetHook: BattleHook<AboutAttack, boolean> = defineHook('can-target');

/**
 * Whether a stack answers the strike of `target`. It starts as the usual rule has it.
 *
 * @category Hooks
 */
export const canRetaliateHook: BattleHook<AboutBlow, boolean> = defineHook('can-retaliate');

/**
 * How many blows or shots an attack has. It starts as `strikes`, or as the lesser of `volleys` and the shots left.
 *
 * @category Hooks
 */
export const blowsHook: BattleHook<AboutAttack, number> = defineHook('blows');

/**
 * The stacks that a blow reaches besides its target. It starts as none.
 *
 * @category Hooks
 */
export const attackTargetsHook: BattleHook<AboutBlow, ReadonlyArray<Id>> = defineHook('attack-targets');

/**
 * A blow against one stack, before the formula is given it.
 *
 * @category Hooks
 */
export const attackHook: BattleHook<AboutBlow, Attack> = defineHook('attack');

/**
 * The damage of a blow, once it is rolled.
 *
 * @category Hooks
 */
export const damageHook: BattleHook<AboutBlow & { readonly attack: Attack }, number> = defineHook('damage');

/**
 * Where a stack may not go, or must stop. It starts as nowhere. `battle` is the commander's view.
 *
 * @category Hooks
 */
export const hindrancesHook: BattleHook<AboutStack, Hindrances> = defineHook('hindrances');

/**
 * The cells, secret ones included, at which a walk pauses so that triggers can answer `entered`. It starts as none.
 * The end of a walk is always one.
 *
 * @category Hooks
 */
export const trapsHook: BattleHook<AboutStack, ReadonlyArray<Position>> = defineHook('traps');

/**
 * The action that the active stack takes by itself. It starts as `null`, which leaves it to its seat or to `instinct`.
 * If the action is refused, the stack defends.
 *
 * @category Hooks
 */
export const forcedActionHook: BattleHook<AboutStack & { readonly roll: Roller }, AnyAction | null> =
  defineHook('forced-action');

/**
 * The side that acts before the first round, with `opening` actions. It starts as `null`, which lets that round begin,
 * and is asked again after each such action.
 *
 * @category Hooks
 */
export const openingHook: BattleHook<object, Side | null> = defineHook('opening');

/**
 * The modifiers that reach a whole side because of who is alive. It starts as those with a wide `scope`, and is asked
 * again whenever a stack comes or goes. Both sides see them.
 *
 * @category Hooks
 */
export const aurasHook: BattleHook<{ readonly side: Side }, ReadonlyArray<Modifier>> = defineHook('auras');

/**
 * The result of a battle that has just ended. Loading a finished battle asks again, with the winner that was saved.
 *
 * @category Hooks
 */
export const resultHook: BattleHook<object, BattleResult> = defineHook('result');

/**
 * Passes a value through a hook's handlers. Each call needs its own context, in which the battle is replaced by a copy,
 * so that it stays as it is if a handler keeps it.
 */
export const ask = <About extends object, Value>(
  hook: BattleHook<About, Value>,
  start: NoInfer<Value>,
  context: NoInfer<Mutable<BattleContext> & About>,
): Value => {
  const handlers = context.rules.parts?.handlers.get(hook.name);
  if (handlers === undefined) return start;

  context.battle = draftOf(context.battle);
  return through(handlers, start, context);
};
