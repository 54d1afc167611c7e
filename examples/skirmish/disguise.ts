import type { ByName, Choosing, Roller, Viewer } from 'tilemarch';
import type { Disguise } from 'tilemarch/testing';
import { SEATS, shuffled, type Side } from './config';
import { unitsOn, withPiece } from './field';
import type { State } from './game';
import type { Skirmish } from './skirmish';
import { RECRUITS } from './units';

type Drafting = Skirmish['state']['first'];
type Placing = NonNullable<Skirmish['state']['next']>['first'];

const withChoice = <Terms, Choice>(
  state: Choosing<Terms, Choice>,
  side: Side,
  choice: Choice,
): ByName<Choice> => ({
  ...state.choices,
  [side]: choice,
});

const redraft = (state: Drafting, side: Side, roll: Roller): Drafting => {
  const candidates = shuffled(RECRUITS, roll);
  const terms = { ...state.terms, candidates: { ...state.terms.candidates, [side]: candidates } };
  return { ...state, terms, choices: withChoice(state, side, candidates.slice(0, terms.size)) };
};

const replace = (state: Placing, side: Side, roll: Roller): Placing => {
  const units = shuffled(RECRUITS, roll).slice(0, roll.between(0, 4));
  const cells = shuffled(state.terms.camps[side]?.cells ?? [], roll);
  const places = Object.fromEntries(
    units.flatMap((unit, at) => cells.slice(at, at + 1).map((cell) => [unit, cell])),
  );
  const terms = { ...state.terms, camps: { ...state.terms.camps, [side]: { units, required: [], cells } } };
  return { ...state, terms, choices: withChoice(state, side, places) };
};

const rename = (state: State, side: Side, roll: Roller): State => {
  const other = <A extends State['fallen'][number]>(unit: A): A =>
    unit.owner === side && !unit.revealed ? { ...unit, kind: roll.pick(RECRUITS) } : unit;
  return {
    ...state,
    field: unitsOn(state.field).reduce(
      (field, { at, ...unit }) => withPiece(field, at, other(unit)),
      state.field,
    ),
    reserves: { ...state.reserves, [side]: shuffled(RECRUITS, roll).slice(0, roll.between(0, 3)) },
    fallen: state.fallen.map(other),
  };
};

const forRivals = <A>(
  state: A,
  viewer: Viewer,
  roll: Roller,
  vary: (state: A, side: Side, roll: Roller) => A,
): A => SEATS.filter((side) => side !== viewer).reduce((varied, side) => vary(varied, side, roll), state);

/** For tests: the same game with other candidates, picks, places, reserves and hidden units on the far side. */
export const disguise: Disguise<Skirmish> = (state, viewer, roll) => {
  const first = forRivals(state.first, viewer, roll, redraft);
  if (state.next === null) return { ...state, first };

  const placing = forRivals(state.next.first, viewer, roll, replace);
  const playing = state.next.next && forRivals(state.next.next, viewer, roll, rename);
  return { ...state, first, next: { ...state.next, first: placing, next: playing } };
};
