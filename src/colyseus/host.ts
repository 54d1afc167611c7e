import { named } from '../base/json';
import { isLeft, type Refusal, refuse, type Result } from '../base/problem';
import type { Game, Viewer } from '../table/board';
import { MESSAGE_BYTES, type RequestType } from '../table/protocol/wire';
import { admit } from './admission';
import { type Follower, packFrame, sendClocks, sendFirstView, sendMove } from './frames';
import { type Hosting, type Pass, report } from './hosting';
import { bytesForBoard, createLimiter, readRequest } from './limiter';
import { type Move, playerMove, seatOf, tableMove } from './moves';
import type { Opened } from './open';
import type { RoomState } from './room-state';
import { createRunner } from './runner';
import { isStale } from './viewer-state';

/** How a host reaches one client. */
export interface Socket {
  readonly send: (frame: Uint8Array) => void;
  /** Ends the connection, to make room for another. */
  readonly evict: () => void;
}

/** One connection to a table. */
export interface Connection {
  /** Sends the whole view, and every change from then on. */
  readonly follow: () => void;
  /** Takes a request, or a part of the next one's action. Gives `false` if the message is neither. */
  readonly receive: (type: RequestType | 'part', message: unknown) => boolean;
  /** Ends the connection. The player keeps the seat. */
  readonly leave: () => void;
}

/** A table and its connections. It knows nothing of Colyseus. */
export interface Host {
  /** Lets a client in, unless it would be one connection too many. */
  readonly connect: (pass: Pass, socket: Socket) => Connection | null;
  /** Resolves once nothing more will be saved. */
  readonly close: () => Promise<unknown>;
}

/** What a host tells its room. */
export interface HostEvents {
  /** Whether a person's clock is running: at first, and whenever that may have changed. */
  readonly clocks: (running: boolean) => void;
  /** Another room has opened the table, and this one makes no more moves. */
  readonly lost: () => void;
}

const decide = <G extends Game>(
  hosting: Hosting<G>,
  state: RoomState<G>,
  pass: Pass,
  { type, revision, action }: { type: RequestType; revision: number; action: unknown },
): Result<Move<G>> => {
  if (type === 'table-act') return tableMove(hosting, state, pass, action);

  const told = state.viewers.get(seatOf(state, pass.player));
  if (told && isStale(told, revision)) return refuse('stale', 'The game has moved on. Look again.');
  return playerMove(hosting, state, pass, action);
};

/** Hosts a table. */
export const createHost = <G extends Game>(
  hosting: Hosting<G>,
  id: string,
  opened: Opened<G>,
  events: HostEvents,
): Host => {
  const { limits = {} } = hosting;
  const sockets = new Set<Socket & Follower>();
  const followers = new Set<Follower>();

  // Packing throws if the rules gave a view or a notice that is not JSON.
  const safely = (send: () => void): void => {
    try {
      send();
    } catch (error) {
      report(hosting, error, id);
    }
  };

  const watchClocks = (): void => {
    const { players } = runner.state();
    events.clocks([...runner.deadlines().keys()].some((seat) => named(players, seat) !== undefined));
  };

  const runner = createRunner(hosting, id, opened, {
    moved: (after, before) => {
      watchClocks();
      safely(() => {
        sendMove(followers, after, before, runner.deadlines());
      });
    },
    clocksChanged: () => {
      watchClocks();
      if (hosting.clock !== undefined) sendClocks(followers, runner.state(), runner.deadlines());
    },
    lost: events.lost,
  });
  watchClocks();

  const connectionOf = (socket: Socket & Follower): Connection => {
    const { pass, send } = socket;
    const seat = (): Viewer => seatOf(runner.state(), pass.player);
    const view = (): unknown => runner.state().viewers.get(seat())?.view.board;
    // Measuring the board takes time, so it is done only for a long action, and once for all its parts.
    let boardBytes: number | undefined;
    const limitFor = (bytes: number): number =>
      limits.bytes ??
      (bytes <= MESSAGE_BYTES || seat() === null ? MESSAGE_BYTES : (boardBytes ??= bytesForBoard(view())));
    const limiter = createLimiter(limitFor, limits.perSecond);
    let waiting = 0;

    const ask = (type: RequestType, message: unknown): boolean => {
      const request = readRequest(message);
      if (request === null) return false;

      const action = limiter.pass(request, waiting++);
      boardBytes = undefined;
      const answer = (refusal: Refusal | null): void => {
        waiting--;
        send(packFrame({ id: request.id, refusal }));
      };
      if (isLeft(action)) answer(action.left);
      else {
        const asked = { type, revision: request.revision, action: action.right };
        void runner.submit((state) => decide(hosting, state, pass, asked), seat() !== null).then(answer);
      }
      return true;
    };

    return {
      follow: () => {
        if (followers.has(socket) || !sockets.has(socket)) return;
        followers.add(socket);
        safely(() => {
          sendFirstView(socket, runner.state(), runner.deadlines());
        });
      },
      receive: (type, message) => {
        if (type !== 'part') return ask(type, message);
        if (typeof message === 'string') limiter.addPart(message);
        return typeof message === 'string';
      },
      leave: () => {
        remove(socket);
      },
    };
  };

  const remove = (socket: Socket & Follower): void => {
    sockets.delete(socket);
    followers.delete(socket);
  };

  return {
    connect: (pass, given) => {
      const admission = admit(runner.state(), sockets, pass, limits.connections);
      if (admission === 'refuse') return null;
      if (admission !== 'admit') {
        remove(admission.evict);
        admission.evict.evict();
      }
      const socket = { ...given, pass };
      sockets.add(socket);
      return connectionOf(socket);
    },
    close: runner.close,
  };
};
