import type { BattleAction } from '../battle';
import type { PackHeader } from '../rules/merge';
import type { Scenario } from './scenario/scenario';
import type { MapAction } from './turn/action';
import type { Seen } from './view/object';
import type { AdventureView } from './view/view';
import type { AdventureEvent } from './world/event';
import type { MapContent } from './world/ground';
import type { AdventureState } from './world/world';

/**
 * A scenario with its content merged, every object given an id, and all that was random drawn.
 *
 * @category Scenarios
 */
export interface AdventureConfig extends Scenario {
  /** Whether it is played under fog. */
  readonly fog: boolean;
  /** The packs of its rules, if they were composed. */
  readonly packs?: ReadonlyArray<Pick<PackHeader, 'name' | 'version'>>;
}

/**
 * The types of an adventure with some content, kinds of object, orders and events.
 *
 * @category Rulesets
 */
export interface AdventureGame<
  C extends MapContent = MapContent,
  S extends Seen = Seen,
  OrderAction extends { readonly type: string } = { readonly type: string },
  PackEvent extends { readonly type: string } = never,
> {
  /** What a table was created with. */
  readonly config: AdventureConfig;
  /** All that is true. */
  readonly state: AdventureState;
  /** What a seat asks for. */
  readonly action: MapAction | BattleAction | OrderAction;
  /** What happens. */
  readonly event: AdventureEvent | PackEvent;
  /** What a viewer is told of it. */
  readonly notice: AdventureEvent | PackEvent;
  /** What a viewer knows. */
  readonly view: AdventureView<C, S>;
}
