/**
 * The game in words, in any language: refusals, choices, goals and endings, and what things do. The rules themselves
 * give only keys, arguments and plain English, so a server needs none of this.
 *
 * @module tilemarch/text
 */
export { aboutEntry, aboutObject } from './about';
export { english } from './english';
export type { EntryOptions } from './entries';
export { checkLanguage, messageKeys } from './keys';
export type { Language, Phrase } from './language';
export type { Reader } from './scene';
export { createWords, type Sayable, type Words } from './words';
