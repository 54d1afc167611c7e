import { isLeft, type Problem } from '../base/problem';
import { classic } from '../classic';
import { open } from './open';
import type { Request } from './request';
import type { Screen } from './screen';

/** Prints a map as scenario JSON. What the scenario could not hold is told on standard error. */
export const convert = (request: Request, screen: Screen): ReadonlyArray<Problem> => {
  const opened = open(request);
  if (isLeft(opened)) return opened.left;

  const { scenario, warnings } = opened.right;
  const checked = classic.check(scenario);
  if (isLeft(checked)) return checked.left;

  screen.json(scenario);
  if (!request.json) screen.complain(warnings.map((warning) => `${request.file}: warning: ${warning}`));
  return [];
};
