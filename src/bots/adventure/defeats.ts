// What the bot learns from losing a hero: guards that were hidden, or stronger than they looked.
import type { ByName } from '../..';
import { strengthOf } from '../../classic/army';
import { contentOf } from '../../classic/content/content';
import { hero } from '../../classic/kinds/hero';
import type { Position } from '../../grid';
import type { MapQuery, Seen } from '../../map';
import type { Id } from '../../tile';
import { cellOf } from './atlas';

/** A hero that has set out, and what it would take to beat what it meets. */
export interface Venture {
  readonly hero: Id;
  /** The id of what it goes for, or the cell of what is hidden. */
  readonly foe: string;
  readonly menace: number;
}

/** The part of the notes that is about defeats. */
export interface Defeats {
  /** The last move, until its outcome is known. */
  readonly venture: Venture | null;
  /** The menace of whatever has beaten a hero, by its id or its cell. */
  readonly feared: ByName<number>;
}

/** What has beaten a hero is taken to be this much stronger. */
const HUMILITY = 1.5;

/** The venture of a hero of some might who walks to a cell. */
export const ventureTo = (chart: MapQuery, mover: Seen, might: number, to: Position): Venture | null => {
  const foe = chart.guard(mover, to) ?? chart.objectsAt(to).at(-1);
  return hero.isSeen(foe)
    ? null
    : { hero: mover.id, foe: foe?.id ?? String(cellOf(chart.shape, to)), menace: HUMILITY * might };
};

/** A battle shows who the foe really is. Another's hero moves on, so it is not remembered. */
export const noteBattle = <N extends Defeats>(chart: MapQuery, notes: N): N => {
  const { battle, fighters } = chart.view;
  const { venture } = notes;
  const at = venture && venture.hero === fighters?.attacker && chart.object(venture.hero)?.at;
  if (!battle || !at) return notes;

  const foe = chart.object(fighters.defender);
  const menace = Math.max(venture.menace, strengthOf(contentOf(chart), battle.config.defender.army));
  const key = foe?.id ?? String(cellOf(chart.shape, at));
  return { ...notes, venture: hero.isSeen(foe) ? null : { ...venture, foe: key, menace } };
};

/** Back on the map, a hero that is gone has been beaten, and one that is not has nothing left to fear there. */
export const noteOutcome = <N extends Defeats>(chart: MapQuery, notes: N): N => {
  const { venture, feared } = notes;
  if (venture === null) return notes;

  const mover = chart.object(venture.hero);
  if (!mover) return { ...notes, venture: null, feared: { ...feared, [venture.foe]: venture.menace } };

  const here = mover.at && String(cellOf(chart.shape, mover.at));
  const rest = Object.entries(feared).filter(([foe]) => foe !== here);
  return { ...notes, venture: null, feared: Object.fromEntries(rest) };
};
