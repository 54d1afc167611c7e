import { either as E, option as O } from 'fp-ts';
import {
  type Board,
  type ByName,
  codec,
  type Dice,
  isLeft,
  named,
  refuse,
  rolling,
  type Ruleset,
} from 'tilemarch';

/** A small game for tests. Seats take turns to roll towards a goal, and know only their own score and memo. */
export interface Race {
  config: { seats: ReadonlyArray<string>; goal: number };
  state: {
    goal: number;
    /** Those still in the race. The first is to act. */
    queue: ReadonlyArray<string>;
    scores: ByName<number>;
    memos: ByName<number>;
    dice: Dice;
  };
  action: { type: 'roll' } | { type: 'memo'; value: number };
  event: { type: 'begun' } | { type: 'rolled'; seat: string; pips: number } | { type: 'out'; seat: string };
  notice: this['event'];
  view: { goal: number; mine: boolean; score: number | null; memo: number | null };
}

const seat = codec.reference('seat');
const stateCodec = codec.struct({
  goal: codec.amount,
  queue: codec.list(seat),
  scores: codec.byName(codec.amount, seat),
  memos: codec.byName(codec.amount, seat),
  dice: codec.dice,
});

const winnerOf = ({ queue, scores, goal }: Race['state']) =>
  queue.length === 1 ? queue[0] : queue.find((seat) => named(scores, seat)! >= goal);

const toAct = (state: Race['state']) => (winnerOf(state) === undefined ? state.queue.slice(0, 1) : []);

export const board: Board<Race> = {
  setup: ({ seats, goal }, dice) => {
    const zeros = Object.fromEntries(seats.map((seat) => [seat, 0]));
    return { state: { goal, queue: seats, scores: zeros, memos: zeros, dice }, events: [{ type: 'begun' }] };
  },
  toAct,
  action: codec.variant('type', { roll: {}, memo: { value: codec.integer(0, 9) } }),
  act: (state, seat, action) => {
    if (action.type === 'memo')
      return action.value === named(state.memos, seat)
        ? refuse('same-memo', 'That is written already.')
        : E.right({ state: { ...state, memos: { ...state.memos, [seat]: action.value } }, events: [] });

    const [pips, dice] = rolling(state.dice, (roll) => roll.between(1, 6));
    const scores = { ...state.scores, [seat]: named(state.scores, seat)! + pips };
    return E.right({
      state: { ...state, dice, scores, queue: [...state.queue.slice(1), seat] },
      events: [{ type: 'rolled', seat, pips }],
    });
  },
  resign: (state, seat) => ({
    state: { ...state, queue: state.queue.filter((other) => other !== seat) },
    events: [{ type: 'out', seat }],
  }),
  view: (state, viewer) => ({
    goal: state.goal,
    mine: toAct(state)[0] === viewer,
    score: viewer === null ? null : named(state.scores, viewer)!,
    memo: viewer === null ? null : named(state.memos, viewer)!,
  }),
  legal: ({ mine, memo }) => (mine ? [{ type: 'roll' }, { type: 'memo', value: (memo! + 1) % 10 }] : []),
  sight: {
    begun: (event) => event,
    rolled: (event, viewer) => (viewer === event.seat ? event : null),
    out: (event) => event,
  },
  outcome: (state) => {
    const winner = winnerOf(state);
    if (winner === undefined) return O.none;
    const losers = Object.keys(state.scores).filter((seat) => seat !== winner);
    return O.some({ winners: [winner], losers, reason: 'First home.' });
  },
  undoable: (before, after) => before.dice === after.dice,
  load: (saved, { seats }) => codec.decode(stateCodec, saved, { seat: new Set(seats) }),
};

const scenarioCodec = codec.struct({
  seats: codec.withDefault(codec.list(codec.text), ['red', 'blue']),
  goal: codec.optional(codec.amount),
});

export const race: Ruleset<Race> = {
  name: 'race',
  version: 1,
  configure: (scenario, { roll }) => {
    const given = codec.decode(scenarioCodec, scenario);
    return isLeft(given) ? given : E.right({ goal: roll.between(20, 40), ...given.right });
  },
  loadConfig: (saved) =>
    codec.decode(codec.struct({ seats: codec.list(codec.text), goal: codec.amount }), saved),
  seats: ({ seats }) => seats,
  board,
};

/** The race with some of its board's functions replaced. */
export const raceWith = (change: Partial<Board<Race>>): Ruleset<Race> => ({
  ...race,
  board: { ...board, ...change },
});

export const ROLL = { type: 'roll' } as const;

export const memo = (value: number) => ({ type: 'memo', value }) as const;
