import { SIDES } from 'tilemarch/battle';
import { entries } from 'tilemarch/grid';
import { fortifications, obstacles } from 'tilemarch/heroes3';
import { mark } from '../art/marks';
import { detailsOf, RUBBLE, wildsOf } from '../art/nature';
import { BLOOD, NIGHT, terrainColour } from '../art/palette';
import { draw, type Pen } from '../art/shapes';
import { noise, type Size } from '../layout';
import { wildsAt } from '../map/sprites';
import type { Arena } from './intent';
import { isInYard } from './siege';

/** The country above and below the field. */
const paintVerges = (pen: Pen, { width, height }: Size, terrain: string): void => {
  for (const y of [-140, -92, -44, height + 62, height + 108])
    for (let x = -200 + 40 * noise({ x: 0, y }); x < width + 200; x += 66)
      if (noise({ x, y }) < 0.72)
        for (const tree of wildsAt(terrain, { x, y })) draw(pen, tree.art, tree, 1.2 * tree.scale);
};

const paintDusk = (pen: Pen, { width, height }: Size): void => {
  const [x, y] = [width / 2, height / 2];
  const dusk = pen.createRadialGradient(x, y, height / 3, x, y, width * 0.8);
  dusk.addColorStop(0, `${NIGHT}08`);
  dusk.addColorStop(1, `${NIGHT}c0`);
  pen.fillStyle = dusk;
  pen.fillRect(-width, -height, 3 * width, 3 * height);
};

/** All that is under the troops: the ground, a moat, a town's yard, obstacles, and what spells have left lying. */
export const paintField = (pen: Pen, arena: Arena, terrain: string): void => {
  const { battle, layout } = arena;
  const [{ arts, clumped }, details] = [wildsOf(terrain), detailsOf(terrain)];
  const cells = entries(battle.tiles).map(([at, { obstacle, picture }]) => ({ at, obstacle, picture }));
  const isWet = ({ picture }: { picture: unknown }) => picture === 'moat' || picture === 'water';

  paintVerges(pen, layout, terrain);
  paintDusk(pen, layout);
  const tint = (which: typeof cells, fill: string, edge: string) =>
    mark(
      pen,
      layout,
      which.map(({ at }) => at),
      fill,
      edge,
    );
  const walls = fortifications.get(battle, 'field') ? cells.filter(({ picture }) => picture === 'wall') : [];
  const yard = walls.length > 0 ? cells.filter(({ at }) => isInYard(at)) : [];
  tint(yard, '#a89c86', '#a89c86');
  tint(cells, '#ffffff08', '#12182120');
  tint(cells.filter(isWet), terrainColour('water'), '#79b9c6');
  for (const { at, obstacle } of cells.filter((cell) => !isWet(cell) && !walls.includes(cell))) {
    const choices = obstacle ? [RUBBLE, ...(clumped ? arts : [])] : [...details, ...details.map(() => [])];
    if (obstacle || !yard.some((cell) => cell.at === at))
      draw(pen, choices[Math.floor(noise(at) * choices.length)] ?? [], layout.centre(at), 1.1);
  }
  for (const { at, does } of SIDES.flatMap((side) => obstacles.get(battle, side)?.list ?? []))
    mark(pen, layout, [at], does === 'block' ? '#9fc7ffa0' : `${BLOOD}70`, NIGHT);
};
