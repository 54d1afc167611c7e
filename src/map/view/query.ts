import { memo } from '../../base/memo';
import type { Refusal, Result } from '../../base/problem';
import { evaluate, type Facts, type Progress, progress, select, type Selector } from '../../conditions';
import * as G from '../../grid';
import type { Id } from '../../tile';
import { turnsEnded, vocabularyOf } from '../world/facts';
import { knowledgeOf } from './lookup';
import { planRoute, type Route } from '../movement/route';
import { kindOf, type Rulebook } from '../rules';
import type { Seen } from './object';
import { findById } from './sorted';
import { guardOf, type Stride, strideOf } from '../movement/step';
import { NOTHING, type Surroundings } from './surroundings';
import type { AdventureView } from './view';

/**
 * How near a seat is to each of its ways to win and to lose, as far as it knows.
 *
 * @category Views
 */
export interface QuestLog {
  /** Meeting any one wins. */
  readonly victory: ReadonlyArray<Progress>;
  /** Meeting any one loses. */
  readonly loss: ReadonlyArray<Progress>;
}

/**
 * A view with the rules beside it: every question that a front end or a bot has about the map, answered with no
 * call to the server.
 *
 * @example
 * ```ts
 * const chart = classic.chart(engine.view(table, 'red').board);
 * const [hero] = chart.select({ kind: 'hero', owner: 'self' });
 * chart.route(hero.id, { x: 20, y: 8, z: 1 }); // Result<{ steps, cost, day, action }>
 * ```
 * @category Views
 */
export interface Chart<S extends Seen = Seen> extends Surroundings<S> {
  /** The view that it reads. */
  readonly view: AdventureView;
  /** What is known, for the functions of `tilemarch/conditions`. An object's `props` are what it shows. */
  readonly facts: Facts;
  /** The object with an id, if it is seen. */
  readonly object: (id: Id | null) => S | undefined;
  /** The objects that are seen to fit a selector, sorted by id. Their type follows from its `kind`. */
  readonly select: <Name extends string = string>(
    selector: Omit<Selector, 'kind'> & { readonly kind?: Name | ReadonlyArray<Name> },
  ) => ReadonlyArray<S & { readonly kind: Name }>;
  /** What one step of a mover would cost and meet, from any cell, or why it could not be taken. */
  readonly stride: (mover: Seen, from: G.Position, to: G.Position) => Stride | Refusal;
  /** The guard that a mover would have to meet on stepping onto a cell. */
  readonly guard: (mover: Seen, at: G.Position) => S | undefined;
  /** Where a visit to an object is known to lead. */
  readonly exits: (host: Seen) => ReadonlyArray<G.Position>;
  /** A mover's points for a day that it starts on a cell. */
  readonly allowance: (mover: Seen, at: G.Position) => number;
  /** The cheapest route of one of the seat's movers, with the day on which it takes each step. */
  readonly route: (mover: Id, to: G.Position) => Result<Route>;
  /** The seat's goals and their progress. */
  readonly questLog: () => QuestLog;
}

const build = (rules: Rulebook, view: AdventureView): Chart => {
  const { content, players, day } = view;
  const { places, objects } = knowledgeOf(view);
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

  const chart: Chart = {
    view,
    facts,
    content,
    players,
    shape: view.shape,
    ground: ({ x, y, z }) => view.cells[z]?.[y]?.[x] ?? undefined,
    objectsAt,
    object: (id) => (id === null ? undefined : findById(view.objects, id)),
    select: <Name extends string>(
      selector: Omit<Selector, 'kind'> & { readonly kind?: Name | ReadonlyArray<Name> },
    ) =>
      select(facts, { player }, selector)
        .map(({ id }) => id)
        .sort()
        .map(chart.object)
        // The index has matched the kind already.
        .filter((object): object is Seen & { readonly kind: Name } => object !== undefined),
    holds: (condition, visitor) => evaluate(facts, { player, visitor }, condition),
    stride: (mover, from, to) => strideOf(rules, chart, mover, from, to),
    guard: (mover, at) => guardOf(rules, chart, mover, at),
    exits: (host) => kindOf(rules, host).exits?.(host, chart) ?? [],
    allowance: (mover, at) => {
      const ground = chart.ground(at);
      return ground ? rules.travel.allowance(mover, ground, content) : 0;
    },
    route: (mover, to) => planRoute(rules, chart, places, mover, to),
    questLog: () => {
      const words = { ...vocabularyOf(rules), object: (id: Id) => nameOf(chart.object(id)) };
      return {
        victory: view.victory.map((goal) => progress(facts, { player }, goal, words)),
        loss: view.loss.map((goal) => progress(facts, { player }, goal, words)),
      };
    },
  };
  return chart;
};

/** The name that an object shows, if it shows one. */
const nameOf = (object: Seen | undefined): string | undefined => {
  const props = object?.props;
  const name = typeof props === 'object' && props !== null && 'name' in props ? props.name : undefined;
  return typeof name === 'string' && name !== '' ? name : undefined;
};

const chartsOf = memo((rules: Rulebook) => memo((view: AdventureView) => build(rules, view)));

/** The chart of a view. It is made once for each. */
export const chartOf = (rules: Rulebook, view: AdventureView): Chart => chartsOf(rules)(view);
