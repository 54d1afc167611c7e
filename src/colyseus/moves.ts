import { either as E } from 'fp-ts';
import { type ByName, isRecord } from '../base/json';
import { isLeft, orThrow, type Refusal, refusal, refuse, type Result } from '../base/problem';
import type { Entry, HostedTable } from '../storage/stored-table';
import { readAction, type Step } from '../table/act';
import type { Game, Seat, Viewer } from '../table/board';
import type { Memory } from '../table/ruleset';
import { hasBot, type Hosting, type Pass } from './hosting';

/** What an action would lead to. It counts once it is saved. */
export interface Move<G extends Game> extends HostedTable<G>, Step<G> {
  /** A seat's board action, or a table action. */
  readonly command:
    { readonly seat: Seat; readonly action: G['action'] } | { readonly seat: null; readonly action: unknown };
  /** The action as it was sent, which is what a log must play again: a codec may give another shape than it takes. */
  readonly input?: unknown;
  /** What the bots remember, if one of them moved. */
  readonly memories?: ByName<Memory>;
}

const REFUSALS = {
  'no-seat': 'Take a seat first.',
  'already-seated': 'You have a seat already.',
  'not-your-seat': 'That seat is not yours.',
  'no-bots': 'This server has no bot for the game.',
  'host-only': 'Only the server keeps time.',
};

const refusalOf = (code: keyof typeof REFUSALS): Refusal => refusal(code, REFUSALS[code]);

/** The seat of a player, or `null` for a spectator. */
export const seatOf = ({ players }: HostedTable<Game>, player: string): Viewer =>
  Object.entries(players).find(([, other]) => other === player)?.[0] ?? null;

/** Whether a pass lets its player fill a seat. */
export const mayFill = ({ seats }: Pass, seat: unknown): boolean =>
  seats?.some((allowed) => allowed === seat) ?? true;

/** What a log keeps of a move. */
export const entryOf = <G extends Game>(
  { command, input, players }: Move<G>,
  before: HostedTable<G>,
): Entry => ({
  seat: command.seat,
  action: input ?? command.action,
  players: players === before.players ? undefined : players,
});

/** A seat's board action. */
export const boardMove = <G extends Game>(
  { engine }: Hosting<G>,
  hosted: HostedTable<G>,
  seat: Seat,
  input: unknown,
): Result<Move<G>> => {
  const step = engine.act(hosted.table, seat, input);
  if (isLeft(step)) return step;

  const action = orThrow(readAction(engine.ruleset.board.action, input));
  return E.right({ ...step.right, players: hosted.players, command: { seat, action }, input });
};

/** A player's board action. It names no seat, so it can only be for the player's own. */
export const playerMove = <G extends Game>(
  hosting: Hosting<G>,
  hosted: HostedTable<G>,
  { player }: Pass,
  input: unknown,
): Result<Move<G>> => {
  const seat = seatOf(hosted, player);
  return seat === null ? E.left(refusalOf('no-seat')) : boardMove(hosting, hosted, seat, input);
};

/** Why a player may not ask for a table action, if so. The engine judges the rest. */
const objection = <G extends Game>(
  hosting: Hosting<G>,
  hosted: HostedTable<G>,
  pass: Pass,
  { type, seat }: ByName<unknown>,
): keyof typeof REFUSALS | null => {
  const own = seatOf(hosted, pass.player);
  const isAllowed = mayFill(pass, seat);
  if (type === 'time-out') return 'host-only';
  if (type === 'join' && own !== null) return 'already-seated';
  if (type === 'join') return isAllowed ? null : 'not-your-seat';
  if (own === null) return 'no-seat';
  if (type === 'add-bot' && !hasBot(hosting)) return 'no-bots';
  if (type === 'add-bot') return isAllowed ? null : 'not-your-seat';
  if (seat === undefined || seat === own) return null;

  // Between games, whoever could have added a bot may send it away.
  const { phase, seats } = hosting.engine.publicView(hosted.table);
  const isBot = seats.some((chair) => chair.seat === seat && chair.occupant === 'bot');
  return type === 'leave' && isBot && phase !== 'playing' && isAllowed ? null : 'not-your-seat';
};

/** Who is in which seat after a player's table action. */
const playersAfter = (
  players: ByName<string>,
  { type, seat }: ByName<unknown>,
  player: string,
): ByName<string> => {
  if (type === 'join') return { ...players, [String(seat)]: player };
  return type === 'leave'
    ? Object.fromEntries(Object.entries(players).filter(([taken]) => taken !== seat))
    : players;
};

/** A player's table action. */
export const tableMove = <G extends Game>(
  hosting: Hosting<G>,
  hosted: HostedTable<G>,
  pass: Pass,
  input: unknown,
): Result<Move<G>> => {
  if (!isRecord(input))
    return refuse('malformed-action', 'An action is an object with a type.', {}, 'action-not-object');

  const code = objection(hosting, hosted, pass, input);
  if (code !== null) return E.left(refusalOf(code));

  const step = hosting.engine.tableAct(hosted.table, input);
  if (isLeft(step)) return step;

  const players = playersAfter(hosted.players, input, pass.player);
  return E.right({ ...step.right, players, command: { seat: null, action: input } });
};

/** Times a seat out. */
export const timeOut = <G extends Game>(
  { engine }: Hosting<G>,
  { table, players }: HostedTable<G>,
  seat: Seat,
): Result<Move<G>> => {
  const action = { type: 'time-out', seat };
  return E.right({ ...orThrow(engine.tableAct(table, action)), players, command: { seat: null, action } });
};
