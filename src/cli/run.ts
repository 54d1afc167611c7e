import { readFileSync } from 'node:fs';
import { isRecord } from '../base/json';
import { isLeft, showProblem } from '../base/problem';
import { check } from './check';
import type { Command } from './command';
import { convert } from './convert';
import { generate } from './generate';
import { HELP } from './help';
import { type Io, OutputClosed } from './io';
import { play } from './play';
import { replay } from './replay';
import { type Request, requestOf } from './request';
import { loadRules } from './rules';
import { type Screen, screenOf } from './screen';
import { solve } from './solve';
import { abridged } from './text';

const COMMANDS: Record<Request['command'], Command> = { check, convert, generate, play, replay, solve };
const EXIT = { success: 0, badInput: 1, badUsage: 2 };
const MOST_PROBLEMS = 200;

const versionOf = (io: Io): string => {
  const manifest: unknown = JSON.parse(readFileSync(io.shipped('package.json'), 'utf8'));
  return String(isRecord(manifest) && manifest.version);
};

const obey = (args: ReadonlyArray<string>, io: Io, screen: Screen): number => {
  const asked = requestOf(args, () => io.shipped('scenarios/straits.json'));
  if (isLeft(asked)) {
    screen.complain([`tilemarch: ${asked.left}`, 'For usage, run: tilemarch --help']);
    return EXIT.badUsage;
  }
  const request = asked.right;
  if (typeof request === 'string') {
    screen.say(request === 'help' ? HELP : [versionOf(io)]);
    return EXIT.success;
  }
  const rules = request.rules === undefined ? undefined : loadRules(request.rules, io);
  if (rules && isLeft(rules)) {
    screen.complain(rules.left.map((problem) => `tilemarch: ${showProblem(problem)}`));
    return EXIT.badInput;
  }
  const problems = COMMANDS[request.command](request, screen, rules?.right);
  const lines = problems.map((problem) => `${request.file}: ${showProblem(problem)}`);
  screen.complain(abridged(lines, MOST_PROBLEMS));
  return problems.length > 0 ? EXIT.badInput : EXIT.success;
};

/** Runs the `tilemarch` command, and gives its exit status. */
export const run = (args: ReadonlyArray<string>, io: Io): number => {
  const screen = screenOf(io);
  try {
    return obey(args, io, screen);
  } catch (error) {
    if (error instanceof OutputClosed) return EXIT.success;
    screen.complain([`tilemarch: ${error instanceof Error ? error.message : String(error)}`]);
    return EXIT.badInput;
  }
};
