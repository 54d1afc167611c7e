import type { Position } from '../../grid';
import type { Modifier } from '../../rules/modifier';
import type { Status } from '../../rules/status';
import type { Id } from '../../tile';
import type { Creature, Side, Troop } from './army';

/**
 * Modifiers that an ability has laid on a stack for a while.
 *
 * @category State
 */
export interface StatusEffect {
  /** The ability's name. A stack bears one of each. */
  readonly ability: string;
  /** What it does. */
  readonly modifiers: ReadonlyArray<Modifier>;
  /** How many more rounds it lasts, this one included. */
  readonly rounds: number;
}

/**
 * The former name of {@link StatusEffect}.
 *
 * @deprecated Use {@link StatusEffect}.
 * @category State
 */
export type Charm = StatusEffect;

/**
 * A troop during a battle.
 *
 * @category State
 */
export interface Stack extends Troop {
  /** `A` or `D` for its side, then its slot: `A0`, `D3`. */
  readonly id: Id;
  /** Whose it is. */
  readonly side: Side;
  /** Its place in its army. Summoned stacks take the numbers after the army's own. */
  readonly slot: number;
  /** What is left of the first creature's health. The others are whole. */
  readonly health: number;
  /** Where its head is. `null` once it is dead. */
  readonly at: Position | null;
  /** How many shots it has left. */
  readonly shots: number;
  /** How many times it has retaliated this round. */
  readonly retaliated: number;
  /** It has waited this round. */
  readonly waited: boolean;
  /** Good morale has given it a second turn this round. */
  readonly rallied: boolean;
  /** It has no turn left this round. */
  readonly done: boolean;
  /** It chose to defend, and its next turn has not begun. */
  readonly defending: boolean;
  /** What abilities have laid on it. */
  readonly charms: ReadonlyArray<StatusEffect>;
  /** The statuses that packs have laid on it, if any. */
  readonly statuses?: ReadonlyArray<Status>;
  /** If an effect brought it, its creature's numbers and how many came. It is then no part of its side's army. */
  readonly summoned?: { readonly kind: Creature; readonly count: number };
  /** Where it fell, while it can still be raised. Only rules with packs keep corpses. */
  readonly corpse?: Position;
  /** The side that commands it, while that is not its own. */
  readonly commander?: Side;
}

/**
 * The side that gives a stack its orders.
 *
 * @category State
 */
export const commanderOf = (stack: Pick<Stack, 'side' | 'commander'>): Side => stack.commander ?? stack.side;

/**
 * The health of a whole stack, given that of one unhurt creature.
 *
 * @category State
 */
export const totalHealth = ({ count, health }: Pick<Stack, 'count' | 'health'>, full: number): number =>
  count === 0 ? 0 : (count - 1) * full + health;

/** The count, and the first creature's health, of a stack that has this much health in all. */
export const splitHealth = (total: number, full: number): Pick<Stack, 'count' | 'health'> => {
  if (total === 0) return { count: 0, health: 0 };

  const health = ((total - 1) % full) + 1;
  return { count: (total - health) / full + 1, health };
};
