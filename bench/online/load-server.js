// One process of the load test's cluster.
import console from 'node:console';
import { readFileSync } from 'node:fs';
import process from 'node:process';
import { URL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { matchMaker, Server } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { built } from '../harness.js';
import { LOOPBACK, serve } from './processes.js';
import { ticketed } from './ticketed.js';

const { port, redis } = JSON.parse(process.argv[2]);
const { createEngine } = await built('index');
const { botThreads, defineTables } = await built('colyseus');
const { redisStorage } = await built('storage');
const duel = JSON.parse(readFileSync(new URL('../../scenarios/duel.json', import.meta.url), 'utf8'));

// Colyseus logs every join that a killed process fails.
const quiet = () => undefined;
const server = new Server({
  transport: new WebSocketTransport(),
  presence: new RedisPresence(redis),
  driver: new RedisDriver(redis),
  publicAddress: `${LOOPBACK}:${port}`,
  selectProcessIdToCreateRoom: async () => matchMaker.processId,
  logger: { debug: quiet, error: quiet, info: quiet, trace: quiet, warn: quiet },
  greet: false,
});

defineTables(server, 'classic', {
  engine: createEngine(ticketed),
  scenario: () => duel,
  authenticate: ({ token }) => ({ player: token }),
  storage: redisStorage(redis),
  botPool: botThreads(new URL('load-bot.js', import.meta.url), { threads: 1 }),
  botDelay: 500,
  clock: { seconds: 600, renews: ({ type }) => type === 'end-turn' },
  onError: (error, table) => console.error(`${table}: ${error.message}`),
});

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

await serve(server, port, ({ memory }) => {
  if (!memory) return {};
  collectGarbage();
  const { heapUsed, external, rss } = process.memoryUsage();
  return { heap: heapUsed + external, rss };
});
