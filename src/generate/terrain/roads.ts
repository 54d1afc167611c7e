import type { Noise } from '../chance';
import { type Area, type Canvas, type Cell, isOpen } from './canvas';

interface Trail {
  readonly cell: Cell;
  readonly from?: Trail;
}

/** The ways from a cell to some others. A cell keeps the way by which it is first seen, which is cheap enough. */
const trailsFrom = (
  canvas: Canvas,
  start: Cell,
  ends: ReadonlySet<Cell>,
  bumps: Noise,
): ReadonlyMap<Cell, Trail> => {
  const seen = (start.mark = ++canvas.clock);
  const found = new Map<Cell, Trail>();
  const byCost: Array<Trail[] | undefined> = [[{ cell: start }]];
  for (let cost = 0; cost < byCost.length && found.size < ends.size; cost++)
    for (const from of byCost[cost] ?? []) {
      if (ends.has(from.cell)) found.set(from.cell, from);
      from.cell.around.forEach((cell, side) => {
        if (cell.mark === seen || cell.area !== start.area || !isOpen(cell)) return;

        // Noise keeps near its middle, so it is stretched into hills that are worth going round.
        const hill = Math.max(0, 3 * bumps(cell.x, cell.y) - 0.9);
        const price = (side % canvas.stride === 0 ? 2 : 3) * (0.5 + 14 * hill * hill + 5 / (1 + cell.depth));
        cell.mark = seen;
        (byCost[cost + Math.ceil(price)] ??= []).push({ cell, from });
      });
    }
  return found;
};

/**
 * Keeps a way open from an area's first door to each of the others, and paves those that want a road. The ways are
 * the cheapest over a bumpy cost, so they bend, keep off the borders, and merge.
 */
export const layRoads = (canvas: Canvas, { doors }: Area, bumps: Noise): void => {
  const hub = doors.find(({ hasRoad }) => hasRoad) ?? doors[0];
  if (hub === undefined) return;

  const trails = trailsFrom(canvas, hub.cell, new Set(doors.map(({ cell }) => cell)), bumps);
  for (const { cell, hasRoad } of doors)
    for (let trail = trails.get(cell); trail !== undefined; trail = trail.from) {
      trail.cell.use = 'path';
      trail.cell.isRoad ||= hasRoad;
    }
};
