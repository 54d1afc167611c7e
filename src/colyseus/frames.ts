import { deflateRawSync } from 'node:zlib';
import type { Game, Seat, Viewer } from '../table/board';
import type { Frame } from '../table/protocol/wire';
import type { Pass } from './hosting';
import { seatOf } from './moves';
import type { RoomState } from './room-state';
import type { ViewerState } from './viewer-state';

/** A client that is sent every change. */
export interface Follower {
  readonly pass: Pass;
  readonly send: (frame: Uint8Array) => void;
}

type Deadlines = ReadonlyMap<Seat, number>;

/** A frame as it travels: JSON, deflated. */
export const packFrame = <G extends Game>(frame: Frame<G>): Uint8Array =>
  deflateRawSync(JSON.stringify(frame));

/** What every frame but an answer has. A viewer is told of its own clock alone. */
const momentOf = (
  { view, revision }: ViewerState<Game>,
  deadlines: Deadlines,
): { revision: number; timeLeft: number | undefined } => {
  const deadline = view.seat === null ? undefined : deadlines.get(view.seat);
  const timeLeft = deadline === undefined ? undefined : Math.max(0, Math.round(deadline - performance.now()));
  return { revision, timeLeft };
};

/** Sends a new follower its whole view. */
export const sendFirstView = <G extends Game>(
  { pass, send }: Follower,
  state: RoomState<G>,
  deadlines: Deadlines,
): void => {
  const told = state.viewers.get(seatOf(state, pass.player));
  if (told) send(packFrame<G>({ ...momentOf(told, deadlines), view: told.view, notices: [] }));
};

/** Tells each follower what it learns from a move. One that learns nothing is sent nothing. */
export const sendMove = <G extends Game>(
  followers: Iterable<Follower>,
  after: RoomState<G>,
  before: RoomState<G>,
  deadlines: Deadlines,
): void => {
  const changes = new Map<Viewer, Uint8Array>();
  for (const { pass, send } of followers) {
    const viewer = seatOf(after, pass.player);
    const told = after.viewers.get(viewer);
    if (told === undefined) continue;

    const { view, patch, notices } = told;
    if (viewer !== seatOf(before, pass.player))
      send(packFrame<G>({ ...momentOf(told, deadlines), view, notices }));
    else if (told !== before.viewers.get(viewer)) {
      const frame = changes.get(viewer) ?? packFrame<G>({ ...momentOf(told, deadlines), patch, notices });
      changes.set(viewer, frame);
      send(frame);
    }
  }
};

/** Tells the people who are to act how their clocks stand. */
export const sendClocks = <G extends Game>(
  followers: Iterable<Follower>,
  state: RoomState<G>,
  deadlines: Deadlines,
): void => {
  for (const { pass, send } of followers) {
    const told = state.viewers.get(seatOf(state, pass.player));
    if (told?.view.mayAct === true) send(packFrame<G>({ ...momentOf(told, deadlines), notices: [] }));
  }
};
