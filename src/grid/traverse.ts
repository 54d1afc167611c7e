import type { applicative, hkt, traversable, traversableWithIndex } from 'fp-ts';
import { entries, type Grid, HOLE, isPresent, tabulate } from './grid';
import type { Position } from './position';

/**
 * The name of `Grid` among fp-ts's higher-kinded types.
 *
 * @category Instances
 */
export const URI = 'tilemarch/Grid';

/**
 * The name of `Grid` among fp-ts's higher-kinded types.
 *
 * @category Instances
 */
export type URI = typeof URI;

declare module 'fp-ts/HKT.js' {
  interface URItoKind<A> {
    readonly [URI]: Grid<A>;
  }
}

/** Runs effects in order. Halving keeps the stack shallow, where a chain would overflow on a large board. */
const collect = <F, A>(
  F: applicative.Applicative<F>,
  effects: ReadonlyArray<hkt.HKT<F, A>>,
): hkt.HKT<F, ReadonlyArray<A>> => {
  const [first] = effects;
  if (effects.length === 0) return F.of([]);
  // eslint-disable-next-line @typescript-eslint/no-non-null-assertion -- There is one effect.
  if (effects.length === 1) return F.map(first!, (value) => [value]);

  const half = effects.length >>> 1;
  const join = (front: ReadonlyArray<A>) => (back: ReadonlyArray<A>) => front.concat(back);
  return F.ap(F.map(collect(F, effects.slice(0, half)), join), collect(F, effects.slice(half)));
};

/** {@link traverseWithIndex} for an applicative that is not known yet. */
export const traverseCells = <F, A, B>(
  F: applicative.Applicative<F>,
  grid: Grid<A>,
  f: (at: Position, cell: A) => hkt.HKT<F, B>,
): hkt.HKT<F, Grid<B>> => {
  const effects = entries(grid).map(([at, cell]) => f(at, cell));
  return F.map(collect(F, effects), (values) => {
    let next = 0;
    // eslint-disable-next-line @typescript-eslint/no-non-null-assertion -- There is a value for every cell.
    return tabulate<B>(grid.shape, (index) => (isPresent(grid, index) ? values[next++]! : HOLE));
  });
};

/**
 * {@link traverse}, with each cell's position.
 *
 * @category Pipeable
 */
export const traverseWithIndex: traversableWithIndex.PipeableTraverseWithIndex1<URI, Position> =
  <F>(F: applicative.Applicative<F>) =>
  <A, B>(f: (at: Position, cell: A) => hkt.HKT<F, B>) =>
  (grid: Grid<A>) =>
    traverseCells(F, grid, f);

/**
 * Runs an effect for every cell in reading order, and gathers the answers in a grid.
 *
 * @example
 * ```ts
 * const terrain = pipe(letters, G.traverse(E.Applicative)(readTerrain)); // Either<string, Grid<Terrain>>
 * ```
 * @category Pipeable
 */
export const traverse: traversable.PipeableTraverse1<URI> =
  <F>(F: applicative.Applicative<F>) =>
  <A, B>(f: (cell: A) => hkt.HKT<F, B>) =>
  (grid: Grid<A>) =>
    traverseCells(F, grid, (_, cell) => f(cell));

/**
 * Turns a grid of effects into one effect that gives a grid.
 *
 * @category Pipeable
 */
export const sequence: traversable.Sequence1<URI> =
  <F>(F: applicative.Applicative<F>) =>
  <A>(grid: Grid<hkt.HKT<F, A>>) =>
    traverseCells(F, grid, (_, effect) => effect);
