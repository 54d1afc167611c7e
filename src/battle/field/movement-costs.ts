import { memo } from '../../base/memo';
import * as G from '../../grid';
import { isBlocked } from '../../tile';
import type { BattleRules } from '../rules';
import type { Battle } from '../state/battle';
import type { Stack } from '../state/stack';
import { statsOf } from '../state/stats';
import { cellsOf, tailOf } from './body';
import { type BattleTile, type Layout, layoutOf, numberOf, PLAIN_STEP } from './field';
import { neighboursOf } from './search';

/** How one stack gets about the field as it stands. */
export interface MovementCosts {
  readonly layout: Layout;
  readonly flies: boolean;
  readonly tail: number;
  /** What it may spend in one turn. */
  readonly budget: number;
  /** For each cell, what a step on foot that brings its head there costs. `Infinity` where it does not fit. */
  readonly prices: ReadonlyArray<number>;
  /** The cells where its walk ends once its head is there, if any. */
  readonly stops: ReadonlyArray<number> | undefined;
}

/** What a step onto each cell costs one who stands nowhere. The stacks on one board all start from this. */
const vacancies = memo((layout: Layout) =>
  memo((tiles: G.Grid<BattleTile>) => {
    const prices = layout.unreached.slice();
    layout.positions.forEach((at, cell) => {
      const tile = G.get(tiles, at);
      if (tile && !isBlocked(tile) && tile.occupants.length === 0) prices[cell] = tile.movementCost;
    });
    return prices;
  }),
);

/** The movement costs of a stack. */
export const movementCostsOf = (rules: BattleRules, battle: Battle, stack: Stack): MovementCosts => {
  const layout = layoutOf(battle.config.field);
  const { walkRange, flies } = statsOf(rules, battle, stack);
  const tail = tailOf(rules, battle, stack);

  const prices = vacancies(layout)(battle.tiles).slice();
  for (const at of cellsOf(rules, battle, stack)) {
    const tile = G.get(battle.tiles, at);
    if (tile) prices[numberOf(layout, at)] = tile.movementCost;
  }
  if (tail !== 0) {
    const single = prices.slice();
    const edge = tail > 0 ? layout.width - 1 : 0;
    for (let cell = 0; cell < prices.length; cell++)
      if (cell % layout.width === edge || single[cell + tail] === Infinity) prices[cell] = Infinity;
  }
  const hindrances = rules.runtime?.hindrances(rules, battle, stack);
  for (const cell of hindrances?.barred ?? []) prices[cell] = Infinity;
  return {
    layout: searchLayout(battle),
    flies,
    tail,
    budget: walkRange * PLAIN_STEP,
    prices,
    stops: flies ? undefined : hindrances?.stops,
  };
};

/** The numbers of the cells where the head would fit and the body would touch one of some cells. */
export const placesBeside = (
  { layout, tail, prices }: MovementCosts,
  cells: ReadonlyArray<G.Position>,
): number[] => {
  const places: number[] = [];
  const offer = (head: number): void => {
    if (head >= 0 && (prices[head] ?? Infinity) < Infinity && !places.includes(head)) places.push(head);
  };
  for (const cell of cells)
    for (const beside of neighboursOf(layout, numberOf(layout, cell))) {
      offer(beside);
      // Past the end of a row this is a head whose tail is off the field, so it never fits.
      if (tail !== 0) offer(beside - tail);
    }
  return places;
};

/** The field's layout for a search, which must know of a changed cell that is cheaper than any at the start. */
export const searchLayout = ({ config, cells }: Battle): Layout => {
  const layout = layoutOf(config.field);
  const cheapestStep = cells?.reduce(
    (least, { ground }) => Math.min(least, ground.movementCost ?? PLAIN_STEP),
    Infinity,
  );
  return cheapestStep !== undefined && cheapestStep < layout.cheapestStep
    ? { ...layout, cheapestStep }
    : layout;
};
