import { axialOf, type Lattice, offsetOf, stepsTo } from './lattice';
import { isWhole, type Position } from './position';

/** The cell that holds a point, given in fractional axial coordinates. */
export const cellAround = (lattice: Lattice, q: number, r: number, z: number): Position => {
  const nearQ = Math.round(q);
  const nearR = Math.round(r);
  if (lattice.sides !== 6) return offsetOf(lattice, nearQ, nearR, z);

  // Rounding finds a rhombus, two of whose corners belong to other hexes. Keep the axis that was nearer.
  const restQ = q - nearQ;
  const restR = r - nearR;
  return Math.abs(restQ) >= Math.abs(restR)
    ? offsetOf(lattice, nearQ + Math.round(restQ + restR / 2), nearR, z)
    : offsetOf(lattice, nearQ, nearR + Math.round(restR + restQ / 2), z);
};

export const distance = (lattice: Lattice, a: Position, b: Position): number =>
  a.z === b.z ? stepsTo(lattice, a.x, a.y, b) : Infinity;

const NUDGE = 1e-8;

/** The cell that is `step` steps along the line from `a` to `b`, which is `steps` long. */
export const along = (lattice: Lattice, a: Position, b: Position, step: number, steps: number): Position => {
  const from = axialOf(lattice, a);
  const to = axialOf(lattice, b);
  const dq = to.q - from.q;
  const dr = to.r - from.r;
  const part = step / (steps || 1);
  // A point on a border is pushed off it: across the line, along no cell's edge, and alike from both ends.
  const q = from.q + dq * part + NUDGE;
  const r = from.r + dr * part - 3 * NUDGE * Math.sign(dq * dr);
  return cellAround(lattice, q, r, a.z);
};

export const line = (lattice: Lattice, a: Position, b: Position): Position[] => {
  if (a.z !== b.z || !isWhole(a) || !isWhole(b)) return [];

  const steps = distance(lattice, a, b);
  return Array.from({ length: steps + 1 }, (_, step) => along(lattice, a, b, step, steps));
};

/**
 * The cells on one side of the rings around a centre, by radius and by steps from the side's corner. Every direction
 * points at a corner, and a side runs from each corner toward the next.
 */
export const onRing = (
  lattice: Lattice,
  centre: Position,
  side: number,
): ((radius: number, step: number) => Position) => {
  const { q, r, z } = axialOf(lattice, centre);
  /* eslint-disable @typescript-eslint/no-non-null-assertion -- There is a move for every side. */
  const corner = lattice.moves[side]!;
  const next = lattice.moves[(side + 1) % lattice.sides]!;
  /* eslint-enable @typescript-eslint/no-non-null-assertion */
  // A product may be -0, and `| 0` keeps that from turning all that follows into slower floating point.
  return (radius, step) =>
    offsetOf(
      lattice,
      q + ((corner.dq * (radius - step) + next.dq * step) | 0),
      r + ((corner.dr * (radius - step) + next.dr * step) | 0),
      z,
    );
};

export const ring = (lattice: Lattice, centre: Position, radius: number): Position[] => {
  if (!isWhole(centre) || radius >>> 0 !== radius) return [];

  return Array.from({ length: lattice.sides * radius || 1 }, (_, at) =>
    onRing(lattice, centre, (at / radius) | 0)(radius, at % radius || 0),
  );
};
