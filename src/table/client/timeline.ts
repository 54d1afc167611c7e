import type { ByName } from '../../base/json';
import type { Step } from '../act';
import type { Board, Game, Viewer } from '../board';
import type { Command } from '../save/record';
import type { Memory } from '../ruleset';
import type { Table } from '../table';

/** Commands, the latest first. */
interface Log<G extends Game> {
  readonly command: Command<G>;
  readonly earlier: Log<G> | null;
}

/** A table, with how it came about and what was taken back. */
export interface Timeline<G extends Game> {
  readonly table: Table<G>;
  readonly memories: ByName<Memory>;
  readonly log: Log<G> | null;
  /** The timeline before the latest command, if that may be taken back. */
  readonly previous: Timeline<G> | null;
  /** What was taken back, in the order in which it would be done again. */
  readonly undone: ReadonlyArray<Command<G>>;
}

/** A timeline that begins at a table. */
export const timelineFrom = <G extends Game>(table: Table<G>): Timeline<G> => ({
  table,
  memories: {},
  log: null,
  previous: null,
  undone: [],
});

/** The timeline after a command that cannot be taken back. Bots begin a rematch with fresh memories. */
export const advance = <G extends Game>(
  timeline: Timeline<G>,
  command: Command<G>,
  { table }: Step<G>,
  memories: ByName<Memory> = timeline.memories,
): Timeline<G> => ({
  table,
  memories: table.seed === timeline.table.seed ? memories : {},
  log: { command, earlier: timeline.log },
  previous: null,
  undone: [],
});

/** The timeline after a person's command, which may be taken back if the board says so. */
export const advanceByHand = <G extends Game>(
  board: Board<G>,
  timeline: Timeline<G>,
  command: Command<G>,
  step: Step<G>,
): Timeline<G> => {
  const undoable =
    command.seat !== null && board.undoable?.(timeline.table.state, step.table.state, command.seat);
  return { ...advance(timeline, command, step), previous: undoable === true ? timeline : null };
};

/** The timeline without the viewer's latest action, if that is the latest of all and may be taken back. */
export const takenBack = <G extends Game>(
  { log, previous, undone }: Timeline<G>,
  viewer: Viewer,
): Timeline<G> | null =>
  previous !== null && log?.command.seat === viewer
    ? { ...previous, undone: [log.command, ...undone] }
    : null;

/** The action that the viewer could do again, if any. */
export const toRedo = <G extends Game>(
  { undone: [command] }: Timeline<G>,
  viewer: Viewer,
): Command<G> | null => (command?.seat === viewer ? command : null);

/** Every command that stands, in order. */
export const commandsOf = <G extends Game>(timeline: Timeline<G>): ReadonlyArray<Command<G>> => {
  const commands: Array<Command<G>> = [];
  for (let log = timeline.log; log !== null; log = log.earlier) commands.push(log.command);
  return commands.reverse();
};
