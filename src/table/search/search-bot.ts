import { type Dice, type Roller, rolling } from '../../base/dice';
import { canonical } from '../../base/json';
import type { Board, Game, Seat } from '../board';
import type { Bot } from '../ruleset';
import { DRAW, playOut, type Search } from './playout';
import { mostVisited, nodeOf } from './tree';

/**
 * How hard a {@link searchBot} thinks.
 *
 * @category Bots
 */
export interface SearchOptions<G extends Game> {
  /** How many games it plays out for each decision, 1,000 by default. */
  readonly iterations?: number;
  /** After how many actions a playout is cut off, 1,000 by default. */
  readonly depth?: number;
  /** What a state that was cut off is worth to a seat, from 0 for a loss to 1 for a win. By default 0.5. */
  readonly evaluate?: (state: G['state'], seat: Seat) => number;
}

const drawDice = (roll: Roller): Dice => [0, 1, 2, 3].map(() => roll.between(0, 2 ** 32 - 1) | 0);

/** Whose view this is. A bot is not told its seat, and several may be to act. */
const seatOf = <G extends Game>(board: Board<G>, view: G['view'], sampled: G['state']): Seat => {
  const seats = board.toAct(sampled);
  const seat = seats.find(
    (seat) => seats.length === 1 || canonical(board.view(sampled, seat)) === canonical(view),
  );
  if (seat === undefined)
    throw new Error(
      "The board's `sample` gave a state that does not fit the view: no seat that is to act sees it.",
    );
  return seat;
};

/**
 * A bot for any board that has `sample`, by Monte Carlo tree search over information sets. Each iteration draws a
 * state that fits the view and plays it out, with every seat choosing from its own view and for its own win. The same
 * view and memory give the same action. It throws if the board has no `sample`, or an option is out of range.
 *
 * @example
 * ```ts
 * const bot = searchBot(engine.ruleset.board, { iterations: 1000 });
 * for (const step of playBots(engine, table, { red: bot })) table = step.table;
 * ```
 * @category Bots
 */
export const searchBot = <G extends Game>(
  board: Board<G>,
  { iterations = 1000, depth = 1000, evaluate = () => DRAW }: SearchOptions<NoInfer<G>> = {},
): Bot<G> => {
  const { sample } = board;
  if (sample === undefined)
    throw new TypeError(
      'searchBot needs a board with `sample(view, dice)`, which gives a state that fits a view.',
    );
  for (const [name, value] of Object.entries({ iterations, depth }))
    if (!Number.isInteger(value) || value < 1)
      throw new RangeError(`searchBot's \`${name}\` must be a whole number from 1 up, but is ${value}.`);

  const decide = (view: G['view'], roll: Roller): G['action'] | undefined => {
    const root = nodeOf(board.legal(view));
    if (root.length < 2) return root[0]?.action;

    const first = sample(view, drawDice(roll));
    const seat = seatOf(board, view, first);
    const search: Search<G> = {
      board,
      roll,
      seat,
      root,
      depth,
      evaluate,
      rivals: new Map(),
      pooled: new Map(),
    };
    playOut(search, first);
    for (let done = 1; done < iterations; done++) playOut(search, sample(view, drawDice(roll)));
    return mostVisited(root, roll)?.action;
  };

  return (view, memory) => {
    const [action, dice] = rolling(memory.dice, (roll) => decide(view, roll));
    if (action === undefined) throw new Error('The bot was asked to act, but it has no legal action.');
    return { action, memory: { dice } };
  };
};
