import { stepsTo } from './lattice';
import type { Position } from './position';
import { positionOf } from './shape';
import { BLOCKED, type Terrain } from './terrain';

/** What a route still has to pay, at least, from a column and row. It is what makes a search A*. */
export type Estimate = (index: number, x: number, y: number) => number;

/**
 * An estimate that no step or link lowers by more than its own price, so a cell is settled at its true cost.
 * `straight` is the least that a straight step costs.
 */
export const estimateTo = (terrain: Terrain, goal: number, straight: number): Estimate => {
  const { shape, lattice, diagonal } = terrain;
  // Where a diagonal is the cheaper step, a zigzag beats a straight line.
  const perStep = straight * Math.min(1, diagonal);
  const perDiagonal = straight * diagonal - perStep;
  // Levels are ignored, so that stairs do not weaken the estimate.
  const walk = (x: number, y: number, to: Position): number => {
    const dx = Math.abs(to.x - x);
    const dy = Math.abs(to.y - y);
    return (
      perStep * (lattice.sides === 8 ? Math.max(dx, dy) : stepsTo(lattice, x, y, to)) +
      perDiagonal * Math.min(dx, dy)
    );
  };

  // A route that takes a shortcut pays at least for the last one, and for the walk from there.
  const target = positionOf(shape, goal);
  let byShortcut = Infinity;
  for (const [from, exits] of terrain.links) {
    for (const [to, cost] of exits) {
      const { x, y } = positionOf(shape, to);
      if (cost < walk(x, y, positionOf(shape, from)))
        byShortcut = Math.min(byShortcut, cost + walk(x, y, target));
    }
  }

  // The step onto a blocked goal may be free, so that goal waits until its neighbours have had their turn.
  const atGoal = terrain.kindOf(goal) === BLOCKED ? perStep + perDiagonal : 0;
  return (index, x, y) => {
    const onFoot = walk(x, y, target);
    return index === goal ? atGoal : onFoot < byShortcut ? onFoot : byShortcut;
  };
};
