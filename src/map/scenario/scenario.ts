import type { ByName, Json } from '../../base/json';
import type { Goal } from '../../conditions';
import type { Direction, Position, TopologyName } from '../../grid';
import type { Footprint, Id } from '../../tile';
import type { Ground, MapContent } from '../world/ground';
import type { TimedEvent } from '../world/world';

/**
 * An object of a checked scenario. Its kind's own keys stand beside these.
 *
 * @category Scenarios
 */
export interface Placed {
  /** The name of a kind or a preset. */
  readonly kind: string;
  /** Its cell, or its entrance. */
  readonly at: Position;
  /** Its id. */
  readonly id?: Id;
  /** A player's name. */
  readonly owner?: string;
  /** Words by which conditions pick groups. */
  readonly tags?: ReadonlyArray<string>;
  /** The cells that it blocks. */
  readonly footprint?: Footprint;
  /** The sides through which it is neither entered nor left. */
  readonly closed?: ReadonlyArray<Direction>;
  /** For a front end. */
  readonly picture?: Json;
}

/**
 * A scenario that has been checked, with its defaults filled in and the ruleset's content merged with its own.
 *
 * @category Scenarios
 */
export interface Scenario {
  /** The version of the format. */
  readonly format: number;
  /** For players. */
  readonly name: string;
  /** For players. */
  readonly description: string;
  /** The shape of the cells. */
  readonly topology: TopologyName;
  /** What each character of the map stands for. */
  readonly legend: ByName<Ground>;
  /** For each level, its rows from the top. A space is no cell. */
  readonly levels: ReadonlyArray<ReadonlyArray<string>>;
  /** Who plays. The keys of the ruleset's `player` kind stand beside these. */
  readonly players: ReadonlyArray<{ readonly name: string; readonly team?: string; readonly human: boolean }>;
  /** What stands on the map. */
  readonly objects: ReadonlyArray<Placed>;
  /** Ways to win. */
  readonly victory: ReadonlyArray<Goal>;
  /** Ways to lose, beside the ruleset's own. */
  readonly loss: ReadonlyArray<Goal>;
  /** Whether being the last team left wins. */
  readonly standardVictory: boolean;
  /** Timed events. */
  readonly events: ReadonlyArray<TimedEvent>;
  /** The tables that the game is played by. */
  readonly content: MapContent;
}
