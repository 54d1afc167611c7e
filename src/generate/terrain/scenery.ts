import { noise } from '../chance';
import { type Area, type Canvas, type Cell, isOpen } from './canvas';
import { fill, piecesOf } from './connectivity';

const SMALLEST_POND = 5;
const SMALLEST_LAKE = 16;

/** Water must not lap at what a guard protects, since a boat could put in there. */
const canFlood = ({ around }: Cell): boolean => around.every(({ use }) => use !== 'taken' && use !== 'built');

/** Gives a lake a boat if that opens no way into another zone. It is then an area of its own. */
const launchBoat = (canvas: Canvas, cells: Cell[]): Area[] => {
  const { boat } = canvas.catalogue;
  // A thicket counts, since it may yet be cleared.
  const shore = cells.flatMap(({ around }) =>
    around.filter(({ use, isWater }) => use !== 'wall' && !isWater),
  );
  const quay = canvas.roll.pick(shore.filter(isOpen));
  const mooring = quay?.around.find((cell) => cells.includes(cell));
  const land = quay?.area;
  if (!boat || !quay || !land || !mooring || cells.length < SMALLEST_LAKE) return [];
  if (shore.some(({ area }) => area !== land) || cells.some(({ isRim }) => isRim)) return [];

  const lake: Area = { plan: land.plan, cells, doors: [], isCramped: false };
  for (const cell of cells) [cell.area, cell.use] = [lake, 'free'];
  [quay.use, mooring.use] = ['path', 'path'];
  canvas.items.push({
    cell: mooring,
    object: boat.object,
    footprint: [],
    tags: [`zone-${land.plan.zone.id}`],
  });
  return [lake];
};

/** Floods lakes, or the borders between zones, wherever that cuts no way. Gives the lakes that have a boat. */
export const drawWater = (canvas: Canvas): ReadonlyArray<Area> => {
  const { settings, roll } = canvas;
  if (settings.water === 'none' || canvas.catalogue.water === undefined) return [];

  const [hollows, coast, bays] = [noise(roll, 12), noise(roll, 7), noise(roll, 3)];
  const wetness = (cell: Cell): number => {
    const { x, y, z, depth, use, area } = cell;
    const isIslands = settings.water === 'islands';
    // A rim of water would join the lakes of two tiles.
    if (cell.isRim && !canvas.symmetry.meets) return 0;
    if (z > 0 || !(use === 'free' || (isIslands && use === 'wall'))) return 0;

    const breadth = area?.isCramped ? 0 : Math.min(5, Math.sqrt(area?.cells.length ?? 0) / 8);
    const wet = isIslands
      ? 0.1 + 2 * breadth * (coast(x, y) - 0.15) - depth
      : hollows(x, y) + 0.2 * bays(x, y) - 1 + Math.min(0.15, breadth / 14);
    return wet > 0 && canFlood(cell) ? wet : 0;
  };
  fill(canvas, canvas.cells, 'sea', wetness);

  const flooded = canvas.cells.filter(({ use }) => use === 'sea');
  const bodies = piecesOf(canvas, flooded);
  for (const cells of bodies)
    for (const cell of cells)
      if (cells.length < SMALLEST_POND) cell.use = cell.depth === 0 ? 'wall' : 'thicket';
      else cell.isWater = true;
  return bodies.flatMap((cells) => launchBoat(canvas, cells));
};

/** Grows clumps of obstacles, thickest along the borders. A junction keeps little but its paths. */
export const drawThickets = (canvas: Canvas): void => {
  const [clumps, fringe] = [noise(canvas.roll, 5), noise(canvas.roll, 3)];
  fill(canvas, canvas.cells, 'thicket', ({ x, y, z, use, area, depth, isWater, around }) => {
    if (use !== 'free' || isWater || area === undefined) return 0;
    if (area.plan.zone.type === 'junction')
      return around.some((next) => next.use === 'path') ? fringe(x, y) - 0.6 : 1;

    const isCoast = around.some((next) => next.isWater);
    const border =
      depth > 3 || isCoast || (z === 0 && canvas.settings.water === 'islands')
        ? 0
        : (0.52 * fringe(x, y)) / depth;
    return clumps(x, y) + border - (area.isCramped ? 0.8 : z > 0 ? 0.56 : 0.6);
  });
};
