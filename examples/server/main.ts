import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { matchMaker, Server, type ServerOptions } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { createEngine, orThrow, randomBot } from 'tilemarch';
import { classic } from 'tilemarch/classic';
import { botThreads, defineTables } from 'tilemarch/colyseus';
import duel from 'tilemarch/scenarios/duel.json';
import { fileStorage } from 'tilemarch/storage';
import { skirmish } from '../skirmish/skirmish';
import { authenticate } from './guests';

const {
  HOST = '127.0.0.1',
  PORT = '2567',
  PUBLIC_ADDRESS = `${HOST}:${PORT}`,
  REDIS_URL,
  SAVES = fileURLToPath(new URL('saves', import.meta.url)),
  SCENARIO,
} = process.env;

const cluster = (url: string): ServerOptions => ({
  presence: new RedisPresence(url),
  driver: new RedisDriver(url),
  publicAddress: PUBLIC_ADDRESS,
  // A room opens in the process that was asked for it, which is known to be alive.
  selectProcessIdToCreateRoom: async () => matchMaker.processId,
});

const server = new Server({
  transport: new WebSocketTransport(),
  greet: false,
  ...(REDIS_URL ? cluster(REDIS_URL) : {}),
});

const engine = createEngine(classic);
const scenario: unknown = SCENARIO ? JSON.parse(readFileSync(SCENARIO, 'utf8')) : duel;
// A faulty scenario stops the server now, and not a player later.
orThrow(engine.open(scenario));

defineTables(server, 'classic', {
  engine,
  scenario: () => scenario,
  authenticate,
  storage: fileStorage(join(SAVES, 'classic')),
  botPool: botThreads(new URL('classic-bot.js', import.meta.url)),
  botDelay: 100,
  clock: { seconds: 600, renews: ({ type }) => type === 'end-turn' },
});

defineTables(server, 'skirmish', {
  engine: createEngine(skirmish),
  scenario: (_table, { size }) => (size === undefined ? {} : { size }),
  authenticate,
  storage: fileStorage(join(SAVES, 'skirmish')),
  // A random choice takes less time than a message to a thread.
  bot: randomBot(skirmish.board),
  botDelay: 100,
  clock: { seconds: 180, renews: ({ type }) => type === 'pick' || type === 'ready' },
});

await server.listen(Number(PORT), HOST);
console.log(`Serving classic and skirmish on ws://${HOST}:${PORT}`);
