import type { ByName, Json } from '../../base/json';
import type { Condition } from '../../conditions';
import type { Audience, Goal } from '../../conditions/condition';
import type { TopologyName } from '../../grid';
import type { Ground } from '../world/ground';

/**
 * A player in a scenario.
 *
 * @category Scenarios
 */
export interface WrittenPlayer {
  /** Names the seat, and is the id of the player's own object. */
  readonly name: string;
  /** Allies share sight, never fight and win together. By default, the name. */
  readonly team?: string;
  /** Humans move first, and some goals and events are for them alone. */
  readonly human?: boolean;
  /** The ruleset's own keys, as JSON. */
  readonly [key: string]: unknown;
}

/**
 * An object in a scenario.
 *
 * @category Scenarios
 */
export interface WrittenObject {
  /** Decides which other keys it takes. */
  readonly kind: string;
  /** Column, row and level. For a large object, its entrance. */
  readonly at: { readonly x: number; readonly y: number; readonly z?: number };
  /** Names it in a condition. By default it is made from the kind and the place. */
  readonly id?: string;
  /** A player's name. */
  readonly owner?: string;
  /** Words by which conditions pick groups. */
  readonly tags?: ReadonlyArray<string>;
  /** The cells that it blocks, as columns and rows to add to `at`. */
  readonly footprint?: ReadonlyArray<readonly [dx: number, dy: number]>;
  /** The sides, such as `N`, through which it is neither entered nor left. By default, its kind's. */
  readonly closed?: ReadonlyArray<string>;
  /** Anything, handed to the front end. */
  readonly picture?: Json;
  /** The kind's own keys, as JSON. */
  readonly [key: string]: unknown;
}

/**
 * Something that happens on a day of a scenario, or when a condition is met.
 *
 * @category Scenarios
 */
export interface WrittenEvent {
  /** The first day, from 1. */
  readonly day: number;
  /** Days until it happens again. By default it does not. */
  readonly every?: number;
  /** It waits for this, from its `day` on, as seen from each player that it is `for`. */
  readonly when?: Condition;
  /** One that waits happens once `ever`, to the first player who meets it, or once for each `player`. */
  readonly once?: 'ever' | 'player';
  /** Whom it happens to. By default, everyone. */
  readonly for?: Audience;
  /** An id. It then happens to that object and whoever owns it. */
  readonly object?: string;
  /** Effects. */
  readonly gives?: ReadonlyArray<Json>;
}

/**
 * A scenario as it stands in a file: defaults left out, and nothing random drawn yet. The type covers what all
 * rulesets share; a ruleset checks the rest when a table is created.
 *
 * @category Scenarios
 */
export interface WrittenScenario {
  /** Where an editor finds the JSON Schema. */
  readonly $schema?: string;
  /** The rules that it needs, such as `heroes3`. Others refuse it. */
  readonly rules?: string;
  /** The version of the format. */
  readonly format?: 1;
  /** For players. */
  readonly name?: string;
  /** For players. */
  readonly description?: string;
  /** The shape of the cells. By default, `square8`. */
  readonly topology?: TopologyName;
  /** What each character of the map stands for. */
  readonly legend: ByName<Ground>;
  /** For each level, its rows from the top. A space is no cell. */
  readonly levels: ReadonlyArray<ReadonlyArray<string>>;
  /** Who plays. */
  readonly players?: ReadonlyArray<WrittenPlayer>;
  /** What stands on the map. Several on one cell are stacked in this order. */
  readonly objects?: ReadonlyArray<WrittenObject>;
  /** Ways to win. */
  readonly victory?: ReadonlyArray<Goal>;
  /** Ways to lose. */
  readonly loss?: ReadonlyArray<Goal>;
  /** Whether being the last team left wins. It does by default. */
  readonly standardVictory?: boolean;
  /** Timed events. */
  readonly events?: ReadonlyArray<WrittenEvent>;
  /** Tables that extend the ruleset's, such as `creatures`. */
  readonly content?: ByName<Json>;
}
