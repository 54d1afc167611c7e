import { memo } from '../../base/memo';
import { evaluate, type Facts, select, type Selector } from '../../conditions';
import * as G from '../../grid';
import { planRoute, reachOf } from '../movement/route';
import { guardOf, isRefusal, NO_STOPPING, strideOf } from '../movement/step';
import { kindOf, type Rulebook } from '../rulebook';
import { turnsEnded } from '../world/facts';
import { knowledgeOf } from './lookup';
import type { Seen } from './object';
import type { MapQuery } from './query';
import { questLogOf } from './quest-log';
import { findById } from './sorted';
import { NOTHING } from './surroundings';
import type { AdventureView } from './view';

const build = (rules: Rulebook, view: AdventureView): MapQuery => {
  const { content, players, day } = view;
  const { places, objects, seen } = knowledgeOf(view);
  const player = view.seat ?? '';
  const turn = players.findIndex(({ name }) => name === view.turn);
  const objectsAt = (at: G.Position): ReadonlyArray<Seen> => G.get(places, at) ?? NOTHING;
  const facts: Facts = {
    objects,
    players,
    day,
    streaks: view.streaks,
    turnsEnded: (name) => turnsEnded({ day, players, turn: turn < 0 ? players.length : turn }, name),
    occupants: (at) => objectsAt(at).map(({ id }) => id),
  };

  const chart: MapQuery = {
    view,
    rules,
    epoch: view,
    facts,
    day,
    content,
    players,
    shape: view.shape,
    ground: ({ x, y, z }) => view.cells[z]?.[y]?.[x] ?? undefined,
    objectsAt,
    object: (id) => (id === null ? undefined : findById(seen.items, id)),
    select: <Name extends string>(
      selector: Omit<Selector, 'kind'> & { readonly kind?: Name | ReadonlyArray<Name> },
    ) =>
      select(facts, { player }, selector)
        .map(({ id }) => id)
        .sort()
        .map(chart.object)
        // The index has matched the kind already.
        .filter((object): object is Seen & { readonly kind: Name } => object !== undefined),
    holdings: (owner, kind) => chart.select({ kind, owner: { player: owner } }),
    holds: (condition, visitor) => evaluate(facts, { player, visitor }, condition),
    stride: (mover, from, to) => {
      const stride = strideOf(rules, chart, mover, from, to, false);
      return !isRefusal(stride) && stride.transit === 'only' ? NO_STOPPING : stride;
    },
    guard: (mover, at) => guardOf(rules, chart, mover, at),
    exits: (host, most) => kindOf(rules, host).exits?.(host, chart, most) ?? [],
    allowance: (mover, at) => {
      const ground = chart.ground(at);
      return ground ? rules.travel.allowance(mover, ground, content, chart) : 0;
    },
    route: (mover, to) => planRoute(chart, mover, to),
    reach: (mover, lastDay) => reachOf(chart, mover, lastDay),
    questLog: () => questLogOf(rules, chart),
  };
  return chart;
};

const chartsOf = memo((rules: Rulebook) => memo((view: AdventureView) => build(rules, view)));

/** The chart of a view. It is made once for each. */
export const chartOf = (rules: Rulebook, view: AdventureView): MapQuery => chartsOf(rules)(view);
