import { either as E } from 'fp-ts';
import { clone } from '../base/copy';
import {
  isLeft,
  keyed,
  type Problem,
  type Refusal,
  refusal,
  refuse,
  type Result,
  showProblem,
} from '../base/problem';
import { type Codec, show } from '../codec/codec';
import { decode } from '../codec/decode';
import type { Game, Seat } from './board';
import type { Ruleset } from './ruleset';
import { guarded } from './save/guarded';
import { hasSeat, type Phase, phaseOf, seatsToAct, type Table } from './table';
import type { TableEvent } from './table-event';

/**
 * A table after an action, and what happened. The events hold secrets: send a player `eventsFor` instead.
 *
 * @category Tables
 */
export interface Step<G extends Game> {
  /** The table afterwards. */
  readonly table: Table<G>;
  /** What happened, causes first. */
  readonly events: ReadonlyArray<G['event'] | TableEvent>;
  /** The board's state before its events, for the rules of who is told of them. Absent if the board took no action. */
  readonly before?: G['state'];
}

/** The refusal of an action that could not be read, for the first thing that is wrong with it. */
export const malformed = (problems: ReadonlyArray<Problem>): Refusal => {
  const [first = { path: '', message: '' }] = problems;
  return refusal('malformed-action', showProblem(first), { path: first.path, problem: first.message });
};

/** Reads any value as an action, or refuses it with the first thing that is wrong. */
export const readAction = <A>(codec: Codec<A>, input: unknown): Result<A> => {
  const action = guarded(() => decode(codec, input));
  return isLeft(action) ? E.left(malformed(action.left)) : action;
};

/** The refusal of a seat that the table does not have. */
export const unknownSeat = (seat: unknown): Result<never> =>
  refuse('unknown-seat', `There is no seat ${show(seat)}.`, { seat: show(seat) });

/** The refusal of something that cannot be done in this phase. */
export const notNow = (phase: Phase): Result<never> => {
  if (phase === 'waiting') return refuse('not-started', 'The game has not started.');
  if (phase === 'over') return refuse('game-over', 'The game is over.');
  return refuse('in-progress', 'The game is in progress.');
};

/** The refusal of a seat that is not to act. It never says whose turn it is, which may be a secret. */
export const notYourTurn = (): Refusal => refusal('not-your-turn', 'It is not your turn.');

const notToAct = <G extends Game>(rules: Ruleset<G>, table: Table<G>, seat: Seat): Result<never> => {
  if (!hasSeat(table, seat)) return unknownSeat(seat);

  const phase = phaseOf(rules, table);
  return phase === 'playing' ? E.left(notYourTurn()) : notNow(phase);
};

/** Hands a seat's action to the board. */
export const act = <G extends Game>(
  rules: Ruleset<G>,
  table: Table<G>,
  seat: Seat,
  input: unknown,
): Result<Step<G>> => {
  if (!seatsToAct(rules, table).includes(seat)) return notToAct(rules, table, seat);

  const action = readAction(rules.board.action, input);
  if (isLeft(action)) return action;

  const result = rules.board.act(table.state, seat, action.right);
  if (isLeft(result)) return E.left(clone(keyed(result.left)));

  const { seed, config, chairs, started } = table;
  return E.right({
    table: { seed, config, chairs, started, state: result.right.state },
    events: clone(result.right.events),
    before: table.state,
  });
};
