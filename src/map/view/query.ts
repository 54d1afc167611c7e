import type { Refusal, Result } from '../../base/problem';
import type { Facts, Progress, Selector } from '../../conditions';
import type * as G from '../../grid';
import type { Id } from '../../tile';
import type { Route, RouteStep, Stride } from '../movement/path';
import type { Seen } from './object';
import type { Surroundings } from './surroundings';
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
export interface MapQuery<S extends Seen = Seen> extends Surroundings<S> {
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
  /** What one step of a mover would cost and meet, from any cell, or why a move could not end with it. */
  readonly stride: (mover: Seen, from: G.Position, to: G.Position) => Stride | Refusal;
  /** The guard that a mover would have to meet on stepping onto a cell. */
  readonly guard: (mover: Seen, at: G.Position) => S | undefined;
  /** Where a visit to an object is known to lead. With `most`, any places past so many may be left out. */
  readonly exits: (host: Seen, most?: number) => ReadonlyArray<G.Position>;
  /** A mover's points for a day that it starts on a cell. */
  readonly allowance: (mover: Seen, at: G.Position) => number;
  /** The cheapest route of one of the seat's movers, with the day on which it takes each step. */
  readonly route: (mover: Id, to: G.Position) => Result<Route>;
  /**
   * Every cell that {@link route} leads one of the seat's movers to, with the `day` and `left` of that route's last
   * step, from one search. It is empty for any other id. With `lastDay`, cells reached later are left out.
   */
  readonly reach: (mover: Id, lastDay?: number) => ReadonlyArray<RouteStep>;
  /** The seat's goals and their progress. */
  readonly questLog: () => QuestLog;
}
