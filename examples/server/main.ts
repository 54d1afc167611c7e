import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { matchMaker, Server, type ServerOptions } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { createEngine, orThrow, randomBot } from 'tilemarch';
import { classic, classicBot } from 'tilemarch/classic';
import { defineTables } from 'tilemarch/colyseus';
import duel from 'tilemarch/scenarios/duel.json';
import { skirmish } from '../skirmish/skirmish';
import { filesIn } from './files';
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
  // Above the limit on an action, so that one which is somewhat too large is refused and not cut off.
  transport: new WebSocketTransport({ maxPayload: 16_384 }),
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
  storage: filesIn(join(SAVES, 'classic')),
  bot: classicBot(),
  botDelay: 100,
  clock: { seconds: 600, renews: ({ type }) => type === 'end-turn' },
});

defineTables(server, 'skirmish', {
  engine: createEngine(skirmish),
  scenario: (_table, { size }) => (size === undefined ? {} : { size }),
  authenticate,
  storage: filesIn(join(SAVES, 'skirmish')),
  bot: randomBot(skirmish.board),
  botDelay: 100,
  clock: { seconds: 180, renews: ({ type }) => type === 'pick' || type === 'ready' },
});

await server.listen(Number(PORT), HOST);
console.log(`Serving classic and skirmish on ws://${HOST}:${PORT}`);
