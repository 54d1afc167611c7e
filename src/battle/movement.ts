import * as G from '../grid';
import type { Battle } from './battle';
import { cellsOf, fitting, tailOf } from './body';
import { type Layout, layoutOf, numberOf, PLAIN_STEP } from './field';
import type { BattleRules } from './rules';
import { flood, neighboursOf, positionOf, type Price, route } from './search';
import type { Stack } from './stack';
import { statsOf } from './stats';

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
  /** Whether it could strike something that stood on a cell. */
  readonly threatens: (at: G.Position) => boolean;
}

/** How one stack gets about. */
interface Gait {
  readonly layout: Layout;
  readonly flies: boolean;
  readonly tail: number;
  readonly budget: number;
  readonly fits: (head: G.Position) => boolean;
  /** What a step on foot costs. */
  readonly price: Price;
}

const gaitOf = (rules: BattleRules, battle: Battle, stack: Stack): Gait => {
  const { speed, flies } = statsOf(rules, battle, stack);
  const fits = fitting(rules, battle, stack);
  return {
    layout: layoutOf(battle.config.field),
    flies,
    tail: tailOf(rules, battle, stack),
    budget: speed * PLAIN_STEP,
    fits,
    price: (at) => (fits(at) ? (G.get(battle.tiles, at)?.movementCost ?? Infinity) : Infinity),
  };
};

const flightCost = ({ topology }: Layout, from: G.Position, to: G.Position): number =>
  topology.distance(from, to) * PLAIN_STEP;

/** The numbers of the cells where a stack's head would fit and its body would touch one of some cells. */
const placesBeside = ({ layout, tail, fits }: Gait, cells: ReadonlyArray<G.Position>): number[] => {
  const places: number[] = [];
  const offer = (head: number): void => {
    if (!places.includes(head) && fits(positionOf(layout, head))) places.push(head);
  };
  for (const cell of cells)
    for (const beside of neighboursOf(layout, numberOf(layout, cell))) {
      offer(beside);
      const column = (beside % layout.width) - tail;
      if (tail !== 0 && column >= 0 && column < layout.width) offer(beside - tail);
    }
  return places;
};

const costsFrom = ({ layout, flies, budget, fits, price }: Gait, from: G.Position): number[] => {
  if (!flies) return flood(layout, price, [[numberOf(layout, from), 0]], budget);

  return layout.positions.map((to) => {
    const cost = flightCost(layout, from, to);
    return cost <= budget && fits(to) ? cost : Infinity;
  });
};

const threatenedFrom = ({ layout, tail }: Gait, heads: ReadonlyArray<G.Position>): boolean[] => {
  const threatened = layout.positions.map(() => false);
  for (const head of heads) {
    const cell = numberOf(layout, head);
    for (const beside of neighboursOf(layout, cell)) threatened[beside] = true;
    if (tail !== 0) for (const beside of neighboursOf(layout, cell + tail)) threatened[beside] = true;
  }
  return threatened;
};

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

  const gait = gaitOf(rules, battle, stack);
  const { layout } = gait;
  const costs = costsFrom(gait, at);
  const costTo = (cell: number): number => costs[cell] ?? Infinity;
  const cells = layout.positions.filter((_, cell) => costTo(cell) > 0 && costTo(cell) < Infinity);
  let threatened: boolean[] | undefined;
  return {
    cells,
    strikeFrom: (target) =>
      placesBeside(gait, cellsOf(rules, battle, target))
        .filter((cell) => costTo(cell) < Infinity)
        .sort((a, b) => costTo(a) - costTo(b))
        .map((cell) => positionOf(layout, cell)),
    threatens: (cell) =>
      G.has(battle.tiles, cell) &&
      (threatened ??= threatenedFrom(gait, [at, ...cells]))[numberOf(layout, cell)] === true,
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
  const { layout, flies, budget, fits, price } = gaitOf(rules, battle, stack);
  if (stack.at === null || !fits(to)) return null;
  if (G.samePosition(stack.at, to)) return [stack.at];
  if (!flies) return route(layout, price, stack.at, to, budget);

  return flightCost(layout, stack.at, to) <= budget ? [stack.at, to] : null;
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
  const gait = gaitOf(rules, battle, stack);
  const { layout, price } = gait;
  const cells = targets.flatMap((target) => cellsOf(rules, battle, target));
  const goals = placesBeside(gait, cells).map((cell) => positionOf(layout, cell));
  if (gait.flies)
    return (at) => goals.reduce((least, goal) => Math.min(least, flightCost(layout, at, goal)), Infinity);

  // The flood runs backwards, so it pays for the goal at the start, and for the walker's own cell too.
  const starts = goals.map((goal) => [numberOf(layout, goal), price(goal)] as const);
  const costs = flood(layout, price, starts, Number.MAX_VALUE);
  return (at) => (gait.fits(at) ? (costs[numberOf(layout, at)] ?? Infinity) - price(at) : Infinity);
};
