import type { ByName } from '../../base/json';
import type { Message } from '../../base/message';
import type { BattleView } from '../../battle';
import type { Condition, Player, Streaks } from '../../conditions';
import type { Position, Shape } from '../../grid';
import type { Seat, Viewer } from '../../table/board';
import type { Id } from '../../tile';
import type { Ground, MapContent } from '../world/ground';
import type { Seen } from './object';

/**
 * An object that the viewer's team has erased.
 *
 * @category Views
 */
export interface Fallen {
  /** Its id. */
  readonly id: Id;
  /** Its kind. */
  readonly kind: string;
  /** Its last owner. */
  readonly owner: Seat | null;
  /** Its tags. */
  readonly tags: ReadonlyArray<string>;
  /** Who erased it. */
  readonly by: Seat | null;
}

/**
 * What one viewer knows of an adventure. Plain JSON. From one view to the next, whatever did not change is the same
 * object, down to single rows, cells and objects.
 *
 * @category Views
 */
export interface AdventureView<C extends MapContent = MapContent, S extends Seen = Seen> {
  /** Whose view it is. `null` for a spectator's. */
  readonly seat: Viewer;
  /** The scenario's name. */
  readonly name: string;
  /** The scenario's description. */
  readonly description: string;
  /** Whether it is played under fog. */
  readonly fog: boolean;
  /** The tables that the game is played by. */
  readonly content: C;
  /** Everyone who started, in turn order. One who is out has no object in `objects`. */
  readonly players: ReadonlyArray<Player>;
  /** From 1. */
  readonly day: number;
  /** Whose turn it is on the map. */
  readonly turn: Seat | null;
  /** Whether the viewer is to act: on the map, in `battle` or on `choice`. */
  readonly acting: boolean;
  /** The map's size and topology. */
  readonly shape: Shape;
  /** `cells[z][y][x]`, which is `null` where there is no cell or it is unexplored. */
  readonly cells: ReadonlyArray<ReadonlyArray<ReadonlyArray<Ground | null>>>;
  /** The explored places that have no cell. Any other `null` in `cells` is unexplored. Absent if there are none. */
  readonly holes?: ReadonlyArray<Position>;
  /** All that the viewer sees, sorted by id. Players are among them. */
  readonly objects: ReadonlyArray<S>;
  /** What the viewer's team has erased, sorted by id. */
  readonly fallen: ReadonlyArray<Fallen>;
  /** The viewer's ways to win. */
  readonly victory: ReadonlyArray<Condition>;
  /** The viewer's ways to lose. */
  readonly loss: ReadonlyArray<Condition>;
  /** The viewer's streaks, of those `heldFor`s that it knows of and that ask only about its own objects. */
  readonly streaks: Streaks;
  /** The battle that the viewer is fighting, if any. */
  readonly battle: BattleView | null;
  /** The objects that fight that battle. */
  readonly fighters: { readonly attacker: Id; readonly defender: Id } | null;
  /** The options that the viewer must choose from, if any. */
  readonly choice: ReadonlyArray<string> | null;
  /** The same choice as messages. Absent if there is none. */
  readonly question?: Question;
  /** What the game's own components show to this viewer, by name. Absent if none shows anything. */
  readonly components?: ByName<unknown>;
}

/**
 * A choice that a seat must make, in a form that can be translated and laid out.
 *
 * @category Views
 */
export interface Question {
  /** The name of the prompt, or the kind of the object that asks. */
  readonly name: string;
  /** What is asked, if the options do not speak for themselves. */
  readonly title?: Message;
  /** In the order of `choose`. */
  readonly options: ReadonlyArray<Message>;
}
