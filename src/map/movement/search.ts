import * as G from '../../grid';
import { pop, push } from '../../grid/heap';
import { canStay, isRefusal } from './step';
import { compareTrails, type Shortcut, type Trail, type Ways } from './ways';

/** A search from one mover, which goes on from where it last stopped. So all its answers agree. */
export interface Search {
  /** The best trail that ends on a cell. */
  readonly to: (goal: G.Position) => Trail | undefined;
  /** The best trail to each cell that has one by some day. */
  readonly all: (lastDay: number) => ReadonlyArray<Trail>;
}

/** Dijkstra's search over the cells that a mover knows, which keeps the day and the points of each trail. It also sets out from the ends of `jumps`. */
export const searchFrom = (ways: Ways, jumps: ReadonlyArray<Trail> = []): Search => {
  const { start, indexOf, extend } = ways;
  const { width, height, levels, topology } = ways.chart.shape;
  const { directions, step } = G.topology(topology);
  const perCell = <A>(): Array<A | undefined> => new Array<A | undefined>(width * height * levels);
  // The best trails that end on each cell, that may go on from it, and that may go on to its guard.
  const [ending, open, guarded] = [perCell<Trail>(), perCell<Trail>(), perCell<Trail>()];
  // A dearer trail over a cell is still worth following if it has come a shorter way since it took off.
  const freshest = perCell<number>();
  const links = new Map<number, Shortcut[]>();
  for (const link of ways.links)
    links.set(indexOf(link.from), [...(links.get(indexOf(link.from)) ?? []), link]);

  const found: number[] = [];
  const queue: Trail[] = [];
  const ranks: number[] = [];
  const items: number[] = [];
  let size = 0;

  const keep = (best: Array<Trail | undefined>, trail: Trail): boolean => {
    const index = indexOf(trail.at);
    const old = best[index];
    if (old && compareTrails(trail, old) >= 0) return false;

    if (!old && best === ending) found.push(index);
    best[index] = trail;
    return true;
  };
  const enqueue = (trail: Trail | undefined): void => {
    if (trail && (trail.fresh !== undefined || keep(trail.post ? guarded : open, trail)))
      push(ranks, items, size++, queue.push(trail) - 1, trail.rank);
  };

  const tryStep = (trail: Trail, to: G.Position): void => {
    const { post: goal, fresh } = trail;
    const stride = ways.stride(trail.at, to, fresh !== undefined);
    if (isRefusal(stride)) return;

    if (stride.transit && !goal) enqueue(extend(trail, to, stride, { passes: true }));
    if (stride.transit === 'only') return;
    if (fresh !== undefined && stride.passage === 'beside' && !canStay(trail.stride)) return;

    const isThrough = stride.passage === 'through';
    const post = isThrough ? ways.postAt(to, stride) : undefined;
    const next = extend(trail, to, stride, post && { post });
    if (!next) return;

    if (!goal || G.samePosition(to, goal)) keep(ending, next);
    if (isThrough && !stride.transit && (!goal || (post && G.samePosition(post, goal)))) enqueue(next);
  };

  const expand = (trail: Trail): void => {
    const index = indexOf(trail.at);
    if (trail.fresh === undefined) {
      if ((trail.post ? guarded : open)[index] !== trail) return;
    } else if (trail.fresh > (freshest[index] ?? -Infinity)) freshest[index] = trail.fresh;
    else return;

    for (const direction of directions) {
      const to = step(trail.at, direction);
      const isInside = to.x >= 0 && to.x < width && to.y >= 0 && to.y < height;
      if (isInside && (open[indexOf(to)]?.rank ?? Infinity) > trail.rank) tryStep(trail, to);
    }
    if (open[index] !== trail) return;

    for (const { entrance, to, stride } of links.get(index) ?? []) {
      const next = extend(trail, entrance, stride, { exit: to });
      if (next) keep(ending, next);
      enqueue(next);
    }
  };

  const expandNext = (): void => {
    const trail = queue[pop(ranks, items, size--)];
    if (trail) expand(trail);
  };

  for (const trail of [start, ...jumps]) if (keep(ending, trail)) enqueue(trail);
  return {
    to: (goal) => {
      const index = indexOf(goal);
      while (size > 0 && (ranks[0] ?? 0) <= (ending[index]?.rank ?? Infinity)) expandNext();
      return ending[index];
    },
    all: (lastDay) => {
      // No step goes back in time, so the search may stop once every trail that waits is too late.
      const isInTime = (item: number, slot: number): boolean =>
        slot < size && (queue[item]?.day ?? 0) <= lastDay;
      while (items.some(isInTime)) expandNext();
      const inTime = (): Trail[] =>
        found
          .map((index) => ending[index])
          .filter((trail): trail is Trail => trail !== undefined && trail !== start && trail.day <= lastDay);
      // A cheaper trail that arrives later may still replace one of these.
      const dearest = (size > 0 ? inTime() : []).reduce((most, { rank }) => Math.max(most, rank), 0);
      while (size > 0 && (ranks[0] ?? 0) <= dearest) expandNext();
      return inTime();
    },
  };
};
