import { memo } from '../..';
import * as G from '../../grid';
import { type Chart, type Ground, type MapContent, mediumOf } from '../../map';
import { entry } from '../content/content';

/** Paces that are not the price of a step on land. */
export const [UNKNOWN, BLOCKED, WATER] = [0, -1, -2];

/** A step to a neighbour, and its length in straight steps. */
interface Offset {
  readonly dx: number;
  readonly dy: number;
  readonly length: number;
}

/** The known map with its cells numbered, so that a search crosses open land without asking the rules. */
export interface Atlas {
  readonly shape: G.Shape;
  /** For each cell, about what it costs to leave, or why it is not open land. */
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

const paceOf = (content: MapContent, ground: Ground | null): number => {
  if (ground === null) return UNKNOWN;

  const medium = mediumOf(content, ground);
  if (ground.obstacle || medium === 'none') return BLOCKED;
  if (medium === 'water') return WATER;
  return ground.road === undefined
    ? (ground.cost ?? entry(content.terrains, ground.terrain).cost)
    : entry(content.roads, ground.road).cost;
};

const pacesIn = /* @__PURE__ */ memo((content: MapContent) =>
  memo((row: ReadonlyArray<Ground | null>) => Int32Array.from(row, (ground) => paceOf(content, ground))),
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

/** The atlas of a chart. `guards` names the kinds that attack whoever steps beside them. */
export const atlasOf = ({ shape, content, view }: Chart, guards: ReadonlyArray<string>): Atlas => {
  const { width, height, levels } = shape;
  const paces = new Int32Array(width * height * levels);
  const pacesOf = pacesIn(content);
  view.cells.forEach((rows, z) => {
    rows.forEach((row, y) => {
      paces.set(pacesOf(row), (z * height + y) * width);
    });
  });

  const offsets = offsetsOf(G.topology(shape.topology));
  const offsetsAt: Atlas['offsetsAt'] = (x, y) => offsets[(x & 1) + 2 * (y & 1)] ?? [];
  const busy = new Uint8Array(paces.length);
  for (const { at, kind } of view.objects) {
    if (at === null) continue;

    const cell = cellOf(shape, at);
    busy[cell] = 1;
    // At the map's edge this marks a cell too many, which costs only a question.
    if (guards.includes(kind))
      for (const { dx, dy } of offsetsAt(at.x, at.y)) busy[cell + dy * width + dx] = 1;
  }
  return { shape, paces, busy, offsetsAt };
};
