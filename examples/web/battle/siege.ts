import { named } from 'tilemarch';
import { type Pixel, type Position, samePosition } from 'tilemarch/grid';
import { fortifications, hex, type SiegePart } from 'tilemarch/heroes3';
import { builtBy } from '../art/buildings';
import { RUBBLE } from '../art/nature';
import { GOLD, INK, SHADED_STONE, STONE, WOOD } from '../art/palette';
import { arch, type Art, box, covers, draw, oval, type Pen } from '../art/shapes';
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

const WALL = masonry(-24);

/** A tower's archer stands on its cell, so it reaches down from there. */
const TOWER: Art = [
  ['#10182038', oval(2, 46, 32, 8)],
  [SHADED_STONE, box(-23, 8, 46, 38)],
  [STONE, box(-23, 8, 31, 38) + box(-29, 2, 58, 14) + [-29, -6, 17].map((x) => box(x, -6, 12, 9)).join('')],
  [INK, arch(-3, 40, 7, 14)],
];

const PIP: Art = [
  [INK, oval(0, 0, 6.5)],
  [GOLD, oval(0, 0, 4.5)],
];

const artOf = (part: string, isOpen: boolean): Art => {
  if (part === 'gate') return [...WALL, [isOpen ? INK : WOOD, arch(0, 28, 34, 44)]];
  return part.endsWith('wall') ? WALL : TOWER;
};

/** The wall's cell in each row. */
const LINE = [12, 29, 45, 62, 78, 96, 112, 130, 147, 165, 182].map(hex);

export const isInYard = ({ x, y }: Position): boolean => x >= (LINE[y]?.x ?? Infinity);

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

/** A town's walls in its faction's stone, with the hit points of the parts that can be broken. */
export const paintWalls = (pen: Pen, arena: Arena): void => {
  const { session, layout } = arena;
  const parts = partsOf(arena);
  if (parts.length === 0) return;

  const { chart, view } = session;
  const place = chart.object(view.fighters?.defender ?? null)?.at;
  const [faction = ''] = (place ? chart.objectsAt(place) : []).flatMap((one) =>
    one.kind === 'town' ? one.props.faction : [],
  );
  const solid = LINE.filter((at) => !parts.some((part) => samePosition(part.at, at))).map((at) => ({
    at,
    art: WALL,
  }));
  for (const { art, at } of [...solid, ...parts].sort((a, b) => a.at.y - b.at.y))
    draw(pen, builtBy(faction, art), layout.centre(at));
  for (const { at, art, points } of parts) {
    const { x, y } = layout.centre(at);
    for (let point = 0; point < points; point++)
      draw(pen, PIP, { x: x + 13 * (point - (points - 1) / 2), y: y + (art === TOWER ? 42 : -16) });
  }
};
