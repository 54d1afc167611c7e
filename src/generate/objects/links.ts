import type { Unplaced } from '../../map';
import { ranked, shuffled } from '../chance';
import type { Row } from '../plan/catalogue';
import { type Graph, isWay } from '../plan/graph';
import type { Connection } from '../template/fields';
import { type Area, type Canvas, type Cell, gap } from '../terrain/canvas';
import { namedGuard } from './guards';
import { type Crossing, joinWidely, openPass } from './passes';
import { place } from './place';

/** The connections that get a road: those that ask, and enough of those left to chance to join the rest. */
const pavedOf = ({ roll }: Canvas, ways: ReadonlyArray<Connection>): ReadonlySet<Connection> => {
  const networks = new Map<string, string>();
  const networkOf = (id: string): string => {
    const parent = networks.get(id);
    return parent === undefined ? id : networkOf(parent);
  };
  const willing = shuffled(roll, ways).filter(({ road }) => road !== 'false');
  return new Set(
    ranked(willing, ({ road, guard }) => (road === 'true' ? -1 : guard)).filter(({ a, b, road }) => {
      const isNew = networkOf(a) !== networkOf(b);
      if (isNew) networks.set(networkOf(a), networkOf(b));
      return isNew || road === 'true' || a === b;
    }),
  );
};

/**
 * Joins two zones by a pair of gates or portals, with the guard in front of one. Across a seam the far end is in the
 * next copy of the map; two mirrored copies are each other's next, so one end serves as both.
 */
const teleport = (
  canvas: Canvas,
  { sides, guard, hasRoad, tag }: Crossing,
  row: Row<'gate' | 'portal'>,
): boolean => {
  const { copies, meets } = canvas.symmetry;
  const isSeam = sides.length === 1;
  const areas = isSeam && !meets ? [...sides, ...sides] : sides;
  const ends: Cell[] = [];
  const endIn =
    (end: number) =>
    (copy: number): Unplaced => {
      const other = isSeam ? (copy + (end === 0 ? 1 : copies.length - 1)) % copies.length : copy;
      const { x = 0, y = 0, z = 0 } = ends[areas.length - 1 - end] ?? {};
      const pair = areas.length === 1 ? 0 : end === 0 ? copy : other;
      const channel = copies.length > 1 ? `${tag}-${pair + 1}` : tag;
      return row.object({ channel, exit: copies[other]?.({ x, y, z }) ?? { x, y, z } });
    };

  return areas.every((area, end) => {
    const [near] = ends;
    const isStacked = near !== undefined && row.role === 'gate';
    const stamp = place(
      canvas,
      area,
      {
        pieces: [{ object: endIn(end)(0), inCopy: endIn(end) }],
        guard: end === 0 ? guard : undefined,
        tags: [tag],
      },
      {
        dislike: (door) =>
          3 * Math.abs(door.depth - 3) - 1.5 * door.clearance + (isStacked ? gap(door, near) / 2 : 0),
      },
    );
    if (stamp === undefined) return false;

    ends.push(...stamp.spots);
    area.doors.push({ cell: stamp.door, hasRoad });
    for (const cell of [...stamp.passage, ...stamp.spots]) cell.isRoad = hasRoad;
    return true;
  });
};

/** Ways on foot are opened first, since they have least choice of place. Gives what is left to be joined. */
export const openBorders = (
  canvas: Canvas,
  graph: Graph,
  areas: ReadonlyArray<Area>,
): ReadonlyArray<Crossing> => {
  const ways = [...graph.connections.filter(isWay), ...graph.seams];
  const paved = pavedOf(canvas, ways);
  return ranked(ways, ({ type }) => Number(type !== 'wide')).flatMap((way) => {
    const isSeam = graph.seams.includes(way);
    const ids = isSeam ? [way.a] : [way.a, way.b];
    // The guard belongs to the first side, which is one with no player if there is one.
    const sides = ranked(
      ids.flatMap((id) => areas.filter(({ plan }) => plan.zone.id === id)),
      ({ plan }) => Number(plan.isStart),
    );
    const [near, far = near] = sides;
    const crossing = {
      sides,
      guard: near && way.type !== 'wide' ? namedGuard(canvas, near.plan, way.guard) : undefined,
      hasRoad: paved.has(way) && canvas.catalogue.road !== undefined,
      tag: `link-${ways.indexOf(way) + 1}`,
    };
    const canWalk =
      way.type !== 'forcePortal' &&
      (isSeam ? canvas.symmetry.meets : near !== far && near?.plan.level === far?.plan.level);
    const isJoined =
      canWalk && ((way.type === 'wide' && joinWidely(canvas, crossing)) || openPass(canvas, crossing));
    return isJoined ? [] : [crossing];
  });
};

/** Joins zones that no border joins. Gives why it cannot, if so. */
export const placeTeleporters = (canvas: Canvas, crossings: ReadonlyArray<Crossing>): string | undefined => {
  const { gate, portal } = canvas.catalogue;
  for (const crossing of crossings) {
    const levels = new Set(crossing.sides.map(({ plan }) => plan.level));
    const row = levels.size > 1 ? (gate ?? portal) : portal;
    const zones = crossing.sides.map(({ plan }) => `zone ${plan.zone.id}`).join(' and ');
    if (row === undefined) return `the connection of ${zones} needs a portal, and the rules have none`;
    if (!teleport(canvas, crossing, row)) return `there is no room for the connection of ${zones}`;
  }
  return undefined;
};
