import type { VisitResult } from './define/kind';
import type { SetupContext } from './define/preset';
import type { BattleBridge } from './rules';
import type { Seen } from './view/object';
import type { MapQuery } from './view/query';

/**
 * The earlier name of {@link MapQuery}.
 *
 * @deprecated Use {@link MapQuery}.
 * @category Earlier names
 */
export type Chart<S extends Seen = Seen> = MapQuery<S>;

/**
 * The earlier name of {@link SetupContext}.
 *
 * @deprecated Use {@link SetupContext}.
 * @category Earlier names
 */
export type Drawing = SetupContext;

/**
 * The earlier name of {@link VisitResult}.
 *
 * @deprecated Use {@link VisitResult}.
 * @category Earlier names
 */
export type Meeting = VisitResult;

/**
 * The earlier name of {@link BattleBridge}.
 *
 * @deprecated Use {@link BattleBridge}.
 * @category Earlier names
 */
export type War = BattleBridge;
