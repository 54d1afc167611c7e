import type { AddressInfo } from 'node:net';
import { matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { Client } from 'colyseus.js';
import {
  createEngine,
  followTable,
  orThrow,
  randomBot,
  type RemoteSnapshot,
  type RemoteTable,
} from 'tilemarch';
import { classic, type ClassicGame } from 'tilemarch/classic';
import { defineTables } from 'tilemarch/colyseus';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { digest } from '../../src/table/save/digest';
import { board, type Race, raceWith, ROLL } from '../table/race';
import { codeOf } from './hall';

const quiet = () => null;
const logger = { debug: quiet, error: quiet, info: quiet, trace: quiet, warn: quiet };
const transport = new WebSocketTransport({ pingInterval: 0 });
const server = new Server({ transport, logger, greet: false, gracefullyShutdown: false });
const saves = new Map<string, string>();
const errors: Array<[string, unknown]> = [];

// Too large for Colyseus's first buffer even when deflated, and with a key that MessagePack would rename.
const banner = Object.fromEntries([['__proto__', Array.from({ length: 2000 }, (_, n) => digest(n))]]);

defineTables(server, 'race', {
  engine: createEngine(raceWith({ view: (state, viewer) => ({ ...board.view(state, viewer), banner }) })),
  scenario: () => ({}),
  authenticate: ({ token }, table) => {
    if (token === 'broken') throw new Error('The password is swordfish.');
    if (token === 'hung') return new Promise(() => null);
    return token === 'stranger' && table !== 'open' ? null : { player: token! };
  },
  storage: { load: (table) => saves.get(table) ?? null, save: (table, text) => saves.set(table, text) },
  clock: { seconds: 3600 },
  hookTimeout: 1000,
  onError: (error, table) => errors.push([table, error]),
});

/** A corridor that winds over the whole of a large map. */
const SIDE = 144;
const wall = (y: number) => (y % 4 === 1 ? '#'.repeat(SIDE - 1) + '.' : '.' + '#'.repeat(SIDE - 1));
const maze = {
  legend: { '.': { terrain: 'grass' }, '#': { terrain: 'rock' } },
  levels: [Array.from({ length: SIDE - 1 }, (_, y) => (y % 2 === 0 ? '.'.repeat(SIDE) : wall(y)))],
  players: [{ name: 'red' }, { name: 'blue' }],
  objects: [
    { kind: 'hero', id: 'walker', at: { x: 0, y: 0 }, owner: 'red' },
    { kind: 'town', at: { x: 0, y: SIDE - 2 }, owner: 'blue' },
  ],
};

defineTables(server, 'maze', {
  engine: createEngine(classic),
  scenario: () => maze,
  fog: false,
  authenticate: ({ token }) => ({ player: token! }),
  storage: { load: () => null, save: () => null },
  bot: randomBot(classic.board),
});

beforeAll(() => server.listen(0, '127.0.0.1'));
afterAll(() => server.gracefullyShutdown(false));

const clientOf = (token: string) => {
  const client = new Client(`ws://127.0.0.1:${(transport.server!.address() as AddressInfo).port}`);
  client.auth.token = token;
  return client;
};

const come = async (token: string, table: string) => {
  const room = await clientOf(token).joinOrCreate('race', { table });
  return { room, ...(await followTable<Race>(room)) };
};

const started = async (table: string) => {
  const [red, blue] = await Promise.all([come('ada', table), come('bob', table)]);
  await red.tableAct({ type: 'join', seat: 'red' });
  await blue.tableAct({ type: 'join', seat: 'blue' });
  await red.tableAct({ type: 'start' });
  return [red, blue] as const;
};

const until = (table: RemoteTable<Race>, holds: (snapshot: RemoteSnapshot<Race>) => boolean) =>
  new Promise((resolve) => {
    table.subscribe((snapshot) => holds(snapshot) && resolve(null));
    if (holds(table.getSnapshot())) resolve(null);
  });

test('two clients share a room, and play', async () => {
  const [red, blue] = await started('first');
  expect(blue.room.roomId).toBe(red.room.roomId);
  expect(await red.dispatch(ROLL)).toBeNull();
  await until(blue, ({ view }) => view.mayAct);
  expect(await red.dispatch(ROLL)).toMatchObject({ code: 'not-your-turn', message: 'It is not your turn.' });
  expect(JSON.stringify(blue.getSnapshot().view.board)).toContain(JSON.stringify(banner));
  expect((await followTable<Race>(red.room)).getSnapshot()).toBe(red.getSnapshot());
});

test('the longest route of a map is played under the default limits', async () => {
  const table = await followTable<ClassicGame>(await clientOf('ada').joinOrCreate('maze', { table: 'maze' }));
  await table.tableAct({ type: 'join', seat: 'red' });
  await table.tableAct({ type: 'add-bot', seat: 'blue' });
  await table.tableAct({ type: 'start' });

  const view = () => table.getSnapshot().view.board;
  const route = orThrow(classic.chart(view()).route('walker', { x: 0, y: SIDE - 2, z: 0 }));
  expect(route.steps.length).toBeGreaterThan(10_000);
  expect(await table.dispatch(route.action)).toBeNull();
  expect(view().objects.find(({ id }) => id === 'walker')?.at?.x).toBeGreaterThan(5);
});

test('a table never gets a second room', async () => {
  const { room } = await come('ada', 'single');
  await expect(clientOf('bob').create('race', { table: 'single' })).rejects.toThrow('full');
  expect((await come('bob', 'single')).room.roomId).toBe(room.roomId);
});

test('a room that has lost its claim saves nothing more, and closes', async () => {
  const [red] = await started('usurped');
  const saved = saves.get('usurped');
  server['presence'].set(`tilemarch:${digest(['race', 'usurped'])}`, 'another room');
  expect(await codeOf(red.dispatch(ROLL))).toMatch(/save-failed|disconnected/);
  await until(red, ({ connected }) => !connected);
  expect(saves.get('usurped')).toBe(saved);
});

test('a room stays while a clock runs, and a player who comes back has the seat', async () => {
  const [red, blue] = await started('dropped');
  await Promise.all([red.room.leave(false), blue.room.leave()]);
  expect(red.getSnapshot().connected).toBe(false);
  expect(await codeOf(red.dispatch(ROLL))).toBe('disconnected');

  const again = await come('ada', 'dropped');
  expect(again.room.roomId).toBe(red.room.roomId);
  expect(await again.dispatch(ROLL)).toBeNull();
});

test('a table whose room has closed is restored', async () => {
  const [red, blue] = await started('closed');
  await red.dispatch(ROLL);
  await until(blue, ({ view }) => view.mayAct);
  await matchMaker.getLocalRoomById(red.room.roomId).disconnect();

  const again = await come('ada', 'closed');
  expect(again.room.roomId).not.toBe(red.room.roomId);
  expect(again.getSnapshot().view.board.score).toBe(red.getSnapshot().view.board.score);
  expect(again.getSnapshot().view.board.score).toBeGreaterThan(0);
});

test('a room can be closed just after its clock has stopped and started', async () => {
  const [red, blue] = await started('rematch');
  await red.tableAct({ type: 'concede', seat: 'red' });
  await red.tableAct({ type: 'rematch', seat: 'red' });
  await blue.tableAct({ type: 'rematch', seat: 'blue' });
  await matchMaker.getLocalRoomById(red.room.roomId).disconnect();
  expect(matchMaker.getLocalRoomById(red.room.roomId)).toBeUndefined();
});

test('whoever is not authenticated for a table gets no room and no frame', async () => {
  for (const token of ['stranger', 'broken', 'hung', ''])
    await expect(come(token, 'private')).rejects.toThrow('You may not come to this table.');
  expect(await matchMaker.query({ table: 'private' } as object)).toEqual([]);
  expect(errors).toContainEqual(['private', new Error('The password is swordfish.')]);

  const { room } = await come('ada', 'private');
  await expect(clientOf('stranger').joinById(room.roomId, { table: 'open' })).rejects.toThrow('may not come');
});

test.each([undefined, '', '../up', 'x'.repeat(65), 7, ['a']])('%j is no id of a table', async (table) => {
  await expect(come('ada', table as string)).rejects.toThrow('Name a `table`');
});

test('a damaged save is reported and kept, and opens once it is mended', async () => {
  saves.set('damaged', '{"players":');
  await expect(come('ada', 'damaged')).rejects.toThrow('The table could not be opened.');
  expect([errors.at(-1)?.[0], saves.get('damaged')]).toEqual(['damaged', '{"players":']);

  await started('whole');
  saves.set('damaged', saves.get('whole')!);
  expect((await come('ada', 'damaged')).getSnapshot().view.seat).toBe('red');
});

test('a message that is no request, or is past what the transport takes, ends that connection alone', async () => {
  const [red, blue] = await started('noise');
  const twin = await come('bob', 'noise');
  blue.room.send('act', 'roll');
  twin.room.send('part', 'x'.repeat(10_000));
  await until(twin, ({ connected }) => !connected);
  await until(blue, ({ connected }) => !connected);
  expect(await red.dispatch(ROLL)).toBeNull();
});
