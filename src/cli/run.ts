import { readFileSync } from 'node:fs';
import { isRecord } from '../base/json';
import { isLeft, type Problem, showProblem } from '../base/problem';
import { check } from './check';
import { convert } from './convert';
import { HELP } from './help';
import type { Io } from './io';
import { play } from './play';
import { replay } from './replay';
import { type Request, requestOf } from './request';
import { type Screen, screenOf } from './screen';
import { abridged } from './words';

/** A command prints its result, or gives the problems that stopped it. */
type Command = (request: Request, screen: Screen) => ReadonlyArray<Problem>;

const COMMANDS: Record<Request['command'], Command> = { check, convert, play, replay };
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
  const problems = COMMANDS[request.command](request, screen);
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
    screen.complain([`tilemarch: ${error instanceof Error ? error.message : String(error)}`]);
    return EXIT.badInput;
  }
};
