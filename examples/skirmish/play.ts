import { either as E, option as O } from 'fp-ts';
import { type Board, codec, isLeft, named, refuse, type Result, type Transition } from 'tilemarch';
import * as G from 'tilemarch/grid';
import { bySide, rivalOf, SEATS } from './config';
import { defeatOf, judge } from './ending';
import { emptyField, freeHomeCells, withPiece } from './field';
import { carryOut } from './fight';
import type { Action, Lineup, Play, State } from './game';
import { movesOf, planStep } from './moves';
import { load, save } from './saves';
import { sight, view } from './secrets';
import { kindCodec } from './units';

const judged = (state: State): State => ({ ...state, outcome: judge(state) });

const setup = ({ config, armies, places }: Lineup): Transition<Play> => {
  const placed = SEATS.flatMap((owner) =>
    armies[owner].flatMap((kind) => {
      const at = named(places[owner], kind);
      return at === undefined
        ? []
        : [{ type: 'landed', at, unit: { owner, kind, revealed: false } } as const];
    }),
  );
  // Told in reading order. The order of an army would give its leader away.
  const events = placed.toSorted((a, b) => a.at.y - b.at.y || a.at.x - b.at.x);
  const field = events.reduce((landed, { at, unit }) => withPiece(landed, at, unit), emptyField(config));
  const reserves = bySide((side) => armies[side].filter((kind) => named(places[side], kind) === undefined));
  return { state: judged({ field, reserves, fallen: [], turn: 'south', outcome: null }), events };
};

const drop = (
  state: State,
  { unit: kind, at }: Extract<Action, { type: 'drop' }>,
): Result<Transition<Play>> => {
  const { field, reserves, turn } = state;
  if (!reserves[turn].includes(kind)) return refuse('not-in-reserve', `You have no ${kind} in reserve.`);
  if (!freeHomeCells(field, turn).some((cell) => G.samePosition(cell, at)))
    return refuse('not-free-home', 'A reserve lands on a free cell of your home.');

  const unit = { owner: turn, kind, revealed: false };
  const left = { ...reserves, [turn]: reserves[turn].filter((other) => other !== kind) };
  return E.right({
    state: { ...state, field: withPiece(field, at, unit), reserves: left },
    events: [{ type: 'landed', at, unit }],
  });
};

const step = (
  state: State,
  { from, direction }: Extract<Action, { type: 'step' }>,
): Result<Transition<Play>> => {
  const plan = planStep(state.field, state.turn, from, direction);
  return isLeft(plan) ? plan : E.right(carryOut(state, from, plan.right));
};

/** The board on which the armies meet. */
export const play: Board<Play> = {
  setup,
  toAct: ({ turn, outcome }) => (outcome === null ? [turn] : []),
  action: codec.variant('type', {
    step: { from: codec.position, direction: codec.oneOf(...G.topology('square8').directions) },
    drop: { unit: kindCodec, at: codec.position },
  }),
  act: (state, seat, action) => {
    const done = action.type === 'step' ? step(state, action) : drop(state, action);
    if (isLeft(done)) return done;
    return E.right({
      state: judged({ ...done.right.state, turn: rivalOf(seat) }),
      events: done.right.events,
    });
  },
  resign: (state, seat) => ({
    state: { ...state, outcome: defeatOf(seat, `${seat} resigned.`) },
    events: [],
  }),
  view,
  legal: ({ seat, turn, field, reserves }) =>
    seat !== null && seat === turn ? movesOf(field, seat, reserves[seat] ?? []) : [],
  sight,
  outcome: ({ outcome }) => O.fromNullable(outcome),
  save,
  load,
};
