import { type AdventureGame, objectIn } from '../map';
import type { Step } from '../table/act';
import { type Bots, type BotStep, playBots } from '../table/bots';
import type { Engine } from '../table/engine';
import type { Table } from '../table/table';
import { counted } from './words';

/** What has been counted of a game. */
export interface Score extends Pick<GameResult, 'days' | 'actions' | 'battles'> {
  readonly table: Table<AdventureGame>;
}

/**
 * How a game went.
 *
 * @category Series
 */
export interface GameResult {
  /** Whether it came to an end. */
  readonly finished: boolean;
  /** Who won. */
  readonly winners: ReadonlyArray<string>;
  /** Who lost or, in an unfinished game, who is out. */
  readonly losers: ReadonlyArray<string>;
  /** What ended it, in words. */
  readonly reason: string;
  /** The day of the last action. */
  readonly days: number;
  /** How many actions were taken. */
  readonly actions: number;
  /** How many battles were fought. */
  readonly battles: number;
  /** Identifies the final state. */
  readonly hash: string;
}

/** The score before any action. */
export const opening = (table: Table<AdventureGame>): Score => ({
  table,
  days: table.state.day,
  actions: 0,
  battles: 0,
});

/** The day on which a step was taken, which is not the one that it may have begun. */
export const dayOf = ({ table, events }: Step<AdventureGame>): number =>
  table.state.day - events.filter(({ type }) => type === 'day-started').length;

/** The score after one more step. */
export const scored = ({ actions, battles }: Score, step: Step<AdventureGame>): Score => ({
  table: step.table,
  days: dayOf(step),
  actions: actions + 1,
  battles: battles + step.events.filter(({ type }) => type === 'battle-started').length,
});

/** The result of a game, whether it has ended or was stopped. */
export const resultOf = (engine: Engine<AdventureGame>, { table, ...counts }: Score): GameResult => {
  const { outcome } = table.state;
  return {
    finished: outcome !== null,
    winners: outcome?.winners ?? [],
    losers: outcome?.losers ?? engine.seats(table).filter((seat) => !objectIn(table.state, seat)),
    reason: outcome?.reason ?? `no result after ${counted(counts.days, 'day')}`,
    ...counts,
    hash: engine.hash(table),
  };
};

/** Lets one bot play every seat, until the game ends or its last day is over. */
export const playOut = (
  engine: Engine<AdventureGame>,
  first: Table<AdventureGame>,
  { bot, maxDays }: { readonly bot: Bots<AdventureGame>[string]; readonly maxDays: number },
  watch?: (step: BotStep<AdventureGame>) => void,
): Score => {
  let score = opening(first);
  for (const step of playBots(
    engine,
    first,
    Object.fromEntries(engine.seats(first).map((seat) => [seat, bot])),
  )) {
    score = scored(score, step);
    watch?.(step);
    if (step.table.state.day > maxDays) break;
  }
  return score;
};
