import { either as E } from 'fp-ts';
import { type ByName, isRecord } from '../base/json';
import { isLeft, orThrow, type Refusal, refuse, type Result } from '../base/problem';
import { readAction, type Step } from '../table/act';
import type { Game, Seat } from '../table/board';
import { playBots } from '../table/bots';
import type { Memory } from '../table/ruleset';
import type { Hosting, Pass } from './hosting';
import { seatOf, type Sitting } from './sitting';

/** What an action would lead to. It counts once it is saved. */
export interface Move<G extends Game> extends Sitting<G>, Step<G> {
  /** Who took a board action, and which. */
  readonly by?: { readonly seat: Seat; readonly action: G['action'] };
  /** What the bots remember, if one of them moved. */
  readonly memories?: ByName<Memory>;
}

const NO_SEAT: Refusal = { code: 'no-seat', message: 'Take a seat first.' };
const SEATED: Refusal = { code: 'already-seated', message: 'You have a seat already.' };
const NOT_YOURS: Refusal = { code: 'not-your-seat', message: 'That seat is not yours.' };
const NO_BOTS: Refusal = { code: 'no-bots', message: 'This server has no bot for the game.' };
const HOST_ONLY: Refusal = { code: 'host-only', message: 'Only the server keeps time.' };

/** A player's board action. It names no seat, so it can only be for the player's own. */
export const playerMove = <G extends Game>(
  { engine }: Hosting<G>,
  sitting: Sitting<G>,
  { player }: Pass,
  input: unknown,
): Result<Move<G>> => {
  const seat = seatOf(sitting, player);
  if (seat === null) return E.left(NO_SEAT);

  const step = engine.act(sitting.table, seat, input);
  if (isLeft(step)) return step;

  const action = orThrow(readAction(engine.ruleset.board.action, input));
  return E.right({ ...step.right, players: sitting.players, by: { seat, action } });
};

/** Why a player may not ask for a table action, if so. The engine judges the rest. */
const objection = <G extends Game>(
  { engine, bot }: Hosting<G>,
  sitting: Sitting<G>,
  pass: Pass,
  { type, seat }: ByName<unknown>,
): Refusal | null => {
  const own = seatOf(sitting, pass.player);
  const mayFill = pass.seats?.some((allowed) => allowed === seat) ?? true;
  if (type === 'time-out') return HOST_ONLY;
  if (type === 'join' && own !== null) return SEATED;
  if (type === 'join') return mayFill ? null : NOT_YOURS;
  if (own === null) return NO_SEAT;
  if (type === 'add-bot' && bot === undefined) return NO_BOTS;
  if (type === 'add-bot') return mayFill ? null : NOT_YOURS;
  if (seat === undefined || seat === own) return null;

  // Between games, whoever could have added a bot may send it away.
  const { phase, seats } = engine.publicView(sitting.table);
  const isBot = seats.some((chair) => chair.seat === seat && chair.occupant === 'bot');
  return type === 'leave' && isBot && phase !== 'playing' && mayFill ? null : NOT_YOURS;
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
  sitting: Sitting<G>,
  pass: Pass,
  input: unknown,
): Result<Move<G>> => {
  if (!isRecord(input)) return refuse('malformed-action', 'An action is an object with a type.');

  const refusal = objection(hosting, sitting, pass, input);
  if (refusal !== null) return E.left(refusal);

  const step = hosting.engine.tableAct(sitting.table, input);
  if (isLeft(step)) return step;

  return E.right({ ...step.right, players: playersAfter(sitting.players, input, pass.player) });
};

/** The seats that are to act and are a bot's. */
export const botsToAct = <G extends Game>(
  { engine }: Hosting<G>,
  { table }: Sitting<G>,
): ReadonlyArray<Seat> => {
  const bots = engine.publicView(table).seats.filter(({ occupant }) => occupant === 'bot');
  return engine.toAct(table).filter((seat) => bots.some((chair) => chair.seat === seat));
};

/** The move of a bot, if one is to act. */
export const botMove = <G extends Game>(
  hosting: Hosting<G>,
  sitting: Sitting<G>,
  memories: ByName<Memory>,
): Move<G> | null => {
  const { engine, bot } = hosting;
  if (bot === undefined) return null;

  const bots = Object.fromEntries(botsToAct(hosting, sitting).map((seat) => [seat, bot]));
  const [step] = playBots(engine, sitting.table, bots, memories);
  return step ? { ...step, players: sitting.players, by: { seat: step.seat, action: step.action } } : null;
};

/** Times a seat out. */
export const timeOut = <G extends Game>(
  { engine }: Hosting<G>,
  sitting: Sitting<G>,
  seat: Seat,
): Move<G> => ({
  ...orThrow(engine.tableAct(sitting.table, { type: 'time-out', seat })),
  players: sitting.players,
});
