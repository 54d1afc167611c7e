import { type Pixel, type Position, topology } from 'tilemarch/grid';
import type { Ground } from 'tilemarch/map';
import { detailsOf } from '../art/nature';
import { terrainColour, TERRAINS } from '../art/palette';
import { draw, type Pen } from '../art/shapes';
import type { ClassicChart } from '../game/rules';
import { type Layout, noise, outlined } from '../layout';

/** An explored cell. */
export interface Cell extends Ground {
  readonly at: Position;
}

/** Neighbours share their corners, so they wobble together and no gap opens. */
const wobbled = (corner: Pixel): Pixel => ({
  x: corner.x + 16 * (noise(corner, 1) - 0.5),
  y: corner.y + 16 * (noise(corner, 2) - 0.5),
});

/** Fills a path, grown outwards with round corners. */
const spread = (pen: Pen, path: Path2D, colour: string, by: number): void => {
  pen.fillStyle = pen.strokeStyle = colour;
  pen.lineWidth = 2 * by;
  pen.fill(path);
  pen.stroke(path);
};

const paintTerrain = (pen: Pen, layout: Layout, cells: ReadonlyArray<Cell>): void => {
  const area = (fits: (cell: Cell) => boolean) =>
    outlined(cells.filter(fits).map(({ at }) => layout.corners(at).map(wobbled)));
  const present = new Set(cells.map(({ terrain }) => terrain));
  const land = area(({ terrain }) => terrain !== 'water');

  if (present.delete('water')) {
    spread(
      pen,
      area(({ terrain }) => terrain === 'water'),
      terrainColour('water'),
      6,
    );
    pen.globalCompositeOperation = 'source-atop';
    spread(pen, land, '#4a92ae', 26);
    spread(pen, land, '#79b9c6', 15);
    pen.globalCompositeOperation = 'source-over';
  }
  pen.translate(0, 7);
  spread(pen, land, '#7d6a4f', 6);
  pen.translate(0, -7);

  for (const name of new Set([...Object.keys(TERRAINS), ...present]))
    if (present.has(name))
      spread(
        pen,
        area(({ terrain }) => terrain === name),
        terrainColour(name),
        6,
      );

  for (const [salt, tint] of ['#ffffff09', '#0b20100a'].entries()) {
    pen.fillStyle = tint;
    pen.fill(area(({ at }) => noise(at, 10 + salt) < 0.4));
  }
};

const paintRoads = (pen: Pen, layout: Layout, chart: ClassicChart, cells: ReadonlyArray<Cell>): void => {
  const { directions, step, isDiagonal } = topology(chart.shape.topology);
  const isPaved = (at: Position) => chart.ground(at)?.road !== undefined;
  const roads = new Path2D();
  for (const { at } of cells.filter(({ road }) => road !== undefined))
    for (const direction of directions) {
      const next = step(at, direction);
      const cutsCorner =
        isDiagonal(direction) && (isPaved({ ...at, x: next.x }) || isPaved({ ...at, y: next.y }));
      if (isPaved(next) && !cutsCorner) roads.addPath(outlined([[layout.centre(at), layout.centre(next)]]));
    }

  for (const [colour, width] of [
    ['#a98f62', 23],
    ['#d9c493', 18],
  ] as const) {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke(roads);
  }
};

/** Paints all that lies flat. */
export const paintGround = (
  pen: Pen,
  layout: Layout,
  chart: ClassicChart,
  cells: ReadonlyArray<Cell>,
): void => {
  paintTerrain(pen, layout, cells);
  for (const { at, terrain } of cells) {
    const details = detailsOf(terrain);
    const detail = details[Math.floor(noise(at, 3) * details.length * 1.7)];
    const { x, y } = layout.centre(at);
    if (detail) draw(pen, detail, { x: x + 32 * noise(at, 4) - 16, y: y + 32 * noise(at, 5) - 16 });
  }
  paintRoads(pen, layout, chart, cells);
};
