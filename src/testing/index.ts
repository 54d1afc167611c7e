/**
 * fast-check arbitraries, and one call that checks a ruleset against the laws that the engine counts on.
 *
 * @module tilemarch/testing
 */
export { disguiseAdventure } from './adventure';
export { checkRuleset, type CheckOptions, type Fault } from './check';
export { arbitraryGrid, arbitraryPosition, type GridBounds } from './grids';
export type { Disguise } from './leaks';
export type { Law } from './law';
export { arbitraryScenario, type ScenarioBounds } from './scenarios';
