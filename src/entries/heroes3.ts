/**
 * The rules of Heroes III: Shadow of Death, as one ruleset and as the packs that it is made of, with its bots.
 *
 * @module tilemarch/heroes3
 */
export { heroes3Bot, type Solution, solve, type SolveOptions } from '../bots/heroes3';
export * from '../heroes3';
