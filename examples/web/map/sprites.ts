import { areAllies } from 'tilemarch/conditions';
import { type Pixel, type Position, topology } from 'tilemarch/grid';
import { isSpent, mediumOf } from 'tilemarch/map';
import { creatureArt } from '../art/bestiary';
import { goodsOf } from '../art/goods';
import { wildsOf } from '../art/nature';
import { artOf } from '../art/objects';
import { GOLD } from '../art/palette';
import { type Art, covers, draw, oval, type Pen } from '../art/shapes';
import type { Thing } from '../game/rules';
import type { Session } from '../game/session';
import { between, type Layout, noise } from '../layout';
import type { Cell } from './ground';

/** Something that stands on the map. */
interface Sprite extends Pixel {
  readonly art: Art;
  readonly scale: number;
  /** What is deeper is drawn later. */
  readonly depth: number;
}

const HALO: Art = [
  [`${GOLD}50`, oval(0, 18, 28, 11)],
  [GOLD, oval(0, 18, 28, 11), 3],
];

const TICK: Art = [
  ['#121821b0', oval(20, 14, 8)],
  ['#bfe6a0', 'M16 14l3 3 5-6', 2],
];

const ALLY: Art = [
  ['#121821b0', oval(-22, 12, 10)],
  ['#bfe6a0', 'M-28 6h12v6q0 5-6 8q-6-3-6-8Z'],
];

// prettier-ignore
const CLUMP = [[-14, -17], [16, -12], [-3, 8]] as const;

/** Trees and mountains, with no two cells quite alike. */
export const wildsAt = (terrain: string, { x, y }: Pixel, picture?: unknown): Sprite[] => {
  const { arts, clumped } = wildsOf(terrain, picture);
  return (clumped ? CLUMP : [[0, 0] as const]).map(([dx, dy], index) => {
    const chance = (salt: number) => noise({ x, y }, 4 * index + salt);
    const stray = clumped ? 12 : 24;
    const spot = { x: x + dx + stray * (chance(0) - 0.5), y: y + dy + stray * (chance(1) - 0.5) };
    const scale = clumped ? 0.72 + 0.3 * chance(2) : 0.9 + 0.5 * chance(2);
    return { ...spot, art: arts[Math.floor(chance(3) * arts.length)] ?? [], scale, depth: spot.y };
  });
};

/** Where each object that is on the move has got to. */
export const walkersOf = ({ cues, chart, focus }: Session, layout: Layout): ReadonlyMap<string, Pixel> => {
  const { distance } = topology(chart.shape.topology);
  const walkers = new Map<string, Pixel>();
  for (const { news, progress } of cues) {
    if (news.type !== 'moved' || news.to?.z !== focus.z) continue;
    const from = news.from && distance(news.from, news.to) === 1 ? news.from : news.to;
    walkers.set(news.object, between(layout.centre(from), layout.centre(news.to), progress));
  }
  return walkers;
};

const bodyOf = (session: Session, object: Thing, { x, y }: Pixel): Sprite[] => {
  const { view, hero } = session;
  const depth = y + (object.kind === 'hero' ? 30 : 12);
  const breadth = new Set(object.footprint?.map(([dx]) => dx)).size;
  const scale = object.kind === 'town' ? Math.max(1.25, 0.62 * breadth) : 1.2;
  const lift = 18 * (scale - 1);
  const body = { art: artOf(view, object), x, y: y - lift, scale, depth };
  const token = (art: Art) => ({ art, x: x + 20, y: y + 10, scale: 0.66, depth });

  if (object.kind === 'hero') {
    const sails = object.at && session.chart.objectsAt(object.at).some(({ kind }) => kind === 'boat');
    const rider = sails ? { ...body, y: y - 4, scale: 0.7 } : body;
    return object.id === hero?.id ? [{ ...body, art: HALO, depth: y }, rider] : [rider];
  }
  if (object.kind === 'mine') return [body, token(goodsOf(object.props.resource))];
  if (object.kind === 'dwelling')
    return [body, token(creatureArt(view.content, object.props.creatures[0] ?? ''))];
  if (object.kind === 'site' && hero && isSpent(object.props, hero, view))
    return [body, { ...body, art: TICK }];
  return [body];
};

const spritesOf = (session: Session, object: Thing, place: Pixel): Sprite[] => {
  const { view, seat } = session;
  const isAllied = object.owner !== seat && areAllies(view.players, seat, object.owner);
  return [
    ...bodyOf(session, object, place),
    ...(isAllied ? [{ ...place, art: ALLY, scale: 1, depth: place.y + 31 }] : []),
  ];
};

/** The entrance of the frontmost object that is drawn over a point, or whose footprint the point's cell is part of. */
export const entranceAt = (session: Session, layout: Layout, point: Pixel, byCell: boolean): Position => {
  const { chart, focus } = session;
  const cell = layout.cellAt(point, focus.z);
  const near = layout
    .cellsIn({ x: point.x - 160, y: point.y - 64 }, { x: point.x + 160, y: point.y + 128 }, focus.z)
    .flatMap((at) => chart.objectsAt(at).map((object) => ({ at, object })));
  const drawn = near
    .flatMap(({ at, object }) => bodyOf(session, object, layout.centre(at)).map((sprite) => ({ at, sprite })))
    .sort((a, b) => b.sprite.depth - a.sprite.depth)
    .find(({ sprite }) => !byCell && covers(sprite.art, sprite, sprite.scale, point));
  const under = near.find(({ at, object }) =>
    object.footprint?.some(([x, y]) => at.x + x === cell.x && at.y + y === cell.y),
  );
  return drawn?.at ?? (chart.objectsAt(cell).length > 0 ? cell : (under?.at ?? cell));
};

/** Paints the scenery and the objects of some cells, from back to front. */
export const paintSprites = (
  pen: Pen,
  layout: Layout,
  session: Session,
  cells: ReadonlyArray<Cell>,
): void => {
  const { chart, view } = session;
  const walkers = walkersOf(session, layout);
  const objects = cells.flatMap(({ at }) => chart.objectsAt(at));
  const walled = new Set(
    objects.flatMap(({ at, kind, footprint = [] }) =>
      at && kind === 'town' ? footprint.map(([dx, dy]) => `${at.x + dx},${at.y + dy}`) : [],
    ),
  );

  // A town is drawn over its whole footprint. Any other is filled with scenery, and so is rock that is under the sky.
  const scenery = cells
    .filter((cell) => (mediumOf(view.content, cell) === 'none' ? cell.at.z === 0 : cell.obstacle))
    .filter(({ at }) => !walled.has(`${at.x},${at.y}`))
    .flatMap(({ at, terrain, picture }) => wildsAt(terrain, layout.centre(at), picture));
  const standing = objects.flatMap((object) =>
    object.at && !walkers.has(object.id) ? spritesOf(session, object, layout.centre(object.at)) : [],
  );
  const walking = [...walkers].flatMap(([id, place]) => {
    const object = chart.object(id);
    return object ? spritesOf(session, object, place) : [];
  });

  // Scenery is behind every object, so that no tree hides a treasure or its guard.
  for (const layer of [scenery, [...standing, ...walking]])
    for (const sprite of layer.sort((a, b) => a.depth - b.depth)) draw(pen, sprite.art, sprite, sprite.scale);
};
