import type {
  applicative,
  eq,
  filterable,
  filterableWithIndex,
  foldable,
  foldableWithIndex,
  functor,
  functorWithIndex,
  hkt,
  separated,
  traversable,
  traversableWithIndex,
} from 'fp-ts';
import { changes, entries, type Grid, HOLE, slotAt } from './grid';
import * as P from './pipeable';
import type { Position } from './position';
import { indexOf, sameShape } from './shape';
import { sequence, traverseCells, URI } from './traverse';

const partition = <A>(
  grid: Grid<A>,
  test: (at: Position, cell: A) => boolean,
): separated.Separated<Grid<A>, Grid<A>> => ({
  left: P.filterWithIndex((at, cell: A) => !test(at, cell))(grid),
  right: P.filterWithIndex(test)(grid),
});

// Each instance extends the ones before it, so one object serves as all. Its type says how much is promised.
const instance: traversableWithIndex.TraversableWithIndex1<URI, Position> &
  filterableWithIndex.FilterableWithIndex1<URI, Position> = {
  URI,
  map: (grid, f) => P.map(f)(grid),
  mapWithIndex: (grid, f) => P.mapWithIndex(f)(grid),

  reduce: (grid, start, f) => P.reduce(start, f)(grid),
  reduceWithIndex: (grid, start, f) => P.reduceWithIndex(start, f)(grid),
  reduceRight: (grid, start, f) => entries(grid).reduceRight((sum, [, cell]) => f(cell, sum), start),
  reduceRightWithIndex: (grid, start, f) =>
    entries(grid).reduceRight((sum, [at, cell]) => f(at, cell, sum), start),
  foldMap: (M) => (grid, f) => P.foldMap(M)(f)(grid),
  foldMapWithIndex: (M) => (grid, f) =>
    entries(grid).reduce((sum, [at, cell]) => M.concat(sum, f(at, cell)), M.empty),

  sequence,
  traverse:
    <F>(F: applicative.Applicative<F>) =>
    <A, B>(grid: Grid<A>, f: (cell: A) => hkt.HKT<F, B>) =>
      traverseCells(F, grid, (_, cell) => f(cell)),
  traverseWithIndex:
    <F>(F: applicative.Applicative<F>) =>
    <A, B>(grid: Grid<A>, f: (at: Position, cell: A) => hkt.HKT<F, B>) =>
      traverseCells(F, grid, f),

  compact: (grid) => instance.filterMap(grid, (cell) => cell),
  separate: P.separate,
  filter: <A>(grid: Grid<A>, keep: (cell: A) => boolean) => P.filter(keep)(grid),
  filterWithIndex: <A>(grid: Grid<A>, keep: (at: Position, cell: A) => boolean) =>
    P.filterWithIndex(keep)(grid),
  filterMap: (grid, f) => P.filterMap(f)(grid),
  filterMapWithIndex: (grid, f) => P.filterMapWithIndex(f)(grid),
  partition: <A>(grid: Grid<A>, test: (cell: A) => boolean) => partition(grid, (_, cell) => test(cell)),
  partitionWithIndex: partition,
  partitionMap: (grid, f) => P.separate(P.map(f)(grid)),
  partitionMapWithIndex: (grid, f) => P.separate(P.mapWithIndex(f)(grid)),
};

/**
 * Maps values, and keeps the shape and the holes.
 *
 * @category Instances
 */
export const Functor: functor.Functor1<URI> = instance;

/**
 * {@link Functor}, indexed by position.
 *
 * @category Instances
 */
export const FunctorWithIndex: functorWithIndex.FunctorWithIndex1<URI, Position> = instance;

/**
 * Folds values in reading order.
 *
 * @category Instances
 */
export const Foldable: foldable.Foldable1<URI> = instance;

/**
 * {@link Foldable}, indexed by position.
 *
 * @category Instances
 */
export const FoldableWithIndex: foldableWithIndex.FoldableWithIndex1<URI, Position> = instance;

/**
 * Runs effects in reading order.
 *
 * @category Instances
 */
export const Traversable: traversable.Traversable1<URI> = instance;

/**
 * {@link Traversable}, indexed by position.
 *
 * @category Instances
 */
export const TraversableWithIndex: traversableWithIndex.TraversableWithIndex1<URI, Position> = instance;

/**
 * Drops cells, which leaves holes and keeps the shape.
 *
 * @category Instances
 */
export const Filterable: filterable.Filterable1<URI> = instance;

/**
 * {@link Filterable}, indexed by position.
 *
 * @category Instances
 */
export const FilterableWithIndex: filterableWithIndex.FilterableWithIndex1<URI, Position> = instance;

/**
 * Grids are equal if they have one shape, the same holes and equal values. What they share is not compared.
 *
 * @category Instances
 */
export const getEq = <A>({ equals }: eq.Eq<A>): eq.Eq<Grid<A>> => ({
  equals: (a, b) =>
    sameShape(a.shape, b.shape) &&
    changes(a, b).every((at) => {
      const index = indexOf(a.shape, at);
      const first = slotAt(a, index);
      const second = slotAt(b, index);
      return first !== HOLE && second !== HOLE && equals(first, second);
    }),
});
