import { createEngine, type Engine, playBots, randomBot, type Step, type Table } from '..';
import { classic, classicBot, type ClassicGame } from '../entries/classic';
import { objectIn } from '../map';
import type { BotStep } from '../table/bots';
import type { Request } from './request';
import { counted } from './words';

/** The engine that every command plays on. */
export const engine: Engine<ClassicGame> = createEngine(classic);

/** What has been counted of a game. */
export interface Score {
  readonly table: Table<ClassicGame>;
  /** The day of the latest action. */
  readonly days: number;
  readonly actions: number;
  readonly battles: number;
}

/** How a game went, as `play` and `replay` report it. */
export interface Result extends Omit<Score, 'table'> {
  readonly finished: boolean;
  readonly winners: ReadonlyArray<string>;
  readonly losers: ReadonlyArray<string>;
  readonly reason: string;
  readonly hash: string;
}

/** The score before any action. */
export const opening = (table: Table<ClassicGame>): Score => ({
  table,
  days: table.state.day,
  actions: 0,
  battles: 0,
});

/** The day on which a step was taken, which is not the one that it may have begun. */
export const dayOf = ({ table, events }: Step<ClassicGame>): number =>
  table.state.day - events.filter(({ type }) => type === 'day-started').length;

/** The score after one more step. */
export const scored = (
  { actions, battles }: Pick<Score, 'actions' | 'battles'>,
  step: Step<ClassicGame>,
): Score => ({
  table: step.table,
  days: dayOf(step),
  actions: actions + 1,
  battles: battles + step.events.filter(({ type }) => type === 'battle-started').length,
});

/** The result of a game, whether it has ended or was stopped. */
export const resultOf = ({ table, ...counts }: Score): Result => {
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

/** Lets bots play every seat, until the game ends or its last day is over. */
export const playOut = (
  first: Table<ClassicGame>,
  { bot, maxDays }: Pick<Request, 'bot' | 'maxDays'>,
  watch?: (step: BotStep<ClassicGame>) => void,
): Score => {
  const player = bot === 'random' ? randomBot(classic.board) : classicBot(bot);
  const bots = Object.fromEntries(engine.seats(first).map((seat) => [seat, player]));

  let score = opening(first);
  for (const step of playBots(engine, first, bots)) {
    score = scored(score, step);
    watch?.(step);
    if (step.table.state.day > maxDays) break;
  }
  return score;
};
