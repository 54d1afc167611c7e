import type { Roller } from '../../base/dice';
import type { Facets } from '../../rules/filter';
import type { Modifier } from '../../rules/modifier';
import type { BattleEffect } from '../effects/effect';
import type { BattleTrigger } from '../packs/parts';
import type { Creature, Side } from '../state/army';
import type { ByStat } from '../state/by-stat';
import type { Battle } from '../state/battle';
import type { Stack } from '../state/stack';
import type { AttackType, Hit } from './event';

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
  /** It takes no turns. */
  readonly passive?: boolean;
  /** It keeps no side in the battle, gains nothing by defending, and counts for nothing in ties of initiative. */
  readonly auxiliary?: boolean;
  /** Changes to its own {@link Stats}. Under rules with packs, those with a wider `scope` count while it lives. */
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
  /** Under rules with packs, they answer what happens to a stack that has the ability. */
  readonly triggers?: ReadonlyArray<BattleTrigger>;
}

/**
 * A stack's numbers with every modifier applied. A modifier's `stat` is the name of one of these numbers. Only
 * rules with packs let modifiers change health, damage, initiative, walking range and the flags.
 *
 * @category Queries
 */
export interface Stats {
  /** Its kind, unmodified. */
  readonly creature: Creature;
  /** Never below 0. */
  readonly attack: number;
  /** Never below 0. It includes the bonus for defending. */
  readonly defence: number;
  /** Never below 0. */
  readonly speed: number;
  /** Of one unhurt creature. At least 1. */
  readonly health: number;
  /** The stat `min-damage`. */
  readonly minDamage: number;
  /** The stat `max-damage`. Never below `minDamage`. */
  readonly maxDamage: number;
  /** Higher ones act first. Its speed unless modified. */
  readonly initiative: number;
  /** The stat `walk-range`: how many plain cells it covers in a turn. Its speed unless modified. */
  readonly walkRange: number;
  /** 0 unless modified. */
  readonly morale: number;
  /** 0 unless modified. */
  readonly luck: number;
  /** Blows in one melee attack: 1 unless modified. */
  readonly strikes: number;
  /** Shots in one ranged attack: 1 unless modified. */
  readonly volleys: number;
  /** Retaliations in one round: 1 unless modified. */
  readonly retaliations: number;
  /** One of its abilities `flies`, or that stat is above 0. */
  readonly flies: boolean;
  /** One of its abilities is `wide`. */
  readonly wide: boolean;
  /** One of its abilities `shoots`, or that stat is above 0. */
  readonly shoots: boolean;
  /** One of its abilities is `unanswered`, or that stat is above 0. */
  readonly unanswered: boolean;
  /** That stat is above 0, so it neither takes its turn nor retaliates. */
  readonly disabled: boolean;
  /** That stat is above 0, as it is when a status has given the stack to the enemy. */
  readonly turncoat: boolean;
  /** One of its abilities is `passive`. */
  readonly passive: boolean;
  /** One of its abilities is `auxiliary`. */
  readonly auxiliary: boolean;
  /** Its abilities, with their names. */
  readonly abilities: ReadonlyArray<readonly [name: string, ability: Ability]>;
  /** All that are in force, for a formula that has stats of its own. */
  readonly modifiers: ReadonlyArray<Modifier>;
  /** What their filters are tested against. {@link statOf} reads any stat with both. */
  readonly facets: Facets;
  /** @internal */
  readonly byStat: ByStat;
  /** Whether the rules have packs. */
  readonly hasPacks: boolean;
}

/**
 * One blow, before its damage is known.
 *
 * @category Rules
 */
export interface Attack {
  /** How it is dealt. */
  readonly manner: AttackType;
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
  /** Under rules with packs, the steps that the striker took on its way to this blow. */
  readonly walked?: number;
  /** For rules that roll before their formula, what `attackHook` rolled. */
  readonly base?: number;
}
