import { either as E, option as O } from 'fp-ts';
import { type ByName, named } from '../../base/json';
import { type Checked, isLeft, type Problem, type Refusal } from '../../base/problem';
import { type Codec, quote, show } from '../../codec/codec';
import { byName } from '../../codec/collections';
import { decode } from '../../codec/decode';
import { oneOf, reference } from '../../codec/scalars';
import { struct } from '../../codec/struct';
import type { Outcome, Seat, Viewer } from '../board';

/**
 * How far a seat is with a secret choice. This much is public.
 *
 * @category Openings
 */
export type Readiness = 'choosing' | 'ready' | 'resigned';

/**
 * The state of a board on which every seat chooses something at once and in secret.
 *
 * @category Openings
 */
export interface Choosing<Terms, Choice> {
  /** What there is to choose from. */
  readonly terms: Terms;
  /** How far each seat is. */
  readonly readiness: ByName<Readiness>;
  /** What each seat has chosen so far. */
  readonly choices: ByName<Choice>;
}

type AnyChoosing = Choosing<unknown, unknown>;

/** Something for each seat, made from what it has. */
export const bySeat = <A, B>(given: ByName<A>, make: (value: A) => B): ByName<B> =>
  Object.fromEntries(Object.entries(given).map(([seat, value]) => [seat, make(value)]));

const seatsThatAre = (wanted: Readiness, { readiness }: AnyChoosing): ReadonlyArray<Seat> =>
  Object.keys(readiness).filter((seat) => readiness[seat] === wanted);

/** Whether the viewer of a view has still to choose. */
export const isChoosing = (seat: Viewer, readiness: ByName<Readiness>): seat is Seat =>
  seat !== null && named(readiness, seat) === 'choosing';

/** Sets a seat's choice, and how far it is. */
export const choose = <Terms, Choice>(
  state: Choosing<Terms, Choice>,
  seat: Seat,
  choice: Choice,
  now: Readiness,
): Choosing<Terms, Choice> => ({
  terms: state.terms,
  readiness: named(state.readiness, seat) === now ? state.readiness : { ...state.readiness, [seat]: now },
  choices: { ...state.choices, [seat]: choice },
});

const outcome = (state: AnyChoosing): O.Option<Outcome> => {
  const losers = seatsThatAre('resigned', state);
  const winners = Object.keys(state.readiness).filter((seat) => !losers.includes(seat));
  if (losers.length === 0 || winners.length > 1) return O.none;
  return O.some({
    winners,
    losers,
    reason: `${losers.join(' and ')} resigned.`,
    key: 'ending.walkover',
    args: { players: losers },
  });
};

/** The choices that a viewer knows: its own, or all if the game has ended. */
export const knownChoices = <Choice>(state: Choosing<unknown, Choice>, viewer: Viewer): ByName<Choice> =>
  O.isSome(outcome(state))
    ? state.choices
    : Object.fromEntries(Object.entries(state.choices).filter(([seat]) => seat === viewer));

/** What all such boards do alike. */
export const choosing = {
  outcome,
  toAct: (state: AnyChoosing): ReadonlyArray<Seat> =>
    O.isSome(outcome(state)) ? [] : seatsThatAre('choosing', state),
  result: <Choice>(state: Choosing<unknown, Choice>): O.Option<ByName<Choice>> =>
    O.isNone(outcome(state)) && seatsThatAre('choosing', state).length === 0 ? O.some(state.choices) : O.none,
  resigned: (state: AnyChoosing): ReadonlyArray<Seat> => seatsThatAre('resigned', state),
  save: ({ readiness, choices }: AnyChoosing): unknown => ({ readiness, choices }),
};

/** Checks a saved state. `fault` says why a seat could not have come to a choice, if it could not. */
export const loadChoosing = <Terms, Choice>(
  input: unknown,
  terms: Terms,
  seats: ReadonlyArray<Seat>,
  choice: Codec<Choice>,
  fault: (seat: Seat, choice: Choice, readiness: Readiness) => Refusal | null,
): Checked<Choosing<Terms, Choice>> => {
  const key = reference('seat');
  const codec = struct({
    readiness: byName(oneOf('choosing', 'ready', 'resigned'), key),
    choices: byName(choice, key),
  });
  const saved = decode(codec, input, { seat: new Set(seats) });
  if (isLeft(saved)) return saved;

  const problems = seats.flatMap((seat): Problem[] => {
    const [readiness, chosen] = [named(saved.right.readiness, seat), named(saved.right.choices, seat)];
    if (readiness === undefined || chosen === undefined)
      return [{ path: '', message: `the seat ${show(seat)} is missing.` }];
    const found = fault(seat, chosen, readiness);
    return found === null ? [] : [{ path: `choices[${quote(seat)}]`, message: found.message }];
  });
  return problems.length > 0 ? E.left(problems) : E.right({ terms, ...saved.right });
};
