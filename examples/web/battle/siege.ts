import { named } from 'tilemarch';
import { type Pixel, type Position, samePosition } from 'tilemarch/grid';
import { fortifications, hex, type SiegePart } from 'tilemarch/heroes3';
import { RUBBLE } from '../art/nature';
import { INK, SHADED_STONE, STONE, WOOD } from '../art/palette';
import { arch, type Art, badge, box, covers, draw, type Pen } from '../art/shapes';
import type { Arena } from './intent';

/** Where each part is drawn and clicked. Towers stand beyond the field's edge. */
const PLACES: Record<SiegePart, Position> = {
  'upper-tower': { x: 18, y: 0, z: 0 },
  'upper-wall': hex(29),
  'upper-middle-wall': hex(78),
  gate: hex(96),
  'lower-middle-wall': hex(130),
  'lower-wall': hex(182),
  'lower-tower': { x: 18, y: 10, z: 0 },
  keep: { x: 18, y: 5, z: 0 },
};

export const placeOfPart = (part: string): Position | undefined => named<Position>(PLACES, part);

const masonry = (top: number): Art => [
  [SHADED_STONE, box(-28, top, 56, 28 - top)],
  [STONE, box(-28, top, 38, 28 - top) + [-28, -6, 16].map((x) => box(x, top - 9, 12, 10)).join('')],
  ['#2b2a3330', 'M-28-8h56M-28 10h56M-8-8v18M12 10v18', 1.5],
];

export const WALL = masonry(-24);

const artOf = (part: string, isOpen: boolean): Art => {
  if (part === 'gate') return [...WALL, [isOpen ? INK : WOOD, arch(0, 28, 34, 44)]];
  return part.endsWith('wall') ? WALL : masonry(-12);
};

const partsOf = ({ battle }: Pick<Arena, 'battle'>) => {
  const { parts = {}, isOpen = false } = fortifications.get(battle, 'field') ?? {};
  return Object.entries(parts).flatMap(([part, points]) => {
    const at = placeOfPart(part);
    return at ? [{ part, points, at, art: points > 0 ? artOf(part, isOpen) : RUBBLE }] : [];
  });
};

export const partAt = (arena: Arena, point: Pixel, byCell: boolean): string | undefined =>
  partsOf(arena).find(
    ({ at, art }) =>
      samePosition(at, arena.layout.cellAt(point, 0)) ||
      (!byCell && covers(art, arena.layout.centre(at), 1, point)),
  )?.part;

export const pointsOf = (arena: Arena, part: string): number =>
  partsOf(arena).find((one) => one.part === part)?.points ?? 0;

/** The parts of a town's walls that can be broken, each with its hit points. */
export const paintWalls = (pen: Pen, arena: Arena): void => {
  for (const { art, at, points } of partsOf(arena)) {
    const { x, y } = arena.layout.centre(at);
    draw(pen, art, { x, y });
    if (points > 0) badge(pen, '■'.repeat(points), { x, y: y - 14 }, '#2b2a33b0');
  }
};
