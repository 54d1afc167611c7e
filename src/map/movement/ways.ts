import type { Refusal } from '../../base/problem';
import * as G from '../../grid';
import { kindOf, type Rulebook } from '../rulebook';
import type { Seen } from '../view/object';
import type { MapQuery } from '../view/query';
import type { Ground } from '../world/ground';
import type { Stride } from './path';
import { hostIn, isRefusal, pay, strideOf } from './step';

/** The end of a walk on paper, with the steps before it. */
export interface Trail {
  /** Where the mover is. */
  readonly at: G.Position;
  /** The cell that it stepped to. It differs from `at` after a teleporter. */
  readonly entered: G.Position;
  readonly stride: Stride;
  readonly previous: Trail | null;
  /** What a search minimises: the price of the steps, and of the days that boarding and landing waste. */
  readonly rank: number;
  readonly day: number;
  readonly left: number;
  /** Set while it only passes over the cell: its points if it had taken off with a whole day's, or -1. */
  readonly fresh: number | undefined;
  /** Set while it is in a guard's zone: the guard's cell, which is all that it may still go to. */
  readonly post: G.Position | undefined;
}

/** A jump, with the teleporter's cell that is stepped on to make it. */
export type Shortcut = G.Link & { readonly entrance: G.Position; readonly stride: Stride };

/** What the searches for one mover share. Each answer is worked out once. */
export interface Ways {
  readonly chart: MapQuery;
  readonly mover: Seen;
  readonly start: Trail;
  readonly links: ReadonlyArray<Shortcut>;
  readonly indexOf: (at: G.Position) => number;
  readonly stride: (from: G.Position, to: G.Position, isPassing: boolean) => Stride | Refusal;
  /** The cell of the guard that stops a step. */
  readonly postAt: (to: G.Position, stride: Stride) => G.Position | undefined;
  readonly price: (from: G.Position, stride: Stride) => number;
  /** A trail after one more step, today or else tomorrow. `undefined` if no day's points pay for it. */
  readonly extend: (
    trail: Trail,
    to: G.Position,
    stride: Stride,
    how?: { readonly exit?: G.Position; readonly passes?: boolean; readonly post?: G.Position },
  ) => Trail | undefined;
}

const FREE: Stride = { cost: 0, needs: 0, passage: 'onto', crossing: null };

/** A teleporter with one known exit is a link from each cell beside it, and from its own if the mover stands there. */
const shortcuts = (rules: Rulebook, chart: MapQuery, mover: Seen, start: G.Position): Shortcut[] => {
  const kinds = [...rules.kinds.values()].filter((kind) => kind.exits).map(({ name }) => name);
  return chart.select({ kind: kinds }).flatMap((host) => {
    const { at: entrance } = host;
    const [to, other] = chart.exits(host, 2);
    if (!entrance || !to || other || hostIn(rules, chart.objectsAt(entrance), mover) !== host) return [];
    if (chart.objectsAt(to).some((object) => object.id !== mover.id && kindOf(rules, object).mobile))
      return [];

    const own = G.samePosition(entrance, start) ? [{ from: start, to, entrance, cost: 0, stride: FREE }] : [];
    const doors = chart.guard(mover, entrance) ? [] : G.topology(chart.shape.topology).ring(entrance, 1);
    return own.concat(
      doors.flatMap((from) => {
        const stride = chart.stride(mover, from, entrance);
        return isRefusal(stride) || stride.passage === 'beside'
          ? []
          : [{ from, to, entrance, cost: stride.cost, stride }];
      }),
    );
  });
};

/** Prepares to search for a mover that stands on a cell. */
export const waysOf = (rules: Rulebook, chart: MapQuery, mover: Seen, at: G.Position): Ways => {
  const { width, height } = chart.shape;
  const indexOf = ({ x, y, z }: G.Position): number => (z * height + y) * width + x;
  const posts = new Map<number, G.Position | null>();
  const allowances = new Map<Ground | undefined, number>();
  const allowance = (from: G.Position): number => {
    const ground = chart.ground(from);
    const points = allowances.get(ground) ?? chart.allowance(mover, from);
    allowances.set(ground, points);
    return points;
  };
  // Boarding and landing waste what is left of their day, which on average is half of it.
  const price: Ways['price'] = (from, { cost, crossing, carries }) =>
    crossing && carries === undefined ? cost + allowance(from) / 2 : cost;

  const [day, left] = [chart.day, mover.movement ?? 0];
  return {
    chart,
    mover,
    start: {
      at,
      entered: at,
      stride: FREE,
      previous: null,
      rank: 0,
      day,
      left,
      fresh: undefined,
      post: undefined,
    },
    links: shortcuts(rules, chart, mover, at),
    indexOf,
    price,
    stride: (from, to, isPassing) => strideOf(rules, chart, mover, from, to, isPassing),
    postAt: (to, { crossing }) => {
      if (crossing === 'boarding') return undefined;

      let post = posts.get(indexOf(to));
      if (post === undefined) posts.set(indexOf(to), (post = chart.guard(mover, to)?.at ?? null));
      return post ?? undefined;
    },
    extend: (previous, to, stride, how) => {
      const today = pay(previous.left, stride);
      // A mover cannot spend the night where it only passes, so it waits where it last could.
      const rested =
        today === null || how?.passes ? pay(previous.fresh ?? allowance(previous.at), stride) : null;
      const day = today === null ? previous.day + 1 : previous.day;
      const left = today ?? rested;
      const isAloft = how?.passes === true || previous.fresh !== undefined;
      if (left === null || (isAloft && day > (stride.lastDay ?? day))) return undefined;

      const rank = previous.rank + price(previous.at, stride);
      const fresh = how?.passes ? (rested ?? -1) : undefined;
      return { at: how?.exit ?? to, entered: to, stride, previous, rank, day, left, fresh, post: how?.post };
    },
  };
};

/** Below zero if the first trail is the better: the cheaper, then the earlier, then the one with more points left. */
export const compareTrails = (a: Trail, b: Trail): number =>
  a.rank - b.rank || a.day - b.day || b.left - a.left;
