/**
 * Hosts tables on a Colyseus server. A client needs only `followTable`, from `tilemarch`.
 *
 * @module tilemarch/colyseus
 */
export type { Hosting, Pass, TableStorage, TrafficLimits, TurnClock } from './hosting';
export { defineTables } from './room';
