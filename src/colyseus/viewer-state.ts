import type { Game, Viewer } from '../table/board';
import { diff } from '../table/protocol/diff';
import type { Engine } from '../table/engine';
import type { Patch } from '../table/protocol/patch';
import type { Notice, TableView } from '../table/view';
import type { Move } from './moves';

/** What one viewer has been told. Every field depends on nothing but what that viewer may know. */
export interface ViewerState<G extends Game> {
  readonly view: TableView<G>;
  /** How many times it has been told something. */
  readonly revision: number;
  /** The revision at which it last acted, or came to be to act. An action from before that is stale. */
  readonly since: number;
  /** From the view of the revision before. */
  readonly patch: Patch | undefined;
  /** What came with this revision. */
  readonly notices: ReadonlyArray<Notice<G>>;
}

/** What a viewer is told of a table that has just been opened. */
export const firstViewerState = <G extends Game>(view: TableView<G>): ViewerState<G> => ({
  view,
  revision: 0,
  since: 0,
  patch: undefined,
  notices: [],
});

/** What a viewer has been told after a move: the same value, if it learns nothing. */
export const viewerStateAfter = <G extends Game>(
  engine: Engine<G>,
  before: ViewerState<G>,
  move: Move<G>,
  viewer: Viewer,
): ViewerState<G> => {
  const view = engine.view(move.table, viewer);
  const patch = diff(before.view, view);
  const notices = engine.eventsFor(move, viewer);
  const acted = viewer !== null && move.command.seat === viewer;
  if (patch === undefined && notices.length === 0 && !acted) return before;

  const revision = before.revision + 1;
  return { view, revision, since: acted || !before.view.mayAct ? revision : before.since, patch, notices };
};

/** Whether an action was chosen too long ago. What rivals do while they act at the same time does not count. */
export const isStale = ({ view, since, revision: latest }: ViewerState<Game>, revision: number): boolean =>
  view.mayAct && (revision < since || revision > latest);
