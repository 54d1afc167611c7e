import { either as E } from 'fp-ts';
import { isRecord } from '../../base/json';
import { type Checked, reject, under } from '../../base/problem';
import { decode } from '../../codec';
import { type Codec, show } from '../../codec/codec';
import type { Preparation } from '../../table/ruleset';
import type { AdventureConfig } from '../game';
import type { Rulebook } from '../rulebook';
import { configCodec, packsCodec, writtenCodec } from './codec';
import { mergeContent, namesIn, peek } from './names';
import { drawAll } from './resolve';
import type { Scenario } from './scenario';
import { NO_CELL, propertyProblems, sizeProblem, structureProblems } from './validate';

const read = <A extends Scenario>(rules: Rulebook, codec: Codec<A>, scenario: unknown): Checked<A> => {
  const tooLarge = sizeProblem(scenario);
  if (tooLarge !== undefined) return E.left([tooLarge]);

  const names = namesIn(rules, scenario);
  const decoded = decode(codec, scenario, names);
  const problems = [
    ...(decoded._tag === 'Left' ? decoded.left : []),
    ...propertyProblems(scenario, names),
    ...structureProblems(rules, scenario, decoded._tag === 'Right' ? decoded.right : undefined),
  ];
  return problems.length > 0 ? E.left(problems) : decoded;
};

/** A scenario for other rules would fail in a hundred places, so that is all that is said of it. */
const rulesProblem = ({ name, plays = [] }: Rulebook, wanted: unknown): Checked<never> | undefined =>
  typeof wanted === 'string' && wanted !== name && !plays.includes(wanted)
    ? reject(
        'rules',
        `this scenario is for the rules ${show(wanted)}, and cannot be played with ${show(name)}.`,
      )
    : undefined;

/** A stored game needs the packs that it was made with, in the same order and none older. */
const packsProblem = ({ packs = [] }: Rulebook, saved: unknown): Checked<never> | undefined => {
  const stored = decode(packsCodec, saved ?? []);
  if (stored._tag === 'Left') return E.left(under('packs', stored.left));

  const [theirs, ours] = [stored.right, packs].map(
    (list) => list.map(({ name }) => show(name)).join(', ') || 'none',
  );
  if (theirs !== ours)
    return reject('packs', `made with the packs ${theirs ?? ''}. These rules have ${ours ?? ''}.`);

  for (const [at, { name, version }] of stored.right.entries()) {
    const here = packs[at]?.version ?? 0;
    if (version > here)
      return reject(
        `packs[${at}].version`,
        `made with version ${version} of the pack ${show(name)}. This is ${here}.`,
      );
  }
  return undefined;
};

/** Checks a scenario and draws what it leaves open. It need not be playable. */
export const prepare = (
  rules: Rulebook,
  input: unknown,
  preparation: Preparation,
): Checked<AdventureConfig> => {
  const refused = rulesProblem(rules, peek(input, 'rules'));
  if (refused) return refused;

  const merged = isRecord(input)
    ? { ...input, content: mergeContent(rules.content, peek(input, 'content')) }
    : input;
  const checked = read(rules, writtenCodec(rules), merged);
  if (checked._tag === 'Left') return checked;

  const { $schema, rules: named, ...scenario } = checked.right;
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

  const config =
    packsProblem(rules, peek(saved, 'packs')) ?? playable(read(rules, configCodec(rules), saved));
  const unnamed = config._tag === 'Right' ? config.right.objects.findIndex(({ id }) => id === undefined) : -1;
  return unnamed < 0 ? config : reject(`objects[${unnamed}].id`, 'missing: expected text.');
};
