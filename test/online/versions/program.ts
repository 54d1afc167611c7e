// A user's program, which run.sh compiles against the installed package: a server, a bot's thread and a client.
import assert from 'node:assert/strict';
import { mkdtempSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { isMainThread } from 'node:worker_threads';
import { Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { Client } from 'colyseus.js';
import { createEngine, followTable } from 'tilemarch';
import { classic, classicBot, type ClassicGame } from 'tilemarch/classic';
import { botThreads, defineTables, serveBot } from 'tilemarch/colyseus';
import duel from 'tilemarch/scenarios/duel.json' with { type: 'json' };
import { fileStorage } from 'tilemarch/storage';

const playADay = async () => {
  const http = createServer();
  const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
  defineTables(server, 'classic', {
    engine: createEngine(classic),
    scenario: () => duel,
    authenticate: ({ token }) => (token ? { player: token } : null),
    storage: fileStorage(mkdtempSync('saves-')),
    botPool: botThreads(new URL(import.meta.url)),
  });
  await server.listen(0, '127.0.0.1');

  const client = new Client(`ws://127.0.0.1:${(http.address() as AddressInfo).port}`);
  client.auth.token = 'ada';
  const table = await followTable<ClassicGame>(await client.joinOrCreate('classic', { table: 'friday' }));
  await table.tableAct({ type: 'join', seat: 'red' });
  await table.tableAct({ type: 'add-bot', seat: 'blue' });
  await table.tableAct({ type: 'start' });
  assert.equal(await table.dispatch({ type: 'end-turn' }), null);
  await new Promise((done) => table.subscribe(({ view }) => view.board.day === 2 && done(null)));
  console.log('The installed package played a day against a bot.');
  await server.gracefullyShutdown();
};

if (isMainThread) await playADay();
else serveBot(classicBot());
