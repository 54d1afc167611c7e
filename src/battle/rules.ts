import type { Roller } from '../base/dice';
import type { ByName } from '../base/json';
import type { Checked, Refusal } from '../base/problem';
import type { Names } from '../codec';
import type { Position } from '../grid';
import type { Id } from '../tile';
import type { Ability, Attack, Stats } from './combat/ability';
import type { AnyEvent, AttackType } from './combat/event';
import type { BattleConfig } from './config';
import type { PackEffect } from './effects/effect';
import type { AnyMoment, Moment } from './effects/moment';
import type { BattleParts, Listeners } from './packs/parts';
import type { Side } from './state/army';
import type { Battle, BattleState, BattleView } from './state/battle';
import type { Draft } from './state/mutable';
import type { Stack } from './state/stack';
import type { AnyAction, BattleAction } from './turn/action';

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
  /** @internal */
  readonly runtime?: PackRuntime;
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

/** One call of the board in progress. It is made for that call, so no caller sees it change. */
export interface Play {
  readonly rules: BattleRules;
  /** The dice of the rules' formulas and of abilities' reactions. */
  readonly roll: Roller;
  /** The dice of packs. They are the same, except in a preview, which loads each side's. */
  readonly rollOf: (side: Side) => Roller;
  readonly events: AnyEvent[];
  /** The triggers that may run, given the battle's components. Without packs there are none. */
  listeners: Listeners | undefined;
  /** What has happened that triggers have yet to answer. */
  pending: AnyMoment[];
  readonly battle: Draft;
  /** An effect has ended the walk in progress. */
  halted: boolean;
  /** The active stack has entered a cell during this action, even if it has come back since. */
  moved: boolean;
}

/** A troop's lasting stats, and what some auras and statuses last made of them. That is asked for often, and seldom changes. */
export interface TroopStats {
  readonly lasting: Stats;
  auras: Battle['auras'];
  statuses: Stack['statuses'];
  latest: Stats;
}

/** The steps of a board that differ once its rules have packs. */
export interface Driver {
  /** The battle before anything has happened, if its configuration is sound. */
  readonly start: (rules: BattleRules, config: BattleConfig, names?: Names) => Checked<Draft>;
  /** Goes on to the first turn. */
  readonly begin: (play: Play) => void;
  /** Carries out an action, and leaves the turn with the stack. */
  readonly carryOut: (play: Play, stack: Stack, action: AnyAction) => Refusal | null;
  /** Carries out an action, and goes on to the next turn if that is due. */
  readonly perform: (play: Play, stack: Stack, action: AnyAction) => Refusal | null;
  /** Plays the stacks that have no seat or no choice, until a seat is to act or the battle is over. */
  readonly playAutomatic: (play: Play) => void;
  readonly view: (rules: BattleRules, battle: Battle, side: Side | null) => BattleView;
  /** A battle that fits a view. */
  readonly sample: (rules: BattleRules, view: BattleView, roll: Roller) => Battle;
  readonly legal: (rules: BattleRules, view: BattleView) => AnyAction[];
  readonly save: (state: BattleState) => object;
  readonly load: (rules: BattleRules, saved: unknown, config: BattleConfig) => Checked<BattleState>;
}

/**
 * The code that only packs need, which is all in the folder `runtime`. The battle reaches it through its rules, so
 * a bundler leaves it out of a program that composes none.
 */
export interface PackRuntime extends Driver {
  /** A stack's lasting stats with its side's auras and its statuses. */
  readonly withStatuses: (rules: BattleRules, battle: Battle, stack: Stack, troop: TroopStats) => Stats;
  /** A stack with the statuses that the next round will leave it. */
  readonly aged: (stack: Stack) => Stack;
  /** A blow in which both stacks' filters can test the facets of a blow. */
  readonly engaged: (attack: Attack) => Attack;
  readonly hindrances: (
    rules: BattleRules,
    battle: Battle,
    stack: Stack,
  ) => Record<'barred' | 'stops', ReadonlyArray<number>> | undefined;
  /** Takes a stack along a path, and tells whether it arrived with nothing to stop it. */
  readonly walk: (play: Play, stack: Stack, path: ReadonlyArray<Position>) => boolean;
  /** Applies effects, with all that they set off. */
  readonly run: (play: Play, effects: ReadonlyArray<PackEffect>, source: string, side: Side) => void;
  /** Lets triggers answer all that has happened, and then a moment of which nobody is told. */
  readonly announce: (play: Play, moment?: Moment) => void;
  /** Deals one blow, with all that it sets off. `before` is the battle before the exchange. */
  readonly hit: (
    play: Play,
    before: Battle,
    striker: Id,
    target: Id,
    manner: AttackType,
    walked: number,
  ) => void;
  readonly afterWound: (play: Play, stack: Stack) => void;
  readonly roundBegan: (play: Play) => void;
  readonly turnBegan: (play: Play, stack: Stack) => void;
}
