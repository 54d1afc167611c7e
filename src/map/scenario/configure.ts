import { either as E } from 'fp-ts';
import { isRecord } from '../../base/json';
import { type Checked, reject } from '../../base/problem';
import { decode } from '../../codec';
import type { Codec } from '../../codec/codec';
import type { Preparation } from '../../table/ruleset';
import { drawAll } from './resolve';
import type { AdventureConfig } from '../game';
import { mergeContent, namesIn, peek } from './names';
import type { Rulebook } from '../rules';
import { configCodec, writtenCodec } from './scenario';
import { NO_CELL, sizeProblem, surveyProblems } from './validate';

const read = <A>(rules: Rulebook, codec: Codec<A>, scenario: unknown): Checked<A> => {
  const tooLarge = sizeProblem(scenario);
  if (tooLarge !== undefined) return E.left([tooLarge]);

  const decoded = decode(codec, scenario, namesIn(rules, scenario));
  const problems = [...(decoded._tag === 'Left' ? decoded.left : []), ...surveyProblems(rules, scenario)];
  return problems.length > 0 ? E.left(problems) : decoded;
};

/** Checks a scenario and draws what it leaves open. It need not be playable. */
export const prepare = (
  rules: Rulebook,
  input: unknown,
  preparation: Preparation,
): Checked<AdventureConfig> => {
  const merged = isRecord(input)
    ? { ...input, content: mergeContent(rules.content, peek(input, 'content')) }
    : input;
  const checked = read(rules, writtenCodec(rules), merged);
  if (checked._tag === 'Left') return checked;

  const { $schema, ...scenario } = checked.right;
  const config = drawAll(rules, scenario, preparation);
  // What the presets made is read back, so a table never holds what its save could not.
  return config._tag === 'Left' ? config : read(rules, configCodec(rules), config.right);
};

/** Refuses a configuration with nobody to play it, or nowhere to. */
export const playable = (checked: Checked<AdventureConfig>): Checked<AdventureConfig> => {
  if (checked._tag === 'Left') return checked;

  const { players, levels } = checked.right;
  if (players.length === 0) return reject('players', 'a game needs at least one player.');
  const hasCell = levels.some((rows) => rows.some((row) => row.replaceAll(NO_CELL, '') !== ''));
  return hasCell ? checked : reject('levels', 'a game needs at least one cell.');
};

/** Checks a configuration that was stored. */
export const loadConfig = (rules: Rulebook, saved: unknown): Checked<AdventureConfig> => {
  if (isRecord(saved) && peek(saved, 'content') === undefined)
    return reject('content', 'missing: expected an object.');

  const config = playable(read(rules, configCodec(rules), saved));
  const unnamed = config._tag === 'Right' ? config.right.objects.findIndex(({ id }) => id === undefined) : -1;
  return unnamed < 0 ? config : reject(`objects[${unnamed}].id`, 'missing: expected text.');
};
