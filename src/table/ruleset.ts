import type { Dice, Roller } from '../base/dice';
import type { Checked } from '../base/problem';
import type { Board, Game, Seat } from './board';

/**
 * What a ruleset is given to turn a scenario into a configuration.
 *
 * @category Boards
 */
export interface Preparation {
  /** Whether the table asked for fog of war. */
  readonly fog: boolean;
  /** The setup dice, which are apart from those of play. */
  readonly roll: Roller;
}

/**
 * A game's rules, as a value. State names them by `name` and `version`, and holds no function.
 *
 * @category Boards
 */
export interface Ruleset<G extends Game> {
  /** Saves and records carry it, so that other rules refuse them. */
  readonly name: string;
  /** Raise it when the same actions come to give another result. */
  readonly version: number;
  /** Checks a scenario and draws whatever is random in it. Called once, when a table is created. */
  readonly configure: (scenario: unknown, preparation: Preparation) => Checked<G['config']>;
  /** Checks a configuration that was stored in a save or a record. */
  readonly loadConfig: (saved: unknown) => Checked<G['config']>;
  /** The seats of a table with this configuration. */
  readonly seats: (config: G['config']) => ReadonlyArray<Seat>;
  /** The board, or chain of boards, that is played. */
  readonly board: Board<G>;
}

/**
 * A computer player: a pure function of what its seat sees and what it remembers. It is called only when its
 * seat is to act. `view` is the board's view, which a table's view holds as `board`.
 *
 * @category Bots
 */
export type Bot<G extends Game, Notes = unknown> = (
  view: G['view'],
  memory: Memory<Notes>,
) => { readonly action: G['action']; readonly memory: Memory<Notes> };

/**
 * What a bot carries from one decision to the next. Plain JSON.
 *
 * @category Bots
 */
export interface Memory<Notes = unknown> {
  /** The bot's own generator. */
  readonly dice: Dice;
  /** Whatever else it wants to keep. Absent at first, and a bot must manage without. */
  readonly notes?: Notes;
}
