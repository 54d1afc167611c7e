import { setTimeout as sleep } from 'node:timers/promises';
import { Client, type Room } from 'colyseus.js';
import { followTable, type Game, type Notice, type Refusal } from 'tilemarch';
import { unpackFrame } from '../../src/table/protocol/wire';
import type { Node } from './cluster';

const TRIES = 10;

/** Asks a process for a table, again and again, as a client must while the matchmaker finds out who is alive. */
export const joinRoom = async (node: Node, game: string, table: string, token?: string): Promise<Room> => {
  const client = new Client(node.url);
  if (token !== undefined) client.auth.token = token;
  for (let tries = 1; ; tries++) {
    try {
      return await client.joinOrCreate(game, { table, size: 5 });
    } catch (error) {
      if (tries === TRIES) throw error;
      await sleep(500);
    }
  }
};

/** A real client, with all that it was sent. */
export const visit = async <G extends Game>(node: Node, game: string, table: string, token?: string) => {
  const room = await joinRoom(node, game, table, token);
  const frames: string[] = [];
  const strays: unknown[] = [];
  room.onMessage('frame', (bytes: Uint8Array) => frames.push(JSON.stringify(unpackFrame(bytes))));
  room.onMessage('*', (type) => strays.push(type));
  room.onStateChange((state) => strays.push(state));

  const remote = await followTable<G>(room);
  const notices: Array<Notice<G>> = [];
  remote.subscribe((snapshot) => notices.push(...snapshot.notices));
  return { ...remote, room, frames, strays, notices, view: () => remote.getSnapshot().view };
};

export type Visitor<G extends Game> = Awaited<ReturnType<typeof visit<G>>>;

/** The code of a refusal, or `taken`, from a client that keeps to the server's pace. */
export const paced = async (ask: () => Promise<Refusal | null>): Promise<string> => {
  const code = (await ask())?.code ?? 'taken';
  return code === 'too-fast' ? sleep(100).then(() => paced(ask)) : code;
};
