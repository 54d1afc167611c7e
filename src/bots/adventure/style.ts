import type { Position } from '../../grid';
import type { MapQuery, Seen } from '../../map';

/** What sets one bot apart from another on the map. */
export interface Style {
  /** How many more heroes than towns it hires. */
  readonly spareHeroes: number;
  /** How many times more it cares for dwellings while it has gold to spare. */
  readonly rush: number;
  /**
   * Fights out beforehand what a hero would meet in one step, and gives the share of its troops that it would lose: 1
   * if it would be beaten. A bot that can do so need not ask for long odds.
   */
  readonly rehearse?: (chart: MapQuery, mover: Seen, from: Position, to: Position) => number;
}

/** Income first, and odds on paper. */
export const STEADY: Style = { spareHeroes: 1, rush: 1 };

/** An army first, and a hero more to find it work. */
export const EAGER: Style = { spareHeroes: 2, rush: 4 };
