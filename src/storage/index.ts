/**
 * Keeps online tables as logs, in files or in Redis. It needs Node.
 *
 * @module tilemarch/storage
 */
export { fileStorage } from './files';
export { type RedisClient, type RedisOptions, redisStorage, type RedisStorage } from './redis';
export type { LogStorage, OpenedTable, TableLog, TableStorage } from './storage';
export { type HostedTable, type RestoredTable, restoreTable } from './stored-table';
