import { randomUUID } from 'node:crypto';
import * as t from 'io-ts';
import { READ, WRITE } from './redis-scripts';
import { type Contents, type LogStorage, logStorage, type TableLog } from './storage';

/**
 * What {@link redisStorage} needs of a client. One of ioredis has it.
 *
 * @category Storage
 */
export interface RedisClient {
  /** Runs a Lua script on some keys, which come first, and other arguments. */
  eval(script: string, keys: number, ...args: string[]): Promise<unknown>;
}

/**
 * How tables are kept in Redis.
 *
 * @category Storage
 */
export interface RedisOptions {
  /** Comes before a table's id in its keys. Give each game its own. By default `tilemarch:table:`. */
  readonly prefix?: string;
}

/**
 * Tables in Redis.
 *
 * @category Storage
 */
export interface RedisStorage extends LogStorage {
  /** Ends the connection, if it was made from a URL. Call it once the server has shut down. */
  readonly close: () => Promise<void>;
}

const connect = async (url: string): Promise<RedisClient & { disconnect(): void }> => {
  const { Redis } = await import('ioredis');
  // A command that cannot be sent fails with its own error, so these would only say it again.
  return new Redis(url, { maxRetriesPerRequest: 2 }).on('error', () => undefined);
};

const contentsOf = (reply: unknown, key: string): Contents => {
  if (!t.tuple([t.number, t.union([t.string, t.null]), t.array(t.string)]).is(reply))
    throw new Error(`${key}: the Redis client gave a reply of an unknown shape.`);

  const [expected, snapshot, entries] = reply;
  if (entries.length !== expected)
    throw new Error(`${key}: the log has ${entries.length} of its ${expected} entries.`);
  if (snapshot === null && expected > 0) throw new Error(`${key}: the log has lost its snapshot.`);
  return { snapshot, entries };
};

/**
 * Keeps each table as a log in Redis. It takes a client, or a URL, for which `ioredis` must be installed. A write
 * outlives Redis itself only if that runs with `appendonly yes` and `appendfsync always`.
 *
 * @example
 * ```ts
 * const storage = redisStorage('redis://127.0.0.1:6379', { prefix: 'classic:' });
 * defineTables(server, 'classic', { storage, ...others });
 * ```
 * @category Storage
 */
export const redisStorage = (
  redis: string | RedisClient,
  { prefix = 'tilemarch:table:' }: RedisOptions = {},
): RedisStorage => {
  let connection: ReturnType<typeof connect> | undefined;

  const run = async (script: string, table: string, ...args: string[]): Promise<unknown> => {
    const client = typeof redis === 'string' ? await (connection ??= connect(redis)) : redis;
    const key = prefix + table;
    return client.eval(script, 3, key, `${key}:log`, `${key}:writer`, ...args);
  };

  const logOf = (table: string, token: string): TableLog => {
    let serial = 0;
    const write = async (kind: keyof TableLog, text: string): Promise<boolean> =>
      (await run(WRITE, table, token, String(++serial), kind, text)) === 1;
    return { append: (entry) => write('append', entry), replace: (snapshot) => write('replace', snapshot) };
  };

  const take = async (table: string): Promise<{ reply: unknown; log: TableLog }> => {
    const token = randomUUID();
    return { reply: await run(READ, table, token), log: logOf(table, token) };
  };

  return {
    ...logStorage(
      async (table) => contentsOf(await run(READ, table), prefix + table),
      async (table) => (await take(table)).log,
      async (table) => {
        const { reply, log } = await take(table);
        return { ...contentsOf(reply, prefix + table), log };
      },
    ),
    close: async () => {
      (await connection)?.disconnect();
    },
  };
};
