import type { Command, Table } from '..';
import { isLeft, type Problem } from '../base/problem';
import type { ClassicGame } from '../classic';
import { quote } from '../codec/codec';
import { ending, narrator, prologue } from './account';
import { drawing } from './drawing';
import { isSameFile, writeText } from './files';
import { engine, playOut, resultOf } from './match';
import { open } from './open';
import type { Request } from './request';
import type { Screen } from './screen';
import { series } from './series';

const unrecorded = (out: string, cause: string): ReadonlyArray<Problem> => [
  { path: '--record', message: `${quote(out)} cannot be written: ${cause}.` },
];

const playOne = (first: Table<ClassicGame>, request: Request, screen: Screen): ReadonlyArray<Problem> => {
  const { json, record } = request;
  // Adding nothing finds a wrong path before the game is played, and harms no earlier record.
  const obstacle = record && writeText(record, '', 'a');
  if (record && obstacle) return unrecorded(record, obstacle);
  if (!json) screen.say([...prologue(first.state, request.seed), ...drawing(first.state)]);

  const narrate = narrator();
  const commands: Array<Command<ClassicGame>> = [];
  const score = playOut(first, request, (step) => {
    if (record !== undefined) commands.push({ seat: step.seat, action: step.action });
    if (!json) screen.say(narrate(step));
  });

  if (record !== undefined) {
    const failure = writeText(record, `${engine.record(first, commands, score.table)}\n`);
    if (failure !== undefined) return unrecorded(record, failure);
  }
  const result = resultOf(score);
  if (json) screen.json(result);
  else screen.say(ending(result));
  return [];
};

/** Lets bots play a map, once with an account of the game, or many times for the odds. */
export const play = (request: Request, screen: Screen): ReadonlyArray<Problem> => {
  const { file, record, seed, fog, games } = request;
  if (record !== undefined && isSameFile(file, record)) return unrecorded(record, 'it is the map itself');

  const opened = open(request);
  if (isLeft(opened)) return opened.left;
  if (games !== undefined) return series(opened.right.scenario, { ...request, games }, screen);

  const table = engine.start(opened.right.scenario, { seed, fog });
  return isLeft(table) ? table.left : playOne(table.right, request, screen);
};
