/**
 * Random maps from templates, for any ruleset that says what can be placed.
 *
 * @module tilemarch/generate
 */
export { type Generated, generateMap } from './generate';
export type { GenerateOptions } from './options';
export { templates } from './template/shipped';
