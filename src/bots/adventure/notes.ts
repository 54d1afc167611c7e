import type { ByName } from '../..';
import { isRecord } from '../../base/json';
import type { Id } from '../../tile';
import type { Defeats } from './defeats';

/** What the rehearsal of a fight showed. */
export interface Verdict {
  /** Whether the fight is worth its losses. */
  readonly dares: boolean;
  /** The odds on paper, and the day. It stands for some days, while the odds stay much the same. */
  readonly odds: number;
  readonly day: number;
}

/** By the ids of the hero and its foe. */
export type Verdicts = ByName<Verdict>;

/** What the bot remembers. Cells are numbered as in its atlas. */
export interface Notes extends Defeats {
  /** The day that the next six fields are about. */
  readonly day: number;
  /** How many actions it has taken on the map. */
  readonly actions: number;
  /** Heroes that have done all that they will. */
  readonly rested: ReadonlyArray<Id>;
  /** Heroes that found a friend in the way, and move after the others. */
  readonly delayed: ReadonlyArray<Id>;
  /** A hero's id for each time that it has visited what it stands on, which costs no movement. */
  readonly revisits: ReadonlyArray<Id>;
  /** Heroes that have run from a stronger one, and do not turn back. */
  readonly fled: ReadonlyArray<Id>;
  /** A hero that stood in the leading one's way with nowhere to go, and so takes the army on. */
  readonly relief: Id | null;
  /** The route that each hero last set out on. */
  readonly routes: ByName<ReadonlyArray<number>>;
  /** Cells that a hero has walked on, so that no hidden event is left there. */
  readonly trodden: ReadonlyArray<number>;
  /** Places that stayed dark from close by, so that the map has no cell there. */
  readonly voids: ReadonlyArray<number>;
  /** The last day on which the leading hero had something worth doing, or there was none. */
  readonly busy: number;
  readonly verdicts: Verdicts;
}

const BLANK: Notes = {
  day: 0,
  actions: 0,
  rested: [],
  delayed: [],
  revisits: [],
  fled: [],
  routes: {},
  trodden: [],
  voids: [],
  busy: 0,
  verdicts: {},
  relief: null,
  venture: null,
  feared: {},
};

const areNotes = (notes: unknown): notes is Partial<Notes> => isRecord(notes) && 'rested' in notes;

/** The notes for a day, from whatever the memory holds: nothing at first, or another bot's if it took over a seat. */
export const notesFor = (day: number, kept: unknown): Notes => {
  const notes = areNotes(kept) ? { ...BLANK, ...kept } : { ...BLANK, busy: day };
  return notes.day === day
    ? notes
    : { ...notes, day, actions: 0, rested: [], delayed: [], revisits: [], fled: [], relief: null };
};
