import { memo } from '../..';
import { type Battle, type BattleContext, cellsOf, type Stack, stepsBetween } from '../../battle';
import * as G from '../../grid';

/** The field has 15 columns to fight on, and one at each end for the tails of war machines. */
export const COLUMNS = 17;

/**
 * The cell of one of the original's hexes, which are numbered x + 17y.
 *
 * @category Battle
 */
export const hex = (number: number): G.Position => ({
  x: number % COLUMNS,
  y: Math.floor(number / COLUMNS),
  z: 0,
});

/** Whether a cell is among some. */
export const isAmong = (cells: ReadonlyArray<G.Position>, at: G.Position): boolean =>
  cells.some((cell) => G.samePosition(cell, at));

/** How far east a cell lies, in half hexes: even rows are shifted right. */
const eastOf = ({ x, y }: G.Position): number => 2 * x + (y % 2 === 0 ? 1 : 0);

/** The cell that comes next in the line from one cell through its neighbour. */
export const beyond = (from: G.Position, through: G.Position): G.Position => {
  const y = 2 * through.y - from.y;
  return { x: Math.floor((2 * eastOf(through) - eastOf(from)) / 2), y, z: 0 };
};

/** The living stacks. */
export const alive = ({ stacks }: Battle): Stack[] => stacks.filter(({ count }) => count > 0);

/** The cells of a stack, or of its corpse. */
export const remainsOf = ({ rules, battle }: BattleContext, stack: Stack): ReadonlyArray<G.Position> =>
  cellsOf(rules, battle, stack.corpse ? { ...stack, at: stack.corpse } : stack);

/** The living stacks that have a cell among some. */
export const stacksOn = ({ rules, battle }: BattleContext, cells: ReadonlyArray<G.Position>): Stack[] =>
  battle.stacks.filter(
    (stack) =>
      cells.some(({ y }) => y === stack.at?.y) &&
      cellsOf(rules, battle, stack).some((at) => isAmong(cells, at)),
  );

/** The steps between the nearest cells of two stacks, the first of which may be dead. */
export const gap = (context: BattleContext, stack: Stack, other: Stack): number => {
  const cells = cellsOf(context.rules, context.battle, other);
  return Math.min(...remainsOf(context, stack).map((at) => stepsBetween(context.battle, at, cells)));
};

/** Those of some items that have the lowest score. */
export const lowest = <A>(items: ReadonlyArray<A>, scoreOf: (item: A) => number): A[] => {
  const scores = items.map(scoreOf);
  const least = Math.min(...scores);
  return items.filter((_, at) => scores[at] === least);
};

const vacant = memo((tiles: Battle['tiles']) =>
  G.entries(tiles)
    .filter(
      ([{ x }, tile]) =>
        x > 0 && x < COLUMNS - 1 && !tile.obstacle && tile.covered + tile.occupants.length === 0,
    )
    .map(([at]) => at),
);

/** The cells to fight on that have no obstacle and no living stack, in reading order. */
export const vacantCells = ({ tiles }: Battle): ReadonlyArray<G.Position> => vacant(tiles);
