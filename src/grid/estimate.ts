import { stepsTo } from './lattice';
import type { Position } from './position';
import { positionOf } from './shape';
import { BLOCKED, kindOf, type Terrain } from './terrain';

/** What a route still has to pay, at least, from a column and row. It is what makes a search A*. */
export type Estimate = (index: number, x: number, y: number) => number;

/**
 * An estimate that no step or link lowers by more than its own price, so a cell is settled at its true cost.
 * `straight` is the least that a straight step costs.
 */
export const estimateTo = (terrain: Terrain, goal: number, straight: number): Estimate => {
  const { shape, lattice, diagonalFloor } = terrain;
  // Where a diagonal is the cheaper step, a zigzag beats a straight line.
  const perStep = lattice.sides === 8 ? straight * Math.min(1, diagonalFloor) : straight;
  const perDiagonal = lattice.sides === 8 ? straight * diagonalFloor - perStep : 0;
  // Levels are ignored, so that stairs do not weaken the estimate.
  const walk = (x: number, y: number, to: Position): number =>
    perStep * stepsTo(lattice, x, y, to) + perDiagonal * Math.min(Math.abs(to.x - x), Math.abs(to.y - y));

  // A route that takes a shortcut pays at least for the last one, and for the walk from there.
  const target = positionOf(shape, goal);
  let byShortcut = Infinity;
  for (const [from, exits] of terrain.exits) {
    for (const { to, cost } of exits) {
      const { x, y } = positionOf(shape, to);
      if (cost < walk(x, y, positionOf(shape, from)))
        byShortcut = Math.min(byShortcut, cost + walk(x, y, target));
    }
  }

  // The step onto a blocked goal may be free, so that goal waits until its neighbours have had their turn.
  const atGoal = kindOf(terrain, goal) === BLOCKED ? perStep + perDiagonal : 0;
  return (index, x, y) => (index === goal ? atGoal : Math.min(walk(x, y, target), byShortcut));
};
