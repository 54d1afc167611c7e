import { once } from 'node:events';
import { Client } from 'colyseus.js';
import type { ClassicGame } from 'tilemarch/classic';
import { expect, test, vi } from 'vitest';
import type { Skirmish } from '../../examples/skirmish/skirmish';
import { type Node, startCluster } from './cluster';
import { joinRoom, visit } from './visitor';

test('a table has one room, whoever asks which process, and however', async () => {
  const { first, second } = await startCluster();

  for (const table of ['a', 'b', 'c', 'd']) {
    const rooms = await Promise.all(
      [first, second, first, second].map((node) => joinRoom(node, 'skirmish', table)),
    );
    expect(new Set(rooms.map(({ roomId }) => roomId)).size).toBe(1);
  }

  const creations = [first, second].map(({ url }) => new Client(url).create('skirmish', { table: 'a' }));
  expect((await Promise.allSettled(creations)).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
});

test("the example's classic bot plays from its thread", async () => {
  const ada = await visit<ClassicGame>((await startCluster()).first, 'classic', 'bot', crypto.randomUUID());
  await ada.tableAct({ type: 'join', seat: 'blue' });
  await ada.tableAct({ type: 'add-bot', seat: 'red' });
  expect(await ada.tableAct({ type: 'start' })).toBeNull();
  expect(ada.view().mayAct).toBe(false);
  await vi.waitFor(() => expect(ada.view().mayAct).toBe(true), 120_000);
});

test('a process that stalls keeps its table, and one that is shut down hands it on', async () => {
  const { first, second } = await startCluster();
  const token = crypto.randomUUID();
  const come = (node: Node) => visit<Skirmish>(node, 'skirmish', 'slow', token);
  const ada = await come(first);
  expect(await ada.tableAct({ type: 'join', seat: 'south' })).toBeNull();

  // The matchmaker gives the process up for dead, and tries to open the table again.
  first.child.kill('SIGSTOP');
  for (let tries = 0; tries < 2; tries++)
    await expect(new Client(second.url).joinOrCreate('skirmish', { table: 'slow' })).rejects.toThrow();
  first.child.kill('SIGCONT');

  const again = await come(second);
  expect(again.room.roomId).toBe(ada.room.roomId);
  expect(await again.tableAct({ type: 'add-bot', seat: 'north' })).toBeNull();
  expect(await again.tableAct({ type: 'start' })).toBeNull();

  first.child.kill('SIGTERM');
  await once(first.child, 'exit');
  expect((await come(second)).view()).toMatchObject({ seat: 'south', phase: 'playing', mayAct: true });
});
