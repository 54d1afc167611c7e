/**
 * io-ts codecs for game data. They report unknown keys and names with a suggestion, fill in defaults, and mix
 * freely with io-ts's own.
 *
 * @category Codecs
 * @module
 */
export { byName, json, list, nullable, recursive, wordOr } from './collections';
export type { Names } from './context';
export { decode } from './decode';
export { dice, position } from './game-values';
export { amount, flag, integer, oneOf, reference, refine, text } from './scalars';
export {
  type Decoded,
  type Defaulted,
  type Fields,
  type Flat,
  type Optional,
  optional,
  struct,
  type Variant,
  variant,
  withDefault,
} from './struct';
