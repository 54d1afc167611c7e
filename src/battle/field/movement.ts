import * as G from '../../grid';
import type { BattleRules } from '../rules';
import type { Battle } from '../state/battle';
import type { Stack } from '../state/stack';
import { statsOf } from '../state/stats';
import { cellsOf, fitting } from './body';
import { numberOf, PLAIN_STEP } from './field';
import { type MovementCosts, movementCostsOf, placesBeside, searchLayout } from './movement-costs';
import { flood, neighboursOf, positionOf, route } from './search';

/**
 * Where a stack could go, if it were its turn.
 *
 * @category Queries
 */
export interface Movement {
  /** Where its head can end a walk, in reading order. Its present place is not among them. */
  readonly cells: ReadonlyArray<G.Position>;
  /** The places from which it can strike a target, the cheapest to reach first. Its present place may be one. */
  readonly strikeFrom: (target: Stack) => ReadonlyArray<G.Position>;
  /** Whether it could get beside a cell, and so strike what stands there. */
  readonly threatens: (at: G.Position) => boolean;
}

/** For each cell, what it costs to get there from some starts, or `Infinity` if that is over the budget. */
const spread = (
  { layout, flies, prices }: MovementCosts,
  starts: Parameters<typeof flood>[2],
  budget: number,
  stops?: MovementCosts['stops'],
): number[] => flood(layout, flies ? layout.air : prices, starts, budget, stops);

/**
 * Where a stack can go, and whom it can strike from there.
 *
 * @example
 * ```ts
 * const { cells, strikeFrom } = movementOf(rules, view, stack);
 * highlight(cells);
 * const [nearest] = strikeFrom(enemy);
 * ```
 * @category Queries
 */
export const movementOf = (rules: BattleRules, battle: Battle, stack: Stack): Movement => {
  const { at } = stack;
  if (at === null) return { cells: [], strikeFrom: () => [], threatens: () => false };

  const mover = movementCostsOf(rules, battle, stack);
  const { layout, tail, prices, stops } = mover;
  const start = numberOf(layout, at);
  const costs = spread(mover, [[start, 0]], mover.budget, stops);
  const costTo = (cell: number): number => costs[cell] ?? Infinity;

  const cells: G.Position[] = [];
  // Where its head or its tail could be.
  const covered = new Array<boolean>(costs.length).fill(false);
  for (let cell = 0; cell < costs.length; cell++) {
    if (costs[cell] === Infinity || prices[cell] === Infinity) continue;
    if (cell !== start) cells.push(positionOf(layout, cell));
    if (!stops?.includes(cell)) covered[cell] = covered[cell + tail] = true;
  }
  return {
    cells,
    strikeFrom: (target) =>
      placesBeside(mover, cellsOf(rules, battle, target))
        .filter((cell) => costTo(cell) < Infinity && !stops?.includes(cell))
        .sort((a, b) => costTo(a) - costTo(b))
        .map((cell) => positionOf(layout, cell)),
    threatens: (cell) =>
      G.has(battle.tiles, cell) &&
      neighboursOf(layout, numberOf(layout, cell)).some((beside) => covered[beside]),
  };
};

/**
 * The way that a stack would take to bring its head to a cell this turn, with both ends, or `null` if it cannot
 * get there. A flyer's has nothing between its ends.
 *
 * @category Queries
 */
export const pathOf = (
  rules: BattleRules,
  battle: Battle,
  stack: Stack,
  to: G.Position,
): ReadonlyArray<G.Position> | null => {
  const fits = fitting(rules, battle, stack);
  if (stack.at === null || !fits(to)) return null;
  if (G.samePosition(stack.at, to)) return [stack.at];

  const layout = searchLayout(battle);
  const hindrances = rules.runtime?.hindrances(rules, battle, stack);
  const isOpen = hindrances
    ? (at: G.Position) => fits(at) && !hindrances.barred.includes(numberOf(layout, at))
    : fits;
  const { walkRange, flies } = statsOf(rules, battle, stack);
  if (flies) return isOpen(to) && layout.topology.distance(stack.at, to) <= walkRange ? [stack.at, to] : null;

  const price = (at: G.Position): number =>
    (isOpen(at) ? G.get(battle.tiles, at)?.movementCost : null) ?? Infinity;
  return route(layout, price, stack.at, to, walkRange * PLAIN_STEP, hindrances?.stops);
};

/**
 * Tells, for any place of a stack's head, how far it still is from striking one of some targets, over as many
 * turns as that takes. A plain step is 100, and `Infinity` means that the way is shut.
 *
 * @category Queries
 */
export const approachOf = (
  rules: BattleRules,
  battle: Battle,
  stack: Stack,
  targets: ReadonlyArray<Stack>,
): ((at: G.Position) => number) => {
  const mover = movementCostsOf(rules, battle, stack);
  const { layout, flies, prices } = mover;
  const price = (cell: number): number => (flies ? PLAIN_STEP : (prices[cell] ?? Infinity));
  const goals = placesBeside(
    mover,
    targets.flatMap((target) => cellsOf(rules, battle, target)),
  );

  // The flood runs backwards, so it pays for the goal at the start, and for the stack's own cell too.
  const costs = spread(
    mover,
    goals.map((goal) => [goal, price(goal)]),
    Number.MAX_VALUE,
  );
  return (at) => {
    const cell = numberOf(layout, at);
    const cost = G.has(battle.tiles, at) ? (costs[cell] ?? Infinity) : Infinity;
    return cost === Infinity ? cost : cost - price(cell);
  };
};
