import { either as E } from 'fp-ts';
import { type Checked, reject } from '../../base/problem';
import { quote } from '../../codec/codec';
import type { Settings } from '../options';
import type { Connection, Zone } from '../template/fields';
import type { Warnings } from './warnings';

/** A zone to be drawn. In a mirrored map, one that several players share is drawn as one player's part of it. */
export interface Part extends Zone {
  readonly sharedBy: number;
}

/** The zones and connections to be drawn: all of a template's, or those of one player if the map is mirrored. */
export interface Graph {
  readonly zones: ReadonlyArray<Part>;
  readonly connections: ReadonlyArray<Connection>;
  /** Connections from the zone `a` to its own copy in another player's land. */
  readonly seams: ReadonlyArray<Connection>;
  /** The starting zone of each player that is drawn. */
  readonly starts: ReadonlyArray<Part>;
}

/** Whether a connection is a way to walk, and not only a hint for the layout. */
export const isWay = ({ type }: Pick<Connection, 'type'>): boolean =>
  type !== 'fictive' && type !== 'repulsive';

/** How many connections lie between one zone and each that it leads to. */
const hopsFrom = (start: Zone, ways: ReadonlyArray<Connection>): ReadonlyMap<string, number> => {
  const hops = new Map([[start.id, 0]]);
  for (const [id, count] of hops)
    for (const { a, b } of ways) {
      const other = a === id ? b : b === id ? a : id;
      if (!hops.has(other)) hops.set(other, count + 1);
    }
  return hops;
};

/** The first starting zone of each owner: those for anyone, then those for computers. */
const startsOf = (zones: ReadonlyArray<Part>): ReadonlyArray<Part> =>
  ['playerStart', 'cpuStart']
    .flatMap((type) =>
      zones.filter((zone) => zone.type === type).sort((a, b) => (a.owner ?? 99) - (b.owner ?? 99)),
    )
    .filter(
      ({ owner }, at, all) => owner === undefined || all.findIndex((zone) => zone.owner === owner) === at,
    );

/** The zones that are no further from the first player than from any other. */
const firstPlayersPart = ({ zones, connections, starts }: Graph): Graph => {
  const ways = connections.filter(isWay);
  const hops = starts.map((start) => hopsFrom(start, ways));
  const parts = zones.flatMap((zone) => {
    const distances = hops.map((from) => from.get(zone.id) ?? Infinity);
    const nearest = Math.min(...distances);
    return distances[0] === nearest
      ? [{ ...zone, sharedBy: distances.filter((far) => far === nearest).length }]
      : [];
  });
  const partOf = (id: string): Part | undefined => parts.find((part) => part.id === id);
  const leaving = ways.flatMap((way) => {
    const [inside, other] = [partOf(way.a), partOf(way.b)].filter((part) => part !== undefined);
    return inside?.sharedBy === 1 && other === undefined ? [{ ...way, a: inside.id, b: inside.id }] : [];
  });
  const shared = parts
    .filter(({ sharedBy, type }) => sharedBy > 1 && type !== 'sealed')
    .map(({ id }): Connection => ({ a: id, b: id, guard: 0, type: 'wide', road: 'true' }));
  return {
    zones: parts,
    connections: connections.filter(({ a, b }) => partOf(a) && partOf(b)),
    seams: [...shared, ...leaving],
    starts: parts.filter(({ id }) => id === starts[0]?.id),
  };
};

/** Seats the players, and checks that every zone can be reached from every other. */
export const graphOf = ({ template, players, mirrored }: Settings, warnings: Warnings): Checked<Graph> => {
  const zones = template.zones.map((zone) => ({ ...zone, sharedBy: 1 }));
  const starts = startsOf(zones).slice(0, players);
  const [first] = starts;
  if (first === undefined || starts.length < players)
    return reject(
      'zones',
      `${players} players need as many starting zones with different owners, and there are ${starts.length}.`,
    );

  const sealed = new Set(zones.filter(({ type }) => type === 'sealed').map(({ id }) => id));
  const connections = template.connections.map((connection): Connection => {
    if (!isWay(connection) || !(sealed.has(connection.a) || sealed.has(connection.b))) return connection;
    warnings.add(`There is no way between zones ${connection.a} and ${connection.b}, since one is sealed.`);
    return { ...connection, type: 'fictive' };
  });
  const reached = hopsFrom(first, connections.filter(isWay));
  const apart = zones.filter(({ id }) => !reached.has(id) && !sealed.has(id)).map(({ id }) => quote(id));
  if (apart.length > 0)
    return reject(
      'connections',
      `none leads from the first player's zone ${quote(first.id)} to zone ${apart.join(', ')}.`,
    );

  const whole = { zones, connections, seams: [], starts };
  return E.right(mirrored ? firstPlayersPart(whole) : whole);
};
