import type * as G from '../../grid';
import type { Id } from '../../tile';
import type { MoveAction } from '../turn/action';

/**
 * How a mover meets an object: it walks `through` and its route goes on, it steps `onto` it and stops, or it
 * visits from `beside` it and stays where it was.
 *
 * @category Kinds
 */
export type Passage = 'through' | 'onto' | 'beside';

/**
 * A step that the rules allow, whether or not the mover can pay for it today.
 *
 * @category Routes
 */
export interface Stride {
  /** What it costs. */
  readonly cost: number;
  /** The points that it needs. A diagonal step may end the day with less than it costs. */
  readonly needs: number;
  /** A mover that has at least `from` points, and fewer than `below`, needs and pays only this `cost`. */
  readonly discount?: { readonly from: number; readonly below: number; readonly cost: number };
  /** How the cell is met. An empty one is walked `through`. */
  readonly passage: Passage;
  /** Boarding a vessel and landing from one use up all that is left of the day. */
  readonly crossing: 'boarding' | 'landing' | null;
  /** If it is set, boarding or landing does not end the day: the points left after it are multiplied by this. */
  readonly carries?: number;
  /**
   * The cell can be passed over, with no visit and no guard met, on the way to another that is reached on the same
   * day. With `only`, a move cannot end there. With `also`, it can, and the cell is then met as usual.
   */
  readonly transit?: 'only' | 'also';
  /** The last day on which the mover can pass over this cell or the one that it leaves, if there is one. */
  readonly lastDay?: number;
}

/**
 * One step of a {@link Route}.
 *
 * @category Routes
 */
export interface RouteStep {
  /** The cell that it goes to. After a teleporter's cell, the next step starts from its exit. */
  readonly at: G.Position;
  /** The day on which it is taken. */
  readonly day: number;
  /** The mover's points after it. */
  readonly left: number;
}

/**
 * A way for a mover to reach a cell. It passes through nothing that would stop it, and over no unexplored cell.
 *
 * @category Routes
 */
export interface Route {
  /** In order. */
  readonly steps: ReadonlyArray<RouteStep>;
  /** The price of all the steps. */
  readonly cost: number;
  /** The day of arrival. */
  readonly day: number;
  /** What the mover meets at the end: a guard, or else whatever is on the cell. */
  readonly meets: Id | null;
  /** Follows it as far as today's points go. */
  readonly action: MoveAction;
}
