import { playSeries, type Series } from '../analysis';
import { counted, figure } from '../analysis/words';
import { isLeft, type Problem } from '../base/problem';
import type { Request } from './request';
import type { Rules } from './rules';
import type { Line, Screen } from './screen';

const percent = (rate: number): string => `${Math.round(rate * 100)}%`.padStart(4);

const linesOf = ({ games, finished, draws, players, days }: Series, maxDays: number): ReadonlyArray<Line> => {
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
  rules: Rules,
  scenario: unknown,
  { games, seed, fog, maxDays, alternate, bot, json }: Request & { readonly games: number },
  screen: Screen,
): ReadonlyArray<Problem> => {
  let shown = -1;
  const watch = (_step: unknown, game: number): void => {
    if (game !== shown) screen.progress(`Playing game ${figure((shown = game) + 1)} of ${figure(games)}`);
    screen.stopIfUnread();
  };
  let played;
  try {
    played = playSeries(rules.ruleset, scenario, {
      games,
      seed,
      fog,
      maxDays,
      alternate,
      watch,
      bot: rules.bot(bot),
    });
  } finally {
    screen.progress('');
  }
  if (isLeft(played)) return played.left;

  if (json) screen.json(played.right);
  else screen.say(linesOf(played.right, maxDays));
  return [];
};
