import { either as E } from 'fp-ts';
import { type Checked, isLeft, reject } from '../../base/problem';
import { mismatch } from '../../codec/codec';
import type { Reading } from '../reading';
import { classicWriter } from './classic/writer';
import type { Writer } from './convert/context';
import { firstHuman, playerNames } from './convert/players';
import { convert } from './convert/scenario';
import { heroes3Writer } from './heroes3/writer';
import { parse } from './parse/file';
import { textReader } from './text';

/**
 * What an `.h3m` file does not say about itself.
 *
 * @category Reading
 */
export interface H3mOptions {
  /** The encoding of its texts, as `TextDecoder` names it: `windows-1251`, `gbk`. By default, `windows-1252`. */
  readonly encoding?: string;
  /** The colour of the human player, such as `blue`. By default, the first that the map lets a human play. */
  readonly human?: string;
  /** The ruleset to write for. `heroes3` keeps the whole map. By default, `classic`. */
  readonly rules?: 'classic' | 'heroes3';
}

/**
 * What the reader made of an `.h3m` file.
 *
 * @category Reading
 */
export interface H3mReading extends Reading {
  /** Those of the warnings that `rules: 'heroes3'` would not give. */
  readonly keptByHeroes3: ReadonlyArray<string>;
}

export const writerFor = (rules: unknown = 'classic'): Checked<Writer> => {
  const writer = [classicWriter, heroes3Writer].find((one) => one.rules === rules);
  return writer ? E.right(writer) : reject('rules', mismatch('"classic" or "heroes3"', rules));
};

/**
 * Reads a Heroes of Might and Magic III map, of the editions Restoration of Erathia, Armageddon's Blade or
 * Shadow of Death, as a scenario. One for the classic rules carries the creatures, factions and
 * artifacts that it needs. Whatever the rules lack is counted in the warnings.
 *
 * @example
 * ```ts
 * const { scenario, warnings } = orThrow(readH3m(bytes, { encoding: 'windows-1251' }));
 * const table = orThrow(createEngine(classic).start(scenario, { seed: 7 }));
 * ```
 * @category Reading
 */
export const readH3m = (bytes: Uint8Array, options: H3mOptions = {}): Checked<H3mReading> => {
  const writer = writerFor(options.rules);
  if (isLeft(writer)) return writer;

  const texts = textReader(options.encoding);
  if (isLeft(texts)) return texts;

  const parsed = parse(bytes, texts.right.decode);
  if (isLeft(parsed)) return parsed;

  const file = parsed.right;
  const colours = playerNames(file);
  const human = options.human ?? firstHuman(file);
  if (human !== undefined && !colours.includes(human))
    return reject(
      'human',
      `${JSON.stringify(human)} does not play on this map, which has ${colours.join(', ') || 'nobody'}`,
    );

  const draft = convert(file, { writer: writer.right, human });
  if (isLeft(draft)) return draft;

  const scenario = draft.right.finish();
  const { omissions } = draft.right.context;
  return E.right({
    scenario,
    sourceObjects: file.objects.length,
    warnings: [...texts.right.warnings(), ...omissions.warnings()],
    keptByHeroes3: omissions.keptByHeroes3(),
  });
};
