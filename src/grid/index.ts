/**
 * Immutable square and hex grids of any outline, with their geometry and cheapest paths. It knows no game.
 *
 * @module tilemarch/grid
 */
export { fromLevels, fromRows, generate, toLevels } from './build';
export { type Direction, opposite } from './direction';
export { fieldOfView } from './field-of-view';
export { changes, entries, get, type Grid, has, remove, set, shape, size } from './grid';
export {
  Filterable,
  FilterableWithIndex,
  Foldable,
  FoldableWithIndex,
  Functor,
  FunctorWithIndex,
  getEq,
  Traversable,
  TraversableWithIndex,
} from './instances';
export { type Axial, fromAxial, toAxial, TOPOLOGIES, type TopologyName } from './lattice';
export type { Link, PathOptions } from './path-options';
export { type Path, type Pathfinder, pathfinder, type Reach } from './pathfinder';
export {
  filter,
  filterMap,
  filterMapWithIndex,
  filterWithIndex,
  foldMap,
  lookup,
  map,
  mapWithIndex,
  modifyAt,
  reduce,
  reduceWithIndex,
} from './pipeable';
export type { CellSize, Pixel } from './pixel';
export { fromKey, type Position, samePosition, toKey } from './position';
export { distance, lineOfSight, neighbours, region, within } from './queries';
export type { Shape } from './shape';
export { type Topology, topology } from './topology';
export { sequence, traverse, traverseWithIndex, URI } from './traverse';
