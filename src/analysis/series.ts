import { either as E } from 'fp-ts';
import type { Seed } from '../base/dice';
import { isList, isRecord } from '../base/json';
import { type Checked, isLeft, reject } from '../base/problem';
import type { AdventureGame } from '../map';
import type { Bots, BotStep } from '../table/bots';
import { createEngine } from '../table/engine';
import { type GameResult, playOut, resultOf } from './match';
import { type AnyAdventure, widen } from './ruleset';
import { type Spread, spreadOf, wilson } from './statistics';

/**
 * How a series is played.
 *
 * @category Series
 */
export interface SeriesOptions {
  /** How many games. */
  readonly games: number;
  /** Plays every seat. */
  readonly bot: Bots<AdventureGame>[string];
  /** The first game's. The others count on from it: 7, 8, 9, or `fox`, `fox-2`, `fox-3`. By default 1. */
  readonly seed?: Seed;
  /** Whether there is fog. There is by default. */
  readonly fog?: boolean;
  /** A game stops when this day is over. By default 365. */
  readonly maxDays?: number;
  /** The players take turns at moving first, and at being `human`, so that the odds are those of their places. */
  readonly alternate?: boolean;
  /** Called after each action, with the number of the game from 0. */
  readonly watch?: (step: BotStep<AdventureGame>, game: number) => void;
}

/**
 * How often one player won.
 *
 * @category Series
 */
export interface Odds {
  /** The player. */
  readonly name: string;
  /** In how many games. */
  readonly wins: number;
  /** Its share of all games. */
  readonly rate: number;
  /** Where Wilson's 95% interval for that share starts. */
  readonly low: number;
  /** Where it ends. */
  readonly high: number;
}

/**
 * What a series of games showed.
 *
 * @category Series
 */
export interface Series {
  /** How many were played. */
  readonly games: number;
  /** How many came to an end. */
  readonly finished: number;
  /** How many of those had no winner. */
  readonly draws: number;
  /** Each player's odds. */
  readonly players: ReadonlyArray<Odds>;
  /** How long the finished games took. */
  readonly days: Spread | null;
  /** Each game. */
  readonly results: ReadonlyArray<GameResult & { readonly seed: string }>;
}

const seedOf = (first: string, game: number): string => {
  if (game === 0) return first;
  return /^-?\d+$/.test(first) ? String(BigInt(first) + BigInt(game)) : `${first}-${game + 1}`;
};

/** Moves each player some places up the order. Humans move first, so that key stays with the place. */
const rotated = (scenario: unknown, places: number): unknown => {
  if (!isRecord(scenario) || !isList(scenario.players) || !scenario.players.every(isRecord)) return scenario;

  const { players } = scenario;
  const moved = players.map(({ human = false }, at) => ({
    ...players[(at + places) % players.length],
    human,
  }));
  return { ...scenario, players: moved };
};

const isMaker = (scenario: unknown): scenario is (seed: string) => Checked<unknown> =>
  typeof scenario === 'function';

const rounded = (value: number): number => Number(value.toFixed(4));

const seriesOf = (seats: ReadonlyArray<string>, results: Series['results']): Series => {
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

/**
 * Lets a bot play every seat of a scenario from successive seeds, and reports how often each player won. To test a
 * template, give a function `(seed: string) => Checked<unknown>` in place of the scenario, to make one for each game.
 *
 * @example
 * ```ts
 * const { players } = orThrow(playSeries(classic, scenario, { games: 100, bot: classicBot('normal') }));
 * ```
 * @category Series
 */
export const playSeries = (
  rules: AnyAdventure,
  scenario: unknown,
  { games, bot, seed: first = 1, fog = true, maxDays = 365, alternate = false, watch }: SeriesOptions,
): Checked<Series> => {
  if (!Number.isInteger(games) || games < 1) return reject('games', 'it must be a whole number from 1 up.');

  const engine = createEngine(widen(rules));
  const results: Array<Series['results'][number]> = [];
  const seats = new Set<string>();
  for (let game = 0; game < games; game++) {
    const seed = seedOf(String(first), game);
    const made = isMaker(scenario) ? scenario(seed) : E.right(scenario);
    const table = isLeft(made)
      ? made
      : engine.start(alternate ? rotated(made.right, game) : made.right, { seed, fog });
    if (isLeft(table)) return table;

    for (const seat of engine.seats(table.right)) seats.add(seat);
    const score = playOut(engine, table.right, { bot, maxDays }, (step) => watch?.(step, game));
    results.push({ seed, ...resultOf(engine, score) });
  }
  return E.right(seriesOf([...seats], results));
};
