import type { Direction } from './direction';
import { type Position, position } from './position';

/**
 * The names of the six topologies. Hexes in rows (`r`) are pointy, and hexes in columns (`q`) are flat. `odd` or
 * `even` says which rows are pushed right, or which columns down, by half a cell.
 *
 * @category Geometry
 */
export const TOPOLOGIES = [
  'square4',
  'square8',
  'hex-odd-r',
  'hex-even-r',
  'hex-odd-q',
  'hex-even-q',
] as const;

/**
 * One of {@link TOPOLOGIES}.
 *
 * @category Geometry
 */
export type TopologyName = (typeof TOPOLOGIES)[number];

/**
 * A position on two straight axes, where a direction is the same vector at every cell.
 *
 * @category Geometry
 */
export interface Axial {
  /** Grows to the east. */
  readonly q: number;
  /** Grows to the south. */
  readonly r: number;
  /** The level. */
  readonly z: number;
}

/** One step, as an axial vector and as a change of column and row. */
export interface Move {
  readonly direction: Direction;
  readonly diagonal: boolean;
  readonly dq: number;
  readonly dr: number;
  readonly dx: number;
  readonly dy: number;
}

/** How the rows or columns of a topology are pushed aside. Each field is 1 for yes and 0 for no. */
interface Stagger {
  readonly rows: number;
  readonly columns: number;
  readonly even: number;
}

/** All that tells one topology from another, as data. Geometry and search are written once against it. */
export interface Lattice extends Stagger {
  /** How many neighbours a cell has. */
  readonly sides: number;
  /** Clockwise from north. A staggered lattice has other moves on its odd rows or columns. */
  readonly moves: ReadonlyArray<Move>;
  readonly oddMoves: ReadonlyArray<Move>;
}

type Compass = ReadonlyArray<readonly [Direction, dq: number, dr: number]>;

// prettier-ignore
const SQUARE4: Compass = [['N', 0, -1], ['E', 1, 0], ['S', 0, 1], ['W', -1, 0]];
// prettier-ignore
const SQUARE8: Compass = [['N', 0, -1], ['NE', 1, -1], ['E', 1, 0], ['SE', 1, 1], ['S', 0, 1], ['SW', -1, 1], ['W', -1, 0], ['NW', -1, -1]];
// prettier-ignore
const POINTY: Compass = [['NE', 1, -1], ['E', 1, 0], ['SE', 0, 1], ['SW', -1, 1], ['W', -1, 0], ['NW', 0, -1]];
// prettier-ignore
const FLAT: Compass = [['N', 0, -1], ['NE', 1, -1], ['SE', 1, 0], ['S', 0, 1], ['SW', -1, 1], ['NW', -1, 0]];

/** `x - q` on a row. */
const rowShift = ({ rows, even }: Stagger, y: number): number => ((y + even) * rows) >> 1;

/** `y - r` on a column. */
const columnShift = ({ columns, even }: Stagger, x: number): number => ((x + even) * columns) >> 1;

const lattice = (compass: Compass, rows = 0, columns = 0, even = 0): Lattice => {
  const stagger = { rows, columns, even };
  const movesOn = (line: number): Move[] =>
    compass.map(([direction, dq, dr]) => ({
      direction,
      diagonal: compass === SQUARE8 && dq * dr !== 0,
      dq,
      dr,
      dx: dq + rowShift(stagger, line + dr) - rowShift(stagger, line),
      dy: dr + columnShift(stagger, line + dq) - columnShift(stagger, line),
    }));
  return { rows, columns, even, sides: compass.length, moves: movesOn(0), oddMoves: movesOn(1) };
};

export const LATTICES: Readonly<Record<TopologyName, Lattice>> = {
  square4: lattice(SQUARE4),
  square8: lattice(SQUARE8),
  'hex-odd-r': lattice(POINTY, 1, 0, 0),
  'hex-even-r': lattice(POINTY, 1, 0, 1),
  'hex-odd-q': lattice(FLAT, 0, 1, 0),
  'hex-even-q': lattice(FLAT, 0, 1, 1),
};

/** The steps that lead away from a cell. */
export const movesAt = (lattice: Lattice, x: number, y: number): ReadonlyArray<Move> =>
  (y & lattice.rows) | (x & lattice.columns) ? lattice.oddMoves : lattice.moves;

/** The step from one cell to another, if they are neighbours. */
export const moveBetween = (lattice: Lattice, from: Position, to: Position): Move | undefined => {
  if (from.z !== to.z) return undefined;
  return movesAt(lattice, from.x, from.y).find(({ dx, dy }) => from.x + dx === to.x && from.y + dy === to.y);
};

/** The number of steps from a column and row to a position on an open board, whatever its level. */
export const stepsTo = (lattice: Lattice, x: number, y: number, to: Position): number => {
  const dq = to.x - x - rowShift(lattice, to.y) + rowShift(lattice, y);
  const dr = to.y - y - columnShift(lattice, to.x) + columnShift(lattice, x);
  if (lattice.sides === 4) return Math.abs(dq) + Math.abs(dr);

  const longer = Math.max(Math.abs(dq), Math.abs(dr));
  return lattice.sides === 8 ? longer : Math.max(longer, Math.abs(dq + dr));
};

export const axialOf = (lattice: Lattice, { x, y, z }: Position): Axial => ({
  q: x - rowShift(lattice, y) + 0,
  r: y - columnShift(lattice, x) + 0,
  z: z + 0,
});

export const offsetOf = (lattice: Lattice, q: number, r: number, z: number): Position =>
  position(q + rowShift(lattice, r), r + columnShift(lattice, q), z);

/**
 * Converts to axial coordinates. On squares `q` is `x` and `r` is `y`.
 *
 * @category Geometry
 */
export const toAxial = (topology: TopologyName, at: Position): Axial => axialOf(LATTICES[topology], at);

/**
 * Undoes {@link toAxial}.
 *
 * @category Geometry
 */
export const fromAxial = (topology: TopologyName, { q, r, z }: Axial): Position =>
  offsetOf(LATTICES[topology], q, r, z);
