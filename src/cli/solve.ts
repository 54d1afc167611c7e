import { isLeft } from '../base/problem';
import { quote } from '../codec/codec';
import { advice } from '../codec/spelling';
import { type Solution, solve as solveTable } from '../entries/heroes3';
import { createEngine } from '../table/engine';
import type { Command } from './command';
import { isSameFile, writeText } from './files';
import { open } from './open';
import { droppedByClassic, unrecorded } from './play';

const verdict = ({ seat, won, days, exhausted, nodes, commands }: Solution): string => {
  const spent = `${nodes.toLocaleString('en')} nodes`;
  if (won) return `${seat} can win on day ${days}, in ${commands.length} actions. The search took ${spent}.`;
  return exhausted
    ? `No win was found for ${seat}: the budget ran out after ${spent}. Raise it with --nodes.`
    : `No win was found for ${seat}: after ${spent} there was nothing new to try.`;
};

/** Searches for a way for one seat to win, with no fog. Finding none is an answer, and no failure. */
export const solve: Command = (request, screen, chosen) => {
  const { file, json, record, seed, seat, nodes, maxDays } = request;
  if (record !== undefined && isSameFile(file, record)) return unrecorded(record, 'it is the map itself');

  const opened = open(request, chosen);
  if (isLeft(opened)) return opened.left;

  const { ruleset } = opened.right.rules;
  const engine = createEngine(ruleset);
  const started = engine.start(opened.right.scenario, { seed, fog: false });
  if (isLeft(started)) return started.left;

  const seats = engine.seats(started.right);
  if (seat !== undefined && !seats.includes(seat))
    return [{ path: '--seat', message: `the map has no player ${quote(seat)}.${advice(seat, seats)}` }];

  screen.complain(droppedByClassic(request, opened.right));
  const solution = solveTable(ruleset, started.right, {
    seat,
    nodes,
    maxDays,
    onProgress: (spent, budget) => {
      screen.progress(`Searching: ${spent} of ${budget} nodes`);
    },
  });
  screen.progress('');

  const { commands, table, ...summary } = solution;
  if (record !== undefined && solution.won) {
    const failure = writeText(record, `${engine.record(started.right, commands, table)}\n`);
    if (failure !== undefined) return unrecorded(record, failure);
  }
  if (json) screen.json({ ...summary, actions: commands.length });
  else screen.say([verdict(solution)]);
  return [];
};
