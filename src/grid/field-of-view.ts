import { along, onRing } from './figures';
import { type Grid, has, HOLE, slotAt } from './grid';
import { LATTICES } from './lattice';
import { type Position, position, samePosition } from './position';
import { indexOf } from './shape';

/** The slopes between two shadows, from some distance on. */
type Beam = [depth: number, low: number, high: number];

/** Less than any two slopes differ by. Shadows are turned this far, so that no cell's centre is on an edge. */
const TURN = 1e-12;

/**
 * The cells within a radius that a cell has a {@link lineOfSight} to, each once, beginning with itself. So opaque
 * cells are seen but hide what is behind them, and two cells see each other or neither does.
 *
 * @example
 * ```ts
 * const lit = G.fieldOfView(grid, torch, 8, (cell) => cell === 'wall');
 * ```
 * @category Queries
 */
export const fieldOfView = <A>(
  grid: Grid<A>,
  from: Position,
  radius: number,
  isOpaque: (cell: A, at: Position) => boolean,
): Position[] => {
  if (!has(grid, from) || !(radius >= 0)) return [];

  const { shape } = grid;
  const lattice = LATTICES[shape.topology];
  const found = [position(from.x, from.y, from.z)];
  // Shadowcasting, for one side of the rings at a time. A slope runs from 0 at a side's corner to 1 at the next.
  for (let side = 0; side < lattice.sides; side++) {
    const cellAt = onRing(lattice, from, side);
    // A line that runs between two cells is given to one of them. Shadows have to agree with it.
    const turn = samePosition(along(lattice, from, cellAt(2, 1), 1, 2), cellAt(1, 0)) ? TURN : -TURN;
    const beams: Beam[] = [[1, -2 * TURN, 1 - 2 * TURN]];
    // eslint-disable-next-line prefer-const -- The other two are assigned.
    for (let [depth, low, high] of beams)
      for (; depth <= radius && low < high; depth++)
        for (let step = (low * depth + 0.5) | 0; step - 0.5 < high * depth; step++) {
          const at = cellAt(depth, step);
          const cell = slotAt(grid, indexOf(shape, at));
          if (cell !== HOLE && low * depth < step && step < high * depth) found.push(at);
          // A line between two hexes can leave the box by one cell. Beyond that, a beam has nothing to find.
          if (
            cell === HOLE
              ? at.x < -1 || at.x > shape.width || at.y < -1 || at.y > shape.height
              : isOpaque(cell, at)
          ) {
            beams.push([depth + 1, low, (step - 0.5) / depth + turn]);
            low = (step + 0.5) / depth + turn;
          }
        }
  }
  return found;
};
