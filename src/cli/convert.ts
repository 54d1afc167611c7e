import { isLeft } from '../base/problem';
import type { Command } from './command';
import { open, warningsOf } from './open';

/** Prints a map as scenario JSON. What the scenario could not hold is told on standard error. */
export const convert: Command = (request, screen, chosen) => {
  const opened = open(request, chosen);
  if (isLeft(opened)) return opened.left;

  const checked = opened.right.rules.ruleset.check(opened.right.scenario);
  if (isLeft(checked)) return checked.left;

  screen.json(opened.right.scenario);
  if (!request.json) screen.complain(warningsOf(request.file, opened.right));
  return [];
};
