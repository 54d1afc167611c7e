import type { Roller } from '../../base/dice';
import type { ByName } from '../../base/json';
import type { Message } from '../../base/message';
import type { Army } from '../../battle';
import type { Position } from '../../grid';
import type { Seen } from '../view/object';
import type { MapQuery } from '../view/query';
import type { Blueprint } from './kind';

/**
 * What a pack expects of one mover's visit to an object.
 *
 * @category Advice
 */
export interface VisitAdvice {
  /** What the visit is worth, in place of a bot's own estimate. */
  readonly worth?: number;
  /** What must probably be beaten, if the view does not show it. */
  readonly guards?: Army;
  /** The `guards` are a mere guess, so a plan goes round them if it can. */
  readonly blind?: boolean;
  /** The mover would be turned away. */
  readonly barred?: boolean;
}

/**
 * When bots give an order: `never`, only as a `planned` step toward a goal, or also whenever `now` lists it. That
 * function gets what may be spent, and gives the actions that are worth taking, best first. With `only`, the planner
 * tries those actions in place of the order's `candidates`. With `first`, they are taken before a plan is made,
 * since they show something hidden or prepare for it.
 *
 * @category Advice
 */
export type OrderAdvice =
  | 'never'
  | 'planned'
  | {
      /** The actions that are worth taking, best first. */
      readonly now: (chart: MapQuery, funds: ByName<number>) => ReadonlyArray<{ readonly type: string }>;
      readonly only?: boolean;
      readonly first?: boolean;
    };

/**
 * What a pack tells bots and the planner about its rules. Worths are in gold. Where packs differ, the later counts.
 *
 * @example
 * ```ts
 * definePack({ name: 'fame', version: 1, advice: [{ worth: { 'renown.fame': 300 }, orders: { abdicate: 'never' } }] });
 * ```
 * @category Advice
 */
export interface Advice {
  /**
   * What one unit of a property is worth, as conditions and the `changes` of effects name it. A key such as
   * `artifacts` covers all that starts with it, and a function is given the rest of the name.
   */
  readonly worth?: ByName<number | ((name: string, chart: MapQuery) => number)>;
  /** By type. An order that no pack lists here is tried out, and given if it adds to the seat's worth. */
  readonly orders?: ByName<OrderAdvice>;
  /** What a visit promises. */
  readonly visit?: (chart: MapQuery, mover: Seen, host: Seen) => VisitAdvice | undefined;
  /** What an option of a question is worth. */
  readonly option?: (chart: MapQuery, option: Message) => number | undefined;
  /** Cells that are worth standing on, though no object marks them. */
  readonly places?: (chart: MapQuery) => ReadonlyArray<Position>;
  /** The data behind what a view shows of an object, where it is hidden or shown in another form. */
  readonly guess?: (
    chart: MapQuery,
    object: Seen,
    roll: Roller,
  ) => Partial<Pick<Blueprint<object>, 'props' | 'components'>> | undefined;
  /** The same for the game's own components, by name. */
  readonly guessGame?: (chart: MapQuery) => ByName<object | undefined>;
}
