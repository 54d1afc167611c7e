import type { ByName, Json } from './json';

/**
 * Words for a player. `key` and `args` are enough to say the same in another language.
 *
 * @category Messages
 */
export interface Message {
  /** Names the sentence, such as `level-up.skill`. */
  readonly key: string;
  /** What varies in it. An argument that names something is called after its sort: `creature`, `object`, `player`. */
  readonly args: ByName<Json>;
  /** The sentence in English. */
  readonly text: string;
}

/**
 * Makes a {@link Message}.
 *
 * @example
 * ```ts
 * message('trade.sell', `Sell ${count} ${resource}`, { count, resource });
 * ```
 * @category Messages
 */
export const message = (key: string, text: string, args: ByName<Json> = {}): Message => ({ key, args, text });

/** Text that a map's maker wrote has no translation, so it is its own argument. */
export const asMessage = (words: string | Message): Message =>
  typeof words === 'string' ? message('text', words, { text: words }) : words;
