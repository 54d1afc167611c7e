/**
 * Reads scenario JSON as people save it.
 *
 * @module tilemarch/json
 */
export { readScenario } from './read';
