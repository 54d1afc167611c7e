import type { Position } from '../../grid';
import { isRefusal, type MapQuery, type Seen, type Stride } from '../../map';
import { type Atlas, cellOf, DARK, LAND, placeOf, SEA, WALL } from './atlas';

/** What comes of stepping up to a cell where there is something to meet. */
export interface Way {
  /** What the meeting costs, in movement points. */
  readonly toll: number;
  /** Where the hero may be afterwards: nowhere new, on that cell, or at the far end of a portal. */
  readonly onward: ReadonlyArray<Position>;
}

/** What a search asks of whoever wants it. */
export interface Quest {
  /** Judges a step onto a busy cell, or with no stride a visit to where the hero stands. `null` forbids it. */
  readonly way: (from: Position, to: Position, stride: Stride | null) => Way | null;
  /** The worth of meeting what is on a busy cell. */
  readonly meeting: (at: Position) => number;
  /** The worth of standing on a cell, which has `dark` unknown neighbours. */
  readonly standing: (cell: number, dark: number) => number;
  /** Cells that are unknown because they do not exist. */
  readonly voids: ReadonlySet<number>;
  /** The most that anything is thought to be worth, which tells the search when to stop. */
  readonly top: number;
}

/** The best thing that a search found. */
export interface Find {
  readonly worth: number;
  /** Every cell on the way, without the hero's own unless it must visit that again. */
  readonly route: ReadonlyArray<number>;
  /** How many of those can be walked before a portal moves the hero. */
  readonly walk: number;
}

/** Costs this close are taken in any order, which lets a row of buckets stand in for a heap. */
const GRAIN = 32;
/** Added to every cost, so that a trifle underfoot does not outscore everything. */
const OVERHEAD = 400;
/** Years of walking. It bounds the buckets on a map whose cells cost millions. */
const FARTHEST = 2_000_000;

/**
 * Floods outward from a hero for the best worth per movement point. Each cell is two nodes: standing on it, and
 * (numbered after all of those) meeting what is on it.
 */
export const search = (
  chart: MapQuery,
  atlas: Atlas,
  mover: Seen & { readonly at: Position },
  quest: Quest,
): Find | null => {
  const { shape, sorts, paces, busy } = atlas;
  const { width, height } = shape;
  const size = paces.length;
  const origin = cellOf(shape, mover.at);
  const day = Math.max(1, chart.allowance(mover, mover.at));
  const today = mover.movement ?? 0;

  // Costs are kept plus one, so that zero means unreached and the array needs no filling.
  const costs = new Int32Array(2 * size);
  const parents = new Int32Array(2 * size);
  const settled = new Uint8Array(2 * size);
  const ways = new Map<number, Way>();
  const buckets: Array<number[] | undefined> = [];

  const reach = (node: number, parent: number, cost: number): boolean => {
    const known = costs[node] ?? 0;
    if (cost > FARTHEST || settled[node] || (known > 0 && known <= cost + 1)) return false;

    costs[node] = cost + 1;
    parents[node] = parent;
    (buckets[Math.floor(cost / GRAIN)] ??= []).push(node);
    return true;
  };

  const meet = (cell: number, parent: number, cost: number, way: Way | null): void => {
    if (way && reach(size + cell, parent, cost + way.toll)) ways.set(cell, way);
  };

  const nightfall = (cost: number): number => today + Math.max(0, Math.ceil((cost - today) / day)) * day;

  const askRules = (cell: number, from: Position, next: number, cost: number): void => {
    const to = placeOf(shape, next);
    const stride = chart.stride(mover, from, to);
    if (isRefusal(stride)) return;

    const after = stride.crossing ? nightfall(cost + stride.needs) : cost + stride.cost;
    if (busy[next]) meet(next, cell, after, quest.way(from, to, stride));
    else reach(next, cell, after);
  };

  /** Steps off a cell in every direction, and counts its unknown neighbours. */
  const spread = (cell: number, cost: number): number => {
    const from = placeOf(shape, cell);
    const [sort, pace = 0] = [sorts[cell], paces[cell]];
    let dark = 0;
    if (busy[cell]) meet(cell, cell, cost + GRAIN, quest.way(from, from, null));
    for (const { dx, dy, length } of atlas.offsetsAt(from.x, from.y)) {
      const [x, y, next] = [from.x + dx, from.y + dy, cell + dy * width + dx];
      if (x < 0 || y < 0 || x >= width || y >= height) continue;

      const ahead = sorts[next];
      if (ahead === DARK && !quest.voids.has(next)) dark++;
      if (ahead === DARK || (busy[next] ? settled[size + next] : ahead === WALL || settled[next])) continue;

      const hasRoom = sort === LAND || length === 1 || (sorts[cell + dx] === SEA && sorts[next - dx] === SEA);
      const isPlain = ahead === sort && hasRoom && !busy[cell] && !busy[next];
      if (isPlain) reach(next, cell, cost + Math.floor(pace * length));
      else askRules(cell, from, next, cost);
    }
    return dark;
  };

  const settle = (node: number, cost: number): number => {
    if (node < size) return quest.standing(node, spread(node, cost));

    for (const to of ways.get(node - size)?.onward ?? []) reach(cellOf(shape, to), node, cost);
    return quest.meeting(placeOf(shape, node - size));
  };

  const best = { node: origin, worth: 0, score: 0 };
  reach(origin, origin, 0);
  for (let rank = 0; rank < buckets.length && quest.top / (rank * GRAIN + OVERHEAD) > best.score; rank++)
    for (const node of buckets[rank] ?? []) {
      if (settled[node]) continue;

      settled[node] = 1;
      const cost = (costs[node] ?? 1) - 1;
      const worth = settle(node, cost);
      const score = worth / (cost + OVERHEAD);
      if (score > best.score) Object.assign(best, { node, worth, score });
    }
  return best.score > 0 ? { worth: best.worth, ...trace(parents, origin, best.node) } : null;
};

const trace = (parents: Int32Array, origin: number, end: number): Pick<Find, 'route' | 'walk'> => {
  const size = parents.length / 2;
  const route: number[] = [];
  let beyond = 0;
  for (let node = end; node !== origin; node = parents[node] ?? origin) {
    const parent = parents[node] ?? origin;
    if (parent === node + size) continue;

    route.push(node % size);
    if (parent >= size) beyond = route.length;
  }
  return { route: route.reverse(), walk: route.length - beyond };
};
