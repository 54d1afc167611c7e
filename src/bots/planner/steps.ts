import { memo, named } from '../..';
import { isRecord } from '../../base/json';
import * as G from '../../grid';
import {
  type AdventureState,
  type MapQuery,
  objectsIn,
  type Order,
  type RouteStep,
  type Seen,
} from '../../map';
import { kindOf, rulesOf } from '../../map/rulebook';
import { worldOf } from '../../map/world/world';
import { moversOf, ownOf } from './amounts';
import type { Action, Simulator, Step } from './simulator';

/** How many objects that look alike a mover is sent to from one node, and how many in all. */
const ALIKE = 3;
const DESTINATIONS = 16;
/** For how many places out of reach a mover goes as near as it can. */
const APPROACHES = 4;
/** The square of the distance within which one mover may be in another's way. */
const NEAR = 2;
/** The days that a route may take. */
const LONGEST_ROUTE = 28;
/** A route search over this many cells costs about as much as an action. */
const CELLS_PER_NODE = 60;

/** A place worth going to. Those of one `look` are taken to be alike. */
interface Target {
  readonly at: G.Position;
  readonly look: string;
}

const keyOf = ({ x, y, z }: G.Position): number => (z * 4096 + y) * 4096 + x;

const gap = (a: G.Position, b: G.Position): number =>
  a.z === b.z ? (a.x - b.x) ** 2 + (a.y - b.y) ** 2 : Infinity;

const nearest = <A extends { readonly at: G.Position }>(items: ReadonlyArray<A>, to: G.Position): A[] => {
  const best = items.reduce<A | undefined>(
    (known, item) => (gap(item.at, to) < (known ? gap(known.at, to) : Infinity) ? item : known),
    undefined,
  );
  return best ? [best] : [];
};

const lookOf = memo((props: object) => JSON.stringify(props));

/** Every object that a mover could meet, hidden ones too if the state has any, and the places that packs advise. */
const targetsIn = ({ adviser, seat }: Simulator, state: AdventureState, chart: MapQuery): Target[] => {
  const rules = rulesOf(chart);
  const objects = objectsIn(worldOf(rules, state), {}, seat).flatMap((object) => {
    const { at, kind, owner, props, visitors } = object;
    const { active, vessel = false } = kindOf(rules, object);
    const look = [kind, owner, visitors.length, isRecord(props) && lookOf(props)].join();
    return at && (active !== false || vessel) ? [{ at, look }] : [];
  });
  const places = adviser.all.flatMap(({ places }) => places?.(chart) ?? []);
  return [...places.map((at) => ({ at, look: '' })), ...objects];
};

/** Keeps the first few of each look, the first of every look ahead of all seconds. */
const varied = (targets: ReadonlyArray<Target>, most: number): Target[] => {
  const counts = new Map<string, number>();
  return targets
    .map((target) => {
      const rank = counts.get(target.look) ?? 0;
      counts.set(target.look, rank + 1);
      return { target, rank };
    })
    .filter(({ rank }) => rank < ALIKE)
    .sort((a, b) => a.rank - b.rank)
    .slice(0, most)
    .map(({ target }) => target);
};

/** What one mover can walk to, and the nearest of what it cannot. */
interface Range {
  readonly mover: Seen;
  readonly cells: ReadonlyMap<number, RouteStep>;
  readonly beyond: ReadonlyArray<Target>;
  readonly steps: ReadonlyArray<Step>;
}

const rangeOf = (chart: MapQuery, mover: Seen, from: G.Position, all: ReadonlyArray<Target>): Range => {
  const reach = chart.reach(mover.id, chart.day + LONGEST_ROUTE);
  const cells = new Map(reach.map((step) => [keyOf(step.at), step]));
  const targets = all.filter(({ at }) => !G.samePosition(at, from));
  const lateness = ({ at }: Target): number => {
    const { day = 0, left = 0 } = cells.get(keyOf(at)) ?? {};
    return day * 1e6 - left;
  };
  const within = targets.filter(({ at }) => cells.has(keyOf(at))).sort((a, b) => lateness(a) - lateness(b));
  const beyond = varied(
    targets
      .filter(({ at }) => !cells.has(keyOf(at)) && at.z === from.z)
      .sort((a, b) => gap(a.at, from) - gap(b.at, from)),
    APPROACHES,
  );
  // From the nearest open cell a spell or a boat may lead on. An open cell beside the mover lets another pass.
  const open = reach.filter(({ at }) => chart.objectsAt(at).length === 0);
  const isInTheWay = moversOf(chart).some(
    (other) => other !== mover && other.at && gap(other.at, from) <= NEAR,
  );
  const stands = [...beyond.map(({ at }) => at), ...(isInTheWay && beyond.length > 0 ? [from] : [])];
  const places = [...varied(within, DESTINATIONS), ...stands.flatMap((at) => nearest(open, at))];
  const steps = [...new Map(places.map(({ at }) => [keyOf(at), at])).values()].map((to): Step => ({
    type: 'go',
    mover: mover.id,
    to,
  }));
  const revisit: Step = { type: 'act', action: { type: 'visit', hero: mover.id } };
  return { mover, cells, beyond, steps: chart.objectsAt(from).length > 1 ? [...steps, revisit] : steps };
};

const isPosition = (value: unknown): value is G.Position =>
  isRecord(value) && [value.x, value.y, value.z].every((part) => typeof part === 'number');

/** An action that names a cell. */
interface Aimed {
  readonly at: G.Position;
  readonly action: Action;
}

/** Splits aims into groups of cells that touch. */
const clustersOf = (chart: MapQuery, aims: ReadonlyArray<Aimed>): Aimed[][] => {
  const { ring } = G.topology(chart.shape.topology);
  const left = new Map(aims.map((aim) => [keyOf(aim.at), aim]));
  return aims.flatMap((seed) => {
    if (!left.delete(keyOf(seed.at))) return [];

    const cluster = [seed];
    for (const { at } of cluster)
      for (const key of ring(at, 1).map(keyOf)) {
        const next = left.get(key);
        if (next && left.delete(key)) cluster.push(next);
      }
    return [cluster];
  });
};

/**
 * An order's candidates. Of those that differ only in a cell there may be hundreds, so each patch of cells that the
 * mover cannot walk to keeps those nearest to what is out of its reach.
 */
const candidatesOf = (chart: MapQuery, order: Order, ranges: ReadonlyArray<Range>): Action[] => {
  const plain: Action[] = [];
  const families = new Map<string, Aimed[]>();
  for (const action of order.candidates(chart)) {
    const values: unknown[] = Object.values(action);
    const at = values.find(isPosition);
    const family = at && JSON.stringify(values.filter((value) => value !== at));
    if (at && family) families.set(family, [...(families.get(family) ?? []), { at, action }]);
    else plain.push(action);
  }
  const aimed = [...families].flatMap(([family, aims]) => {
    const range = ranges.find(({ mover }) => family.includes(JSON.stringify(mover.id)));
    if (!range || aims.length <= APPROACHES) return aims;

    const far = aims.filter(({ at }) => !range.cells.has(keyOf(at)));
    return clustersOf(chart, far).flatMap((cluster) => [
      ...new Set(range.beyond.flatMap(({ at }) => nearest(cluster, at))),
    ]);
  });
  return [...plain, ...aimed.map(({ action }) => action)].filter((action) => !order.check(chart, action));
};

/** The large steps that are open to the seat: an answer, or else an order, a walk or a wait. Waiting for the next
 * week takes many actions, so it is listed only if `isPatient`. */
export const stepsFrom = (
  simulator: Simulator,
  state: AdventureState,
  isPatient: boolean,
): ReadonlyArray<Step> => {
  const chart = simulator.chart(state);
  const { choice, day, content } = chart.view;
  const taking = (action: Action): Step => ({ type: 'act', action });
  if (choice) return choice.map((_, option) => taking({ type: 'choose', option }));

  const targets = targetsIn(simulator, state, chart);
  const ranges = ownOf(chart).flatMap((mover) =>
    mover.at && mover.movement !== undefined ? rangeOf(chart, mover, mover.at, targets) : [],
  );
  simulator.charge(ranges.reduce((nodes, { cells }) => nodes + Math.ceil(cells.size / CELLS_PER_NODE), 1));

  const orders = [...rulesOf(chart).orders.values()].flatMap((order) => {
    const advice = named(simulator.adviser.orders, order.type);
    if (advice === 'never') return [];
    return typeof advice === 'object' && advice.only
      ? advice.now(chart, {})
      : candidatesOf(chart, order, ranges);
  });
  const { daysPerWeek } = content.settings;
  const days = new Set([day + 1, isPatient ? Math.ceil(day / daysPerWeek) * daysPerWeek + 1 : day + 1]);
  return [
    ...ranges.flatMap(({ steps }) => steps),
    ...orders.map(taking),
    ...[...days].map((until): Step => ({ type: 'wait', until })),
  ];
};
