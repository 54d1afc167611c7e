import { either as E } from 'fp-ts';
import { type Checked, isLeft, reject } from '../../base/problem';
import type { Reading } from '../reading';
import { playerName, playerNames } from './convert/players';
import { convert } from './convert/scenario';
import { parse } from './parse/file';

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
}

const decoderFor = (encoding: string): Checked<(bytes: Uint8Array) => string> => {
  try {
    const decoder = new TextDecoder(encoding);
    // Some versions of Node read Windows-1252 as Latin-1, and lose its quotes and dashes, unless they stream.
    return E.right((bytes) => decoder.decode(bytes, { stream: true }) + decoder.decode());
  } catch {
    return reject('encoding', `unknown encoding ${JSON.stringify(encoding)}; try one such as "windows-1251"`);
  }
};

/**
 * Reads a Heroes of Might and Magic III map, of the editions Restoration of Erathia, Armageddon's Blade or
 * Shadow of Death, as a scenario for the classic rules. The scenario carries the creatures, factions and
 * artifacts that it needs. Whatever the rules lack is counted in the warnings.
 *
 * @example
 * ```ts
 * const { scenario, warnings } = orThrow(readH3m(bytes, { encoding: 'windows-1251' }));
 * const table = orThrow(createEngine(classic).start(scenario, { seed: 7 }));
 * ```
 * @category Reading
 */
export const readH3m = (bytes: Uint8Array, options: H3mOptions = {}): Checked<Reading> => {
  const decode = decoderFor(options.encoding ?? 'windows-1252');
  if (isLeft(decode)) return decode;

  const parsed = parse(bytes, decode.right);
  if (isLeft(parsed)) return parsed;

  const file = parsed.right;
  const colours = playerNames(file);
  const human =
    options.human ??
    playerName(
      file,
      file.seats.findIndex((seat) => seat?.canBeHuman),
    );
  if (human !== undefined && !colours.includes(human))
    return reject(
      'human',
      `${JSON.stringify(human)} does not play on this map, which has ${colours.join(', ') || 'nobody'}`,
    );

  return convert(file, human);
};
