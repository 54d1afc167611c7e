import type { Dice } from '../../base/dice';
import type { ByName, Json } from '../../base/json';
import type { Grid, Position } from '../../grid';
import type { Modifier } from '../../rules/modifier';
import type { Id } from '../../tile';
import type { BattleConfig } from '../config';
import type { BattleTile, Ground } from '../field/field';
import type { Side } from './army';
import { commanderOf, type Stack } from './stack';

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
 * Who has a component: a side, or the field, which is nobody's.
 *
 * @category State
 */
export type Holder = Side | 'field';

/**
 * Everything about a battle but its dice. Every query takes one, and a view is one, less the other side's secrets.
 *
 * @category State
 */
export interface Battle {
  /** What it started from. */
  readonly config: BattleConfig;
  /** The field. A stack occupies the tile of its head, and covers that of its tail. */
  readonly tiles: Grid<BattleTile>;
  /** The attacker's and then the defender's, in the order of their slots, the dead included. Then the summoned. */
  readonly stacks: ReadonlyArray<Stack>;
  /** Counted from 1. It is 0 while a pack lets a side act before the first. */
  readonly round: number;
  /** The stack whose turn it is. `null` once the battle is over. */
  readonly active: Id | null;
  /** The fewest creatures that were alive when a round began. */
  readonly fewest: number;
  /** How many rounds have ended since `fewest` last fell. Too many make a stalemate. */
  readonly quietRounds: number;
  /** How it ended, if it has. */
  readonly result: BattleResult | null;
  /** The cells that effects have changed, if any. `tiles` shows them too. */
  readonly cells?: ReadonlyArray<{ readonly at: Position; readonly ground: Ground }>;
  /** The packs' own state, if any. Read it through a component's `get`. */
  readonly components?: Readonly<Partial<Record<Holder, ByName<Json>>>>;
  /** The modifiers that reach each side through stacks that are alive, if any. */
  readonly auras?: Readonly<Record<Side, ReadonlyArray<Modifier>>>;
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
 * The whole battle, with both sides' secrets. It is for the host, such as a map that carries the outcome back.
 *
 * @category State
 */
export const battleOf = (state: BattleState): Battle => state.battle;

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
export const stateFromView = (view: BattleView, dice: Dice): BattleState => {
  const { side, ...battle } = view;
  return { battle, dice };
};

/**
 * The former name of {@link stateFromView}.
 *
 * @deprecated Use {@link stateFromView}.
 * @category State
 */
export const imagine = (view: BattleView, dice: Dice): BattleState => stateFromView(view, dice);

/** The character code of `0`. */
const ZERO = 48;

/**
 * The stack with an id, living or dead.
 *
 * @category Queries
 */
export const stackOf = (battle: Battle, id: Id | null): Stack | undefined => {
  if (!id) return undefined;

  const { config, stacks } = battle;
  // An id tells where its stack is, unless that was summoned or its slot has two digits.
  const likely = stacks[id.charCodeAt(1) - ZERO + (id[0] === 'A' ? 0 : config.attacker.army.length)];
  return likely?.id === id ? likely : stacks.find((stack) => stack.id === id);
};

/**
 * The living stacks of the side that a stack fights.
 *
 * @category Queries
 */
export const enemiesOf = (
  battle: Battle,
  self: Pick<Stack, 'side' | 'commander'> & Partial<Stack>,
): ReadonlyArray<Stack> =>
  battle.stacks.filter(
    (stack) => stack.side !== commanderOf(self) && stack.count > 0 && stack.id !== self.id,
  );

/**
 * How many creatures a stack entered the battle with.
 *
 * @category Queries
 */
export const startingCount = ({ config }: Battle, { side, slot, summoned }: Stack): number =>
  (summoned ?? config[side].army[slot])?.count ?? 0;

/** How many creatures of the two armies are alive. */
export const headcount = (stacks: ReadonlyArray<Stack>): number =>
  stacks.reduce((sum, { count, summoned }) => (summoned ? sum : sum + count), 0);

/** The result of a battle that ends with these stacks. */
export const resultWith = (
  stacks: ReadonlyArray<Stack>,
  winner: Side | null,
  retreated: boolean,
): BattleResult => {
  const counts = (side: Side): number[] =>
    stacks.filter((stack) => stack.side === side && !stack.summoned).map(({ count }) => count);
  return { winner, retreated, survivors: { attacker: counts('attacker'), defender: counts('defender') } };
};
