import { either as E, option as O } from 'fp-ts';
import { type Board, codec, type Roller, rolling, searchBot, seedDice } from 'tilemarch';

/** A game as a function of its secret and the moves so far, each of which is a word. */
interface Script {
  /** Who is to act and with which moves, or the winners. */
  next: (moves: string[], secret: number) => { [seat: string]: string[] } | string[];
  /** What a seat knows. By default the moves, and not the secret. */
  shows?: (moves: string[], secret: number, seat: string | null) => unknown;
  secret?: (roll: Roller) => number;
}

interface Scripted {
  config: string[];
  state: { moves: string[]; secret: number };
  action: { type: string };
  event: never;
  notice: never;
  view: { seat: string | null; known: unknown; options: string[] };
}

/** The board of a script, whose samples all stand after the moves given. */
export const scripted = (
  { next, shows = (moves) => moves, secret = () => 0 }: Script,
  start: string[] = [],
) => {
  const turn = (state: Scripted['state']) => {
    const now = next(state.moves, state.secret);
    return Array.isArray(now) ? {} : now;
  };
  const board: Board<Scripted> = {
    setup: (moves, dice) => ({ state: { moves, secret: rolling(dice, secret)[0] }, events: [] }),
    sample: (_view, dice) => board.setup(start, dice).state,
    toAct: (state) => Object.keys(turn(state)),
    action: codec.struct({ type: codec.text }),
    act: (state, _seat, { type }) =>
      E.right({ state: { ...state, moves: [...state.moves, type] }, events: [] }),
    resign: (state) => ({ state, events: [] }),
    view: (state, seat) => ({
      seat,
      known: shows(state.moves, state.secret, seat),
      options: turn(state)[seat!] ?? [],
    }),
    legal: ({ options }) => options.map((type) => ({ type })),
    sight: {},
    outcome: (state) => {
      const winners = next(state.moves, state.secret);
      return Array.isArray(winners) ? O.some({ winners, losers: [], reason: '' }) : O.none;
    },
    load: () => E.left([]),
  };
  return board;
};

/** The different moves that a seat chooses over some seeds. */
export const choices = (
  board: Board<Scripted>,
  seat: string,
  options: Parameters<typeof searchBot<Scripted>>[1] = { iterations: 400 },
) => {
  const view = board.view(board.sample!(null as never, seedDice(0, 'game')), seat);
  const bot = searchBot(board, options);
  const moves = [1, 2, 3, 4, 5, 6, 7, 8].map(
    (seed) => bot(view, { dice: seedDice(seed, 'bot') }).action.type,
  );
  return [...new Set(moves)].sort();
};

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];

export const ticTacToe: Script = {
  next: (moves) => {
    const last = moves.filter((_, at) => (moves.length - at) % 2 === 1);
    const [mover, other] = moves.length % 2 === 0 ? ['x', 'o'] : ['o', 'x'];
    if (LINES.some((line) => [...line].every((cell) => last.includes(cell)))) return [other];
    return moves.length === 9 ? [] : { [mover]: [...'012345678'].filter((cell) => !moves.includes(cell)) };
  },
};
