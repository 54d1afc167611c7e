import type { Roller } from '../base/dice';
import type { ByName } from '../base/json';
import type { Ability, Attack, Stats } from './combat/ability';
import type { BattleAction } from './turn/action';
import type { BattleParts } from './packs/parts';
import type { Battle } from './state/battle';
import type { Stack } from './state/stack';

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
  readonly rollMorale: (morale: number, roll: Roller, stats?: Stats) => boolean;
  /** A defending stack's defence, given its usual one. */
  readonly defending: (defence: number) => number;
  /** After this many rounds in a row that leave no fewer creatures alive, the attacker retreats. */
  readonly stalemateRounds: number;
  /** Plays the active stack of a side that has no seat. If its choice is refused, the stack defends. */
  readonly instinct: (rules: BattleRules, battle: Battle, stack: Stack) => BattleAction;
  /** What packs have added. `composeBattle` fills it. */
  readonly parts?: BattleParts;
}

/**
 * What a pack's hooks, triggers and actions are given.
 *
 * @category Packs
 */
export interface BattleContext {
  /** The composed rules, for queries such as `statsOf`. */
  readonly rules: BattleRules;
  /** The battle as it now stands. */
  readonly battle: Battle;
}

/**
 * A context with dice. So that previews can bound them, let a high roll and a true `chance` favour whoever rolls.
 *
 * @category Packs
 */
export interface RollingContext extends BattleContext {
  /** The battle's dice. */
  readonly roll: Roller;
}
