import type { Json } from '../../base/json';
import { type Checked, isLeft } from '../../base/problem';
import { parseJson } from './parse';
import { decodeText } from './text';

/**
 * The value in a scenario file, ready for `engine.start`, which checks it against the format. UTF-8 and UTF-16,
 * a byte-order mark, any line ends, comments and trailing commas are all read. A syntax error, or a key that is
 * given twice, has its line and column as its path.
 *
 * @example
 * ```ts
 * const scenario = orThrow(readScenario(readFileSync('valley.json')));
 * const table = orThrow(engine.start(scenario, { seed: 7 }));
 * ```
 * @category Reading
 */
export const readScenario = (bytes: Uint8Array | string): Checked<Json> => {
  const text = decodeText(bytes);
  return isLeft(text) ? text : parseJson(text.right);
};
