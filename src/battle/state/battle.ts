import type { Dice } from '../../base/dice';
import type { Grid } from '../../grid';
import type { Id } from '../../tile';
import type { Side } from './army';
import type { BattleConfig } from '../config';
import type { BattleTile } from '../field/field';
import type { Stack } from './stack';

/**
 * How a battle ended.
 *
 * @category State
 */
export interface BattleResult {
  /** `null` if nobody is left on either side. */
  readonly winner: Side | null;
  /** The loser left the field, by choice or in a stalemate. */
  readonly retreated: boolean;
  /** A count for each troop of each army, in order. A loser that retreated or resigned still has some. */
  readonly survivors: Readonly<Record<Side, ReadonlyArray<number>>>;
}

/**
 * Everything about a battle but its dice, which are its only secret. Every query takes one, and a view is one.
 *
 * @category State
 */
export interface Battle {
  /** What it started from. */
  readonly config: BattleConfig;
  /** The field. A stack occupies the tile of its head, and covers that of its tail. */
  readonly tiles: Grid<BattleTile>;
  /** The attacker's and then the defender's, in the order of their slots, the dead included. */
  readonly stacks: ReadonlyArray<Stack>;
  /** Counted from 1. */
  readonly round: number;
  /** The stack whose turn it is. `null` once the battle is over. */
  readonly active: Id | null;
  /** The fewest creatures that were alive when a round began. */
  readonly fewest: number;
  /** How many rounds have ended since `fewest` last fell. Too many make a stalemate. */
  readonly quietRounds: number;
  /** How it ended, if it has. */
  readonly result: BattleResult | null;
}

/**
 * What a seat or a spectator knows.
 *
 * @category State
 */
export interface BattleView extends Battle {
  /** The side that the viewer commands, if any. */
  readonly side: Side | null;
}

/**
 * A battle with its dice. Plain JSON, whose fields are not public.
 *
 * @category State
 */
export interface BattleState {
  /** @internal */
  readonly battle: Battle;
  /** @internal */
  readonly dice: Dice;
}

/**
 * What a battle started from.
 *
 * @category State
 */
export const configOf = (state: BattleState): BattleConfig => state.battle.config;

/**
 * How a battle ended, or `null` while it lasts.
 *
 * @category State
 */
export const resultOf = (state: BattleState): BattleResult | null => state.battle.result;

/**
 * The dice as the battle has left them, for a game that goes on afterwards.
 *
 * @category State
 */
export const diceOf = (state: BattleState): Dice => state.dice;

/**
 * A state rebuilt from a view, with dice of your own. A bot can play it ahead on the board.
 *
 * @category State
 */
export const imagine = (view: BattleView, dice: Dice): BattleState => {
  const { side, ...battle } = view;
  return { battle, dice };
};

/**
 * The stack with an id, living or dead.
 *
 * @category Queries
 */
export const stackOf = (battle: Battle, id: Id | null): Stack | undefined =>
  battle.stacks.find((stack) => stack.id === id);

/**
 * The living stacks of the other side.
 *
 * @category Queries
 */
export const enemiesOf = (battle: Battle, { side }: Pick<Stack, 'side'>): ReadonlyArray<Stack> =>
  battle.stacks.filter((stack) => stack.side !== side && stack.count > 0);

/** How many creatures are alive. */
export const headcount = (stacks: ReadonlyArray<Stack>): number =>
  stacks.reduce((sum, { count }) => sum + count, 0);

/** The result of a battle that ends with these stacks. */
export const resultWith = (
  stacks: ReadonlyArray<Stack>,
  winner: Side | null,
  retreated: boolean,
): BattleResult => {
  const counts = (side: Side): number[] =>
    stacks.filter((stack) => stack.side === side).map(({ count }) => count);
  return { winner, retreated, survivors: { attacker: counts('attacker'), defender: counts('defender') } };
};
