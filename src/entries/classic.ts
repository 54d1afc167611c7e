/**
 * The default ruleset: heroes, towns, monsters and hex battles, with its content, goals and bots.
 *
 * @module tilemarch/classic
 */
export { classicBot } from '../bots/adventure';
export { battleBot } from '../bots/battle';
export * from '../classic';
