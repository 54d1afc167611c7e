/**
 * Hosts tables on a Colyseus server. A client needs only `followTable`, from `tilemarch`.
 *
 * @module tilemarch/colyseus
 */
export type { TableStorage } from '../storage/storage';
export { botThreads, type BotThreadOptions, serveBot } from './bot-threads';
export type { BotPool, BotSession, Hosting, Pass, TrafficLimits, TurnClock } from './hosting';
export { defineTables } from './room';
