import { either as E, option as O } from 'fp-ts';
import { memo } from '../../base/memo';
import { type Refusal, refusal, refuse, type Result } from '../../base/problem';
import * as G from '../../grid';
import type { Id } from '../../tile';
import { kindOf, type Rulebook } from '../rulebook';
import type { Seen } from '../view/object';
import type { MapQuery } from '../view/query';
import type { Ground } from '../world/ground';
import type { Route, RouteStep, Stride } from './path';
import { hostIn, isRefusal, pay } from './step';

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

/** A jump, with the teleporter's cell that is stepped on to make it. */
type Shortcut = G.Link & { readonly entrance: G.Position };

/** A teleporter with one known exit is a link from each cell beside it, and from its own if the mover stands there. */
const shortcuts = (rules: Rulebook, chart: MapQuery, mover: Seen, start: G.Position): Shortcut[] => {
  const kinds = [...rules.kinds.values()].filter((kind) => kind.exits).map(({ name }) => name);
  return chart.select({ kind: kinds }).flatMap((host) => {
    const { at: entrance } = host;
    const [to, other] = chart.exits(host, 2);
    if (!entrance || !to || other || hostIn(rules, chart.objectsAt(entrance), mover) !== host) return [];
    if (chart.objectsAt(to).some((object) => object.id !== mover.id && kindOf(rules, object).mobile))
      return [];

    const own = G.samePosition(entrance, start) ? [{ from: start, to, entrance, cost: 0 }] : [];
    const doors = chart.guard(mover, entrance) ? [] : G.topology(chart.shape.topology).ring(entrance, 1);
    return own.concat(
      doors.flatMap((from) => {
        const stride = chart.stride(mover, from, entrance);
        return isRefusal(stride) || stride.passage === 'beside'
          ? []
          : [{ from, to, entrance, cost: stride.cost }];
      }),
    );
  });
};

/** What a search pays for a step. A step that would end the walk may only be its last. */
const pricing = (chart: MapQuery, mover: Seen, goal: G.Position) => {
  const { width, height } = chart.shape;
  const guards = new Map<number, Seen | undefined>();
  const guardAt = (at: G.Position): Seen | undefined => {
    const key = (at.z * height + at.y) * width + at.x;
    if (!guards.has(key)) guards.set(key, chart.guard(mover, at));
    return guards.get(key);
  };

  return (from: G.Position, to: G.Position): number => {
    const stride = chart.stride(mover, from, to);
    if (isRefusal(stride)) return Infinity;

    // A crossing wastes what is left of its day, which on average is half of it.
    const cost = stride.crossing ? stride.cost + chart.allowance(mover, from) / 2 : stride.cost;
    if (G.samePosition(to, goal)) return cost;
    if (stride.passage !== 'through') return Infinity;

    // A route to a guard has to enter its zone.
    const post = stride.crossing === 'boarding' ? undefined : guardAt(to)?.at;
    return post && !G.samePosition(post, goal) ? Infinity : cost;
  };
};

const FREE: Stride = { cost: 0, needs: 0, passage: 'onto', crossing: null };

/** Walks a route on paper, day by day. `null` if some step costs more than a whole day's points. */
const schedule = (
  chart: MapQuery,
  mover: Seen,
  hops: ReadonlyArray<G.Link>,
): Pick<Route, 'steps' | 'cost'> | null => {
  const steps: RouteStep[] = [];
  let { day } = chart.view;
  let points = mover.movement ?? 0;
  let cost = 0;
  for (const { from, to } of hops) {
    const found = chart.stride(mover, from, to);
    const stride = isRefusal(found) ? FREE : found;
    if (pay(points, stride) === null) [day, points] = [day + 1, chart.allowance(mover, from)];

    const left = pay(points, stride);
    if (left === null) return null;
    steps.push({ at: to, day, left });
    [points, cost] = [left, cost + stride.cost];
  }
  return { steps, cost };
};

/** Plans the cheapest route over a grid that has every cell of the map's box. */
export const planRoute = (
  rules: Rulebook,
  chart: MapQuery,
  box: G.Grid<unknown>,
  hero: Id,
  goal: G.Position,
): Result<Route> => {
  const mover = chart.object(hero);
  if (mover?.movement === undefined || mover.at === null) return E.left(NOT_YOURS);
  if (chart.ground(goal) === undefined) return NO_ROUTE;
  if (G.samePosition(mover.at, goal)) return refuse('already-there', 'The hero is already there.');

  const price = pricing(chart, mover, goal);
  const links = shortcuts(rules, chart, mover, mover.at);
  const path = G.pathfinder({ step: price, links, cheapestStep: cheapestStep(chart) })(box).path(
    mover.at,
    goal,
  );
  if (O.isNone(path)) return NO_ROUTE;

  const hops = path.value.cells.flatMap((from, index, cells): G.Link[] => {
    const to = cells[index + 1];
    if (to === undefined) return [];

    const link = links.find((link) => G.samePosition(link.from, from) && G.samePosition(link.to, to));
    return [{ from, to: link && link.cost < price(from, to) ? link.entrance : to, cost: 0 }];
  });
  const timed = schedule(chart, mover, hops);
  if (timed === null) return NO_ROUTE;

  const cells = hops.map(({ to }) => to);
  const host = hostIn(rules, chart.objectsAt(goal), mover);
  const last = hops.at(-1);
  const stride = last && chart.stride(mover, last.from, goal);
  const standsThere =
    stride && !isRefusal(stride) && stride.passage !== 'beside' && stride.crossing !== 'boarding';
  return E.right({
    ...timed,
    day: timed.steps.at(-1)?.day ?? chart.view.day,
    meets: ((standsThere ? chart.guard(mover, goal) : undefined) ?? host)?.id ?? null,
    action: { type: 'move', hero, to: cells.at(-1) ?? goal, via: cells.slice(0, -1) },
  });
};
