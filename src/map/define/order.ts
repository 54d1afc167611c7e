import type { Refusal } from '../../base/problem';
import type { Decoded, Fields } from '../../codec';
import type { Seat } from '../../table/board';
import type { MapQuery } from '../view/query';
import type { World } from '../world/world';

/**
 * An action of a ruleset's own, such as building or recruiting. Whether it is allowed is decided from the seat's
 * chart alone, so that a refusal cannot leak, and asking always agrees with acting.
 *
 * @category Orders
 */
export interface Order<Type extends string = string, Terms = unknown> {
  /** The `type` of its actions. */
  readonly type: Type;
  /** A codec for each of their other keys. */
  readonly fields: Fields;
  /** The actions worth listing. Those that `check` refuses are dropped. */
  candidates(chart: MapQuery): ReadonlyArray<{ readonly type: Type } & Terms>;
  /** Why it may not be done, or `null` if it may. */
  check(chart: MapQuery, action: Terms): Refusal | null;
  /** Does what `check` has allowed. */
  apply(world: World, action: Terms, seat: Seat): World;
}

/**
 * The actions of some orders.
 *
 * @category Orders
 */
export type ActionOf<O> = O extends Order<infer Type, infer Terms> ? { readonly type: Type } & Terms : never;

/**
 * Defines an order. The type of its action is inferred from its fields.
 *
 * @category Orders
 */
export const defineOrder = <const Type extends string, F extends Fields>(
  order: { readonly type: Type; readonly fields: F } & NoInfer<Order<Type, Decoded<F>>>,
): Order<Type, Decoded<F>> => order;
