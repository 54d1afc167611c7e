import { existsSync } from 'node:fs';
import { either as E } from 'fp-ts';
import { named } from '../base/json';
import { type Checked, isLeft, reject } from '../base/problem';
import { advice } from '../codec/spelling';
import { type Generated, generateMap, templates } from '../generate';
import type { Command } from './command';
import { readBytes } from './files';
import { warningsOf } from './open';
import type { Request } from './request';
import { builtIn, type Rules } from './rules';

/** Makes maps from the template of a request: a file, or else a bundled one of that name. */
export const mapMaker = (
  { file, generation }: Request,
  { ruleset }: Rules,
): ((seed: string) => Checked<Generated>) => {
  const bundled = named(templates, file);
  const source: Checked<object> = bundled
    ? E.right(bundled)
    : existsSync(file) || /[./\\]/.test(file)
      ? readBytes(file)
      : reject('', `there is no such file or bundled template.${advice(file, Object.keys(templates))}`);
  return (seed) => (isLeft(source) ? source : generateMap(ruleset, source.right, { ...generation, seed }));
};

/** Prints a random map as scenario JSON. What the template asks for in vain is told on standard error. */
export const generate: Command = (request, screen, rules = builtIn('classic')) => {
  const made = mapMaker(request, rules)(request.seed);
  if (isLeft(made)) return made.left;

  const { scenario, warnings } = made.right;
  screen.json(scenario);
  if (request.json || warnings.length === 0) return [];

  const fuller =
    rules.ruleset.name === 'classic' ? mapMaker(request, builtIn('heroes3'))(request.seed) : made;
  const topicOf = (warning: string): string => warning.replace(/".*/, '');
  const remaining = new Set((isLeft(fuller) ? warnings : fuller.right.warnings).map(topicOf));
  const keptByHeroes3 = warnings.filter((warning) => !remaining.has(topicOf(warning)));
  screen.complain(warningsOf(request.file, { warnings, keptByHeroes3 }));
  return [];
};
