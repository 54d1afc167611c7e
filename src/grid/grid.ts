import * as V from '../base/vector';
import type { Position } from './position';
import { indexOf, OUTSIDE, positionOf, sameShape, type Shape, volume } from './shape';

/**
 * A board of any outline, on one or more levels, with a value in each cell. It is immutable, and plain JSON if its
 * values are. Grids of one shape with equal cells are deeply equal. Its fields are not public.
 *
 * @category Grids
 */
export interface Grid<A> {
  /** @internal */
  readonly shape: Shape;
  /** @internal */
  readonly size: number;
  /** @internal One for each position, in reading order. `null` where there is no cell. */
  readonly values: V.Vector<A | null>;
  /** @internal A bit for each position, 32 to a word, since a cell may hold `null` too. */
  readonly presence: V.Vector<number>;
}

/** Stands for a missing cell while a grid is built. No value of a user's can be mistaken for it. */
export const HOLE = Symbol();

/** A cell's value, or none. */
export type Slot<A> = A | typeof HOLE;

/** The grid of `slotAt(0)`, `slotAt(1)` and so on, called in that order. */
export const tabulate = <A>(shape: Shape, slotAt: (index: number) => Slot<A>): Grid<A> => {
  const words: number[] = [];
  let size = 0;
  const values = V.generate(volume(shape), (index) => {
    const slot = slotAt(index);
    if (slot === HOLE) return null;

    words[index >>> 5] = (words[index >>> 5] ?? 0) | (1 << index);
    size++;
    return slot;
  });
  return { shape, size, values, presence: V.generate(Math.ceil(values.size / 32), (at) => words[at] ?? 0) };
};

/** Whether there is a cell at an index, which must be in the box. */
export const isPresent = (grid: Grid<unknown>, index: number): boolean =>
  (V.get(grid.presence, index >>> 5) & (1 << index)) !== 0;

/** What is at an index, which may be `OUTSIDE`. */
export const slotAt = <A>(grid: Grid<A>, index: number): Slot<A> => {
  if (index === OUTSIDE) return HOLE;

  const value = V.get(grid.values, index);
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- A null in a cell that exists is an A.
  return value !== null || isPresent(grid, index) ? (value as A) : HOLE;
};

const put = <A>(grid: Grid<A>, at: Position, slot: Slot<A>): Grid<A> => {
  const index = indexOf(grid.shape, at);
  if (index === OUTSIDE) return grid;

  const { shape, size, presence } = grid;
  const fills = slot !== HOLE;
  const values = V.set(grid.values, index, fills ? slot : null);
  if (fills === isPresent(grid, index))
    return values === grid.values ? grid : { shape, size, values, presence };

  const word = V.get(presence, index >>> 5) ^ (1 << index);
  return { shape, size: size + (fills ? 1 : -1), values, presence: V.set(presence, index >>> 5, word) };
};

/** One of a run of changes to cells that exist, which copies each part of `base` once: see the vector's `setOver`. */
export const alterOver = <A>(
  base: Grid<A>,
  draft: Grid<A>,
  at: Position,
  change: (value: A) => A,
): Grid<A> => {
  const { shape, size, presence } = base;
  const index = indexOf(shape, at);
  const slot = slotAt(draft, index);
  const values = slot === HOLE ? draft.values : V.setOver(base.values, draft.values, index, change(slot));
  return values === draft.values ? draft : { shape, size, values, presence };
};

/**
 * A grid's topology and extent. It is the same object for every grid that is derived from this one.
 *
 * @category Cells
 */
export const shape = (grid: Grid<unknown>): Shape => grid.shape;

/**
 * The number of cells that exist.
 *
 * @category Cells
 */
export const size = (grid: Grid<unknown>): number => grid.size;

/**
 * Whether there is a cell at a position. There is none out of bounds, or at a fraction.
 *
 * @category Cells
 */
export const has = (grid: Grid<unknown>, at: Position): boolean => {
  const index = indexOf(grid.shape, at);
  return index !== OUTSIDE && isPresent(grid, index);
};

/**
 * The value of a cell, or `undefined` if there is none.
 *
 * @category Cells
 */
export const get = <A>(grid: Grid<A>, at: Position): A | undefined => {
  const slot = slotAt(grid, indexOf(grid.shape, at));
  return slot === HOLE ? undefined : slot;
};

/**
 * Gives a cell a value, and makes the cell if it was a hole. The rest is shared with the old grid. Out of bounds,
 * or if the cell holds that very value, the answer is the same grid.
 *
 * @example
 * ```ts
 * const flooded = G.set(grid, { x: 3, y: 1, z: 0 }, 'water');
 * ```
 * @category Cells
 */
export const set = <A>(grid: Grid<A>, at: Position, value: A): Grid<A> => put(grid, at, value);

/**
 * Makes a hole. If there is no cell there, the answer is the same grid.
 *
 * @category Cells
 */
export const remove = <A>(grid: Grid<A>, at: Position): Grid<A> => put(grid, at, HOLE);

/**
 * Every cell's position and value, in reading order: by level, then row, then column.
 *
 * @category Cells
 */
export const entries = <A>(grid: Grid<A>): Array<readonly [Position, A]> => {
  const found: Array<readonly [Position, A]> = [];
  for (let index = 0; index < grid.values.size; index++) {
    const slot = slotAt(grid, index);
    if (slot !== HOLE) found.push([positionOf(grid.shape, index), slot]);
  }
  return found;
};

/**
 * Where two grids differ, in reading order: cells that came, went, or hold a value that is not identical. It skips
 * what the grids share, so its time follows the edits and not the board. If their shapes differ, every cell does.
 *
 * @example
 * ```ts
 * for (const at of G.changes(drawn, grid)) paint(at, G.get(grid, at));
 * ```
 * @category Cells
 */
export const changes = <A>(before: Grid<A>, after: Grid<A>): Position[] => {
  if (!sameShape(before.shape, after.shape)) {
    const cells = [...entries(after), ...entries(before).filter(([at]) => !has(after, at))].map(([at]) => at);
    return cells.sort((a, b) => a.z - b.z || a.y - b.y || a.x - b.x);
  }

  const indexes = new Set(V.changes(before.values, after.values));
  for (const word of V.changes(before.presence, after.presence)) {
    const flipped = V.get(before.presence, word) ^ V.get(after.presence, word);
    for (let bit = 0; bit < 32; bit++) if (flipped & (1 << bit)) indexes.add(word * 32 + bit);
  }
  return [...indexes].sort((a, b) => a - b).map((index) => positionOf(before.shape, index));
};
