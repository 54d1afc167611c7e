import type { Direction } from './direction';
import { distance, line, ring } from './figures';
import { type Lattice, LATTICES, moveBetween, movesAt, type TopologyName } from './lattice';
import { type CellSize, fromPixel, type Pixel, toPixel } from './pixel';
import { type Position, position } from './position';

/**
 * The geometry of an endless board with no holes. Levels are stacked, and no step leads from one to another.
 *
 * @category Geometry
 */
export interface Topology {
  /** What grids and scenarios call it. */
  readonly name: TopologyName;
  /** The ways out of a cell, clockwise from north. */
  readonly directions: ReadonlyArray<Direction>;
  /** The neighbour in a direction. A direction that this topology lacks leads nowhere: the answer is `at`. */
  readonly step: (at: Position, direction: Direction) => Position;
  /** The direction of the step between two cells, if they are neighbours. */
  readonly direction: (from: Position, to: Position) => Direction | undefined;
  /** Whether a step passes between two cells' corners, which happens only on `square8`. */
  readonly isDiagonal: (direction: Direction) => boolean;
  /** The fewest steps between two cells. Between levels it is `Infinity`. */
  readonly distance: (a: Position, b: Position) => number;
  /** The straightest shortest walk, with both ends. It is the same cells both ways, and none between levels. */
  readonly line: (a: Position, b: Position) => Position[];
  /** The cells at exactly a distance, clockwise. */
  readonly ring: (centre: Position, radius: number) => Position[];
  /** The centre of a cell in a drawing. */
  readonly toPixel: (at: Position, size: CellSize) => Pixel;
  /** The cell under a point of a drawing, on level `z`, which is 0 by default. */
  readonly fromPixel: (pixel: Pixel, size: CellSize, z?: number) => Position;
}

const topologyOf = (name: TopologyName, lattice: Lattice): Topology => ({
  name,
  directions: lattice.moves.map((move) => move.direction),
  step: (at, direction) => {
    const move = movesAt(lattice, at.x, at.y).find((move) => move.direction === direction);
    return move ? position(at.x + move.dx, at.y + move.dy, at.z) : at;
  },
  direction: (from, to) => moveBetween(lattice, from, to)?.direction,
  isDiagonal: (direction) => lattice.sides === 8 && direction.length === 2,
  distance: (a, b) => distance(lattice, a, b),
  line: (a, b) => line(lattice, a, b),
  ring: (centre, radius) => ring(lattice, centre, radius),
  toPixel: (at, size) => toPixel(lattice, at, size),
  fromPixel: (pixel, size, z = 0) => fromPixel(lattice, pixel, size, z),
});

const known: Partial<Record<TopologyName, Topology>> = {};

/**
 * The topology of a name. It is the same object every time.
 *
 * @example
 * ```ts
 * G.topology('hex-odd-r').step({ x: 2, y: 1, z: 0 }, 'NE'); // { x: 3, y: 0, z: 0 }
 * ```
 * @category Geometry
 */
export const topology = (name: TopologyName): Topology => (known[name] ??= topologyOf(name, LATTICES[name]));
