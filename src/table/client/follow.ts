/* eslint-disable @typescript-eslint/consistent-type-assertions --
   A patched view is the host's view, and a room plays one game. The types cannot see across the network. */
import type { Refusal } from '../../base/problem';
import type { Game } from '../board';
import { createFeed, type Feed } from './feed';
import { applyPatch } from '../protocol/patch';
import type { TableAction } from '../table-action';
import type { Notice, TableView } from '../view';
import {
  type Change,
  type Request,
  type RequestType,
  splitAction,
  unpackFrame,
  type Whole,
} from '../protocol/wire';

/**
 * What {@link followTable} needs of a room. A `Room` of colyseus.js or of @colyseus/sdk has it all.
 *
 * @category Online
 */
export interface RoomLink {
  /** The socket. */
  readonly connection: { readonly isOpen: boolean };
  /** The SDK's own reconnection, which is turned off: a table is reconnected by joining it again. */
  readonly reconnection?: { enabled: boolean };
  /** Sends a message. */
  send(type: string, message?: unknown): void;
  /** Listens for messages of one type. */
  onMessage(type: string, listener: (bytes: Uint8Array) => void): unknown;
  /** Listens for the end of the connection. */
  onLeave(listener: () => void): unknown;
}

/**
 * What a client draws. It is replaced when something changes, and what did not change keeps its identity.
 *
 * @category Online
 */
export interface RemoteSnapshot<G extends Game> {
  /** What the client's seat knows now, or a spectator if it has none. */
  readonly view: TableView<G>;
  /** What it was told since the snapshot before, to animate. */
  readonly notices: ReadonlyArray<Notice<G>>;
  /** When the seat runs out of time, by this machine's `Date.now()`. `null` if its clock is not running. */
  readonly deadline: number | null;
  /** Once this is false nothing more will come. Join the table again, and follow the new room. */
  readonly connected: boolean;
}

/**
 * A table on a server, as one client sees it. Its functions need no `this`, and may be passed around.
 *
 * @category Online
 */
export interface RemoteTable<G extends Game> {
  /** The latest snapshot. */
  readonly getSnapshot: () => RemoteSnapshot<G>;
  /** Calls a listener with each new snapshot, until the function that it returns is called. */
  readonly subscribe: (listener: (snapshot: RemoteSnapshot<G>) => void) => () => void;
  /** Acts for the client's seat. Gives the refusal, or `null` once the action is saved and the snapshot shows it. */
  readonly dispatch: (action: G['action']) => Promise<Refusal | null>;
  /** Takes a table action, and answers as `dispatch` does. */
  readonly tableAct: (action: TableAction) => Promise<Refusal | null>;
}

const DISCONNECTED: Refusal = {
  code: 'disconnected',
  message: 'The connection is lost. Join again to see whether the action was taken.',
  key: 'disconnected',
  args: {},
};

const viewAfter = <G extends Game>(frame: Whole<G> | Change<G>, before?: TableView<G>): TableView<G> => {
  if ('view' in frame) return frame.view;
  return (frame.patch === undefined ? before : applyPatch(before, frame.patch)) as TableView<G>;
};

const follow = <G extends Game>(room: RoomLink, onError: (error: unknown) => void): Promise<RemoteTable<G>> =>
  new Promise((resolve, reject) => {
    const unanswered = new Map<number, (refusal: Refusal | null) => void>();
    let feed: Feed<RemoteSnapshot<G>> | undefined;
    let [revision, lastId] = [0, 0];

    const ask = (type: RequestType, action: unknown): Promise<Refusal | null> =>
      new Promise((answer) => {
        if (room.connection.isOpen) {
          const pieces = splitAction(JSON.stringify(action ?? null));
          for (const part of pieces.slice(0, -1)) room.send('part', part);
          const request: Request = { id: ++lastId, revision, action: pieces.at(-1) ?? '' };
          unanswered.set(request.id, answer);
          room.send(type, request);
        } else answer(DISCONNECTED);
      });

    const show = (frame: Whole<G> | Change<G>): void => {
      const view = viewAfter(frame, feed?.latest().view);
      const deadline = frame.timeLeft === undefined ? null : Date.now() + frame.timeLeft;
      const snapshot = { view, notices: frame.notices, deadline, connected: true };
      revision = frame.revision;
      feed?.publish(snapshot);
      feed ??= createFeed(snapshot, onError);
      resolve({
        getSnapshot: feed.latest,
        subscribe: feed.subscribe,
        dispatch: (action) => ask('act', action),
        tableAct: (action) => ask('table-act', action),
      });
    };

    const end = (): void => {
      feed?.publish({ ...feed.latest(), notices: [], deadline: null, connected: false });
      for (const answer of unanswered.values()) answer(DISCONNECTED);
      reject(new Error('The connection was lost before the table was shown.'));
    };

    if (room.reconnection) room.reconnection.enabled = false;
    room.onLeave(end);
    room.onMessage('frame', (bytes) => {
      const frame = unpackFrame<G>(bytes);
      if ('id' in frame) {
        unanswered.get(frame.id)?.(frame.refusal);
        unanswered.delete(frame.id);
      } else show(frame);
    });
    if (room.connection.isOpen) room.send('follow');
    else end();
  });

const followed = new WeakMap<RoomLink, Promise<unknown>>();

/**
 * Follows the table of a Colyseus room, from its first view on. Following a room twice gives the same table.
 * `onError` is given whatever a listener throws.
 *
 * @example
 * ```ts
 * const room = await client.joinOrCreate('classic', { table: 'friday' });
 * const table = await followTable<ClassicGame>(room);
 * await table.tableAct({ type: 'join', seat: 'red', name: 'Ada' });
 * const { view } = useSyncExternalStore(table.subscribe, table.getSnapshot);
 * ```
 * @category Online
 */
export const followTable = <G extends Game>(
  room: RoomLink,
  onError: (error: unknown) => void = console.error,
): Promise<RemoteTable<G>> => {
  const table = followed.get(room) ?? follow<G>(room, onError);
  followed.set(room, table);
  return table as Promise<RemoteTable<G>>;
};
