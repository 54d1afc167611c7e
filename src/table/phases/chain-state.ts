import type { Dice } from '../../base/dice';
import type { Game } from '../board';

/**
 * The state of two boards in a chain.
 *
 * @category Boards
 */
export interface ChainState<First extends Game, Next extends Game> {
  /** What the first board was set up with. */
  readonly config: First['config'];
  /** The dice that the next board is set up with. */
  readonly dice: Dice;
  /** The first board, which stays as it ended. */
  readonly first: First['state'];
  /** The next board, or `null` until it begins. */
  readonly next: Next['state'] | null;
}

/**
 * The types of two boards in a chain. Actions, events and views are those of either, with nothing around them.
 *
 * @category Boards
 */
export interface Chain<First extends Game, Next extends Game> {
  /** The first board's. */
  readonly config: First['config'];
  /** Both boards'. */
  readonly state: ChainState<First, Next>;
  /** Either board's. */
  readonly action: First['action'] | Next['action'];
  /** Either board's. */
  readonly event: First['event'] | Next['event'];
  /** Either board's. */
  readonly notice: First['notice'] | Next['notice'];
  /** That of the board being played. Tell them apart by `stage`. */
  readonly view: First['view'] | Next['view'];
}
