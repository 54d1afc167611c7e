import { memo } from '../..';
import { entry } from '../../classic/content/content';
import * as G from '../../grid';
import { type Ground, type MapContent, type MapQuery, mediumOf } from '../../map';

/** What a cell is to a walker. */
export const DARK = 0;
export const WALL = 1;
export const LAND = 2;
export const SEA = 3;

/** A step to a neighbour, and its length in straight steps. */
interface Offset {
  readonly dx: number;
  readonly dy: number;
  readonly length: number;
}

/** The known map with its cells numbered, so that a search crosses open ground without asking the rules. */
export interface Atlas {
  readonly shape: G.Shape;
  /** For each cell, which of the four it is. */
  readonly sorts: Uint8Array;
  /** For each cell, about what it costs to leave. */
  readonly paces: Int32Array;
  /** For each cell, whether an object is on it or a guard beside it. There the rules must be asked. */
  readonly busy: Uint8Array;
  readonly offsetsAt: (x: number, y: number) => ReadonlyArray<Offset>;
}

export const cellOf = ({ width, height }: G.Shape, { x, y, z }: G.Position): number =>
  (z * height + y) * width + x;

export const placeOf = ({ width, height }: G.Shape, cell: number): G.Position => {
  const row = Math.floor(cell / width);
  return { x: cell % width, y: row % height, z: Math.floor(row / height) };
};

/** The places of the map's box that are one step from a place, or `radius` steps. */
export const around = (shape: G.Shape, at: G.Position, radius = 1): ReadonlyArray<G.Position> =>
  G.topology(shape.topology)
    .ring(at, radius)
    .filter(({ x, y }) => x >= 0 && y >= 0 && x < shape.width && y < shape.height);

/** Steps as the crow flies. Levels are infinitely far apart. */
export const gap = (shape: G.Shape, a: G.Position | null, b: G.Position | null): number =>
  a && a.z === b?.z ? G.topology(shape.topology).distance(a, b) : Infinity;

const sortOf = (content: MapContent, ground: Ground | null): number => {
  if (ground === null) return DARK;
  return ground.obstacle ? WALL : { none: WALL, land: LAND, water: SEA }[mediumOf(content, ground)];
};

const paceOf = ({ terrains, roads }: MapContent, ground: Ground | null): number => {
  if (ground === null) return 0;
  if (ground.road !== undefined) return entry(roads, ground.road).cost;
  return ground.cost ?? entry(terrains, ground.terrain).cost;
};

// A row keeps its identity from view to view until something on it is revealed or cleared.
const rowsIn = /* @__PURE__ */ memo((content: MapContent) =>
  memo((row: ReadonlyArray<Ground | null>) => ({
    sorts: Uint8Array.from(row, (ground) => sortOf(content, ground)),
    paces: Int32Array.from(row, (ground) => paceOf(content, ground)),
  })),
);

// On hexes, the neighbours depend on whether the row or the column is odd.
const offsetsOf = /* @__PURE__ */ memo((topology: G.Topology) =>
  [0, 1, 2, 3].map((parity) => {
    const from = { x: parity & 1, y: parity >> 1, z: 0 };
    return topology.directions.map((direction): Offset => {
      const { x, y } = topology.step(from, direction);
      return { dx: x - from.x, dy: y - from.y, length: topology.isDiagonal(direction) ? Math.SQRT2 : 1 };
    });
  }),
);

/** The atlas of a chart. `guards` names the kinds that attack whoever steps beside them. `ambushes` are cells. */
export const atlasOf = (
  { shape, content, view }: MapQuery,
  guards: ReadonlyArray<string>,
  ambushes: ReadonlyArray<number>,
): Atlas => {
  const { width, height, levels } = shape;
  const size = width * height * levels;
  const [sorts, paces, busy] = [new Uint8Array(size), new Int32Array(size), new Uint8Array(size)];
  for (const [index, row] of view.cells.flat().map(rowsIn(content)).entries()) {
    sorts.set(row.sorts, index * width);
    paces.set(row.paces, index * width);
  }

  const offsets = offsetsOf(G.topology(shape.topology));
  const offsetsAt: Atlas['offsetsAt'] = (x, y) => offsets[(x & 1) + 2 * (y & 1)] ?? [];
  for (const { at, kind } of view.objects) {
    if (at === null) continue;

    const cell = cellOf(shape, at);
    busy[cell] = 1;
    // At the map's edge this marks a cell too many, which costs only a question.
    if (guards.includes(kind))
      for (const { dx, dy } of offsetsAt(at.x, at.y)) busy[cell + dy * width + dx] = 1;
  }
  for (const cell of ambushes) busy[cell] = 1;
  return { shape, sorts, paces, busy, offsetsAt };
};
