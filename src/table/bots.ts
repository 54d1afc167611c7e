import { rolling, seedDice } from '../base/dice';
import { type ByName, named } from '../base/json';
import { isLeft } from '../base/problem';
import type { Step } from './act';
import type { Board, Game, Seat } from './board';
import type { Engine } from './engine';
import type { Bot, Memory } from './ruleset';
import type { Table } from './table';

/**
 * The bot that plays each seat. A seat that is left out is a person's.
 *
 * @category Bots
 */
export type Bots<G extends Game> = ByName<
  {
    /** A {@link Bot}, written as a method so that bots which keep different notes fit in one record. */
    bot(view: G['view'], memory: Memory): ReturnType<Bot<G>>;
  }['bot']
>;

/**
 * One action by a bot, and what came of it.
 *
 * @category Bots
 */
export interface BotStep<G extends Game> extends Step<G> {
  /** Who acted. */
  readonly seat: Seat;
  /** What it did. */
  readonly action: G['action'];
  /** What each bot now remembers. Hand it to the next {@link playBots} for this game. */
  readonly memories: ByName<Memory>;
}

/**
 * A bot for any board, which takes each legal action as often as any other.
 *
 * @category Bots
 */
export const randomBot =
  <G extends Game>(board: Board<G>): Bot<G> =>
  (view, memory) => {
    const [action, dice] = rolling(memory.dice, (roll) => roll.pick(board.legal(view)));
    if (action === undefined) throw new Error('The bot was asked to act, but it has no legal action.');
    return { action, memory: { dice } };
  };

const nextStep = <G extends Game>(
  engine: Engine<G>,
  table: Table<G>,
  bots: Bots<G>,
  memories: ByName<Memory>,
): BotStep<G> | null => {
  for (const seat of engine.toAct(table)) {
    const bot = named(bots, seat);
    if (bot === undefined) continue;

    const recalled = named(memories, seat) ?? { dice: seedDice(table.seed, `bot ${seat}`) };
    const { action, memory } = bot(engine.view(table, seat).board, recalled);
    const step = engine.act(table, seat, action);
    if (isLeft(step)) {
      const { code, message } = step.left;
      const text = `The bot of ${JSON.stringify(seat)} chose ${JSON.stringify(action)}. ${code}: ${message}`;
      throw new Error(text, { cause: step.left });
    }
    return { ...step.right, seat, action, memories: { ...memories, [seat]: memory } };
  }
  return null;
};

/**
 * Lets bots play, one action each time it is asked, until none of them is to act. Each has its own dice, drawn
 * from the table's seed and apart from the game's. It throws if a bot does, or chooses what the rules refuse.
 *
 * @example
 * ```ts
 * const bot = randomBot(engine.ruleset.board);
 * for (const step of playBots(engine, table, { red: bot, blue: bot })) table = step.table;
 * ```
 * @category Bots
 */
export function* playBots<G extends Game>(
  engine: Engine<G>,
  table: Table<G>,
  bots: Bots<NoInfer<G>>,
  memories: ByName<Memory> = {},
): Generator<BotStep<G>, void, void> {
  let step = nextStep(engine, table, bots, memories);
  while (step !== null) {
    yield step;
    step = nextStep(engine, step.table, bots, step.memories);
  }
}
