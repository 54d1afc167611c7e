import type { Position } from '../../grid';
import type { Id } from '../../tile';

/** The worth of what wins the game. Everyday worths are in gold, and far below it. */
export const VITAL = 10_000_000;
/** The worth of opening a barrier, which may or may not stand in the way of a win. */
export const PRESSING = 100_000;

/** A property that some condition adds up, such as `resources.gems`. */
export interface Need {
  readonly worth: number;
  /** How much of it is asked for. */
  readonly amount: number;
  /** How much of that is missing. */
  readonly lack: number;
}

/** What a seat's goals come down to. It is filled in while they are read, and only read afterwards. */
export interface Wishes {
  /** The worth of taking or destroying an object. */
  readonly marks: Map<Id, number>;
  /** What must be gathered, or kept, by property. */
  readonly needs: Map<string, Need>;
  /** Places where a certain hero should stand. */
  readonly posts: Array<{ readonly hero: Id; readonly at: Position; readonly worth: number }>;
  /** Buildings that a town should have. */
  readonly works: Array<{ readonly town: Id; readonly building: string }>;
  /** Objects that must not be lost. */
  readonly wards: Set<Id>;
  /** Heroes that a condition names, so that no other can do the job. */
  readonly champions: Set<Id>;
  /** How many days are left after today, before a loss that comes by itself. */
  daysLeft: number;
}

export const noWishes = (): Wishes => ({
  marks: new Map(),
  needs: new Map(),
  posts: [],
  works: [],
  wards: new Set(),
  champions: new Set(),
  daysLeft: Infinity,
});

/** The needs that are not met yet. */
export const lacksOf = ({ needs }: Wishes): ReadonlyArray<readonly [property: string, need: Need]> =>
  [...needs].filter(([, { lack }]) => lack > 0);
