import * as G from '../../grid';

/** The farthest that anything sees. */
const FARTHEST_SIGHT = 100;

/** A stretch of one row, in columns from the centre, ends included. */
export interface Run {
  readonly dy: number;
  readonly left: number;
  readonly right: number;
}

/** The box of a cell whose neighbours' centres are one unit away. */
const unitCell = (name: G.TopologyName): G.CellSize => {
  const long = 2 / Math.sqrt(3);
  return { width: name.endsWith('-q') ? long : 1, height: name.endsWith('-r') ? long : 1 };
};

/** Whether the straight distance between two cells' centres, rounded to the nearest, is within a radius. */
const isInSight = (name: G.TopologyName, a: G.Position, b: G.Position, radius: number): boolean => {
  const { toPixel } = G.topology(name);
  const [from, to] = [toPixel(a, unitCell(name)), toPixel(b, unitCell(name))];
  // The square of a distance between centres is a whole number on every topology.
  return Math.round((from.x - to.x) ** 2 + (from.y - to.y) ** 2) <= radius * radius + radius;
};

const measure = (name: G.TopologyName, centre: G.Position, radius: number): Run[] => {
  const runs: Run[] = [];
  const bound = 2 * radius + 1;
  for (let dy = -bound; dy <= bound; dy++)
    for (let dx = -bound; dx <= bound; dx++) {
      if (!isInSight(name, centre, { x: centre.x + dx, y: centre.y + dy, z: centre.z }, radius)) continue;

      const last = runs.at(-1);
      if (last?.dy === dy && last.right === dx - 1) runs[runs.length - 1] = { ...last, right: dx };
      else runs.push({ dy, left: dx, right: dx });
    }
  return runs;
};

const measured = new Map<number, ReadonlyArray<Run>>();

/**
 * What is seen from a cell, row by row. It depends only on the radius and on whether the cell's row and column are
 * odd. Neighbours are always seen, so that a step never goes into the unknown.
 */
export const runsInSight = (name: G.TopologyName, centre: G.Position, sight: number): ReadonlyArray<Run> => {
  const radius = Math.max(1, Math.min(FARTHEST_SIGHT, sight));
  const key =
    ((radius * 2 + (centre.x & 1)) * 2 + (centre.y & 1)) * G.TOPOLOGIES.length + G.TOPOLOGIES.indexOf(name);
  const runs = measured.get(key) ?? measure(name, centre, radius);
  measured.set(key, runs);
  return runs;
};
