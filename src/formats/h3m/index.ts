/**
 * Reads Heroes of Might and Magic III maps as scenarios.
 *
 * @module tilemarch/h3m
 */
export type { Reading } from '../reading';
export { type H3mOptions, readH3m } from './read';
