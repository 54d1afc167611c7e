import type { either as E, monoid, option as O, separated } from 'fp-ts';
import { entries, type Grid, HOLE, set, type Slot, slotAt, tabulate } from './grid';
import { none, some } from '../base/option';
import type { Position } from './position';
import { indexOf, positionOf } from './shape';

/** A grid of the same shape, with each cell replaced or dropped. */
const rebuild = <A, B>(grid: Grid<A>, f: (at: Position, cell: A) => Slot<B>): Grid<B> =>
  tabulate<B>(grid.shape, (index) => {
    const slot = slotAt(grid, index);
    return slot === HOLE ? HOLE : f(positionOf(grid.shape, index), slot);
  });

/**
 * The value of a cell, if there is one.
 *
 * @category Pipeable
 */
export const lookup =
  (at: Position) =>
  <A>(grid: Grid<A>): O.Option<A> => {
    const slot = slotAt(grid, indexOf(grid.shape, at));
    return slot === HOLE ? none : some(slot);
  };

/**
 * Changes the value of a cell. If there is no cell there, the answer is the same grid.
 *
 * @category Pipeable
 */
export const modifyAt =
  <A>(at: Position, f: (cell: A) => A) =>
  (grid: Grid<A>): Grid<A> => {
    const slot = slotAt(grid, indexOf(grid.shape, at));
    return slot === HOLE ? grid : set(grid, at, f(slot));
  };

/**
 * {@link map}, with each cell's position.
 *
 * @category Pipeable
 */
export const mapWithIndex =
  <A, B>(f: (at: Position, cell: A) => B) =>
  (grid: Grid<A>): Grid<B> =>
    rebuild<A, B>(grid, f);

/**
 * Changes every value. Mapping to `null` removes no cell.
 *
 * @example
 * ```ts
 * const costs = pipe(terrain, G.map((cell) => (cell === 'swamp' ? 3 : 1)));
 * ```
 * @category Pipeable
 */
export const map = <A, B>(f: (cell: A) => B): ((grid: Grid<A>) => Grid<B>) =>
  mapWithIndex((_, cell) => f(cell));

/**
 * {@link filter}, with each cell's position.
 *
 * @category Pipeable
 */
export const filterWithIndex: {
  <A, B extends A>(keep: (at: Position, cell: A) => cell is B): (grid: Grid<A>) => Grid<B>;
  <A>(keep: (at: Position, cell: A) => boolean): <B extends A>(grid: Grid<B>) => Grid<B>;
  <A>(keep: (at: Position, cell: A) => boolean): (grid: Grid<A>) => Grid<A>;
} =
  <A>(keep: (at: Position, cell: A) => boolean) =>
  (grid: Grid<A>): Grid<A> =>
    rebuild<A, A>(grid, (at, cell) => (keep(at, cell) ? cell : HOLE));

/**
 * Makes a hole of every cell that fails a test. The shape stays.
 *
 * @category Pipeable
 */
export const filter: {
  <A, B extends A>(keep: (cell: A) => cell is B): (grid: Grid<A>) => Grid<B>;
  <A>(keep: (cell: A) => boolean): <B extends A>(grid: Grid<B>) => Grid<B>;
  <A>(keep: (cell: A) => boolean): (grid: Grid<A>) => Grid<A>;
} = <A>(keep: (cell: A) => boolean): ((grid: Grid<A>) => Grid<A>) =>
  filterWithIndex<A>((_, cell) => keep(cell));

/**
 * {@link filterMap}, with each cell's position.
 *
 * @category Pipeable
 */
export const filterMapWithIndex =
  <A, B>(f: (at: Position, cell: A) => O.Option<B>) =>
  (grid: Grid<A>): Grid<B> =>
    rebuild<A, B>(grid, (at, cell) => {
      const kept = f(at, cell);
      return kept._tag === 'Some' ? kept.value : HOLE;
    });

/**
 * Changes every value, and makes a hole where the answer is `none`.
 *
 * @category Pipeable
 */
export const filterMap = <A, B>(f: (cell: A) => O.Option<B>): ((grid: Grid<A>) => Grid<B>) =>
  filterMapWithIndex((_, cell) => f(cell));

/** The lefts and the rights, as two grids of one shape. */
export const separate = <A, B>(grid: Grid<E.Either<A, B>>): separated.Separated<Grid<A>, Grid<B>> => ({
  left: rebuild<E.Either<A, B>, A>(grid, (_, cell) => (cell._tag === 'Left' ? cell.left : HOLE)),
  right: rebuild<E.Either<A, B>, B>(grid, (_, cell) => (cell._tag === 'Right' ? cell.right : HOLE)),
});

/**
 * {@link reduce}, with each cell's position.
 *
 * @category Pipeable
 */
export const reduceWithIndex =
  <A, B>(start: B, f: (at: Position, sum: B, cell: A) => B) =>
  (grid: Grid<A>): B =>
    entries(grid).reduce((sum, [at, cell]) => f(at, sum, cell), start);

/**
 * Folds the values in reading order.
 *
 * @category Pipeable
 */
export const reduce = <A, B>(start: B, f: (sum: B, cell: A) => B): ((grid: Grid<A>) => B) =>
  reduceWithIndex(start, (_, sum, cell) => f(sum, cell));

/**
 * Maps every value into a monoid, and combines the answers in reading order.
 *
 * @category Pipeable
 */
export const foldMap =
  <M>({ empty, concat }: monoid.Monoid<M>) =>
  <A>(f: (cell: A) => M): ((grid: Grid<A>) => M) =>
    reduce(empty, (sum, cell) => concat(sum, f(cell)));
