// searchBot against boardgame.io's MCTSBot, at Connect Four. Both sides share the rules below.
import { createRequire } from 'node:module';
import { either as E, option as O } from 'fp-ts';
import { built, clock, faster, timesOf } from './harness.js';

const require = createRequire(import.meta.url);
const { MCTSBot } = require('boardgame.io/ai');
const { CreateGameReducer, InitializeGame } = require('boardgame.io/internal');
const { codec, orThrow, searchBot, seedDice } = await built('index');

const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const ROWS = 6;
// prettier-ignore
const LINES = [[1, 0], [0, 1], [1, 1], [1, -1]];

/** A column is a text of its discs from the bottom up, each the name of a seat: `0` or `1`. */
const EMPTY = { columns: COLUMNS.map(() => ''), winner: null };

const openColumns = (columns) => COLUMNS.filter((x) => columns[x].length < ROWS);

const completesLine = (columns, x) => {
  const y = columns[x].length - 1;
  const run = (dx, dy) => {
    let length = 0;
    while (columns[x + dx * (length + 1)]?.charAt(y + dy * (length + 1)) === columns[x][y]) length++;
    return length;
  };
  return LINES.some(([dx, dy]) => run(dx, dy) + run(-dx, -dy) >= 3);
};

const isOver = ({ columns, winner }) => winner !== null || columns.every(({ length }) => length === ROWS);

const board = {
  setup: () => ({ state: { ...EMPTY, turn: '0' }, events: [] }),
  toAct: (state) => (isOver(state) ? [] : [state.turn]),
  action: codec.variant('type', { drop: { x: codec.integer(0, COLUMNS.length - 1) } }),
  act: (state, seat, { x }) => {
    const columns = state.columns.with(x, state.columns[x] + seat);
    const winner = completesLine(columns, x) ? seat : null;
    return E.right({ state: { columns, winner, turn: seat === '0' ? '1' : '0' }, events: [] });
  },
  view: (state) => state,
  sample: (view) => view,
  legal: ({ columns }) => openColumns(columns).map((x) => ({ type: 'drop', x })),
  outcome: (state) =>
    isOver(state) ? O.some({ winners: state.winner ? [state.winner] : [], losers: [], reason: '' }) : O.none,
};

const game = {
  setup: () => EMPTY,
  moves: {
    drop: ({ G, playerID }, x) => {
      G.columns[x] += playerID;
      if (completesLine(G.columns, x)) G.winner = playerID;
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ G }) => (isOver(G) ? (G.winner ? { winner: G.winner } : { draw: true }) : undefined),
  disableUndo: true,
};
const enumerate = ({ columns }) => openColumns(columns).map((x) => ({ move: 'drop', args: [x] }));
const peerBot = (iterations, seed) => new MCTSBot({ game, enumerate, iterations, seed });

const PLAYOUTS = 50;
const GAMES = 20;

/** The time of one playout from the empty board, for us and for the peer. Its `play` is done when it returns. */
const playoutTimes = () => {
  const ours = 20 * PLAYOUTS;
  const [bot, peer] = [searchBot(board, { iterations: ours }), peerBot(PLAYOUTS, 1)];
  const [view, memory] = [board.setup().state, { dice: seedDice(1, 'bot') }];
  const state = InitializeGame({ game, numPlayers: 2 });
  const [mine, theirs] = timesOf(
    () => bot(view, memory),
    () => peer.play(state, '0'),
  );
  return [mine / ours, theirs / PLAYOUTS];
};

/** Whether searchBot wins one game. `spent` gathers the processor time that each side thinks. */
const wins = async (seat, iterations, seed, spent) => {
  const [bot, peer, reducer] = [
    searchBot(board, { iterations }),
    peerBot(PLAYOUTS, seed),
    CreateGameReducer({ game }),
  ];
  let [ours, theirs] = [board.setup().state, InitializeGame({ game, numPlayers: 2 })];
  while (!isOver(ours)) {
    const { turn } = ours;
    const memory = { dice: seedDice(seed, ours.columns.join()) };
    const began = clock();
    const x =
      turn === seat ? bot(ours, memory).action.x : (await peer.play(theirs, turn)).action.payload.args[0];
    spent[turn === seat ? 'ours' : 'theirs'] += clock() - began;
    ours = orThrow(board.act(ours, turn, { x })).state;
    theirs = reducer(theirs, { type: 'MAKE_MOVE', payload: { type: 'drop', args: [x], playerID: turn } });
  }
  if ((theirs.ctx.gameover?.winner ?? null) !== ours.winner)
    throw new Error('The two games ended differently.');
  return ours.winner === seat;
};

/** Each game's playouts are set by the times so far, to leave searchBot a little less time than the peer takes. */
const match = async () => {
  const [mine, theirs] = playoutTimes();
  const total = { ours: 0, theirs: 0 };
  let iterations = (0.8 * PLAYOUTS * theirs) / mine;
  let won = 0;
  for (let seed = 1; seed <= GAMES; seed++) {
    const spent = { ours: 0, theirs: 0 };
    if (await wins(String(seed % 2), Math.ceil(iterations), seed, spent)) won++;
    total.ours += spent.ours;
    total.theirs += spent.theirs;
    iterations *= (0.95 * spent.theirs) / spent.ours;
  }
  return {
    figure: `${won} wins in ${GAMES} games, in ${(total.ours / total.theirs).toFixed(2)} of the peer's time`,
    target: 'at least 80% in no more time',
    met: won >= 0.8 * GAMES && total.ours <= total.theirs,
  };
};

export const measures = {
  "playouts, against boardgame.io's MCTSBot": () => faster(...playoutTimes(), 20),
  "games at equal time, against boardgame.io's MCTSBot": match,
};
