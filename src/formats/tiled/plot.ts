import type { Pixel } from '../../grid';
import { fromTiled, type TiledCell, type TiledFrame } from './frame';
import type { Screen } from './screen';

/** Where on the board an object goes. */
export interface Plot {
  readonly at: TiledCell;
  /** The other cells that it covers, from `at`. */
  readonly footprint: ReadonlyArray<readonly [number, number]>;
}

/** The least and the greatest coordinates of some points. */
const boxOf = (points: ReadonlyArray<Pixel>): readonly [Pixel, Pixel] => {
  const extreme = (pick: typeof Math.min, start: number): Pixel =>
    points.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) }), { x: start, y: start });
  return [extreme(Math.min, Infinity), extreme(Math.max, -Infinity)];
};

/** Whether a ray from a point crosses an outline an odd number of times. */
const encloses = (outline: ReadonlyArray<Pixel>, { x, y }: Pixel): boolean =>
  outline.reduce((isInside, a, at) => {
    const b = outline.at(at - 1) ?? a;
    const crosses = a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
    return isInside !== crosses;
  }, false);

/** The cells whose centres an outline encloses. `charge` is told how many tests that will take. */
const cellsIn = (
  outline: ReadonlyArray<Pixel>,
  screen: Screen,
  charge: (tests: number) => void,
): TiledCell[] => {
  const [low, high] = boxOf(outline);
  const [first, last] = boxOf(
    [low, high, { x: low.x, y: high.y }, { x: high.x, y: low.y }].map(screen.cellAt),
  );
  charge((last.x - first.x + 3) * (last.y - first.y + 3) * outline.length);

  const cells: TiledCell[] = [];
  for (let y = first.y - 1; y <= last.y + 1; y++)
    for (let x = first.x - 1; x <= last.x + 1; x++)
      if (encloses(outline, screen.centreOf({ x, y }))) cells.push({ x, y });
  return cells;
};

/** A step too small to see, which decides between cells for a point on the border. */
const HAIR = 1e-6;

/**
 * The plot of an outline. One that covers several cells is entered at the middle of its lowest row; any other lies
 * on the cell under its middle.
 */
export const plotOf = (
  outline: ReadonlyArray<Pixel>,
  screen: Screen,
  frame: TiledFrame,
  charge: (tests: number) => void,
): Plot => {
  const [low, high] = boxOf(outline);
  const isSmall = high.x - low.x <= screen.width && high.y - low.y <= screen.height;
  const cells = isSmall ? [] : cellsIn(outline, screen, charge).map((cell) => fromTiled(frame, cell));

  const lowest = boxOf(cells)[1].y;
  const front = cells.filter(({ y }) => y === lowest).sort((a, b) => a.x - b.x);
  const at = front[front.length >> 1];
  if (at !== undefined)
    return { at, footprint: cells.filter((cell) => cell !== at).map(({ x, y }) => [x - at.x, y - at.y]) };

  // A point on a corner goes to the cell that starts there, as it does when Tiled snaps it.
  const middle = {
    x: (low.x + high.x) / 2 + HAIR * screen.width,
    y: (low.y + high.y) / 2 + 2 * HAIR * screen.height,
  };
  return { at: fromTiled(frame, screen.cellAt(middle)), footprint: [] };
};
