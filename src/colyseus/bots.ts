import { seedDice } from '../base/dice';
import { named } from '../base/json';
import { isLeft } from '../base/problem';
import type { Game, Seat } from '../table/board';
import type { BotSession, Hosting } from './hosting';
import { boardMove, type Move } from './moves';
import { type RoomState, stateAfter } from './room-state';
import { inTime } from './timeout';

/** Some actions of bots, one after another, that are saved by one write. */
export interface BotRun<G extends Game> {
  /** The state after each. */
  readonly states: ReadonlyArray<RoomState<G>>;
  readonly lastMove: Move<G>;
}

/** Plays the bots' seats of one table. */
export interface TableBots<G extends Game> {
  /** Lets bots act once, and again while only they are to act and `mayGoOn`. Throws if the first action fails. */
  readonly run: (from: RoomState<G>, seat: Seat, mayGoOn: () => boolean) => Promise<BotRun<G>>;
  /** Frees what the pool keeps for them, and abandons a decision that is under way. */
  readonly close: () => void;
}

/** Nobody sees a run until it is saved, so it ends at so many actions or milliseconds. */
const LONGEST_RUN = { actions: 250, milliseconds: 5000 };

const yieldToOtherTables = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Makes the bots of a table. `onError` is given what ends a run after its first action. */
export const createBots = <G extends Game>(
  hosting: Hosting<G>,
  onError: (error: unknown) => void,
): TableBots<G> => {
  const { engine, bot, botPool } = hosting;
  const sessions = new Map<Seat, BotSession>();

  const sessionOf = (seat: Seat): BotSession | undefined => {
    const session = sessions.get(seat) ?? botPool?.open();
    if (session !== undefined) sessions.set(seat, session);
    return session;
  };

  const moveOf = async (state: RoomState<G>, seat: Seat): Promise<Move<G>> => {
    const { table, memories } = state;
    const memory = named(memories, seat) ?? { dice: seedDice(table.seed, `bot ${seat}`) };
    const view = engine.view(table, seat).board;
    const decision = await (sessionOf(seat)?.decide(view, memory) ??
      inTime(hosting, 'bot', bot?.(view, memory)));
    const move = boardMove(hosting, state, seat, decision?.action);
    if (isLeft(move)) {
      const chose = `The bot of ${JSON.stringify(seat)} chose ${JSON.stringify(decision?.action)}`;
      throw new Error(`${chose}. ${move.left.code}: ${move.left.message}`, { cause: move.left });
    }
    return { ...move.right, memories: { ...memories, [seat]: decision?.memory ?? memory } };
  };

  const run: TableBots<G>['run'] = async (from, firstSeat, mayGoOn) => {
    const until = performance.now() + LONGEST_RUN.milliseconds;
    let lastMove = await moveOf(from, firstSeat);
    let state = stateAfter(hosting, from, lastMove);
    const states = [state];
    try {
      while (states.length < LONGEST_RUN.actions && performance.now() < until && mayGoOn()) {
        const [seat] = state.botsToAct;
        if (seat === undefined || state.peopleToAct.length > 0) break;

        await yieldToOtherTables();
        if (!mayGoOn()) break;
        const move = await moveOf(state, seat);
        state = stateAfter(hosting, state, move);
        states.push(state);
        lastMove = move;
      }
    } catch (error) {
      onError(error);
    }
    return { states, lastMove };
  };

  return {
    run,
    close: () => {
      for (const session of sessions.values()) session.close();
    },
  };
};
