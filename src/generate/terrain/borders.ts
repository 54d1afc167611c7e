import { type Noise, noise, ranked } from '../chance';
import type { Graph } from '../plan/graph';
import type { ZonePlan } from '../plan/plan';
import { type Area, type Canvas, type Cell, exists } from './canvas';
import { piecesOf } from './connectivity';
import { layOut, ROOM_EACH, siteAt } from './layout';

/** Gives each cell of a level to a zone. Noise bends the straight lines of the layout. */
const shareOut = (canvas: Canvas, graph: Graph, areas: ReadonlyArray<Area>, level: number): void => {
  const { roll, symmetry } = canvas;
  const own = areas.filter(({ plan }) => plan.level === level);
  const plans = own.map(({ plan }) => plan);
  const sites = layOut(roll, plans, graph, symmetry).map((site, at) => ({ ...site, zone: own[at] }));
  const across = Math.sqrt((symmetry.width * symmetry.height) / Math.max(1, sites.length));
  // Wide bends, and a frayed edge on top of them. Small zones have no room for either.
  const [bend, fray] = [0.8 * Math.max(0, across - 10), Math.min(9, 0.5 * Math.max(0, across - 10))];
  const shifting = (): Noise => {
    const [wide, fine] = [noise(roll, across / 2.2), noise(roll, 5)];
    return (x, y) => 0.5 + bend * (wide(x, y) - 0.5) + fray * (fine(x, y) - 0.5);
  };
  const [shiftX, shiftY] = [shifting(), shifting()];
  for (const cell of canvas.cells) {
    if (cell.z !== level) continue;

    const { x, y } = cell;
    cell.area = siteAt(sites, x + shiftX(x, y), y + shiftY(x, y))?.zone;
    cell.area?.cells.push(cell);
  }
};

const measureDepths = ({ cells }: Canvas): void => {
  const queue: Cell[] = [];
  for (const cell of cells) {
    cell.depth = cell.use === 'wall' ? 0 : cell.around.every(exists) ? -1 : 1;
    if (cell.depth === 0) queue.push(cell);
  }
  for (const cell of cells) if (cell.depth === 1) queue.push(cell);
  for (const cell of queue)
    for (const next of cell.around) {
      if (next.depth >= 0) continue;
      next.depth = cell.depth + 1;
      queue.push(next);
    }
};

/**
 * Divides the map into zones, each one open piece. Of two neighbouring cells in different zones one is a wall,
 * unless a `wide` connection joins the zones. `caution` is above 1 when earlier attempts ran out of room.
 */
export const drawZones = (
  canvas: Canvas,
  graph: Graph,
  plans: ReadonlyArray<ZonePlan>,
  caution: number,
): ReadonlyArray<Area> => {
  const areas = plans.map((plan): Area => ({ plan, cells: [], doors: [], isCramped: false }));
  for (let level = 0; level < canvas.settings.levels; level++) shareOut(canvas, graph, areas, level);

  const gaps = noise(canvas.roll, 4);
  // The zone with more room to spare gives up the cells of a border, so it is opened later.
  for (const area of ranked(areas, ({ cells, plan }) => cells.length / (plan.fixtures + 1))) {
    const { id, type } = area.plan.zone;
    if (type === 'sealed') continue;

    const wide = graph.connections.filter(({ a, b, type }) => type === 'wide' && (a === id || b === id));
    const merged = new Set(wide.flatMap(({ a, b }) => [a, b]));
    const isApart = (next: Cell): boolean =>
      next.area !== area && next.use !== 'wall' && !merged.has(next.area?.plan.zone.id ?? id);
    const opensRim = canvas.symmetry.meets && graph.seams.some(({ a, type }) => a === id && type === 'wide');
    const inner = area.cells.filter(
      (cell) => !cell.around.some(isApart) && (!cell.isRim || (opensRim && gaps(cell.z, cell.y) < 0.58)),
    );
    const [largest = []] = ranked(piecesOf(canvas, inner), ({ length }) => -length);
    // Nothing is built on the rim, where it would meet its own copy.
    for (const cell of largest) cell.use = cell.isRim ? 'path' : 'free';
    area.isCramped =
      largest.length < caution * ROOM_EACH * (area.plan.fixtures + area.plan.contents.towns.length);
  }
  measureDepths(canvas);
  return areas;
};
