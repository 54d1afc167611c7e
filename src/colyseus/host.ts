import { named } from '../base/json';
import { isLeft, type Refusal, refuse, type Result } from '../base/problem';
import type { Game, Viewer } from '../table/board';
import { packFrame, type RequestType } from '../table/protocol/wire';
import { createGate, readRequest } from './gate';
import { type Hosting, type Pass, report } from './hosting';
import { createKeeper } from './keeper';
import { type Move, playerMove, tableMove } from './moves';
import { isStale } from './outlook';
import { frameOf, type Scene } from './scene';
import { seatOf, type Sitting } from './sitting';

/** One connection to a table. */
export interface Guest {
  /** Sends the whole view, and every change from then on. */
  readonly follow: () => void;
  /** Answers a request. Gives `false` if the message is not one. */
  readonly ask: (type: RequestType, message: unknown) => boolean;
  /** Ends the connection. The player keeps the seat. */
  readonly leave: () => void;
}

/** A table and its connections. It knows nothing of sockets. */
export interface Host {
  /** Lets a client in, unless its seat, or the spectators, have all the connections that they may. */
  readonly admit: (pass: Pass, send: (frame: Uint8Array) => void) => Guest | null;
  /** Resolves once nothing more will be saved. */
  readonly close: () => Promise<unknown>;
}

interface Line {
  readonly pass: Pass;
  readonly send: (frame: Uint8Array) => void;
  following: boolean;
}

const decide = <G extends Game>(
  hosting: Hosting<G>,
  scene: Scene<G>,
  pass: Pass,
  { type, revision, action }: { type: RequestType; revision: number; action: unknown },
): Result<Move<G>> => {
  if (type === 'table-act') return tableMove(hosting, scene, pass, action);

  const outlook = scene.outlooks.get(seatOf(scene, pass.player));
  if (outlook && isStale(outlook, revision)) return refuse('stale', 'The game has moved on. Look again.');
  return playerMove(hosting, scene, pass, action);
};

/** Tells each follower what it learns from a move. One that learns nothing is sent nothing. */
const tell = <G extends Game>(lines: Iterable<Line>, after: Scene<G>, before: Scene<G>): void => {
  const changes = new Map<Viewer, Uint8Array>();
  for (const { pass, send, following } of lines) {
    const viewer = seatOf(after, pass.player);
    const outlook = after.outlooks.get(viewer);
    if (!following || outlook === undefined) continue;

    if (viewer !== seatOf(before, pass.player)) send(frameOf(after, outlook, 'whole'));
    else if (outlook !== before.outlooks.get(viewer)) {
      const frame = changes.get(viewer) ?? frameOf(after, outlook, 'change');
      changes.set(viewer, frame);
      send(frame);
    }
  }
};

/** Hosts a table. `onClocks` is told, at first and after each move, whether a person's clock is running. */
export const createHost = <G extends Game>(
  hosting: Hosting<G>,
  id: string,
  sitting: Sitting<G>,
  onClocks: (running: boolean) => void,
): Host => {
  const lines = new Set<Line>();
  const watchClocks = ({ deadlines, players }: Scene<G>): void => {
    onClocks([...deadlines.keys()].some((seat) => named(players, seat) !== undefined));
  };

  // Packing throws if the rules gave a view or a notice that is not JSON.
  const safely = (send: () => void): void => {
    try {
      send();
    } catch (error) {
      report(hosting, error, id);
    }
  };

  const keeper = createKeeper(hosting, id, sitting, (after, before) => {
    watchClocks(after);
    safely(() => {
      tell(lines, after, before);
    });
  });
  watchClocks(keeper.scene());

  const guestOn = (line: Line): Guest => {
    const gate = createGate(hosting.limits);
    let waiting = 0;
    return {
      follow: () => {
        const scene = keeper.scene();
        const outlook = scene.outlooks.get(seatOf(scene, line.pass.player));
        if (line.following || outlook === undefined) return;
        line.following = true;
        safely(() => {
          line.send(frameOf(scene, outlook, 'first'));
        });
      },
      ask: (type, message) => {
        const request = readRequest(message);
        if (request === null) return false;

        const action = gate.pass(request, waiting++);
        const answer = (refusal: Refusal | null): void => {
          waiting--;
          line.send(packFrame({ id: request.id, refusal }));
        };
        if (isLeft(action)) answer(action.left);
        else {
          const asked = { type, revision: request.revision, action: action.right };
          void keeper.make((scene) => decide(hosting, scene, line.pass, asked)).then(answer);
        }
        return true;
      },
      leave: () => void lines.delete(line),
    };
  };

  return {
    admit: (pass, send) => {
      const viewerOf = ({ player }: Pass): Viewer => seatOf(keeper.scene(), player);
      const alike = [...lines].filter((line) => viewerOf(line.pass) === viewerOf(pass));
      if (alike.length >= (hosting.limits?.connections ?? 100)) return null;

      const line = { pass, send, following: false };
      lines.add(line);
      return guestOn(line);
    },
    close: keeper.close,
  };
};
