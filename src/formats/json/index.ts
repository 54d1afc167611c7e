/**
 * Reads scenario JSON as people save it, and describes it to editors.
 *
 * @module tilemarch/json
 */
export { readScenario } from './read';
export { scenarioSchema } from './schema';
