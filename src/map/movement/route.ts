import { either as E } from 'fp-ts';
import { memo } from '../../base/memo';
import { type Refusal, refusal, refuse, type Result } from '../../base/problem';
import * as G from '../../grid';
import type { Id } from '../../tile';
import { isHandled, stepHook } from '../define/hooks';
import { rulesOf } from '../rulebook';
import { knowledgeOf } from '../view/lookup';
import type { Seen } from '../view/object';
import type { MapQuery } from '../view/query';
import type { Ground } from '../world/ground';
import type { Route, RouteStep } from './path';
import { searchFrom } from './search';
import { hostIn, isRefusal } from './step';
import { compareTrails, type Trail, type Ways, waysOf } from './ways';

/** The refusal of an id that is not one of the seat's movers. It is the same whether or not such an object exists. */
export const NOT_YOURS: Refusal = refusal('not-your-hero', 'You have no such hero on the map.');

const NO_ROUTE = refuse('no-route', 'No known route leads there.');

const cheapestIn = memo((row: ReadonlyArray<Ground | null>) =>
  row.reduce((least, cell) => Math.min(least, cell?.cost ?? Infinity), Infinity),
);

/** No known step is cheaper than this, which steers the search. */
const cheapestStep = ({ content, view }: MapQuery): number =>
  [...Object.values(content.terrains), ...Object.values(content.roads)]
    .map(({ cost }) => cost)
    .concat(view.cells.flat().map(cheapestIn))
    .reduce((least, cost) => Math.min(least, cost), 100);

/** The cheapest trail on the ground that is as straight as it can be. It takes no account of where days end. */
const straightTrail = (ways: Ways, goal: G.Position): Trail | undefined => {
  const { chart, mover, start, links } = ways;
  const price = (from: G.Position, to: G.Position): number => {
    const stride = chart.stride(mover, from, to);
    if (isRefusal(stride)) return Infinity;
    if (G.samePosition(to, goal)) return ways.price(from, stride);
    if (stride.passage !== 'through') return Infinity;

    // A route to a guard has to enter its zone.
    const post = ways.postAt(to, stride);
    return post && !G.samePosition(post, goal) ? Infinity : ways.price(from, stride);
  };
  const finder = G.pathfinder({ step: price, links, cheapestStep: cheapestStep(chart) });
  const path = finder(knowledgeOf(chart.view).places).path(start.at, goal);
  if (path._tag === 'None') return undefined;

  return path.value.cells.slice(1).reduce<Trail | undefined>((trail, to) => {
    if (!trail) return undefined;

    const link = links.find((link) => G.samePosition(link.from, trail.at) && G.samePosition(link.to, to));
    if (link && link.cost < price(trail.at, to))
      return ways.extend(trail, link.entrance, link.stride, { exit: to });

    const stride = chart.stride(mover, trail.at, to);
    return isRefusal(stride) ? undefined : ways.extend(trail, to, stride);
  }, start);
};

const routeOf = ({ chart, mover }: Ways, end: Trail): Route => {
  const steps: RouteStep[] = [];
  let [cost, day] = [0, end.day];
  for (let trail = end; trail.previous; trail = trail.previous) {
    // A crossing that does not fit in its day is made whole on the next.
    const left = trail.day < day ? trail.fresh : undefined;
    if (left === undefined) day = trail.day;
    steps.push({ at: trail.entered, day, left: left ?? trail.left });
    cost += trail.stride.cost;
  }
  steps.reverse();

  const { at, entered, stride } = end;
  const standsThere =
    G.samePosition(at, entered) && stride.passage !== 'beside' && stride.crossing !== 'boarding';
  const guard = standsThere ? chart.guard(mover, at) : undefined;
  return {
    steps,
    cost,
    day: end.day,
    meets: (guard ?? hostIn(rulesOf(chart), chart.objectsAt(at), mover))?.id ?? null,
    action: { type: 'move', hero: mover.id, to: entered, via: steps.slice(0, -1).map((step) => step.at) },
  };
};

const waysIn = memo((chart: MapQuery) =>
  memo((mover: Seen) => mover.at && waysOf(rulesOf(chart), chart, mover, mover.at)),
);

/** What the searches for one of the seat's movers share, if there is such a mover on the map. */
export const waysFor = (chart: MapQuery, hero: Id): Ways | null => {
  const mover = chart.object(hero);
  return mover?.movement === undefined ? null : waysIn(chart)(mover);
};

const searchOf = memo((ways: Ways) => searchFrom(ways));

/** Of the cheapest trails, one that arrives first and with most points left: the straight one, if it does. */
const bestTrail = (ways: Ways, goal: G.Position): Trail | undefined => {
  const straight = straightTrail(ways, goal);
  // Within one day, trails of one price end alike. Only a step hook can open a cheaper one.
  if (straight?.day === ways.start.day && straight.left > 0 && !isHandled(ways.chart, stepHook))
    return straight;

  const best = searchOf(ways).to(goal);
  return best && straight && compareTrails(straight, best) === 0 ? straight : best;
};

const plan = (chart: MapQuery, hero: Id, goal: G.Position, find: typeof bestTrail): Result<Route> => {
  const ways = waysFor(chart, hero);
  if (!ways) return E.left(NOT_YOURS);
  if (chart.ground(goal) === undefined) return NO_ROUTE;
  if (G.samePosition(ways.start.at, goal)) return refuse('already-there', 'The hero is already there.');

  const trail = find(ways, goal);
  return trail ? E.right(routeOf(ways, trail)) : NO_ROUTE;
};

/** Plans a mover's cheapest route. */
export const planRoute = (chart: MapQuery, hero: Id, goal: G.Position): Result<Route> =>
  plan(chart, hero, goal, bestTrail);

/** Plans a route that is as good as {@link planRoute}'s, but need not be straight. After {@link reachOf} it costs no search. */
export const planAnyRoute = (chart: MapQuery, hero: Id, goal: G.Position): Result<Route> =>
  plan(chart, hero, goal, (ways) => searchOf(ways).to(goal));

/**
 * Plans a move that names no cells. Records of version 1 of the classic rules depend on its being the straight
 * route, which is as cheap as any unless a pack changes the steps.
 */
export const planMove = (chart: MapQuery, hero: Id, goal: G.Position): Result<Route> =>
  plan(chart, hero, goal, isHandled(chart, stepHook) ? bestTrail : straightTrail);

/** Where {@link planRoute} leads a mover by some day. */
export const reachOf = (chart: MapQuery, hero: Id, lastDay = Infinity): RouteStep[] => {
  const ways = waysFor(chart, hero);
  return ways
    ? searchOf(ways)
        .all(lastDay)
        .map(({ at, day, left }) => ({ at, day, left }))
    : [];
};
