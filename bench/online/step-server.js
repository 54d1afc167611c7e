// Serves the one table in a folder, durably: with this build's log, or as the release's example server did.
import { Buffer } from 'node:buffer';
import { open, readFile, rename } from 'node:fs/promises';
import { join } from 'node:path';
import process from 'node:process';
import { Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { built } from '../harness.js';
import { serve } from './processes.js';

const { port, folder, file, release } = JSON.parse(process.argv[2]);
const { createEngine } = await built('index', release);
const { classic } = await built('classic', release);
const { defineTables } = await built('colyseus', release);

let stored = 0;
const counted = (text) => ((stored += Buffer.byteLength(text)), text);

const flush = async (path, text) => {
  const handle = await open(path, text === undefined ? 'r' : 'w');
  if (text !== undefined) await handle.writeFile(text);
  await handle.sync();
  await handle.close();
};

const wholeSaves = (path) => ({
  load: () => readFile(path, 'utf8'),
  save: async (_table, text) => {
    await flush(`${path}.tmp`, counted(text));
    await rename(`${path}.tmp`, path);
    await flush(folder);
  },
});

/** A line's checksum, the space after it, and its line break. */
const FRAMING = 18;

const logs = (storage) => ({
  ...storage,
  openLog: async (table) => {
    const { log, ...contents } = await storage.openLog(table);
    const writing = (write) => (text) => ((stored += FRAMING), write(counted(text)));
    return { ...contents, log: { append: writing(log.append), replace: writing(log.replace) } };
  },
});

// On a busy machine, loading the table can take long enough for either timer to cut a client off.
const transport = new WebSocketTransport({ pingInterval: 0 });
transport.server.keepAliveTimeout = 0;
const sockets = [];
transport.server.on('connection', (socket) => sockets.push(socket));

const server = new Server({ transport, greet: false });
defineTables(server, 'classic', {
  engine: createEngine(classic),
  scenario: () => null,
  authenticate: ({ token }) => ({ player: token }),
  storage: release ? wholeSaves(join(folder, file)) : logs((await built('storage')).fileStorage(folder)),
  limits: { perSecond: 1e6 },
});
await serve(server, port, () => ({
  stored,
  sent: sockets.reduce((sum, { bytesWritten }) => sum + bytesWritten, 0),
}));
