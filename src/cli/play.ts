import { either as E } from 'fp-ts';
import { playOut, resultOf } from '../analysis/match';
import { type Checked, isLeft, type Problem } from '../base/problem';
import { quote } from '../codec/codec';
import type { Generated } from '../generate';
import type { AdventureGame } from '../map';
import { createEngine } from '../table/engine';
import type { Command as Move } from '../table/save/record';
import { ending, narrator, prologue } from './account';
import type { Command } from './command';
import { drawing } from './drawing';
import { isSameFile, writeText } from './files';
import { mapMaker } from './generate';
import { open, type Opened } from './open';
import type { Request } from './request';
import { builtIn, type Rules } from './rules';
import type { Screen } from './screen';
import { series } from './series';

/** The problem of a record that cannot be written. */
export const unrecorded = (out: string, cause: string): ReadonlyArray<Problem> => [
  { path: '--record', message: `${quote(out)} cannot be written: ${cause}.` },
];

const playOne = (
  rules: Rules,
  scenario: unknown,
  request: Request,
  screen: Screen,
): ReadonlyArray<Problem> => {
  const { json, record, seed, fog, maxDays } = request;
  const engine = createEngine(rules.ruleset);
  const started = engine.start(scenario, { seed, fog });
  if (isLeft(started)) return started.left;

  // Adding nothing finds a wrong path before the game is played, and harms no earlier record.
  const obstacle = record && writeText(record, '', 'a');
  if (record && obstacle) return unrecorded(record, obstacle);

  const first = started.right;
  const narrate = narrator(rules.ruleset);
  const commands: Array<Move<AdventureGame>> = [];
  let [last, failure]: [typeof first, string | undefined] = [first, undefined];
  let score;
  try {
    if (!json) screen.say([...prologue(first.state, seed), ...drawing(first.state)]);
    score = playOut(engine, first, { bot: rules.bot(request.bot), maxDays }, (step) => {
      last = step.table;
      if (record !== undefined) commands.push({ seat: step.seat, action: step.action });
      if (!json) screen.say(narrate(step));
      screen.stopIfUnread();
    });
  } finally {
    // A game that is cut short is recorded as far as it went.
    if (record !== undefined) failure = writeText(record, `${engine.record(first, commands, last)}\n`);
  }
  if (record !== undefined && failure !== undefined) return unrecorded(record, failure);

  const result = resultOf(engine, score);
  if (json) screen.json(result);
  else screen.say(ending(result));
  return [];
};

/** Tells a person that the map was not read whole. */
export const droppedByClassic = (
  { file, json }: Request,
  { keptByHeroes3 }: Opened,
): ReadonlyArray<string> =>
  json || keptByHeroes3.length === 0
    ? []
    : [`${file}: the classic rules drop parts of this map that --rules heroes3 would keep.`];

/** The rules, and the scenario for each seed. */
const sourceOf = (
  request: Request,
  screen: Screen,
  chosen: Rules | undefined,
): Checked<readonly [Rules, (seed: string) => Checked<unknown>]> => {
  if (request.generates) {
    const rules = chosen ?? builtIn('classic');
    const make = mapMaker(request, rules);
    return E.right([rules, (seed) => E.map(({ scenario }: Generated) => scenario)(make(seed))]);
  }
  const opened = open(request, chosen);
  if (isLeft(opened)) return opened;

  const { rules, scenario } = opened.right;
  screen.complain(droppedByClassic(request, opened.right));
  return E.right([rules, () => E.right(scenario)]);
};

/** Lets bots play a map, once with an account of the game, or many times for the odds. */
export const play: Command = (request, screen, chosen) => {
  const { file, record, seed, games } = request;
  if (record !== undefined && isSameFile(file, record)) return unrecorded(record, 'it is the map itself');

  const source = sourceOf(request, screen, chosen);
  if (isLeft(source)) return source.left;

  const [rules, scenarioFor] = source.right;
  if (games !== undefined) return series(rules, scenarioFor, { ...request, games }, screen);

  const scenario = scenarioFor(seed);
  return isLeft(scenario) ? scenario.left : playOne(rules, scenario.right, request, screen);
};
