import { isLeft, type Problem } from '../base/problem';
import { engine, playOut, type Result, resultOf } from './match';
import type { Request } from './request';
import type { Line, Screen } from './screen';
import { type Spread, spreadOf, wilson } from './statistics';
import { counted, figure } from './words';

interface Odds {
  readonly name: string;
  readonly wins: number;
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

interface Report {
  readonly games: number;
  readonly finished: number;
  readonly draws: number;
  readonly players: ReadonlyArray<Odds>;
  /** Of the games that finished. */
  readonly days: Spread | null;
  readonly results: ReadonlyArray<Result & { readonly seed: string }>;
}

/** 7, 8, 9; or fox, fox-2, fox-3. The first is the seed as it was given. */
const seedOf = (first: string, game: number): string => {
  if (game === 0) return first;
  return /^-?\d+$/.test(first) ? String(BigInt(first) + BigInt(game)) : `${first}-${game + 1}`;
};

const rounded = (value: number): number => Number(value.toFixed(4));

const reportOf = (seats: ReadonlyArray<string>, results: Report['results']): Report => {
  const games = results.length;
  const finished = results.filter((result) => result.finished);
  const players = seats.map((name) => {
    const wins = results.filter(({ winners }) => winners.includes(name)).length;
    const [low, high] = wilson(wins, games);
    return { name, wins, rate: rounded(wins / games), low: rounded(low), high: rounded(high) };
  });
  return {
    games,
    finished: finished.length,
    draws: finished.filter(({ winners }) => winners.length === 0).length,
    players,
    days: spreadOf(finished.map(({ days }) => days)),
    results,
  };
};

const percent = (rate: number): string => `${Math.round(rate * 100)}%`.padStart(4);

const linesOf = ({ games, finished, draws, players, days }: Report, maxDays: number): ReadonlyArray<Line> => {
  const width = Math.max('Player'.length, ...players.map(({ name }) => name.length));
  const row = (name: string, wins: string, rest: string): string =>
    `${name.padEnd(width)}  ${wins.padStart(6)}  ${rest}`;
  return [
    `${counted(games, 'game')}: ${figure(finished - draws)} won, ${figure(draws)} with no winner, ` +
      `${figure(games - finished)} unfinished after ${counted(maxDays, 'day')}.`,
    '',
    [{ text: row('Player', 'Wins', 'Rate  95% interval'), style: 'bold' }],
    ...players.map(({ name, wins, rate, low, high }) =>
      row(name, figure(wins), `${percent(rate)}  ${percent(low)} to ${percent(high)}`),
    ),
    ...(days
      ? [
          '',
          `Days to finish: least ${days.min}, median ${days.median}, mean ${days.mean.toFixed(1)}, most ${days.max}.`,
        ]
      : []),
  ];
};

/** Plays a scenario from successive seeds, and reports how often each player won and how long it took. */
export const series = (
  scenario: unknown,
  request: Request & { readonly games: number },
  screen: Screen,
): ReadonlyArray<Problem> => {
  const results: Array<Report['results'][number]> = [];
  let seats: ReadonlyArray<string> = [];
  try {
    for (let game = 0; game < request.games; game++) {
      screen.progress(`Playing game ${figure(game + 1)} of ${figure(request.games)}`);
      const seed = seedOf(request.seed, game);
      const table = engine.start(scenario, { seed, fog: request.fog });
      if (isLeft(table)) return table.left;

      seats = engine.seats(table.right);
      results.push({ seed, ...resultOf(playOut(table.right, request)) });
    }
  } finally {
    screen.progress('');
  }

  const report = reportOf(seats, results);
  if (request.json) screen.json(report);
  else screen.say(linesOf(report, request.maxDays));
  return [];
};
