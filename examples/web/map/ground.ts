import { type Pixel, type Position, topology } from 'tilemarch/grid';
import type { Ground } from 'tilemarch/map';
import { detailsOf } from '../art/nature';
import { terrainColour, TERRAINS } from '../art/palette';
import { draw, oval, type Pen } from '../art/shapes';
import { type Chart, fieldsOf } from '../game/rules';
import { type Layout, noise, outlined } from '../layout';

/** An explored cell. */
export interface Cell extends Ground {
  readonly at: Position;
}

/** Lines that join the middles of like cells. Stroked thin they are a road, and stroked wide a region. */
interface Web {
  readonly straight: Path2D;
  readonly diagonal: Path2D;
  /** The gaps amid four like cells, so that a wide road is a square and no lattice. */
  readonly blocks: Path2D;
}

const webOf = (
  layout: Layout,
  chart: Chart,
  cells: ReadonlyArray<Cell>,
  fits: (ground: Ground) => boolean,
  cutsCorners = true,
): Web => {
  const { directions, step, isDiagonal } = topology(
    chart.shape.topology === 'square4' ? 'square8' : chart.shape.topology,
  );
  const web = { straight: new Path2D(), diagonal: new Path2D(), blocks: new Path2D() };
  const isIn = (at: Position) => {
    const ground = chart.ground(at);
    return ground !== undefined && fits(ground);
  };
  const knot = (at: Position): Pixel => {
    const { x, y } = layout.centre(at);
    return { x: x + 10 * noise(at, 1) - 5, y: y + 10 * noise(at, 2) - 5 };
  };
  const join = (path: Path2D, from: Pixel, to: Pixel) => {
    path.moveTo(from.x, from.y);
    path.lineTo(to.x + 0.1, to.y);
  };

  for (const { at } of cells.filter(fits)) {
    join(web.straight, knot(at), knot(at));
    // The other half of the directions are the neighbours' to draw.
    for (const direction of directions.slice(directions.length / 2)) {
      const next = step(at, direction);
      if (!isIn(next)) continue;
      const [across, down] = [
        { ...at, x: next.x },
        { ...at, y: next.y },
      ];
      if (!isDiagonal(direction)) join(web.straight, knot(at), knot(next));
      else if (cutsCorners || !(isIn(across) || isIn(down))) join(web.diagonal, knot(at), knot(next));
      else if (isIn(across) && isIn(down) && (next.x - at.x) * (next.y - at.y) > 0)
        web.blocks.addPath(outlined([[at, across, next, down].map(knot)]));
    }
  }
  return web;
};

const stroke = (pen: Pen, web: Web, colour: string, width: number, diagonalWidth = width - 32): void => {
  pen.strokeStyle = pen.fillStyle = colour;
  pen.fill(web.blocks);
  pen.lineWidth = width;
  pen.stroke(web.straight);
  pen.lineWidth = diagonalWidth;
  pen.stroke(web.diagonal);
};

const paintTerrain = (pen: Pen, layout: Layout, chart: Chart, cells: ReadonlyArray<Cell>): void => {
  const region = (name: string) => webOf(layout, chart, cells, ({ terrain }) => terrain === name);
  const land = webOf(layout, chart, cells, ({ terrain }) => terrain !== 'water');
  const present = new Set(cells.map(({ terrain }) => terrain));

  if (present.delete('water')) {
    stroke(pen, region('water'), terrainColour('water'), 100);
    pen.globalCompositeOperation = 'source-atop';
    stroke(pen, land, '#4a92ae', 120);
    stroke(pen, land, '#79b9c6', 96);
    pen.globalCompositeOperation = 'source-over';
  }
  pen.translate(0, 6);
  stroke(pen, land, '#8a7556', 76);
  pen.translate(0, -6);

  // The lowest terrain lies under all the land, so that no gap opens between the others.
  const layers = [...new Set([...Object.keys(TERRAINS), ...present])].filter((name) => present.has(name));
  for (const [index, name] of layers.entries())
    stroke(pen, index === 0 ? land : region(name), terrainColour(name), 76);
};

const paintMottling = (pen: Pen, layout: Layout, cells: ReadonlyArray<Cell>): void => {
  pen.globalCompositeOperation = 'source-atop';
  for (const [salt, tint] of ['#ffffff08', '#0b20100c'].entries()) {
    const patches = cells.filter(({ at }) => noise(at, 10 + salt) < 0.25).map(({ at }) => layout.centre(at));
    pen.fillStyle = tint;
    pen.fill(
      new Path2D(patches.map((at) => oval(at.x, at.y, 40 + 40 * noise(at), 24 + 22 * noise(at))).join('')),
    );
  }
  pen.globalCompositeOperation = 'source-over';

  for (const { at, terrain } of cells) {
    const details = detailsOf(terrain);
    const detail = details[Math.floor(noise(at, 3) * details.length * 1.7)];
    const { x, y } = layout.centre(at);
    if (detail) draw(pen, detail, { x: x + 32 * noise(at, 4) - 16, y: y + 32 * noise(at, 5) - 16 });
  }
};

/** Paints all that lies flat. */
export const paintGround = (pen: Pen, layout: Layout, chart: Chart, cells: ReadonlyArray<Cell>): void => {
  paintTerrain(pen, layout, chart, cells);
  paintMottling(pen, layout, cells);

  const rivers = webOf(layout, chart, cells, ({ picture }) => 'river' in fieldsOf(picture), false);
  stroke(pen, rivers, '#79b9c6', 20, 20);
  stroke(pen, rivers, '#4a92ae', 13, 13);

  const roads = webOf(layout, chart, cells, ({ road }) => road !== undefined, false);
  stroke(pen, roads, '#8f7448', 23, 23);
  stroke(pen, roads, '#d9c493', 17, 17);
};
