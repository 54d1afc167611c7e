import type { ByName } from '../..';
import type { Id } from '../../tile';

/** What the bot remembers. Cells are numbered as in its atlas. */
export interface Notes {
  /** The day that the next four fields are about. */
  readonly day: number;
  /** How many actions it has taken on the map. */
  readonly actions: number;
  /** Heroes that have done all that they will. */
  readonly rested: ReadonlyArray<Id>;
  /** Heroes that found a friend in the way, and move after the others. */
  readonly delayed: ReadonlyArray<Id>;
  /** A hero's id for each time that it has visited what it stands on, which costs no movement. */
  readonly revisits: ReadonlyArray<Id>;
  /** The route that each hero last set out on. */
  readonly routes: ByName<ReadonlyArray<number>>;
  /** Cells that a hero has walked on, so that no hidden event is left there. */
  readonly trodden: ReadonlyArray<number>;
  /** Places that stayed dark from close by, so that the map has no cell there. */
  readonly voids: ReadonlyArray<number>;
  /** The last day on which the leading hero had something worth doing, or there was none. */
  readonly busy: number;
}

const BLANK: Notes = {
  day: 0,
  actions: 0,
  rested: [],
  delayed: [],
  revisits: [],
  routes: {},
  trodden: [],
  voids: [],
  busy: 0,
};

const areNotes = (notes: unknown): notes is Notes =>
  typeof notes === 'object' && notes !== null && Object.keys(BLANK).every((key) => key in notes);

/** The notes for a day, from whatever the memory holds: nothing at first, or another bot's if it took over a seat. */
export const notesFor = (day: number, kept: unknown): Notes => {
  const notes = areNotes(kept) ? kept : { ...BLANK, busy: day };
  return notes.day === day ? notes : { ...notes, day, actions: 0, rested: [], delayed: [], revisits: [] };
};
