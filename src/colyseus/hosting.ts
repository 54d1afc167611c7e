import type { AuthContext } from '@colyseus/core';
import type { ByName } from '../base/json';
import type { TableStorage } from '../storage/storage';
import type { Game, Seat } from '../table/board';
import type { Bots } from '../table/bots';
import type { Engine } from '../table/engine';
import type { Bot, Memory } from '../table/ruleset';

/**
 * Who a client is, and where it may sit.
 *
 * @category Online
 */
export interface Pass {
  /** The same on every visit, and nobody else's. It is saved with the table, and never sent to a client. */
  readonly player: string;
  /** The seats that it may fill, with itself or a bot. By default, any. A seat that it has taken stays its own. */
  readonly seats?: ReadonlyArray<Seat>;
}

/**
 * How long a seat may take before it is timed out.
 *
 * @category Online
 */
export interface TurnClock<G extends Game> {
  /** From when a seat comes to be to act until it no longer is. */
  readonly seconds: number;
  /** Whether an action gives a seat its full time again, should it still be to act. By default none does. */
  readonly renews?: (action: G['action']) => boolean;
}

/**
 * What a room takes from its clients.
 *
 * @category Online
 */
export interface TrafficLimits {
  /** The size of an action as JSON. By default 4,000, and for a seated player enough to name every cell too. */
  readonly bytes?: number;
  /** The actions that a connection may send in a second, or have unanswered. By default 20. */
  readonly perSecond?: number;
  /** The connections of each seat, of all who may take an empty one, and of all other spectators. By default 100. */
  readonly connections?: number;
}

/**
 * Bots that think away from the server's own thread. {@link botThreads} makes one.
 *
 * @category Online
 */
export interface BotPool {
  /** Begins to play one seat of one table. */
  readonly open: () => BotSession;
}

/**
 * The bot of one seat, for as long as its room is open.
 *
 * @category Online
 */
export interface BotSession {
  /** As a bot decides, and the rules check the action. Its table waits meanwhile, so it must settle. */
  readonly decide: (view: unknown, memory: Memory) => Promise<ReturnType<Bot<Game>>>;
  /** Frees what was kept for the seat, and rejects a decision that is under way. */
  readonly close: () => void;
}

/**
 * How the tables of one game are hosted.
 *
 * @category Online
 */
export interface Hosting<G extends Game> {
  /** Plays the game. */
  readonly engine: Engine<G>;
  /** Says who is asking for a table, or turns the client away with `null`. `context.token` is its bearer token. */
  readonly authenticate: (context: AuthContext, table: string) => Promise<Pass | null> | Pass | null;
  /** The scenario of a new table, or a promise of it. `options` are from the client that asked first: check them. */
  readonly scenario: (table: string, options: ByName<unknown>) => unknown;
  /** Keeps the tables: one of `tilemarch/storage`, or two hooks. Every process of a cluster must see the same ones. */
  readonly storage: TableStorage;
  /** Whether new tables have fog of war. By default they do. */
  readonly fog?: boolean;
  /** Plays the seats that are given to a bot. Without this or a `botPool`, `add-bot` is refused. */
  readonly bot?: Bots<NoInfer<G>>[Seat];
  /** Plays them instead of `bot`, without holding up other tables. */
  readonly botPool?: BotPool;
  /** Milliseconds before each action of a bot. By default 0. */
  readonly botDelay?: number;
  /** By default there is none. */
  readonly clock?: TurnClock<NoInfer<G>>;
  /** On the size and rate of messages, and on connections. */
  readonly limits?: TrafficLimits;
  /** Milliseconds after which a hook, the storage or the presence counts as having thrown. By default 8,000. */
  readonly hookTimeout?: number;
  /** Is given whatever a rule, a bot or a hook throws. By default, `console.error`. */
  readonly onError?: (error: unknown, table: string) => void;
}

/** Whether the server can play a seat. */
export const hasBot = <G extends Game>({ bot, botPool }: Hosting<G>): boolean =>
  (bot ?? botPool) !== undefined;

/** Hands an error to the user. Not even a broken `onError` may stop a room. */
export const report = (
  { onError = console.error }: Pick<Hosting<Game>, 'onError'>,
  error: unknown,
  table: string,
): void => {
  try {
    onError(error, table);
  } catch (another) {
    console.error(error, another);
  }
};
