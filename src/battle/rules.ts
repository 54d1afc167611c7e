import type { Roller } from '../base/dice';
import type { ByName } from '../base/json';
import type { Ability } from './combat/ability';
import type { BattleAction } from './turn/action';
import type { Side } from './state/army';
import type { Battle } from './state/battle';
import type { Stack } from './state/stack';
import type { Stats } from './state/stats';

/**
 * How a blow is dealt.
 *
 * @category Rules
 */
export type Manner = 'strike' | 'retaliation' | 'shot';

/**
 * One blow, before its damage is known.
 *
 * @category Rules
 */
export interface Attack {
  /** How it is dealt. */
  readonly manner: Manner;
  /** The striker's side. */
  readonly side: Side;
  /** How many creatures strike. */
  readonly count: number;
  /** Steps from the striker's head to the nearest cell of the target. */
  readonly distance: number;
  /** Whether luck is with it. */
  readonly lucky: boolean;
  /** The numbers of the stack that deals it. */
  readonly striker: Stats;
  /** The numbers of the stack that takes it. */
  readonly target: Stats;
}

/**
 * The whole numbers between two ends, both included.
 *
 * @category Rules
 */
export interface Span {
  /** The least. */
  readonly min: number;
  /** The most. */
  readonly max: number;
}

/**
 * The formulas and abilities of a battle, as a value. To change one, spread the rest.
 *
 * @category Rules
 */
export interface BattleRules {
  /** Saves of `battleRuleset` carry it, so that other rules refuse them. */
  readonly name: string;
  /** Raise it when the same actions come to give another result. */
  readonly version: number;
  /** What creatures' abilities do, by name. A name that is missing here does nothing. */
  readonly abilities: ByName<Ability>;
  /** The damage that a blow may deal, before the hooks of abilities. */
  readonly damage: (attack: Attack) => Span;
  /** Draws a blow's damage from its range. */
  readonly rollDamage: (range: Span, attack: Attack, roll: Roller) => number;
  /** Whether a blow is lucky. */
  readonly rollLuck: (luck: number, roll: Roller) => boolean;
  /** Whether morale tells: above zero it gives a second turn, and below zero it costs the turn. */
  readonly rollMorale: (morale: number, roll: Roller) => boolean;
  /** A defending stack's defence, given its usual one. */
  readonly defending: (defence: number) => number;
  /** After this many rounds in a row that leave no fewer creatures alive, the attacker retreats. */
  readonly stalemateRounds: number;
  /** Plays the active stack of a side that has no seat. If its choice is refused, the stack defends. */
  readonly instinct: (rules: BattleRules, battle: Battle, stack: Stack) => BattleAction;
}
