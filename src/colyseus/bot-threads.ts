/* eslint-disable @typescript-eslint/consistent-type-assertions --
   A patched view is the room's view, and a thread answers with its bot's decision. The types cannot see across. */
import { availableParallelism } from 'node:os';
import { parentPort, Worker } from 'node:worker_threads';
import type { Game } from '../table/board';
import { diff } from '../table/protocol/diff';
import { applyPatch, type Patch } from '../table/protocol/patch';
import type { Bot, Memory } from '../table/ruleset';
import type { BotPool } from './hosting';
import { LONGEST_TIMER } from './timeout';

/**
 * How many threads think, and for how long.
 *
 * @category Online
 */
export interface BotThreadOptions {
  /** By default one less than the machine has cores, and at least one. */
  readonly threads?: number;
  /** Milliseconds for one decision, after which its thread is replaced. By default 30,000. */
  readonly timeout?: number;
}

/** A question holds only what has changed in a session's view, since copying all of it costs more than a step. */
type Message =
  | { readonly session: number; readonly patch: Patch | undefined; readonly memory: Memory }
  | { readonly forget: number };

type Reply = { readonly decision: unknown } | { readonly error: unknown };

interface Question {
  readonly session: number;
  readonly settle: (reply: Reply) => void;
}

interface Thread {
  readonly ask: (session: number, view: unknown, memory: Memory) => Promise<unknown>;
  readonly forget: (session: number) => void;
  readonly hasEnded: () => boolean;
}

const startThread = (module: URL | string, timeout: number): Thread => {
  const worker = new Worker(module);
  const views = new Map<number, unknown>();
  /** In the order in which the thread answers them. */
  const questions: Question[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let hasEnded = false;

  const post = (message: Message): void => {
    worker.postMessage(message);
  };

  const end = (error: unknown): void => {
    hasEnded = true;
    clearTimeout(timer);
    views.clear();
    for (const { settle } of questions.splice(0)) settle({ error });
    void worker.terminate();
  };

  /** Only the question in hand is timed, so waiting behind others is no fault. The timer keeps the process alive. */
  const timeNextAnswer = (): void => {
    clearTimeout(timer);
    if (questions.length === 0) return;
    const expire = (): void => {
      end(new Error(`The thread of ${String(module)} gave no decision within ${timeout} ms.`));
    };
    timer = setTimeout(expire, Math.min(timeout, LONGEST_TIMER));
  };

  worker.on('message', (reply: Reply) => {
    questions.shift()?.settle(reply);
    timeNextAnswer();
  });
  worker.on('error', end);
  worker.on('exit', () => {
    end(new Error(`The thread of ${String(module)} has ended. Does it call serveBot?`));
  });
  worker.unref();

  return {
    ask: async (session, view, memory) => {
      post({ session, patch: diff(views.get(session), view), memory });
      views.set(session, view);
      const reply = await new Promise<Reply>((settle) => {
        if (questions.push({ session, settle }) === 1) timeNextAnswer();
      });
      if ('error' in reply) throw reply.error;
      return reply.decision;
    },
    forget: (session) => {
      for (const question of questions)
        if (question.session === session) question.settle({ error: new Error('The session was closed.') });
      if (views.delete(session)) post({ forget: session });
    },
    hasEnded: () => hasEnded,
  };
};

/**
 * Lets bots think in worker threads, so that other tables go on meanwhile. Each thread runs `module`, which calls
 * {@link serveBot}. A thread starts when it is first needed, is replaced if it fails, and does not keep the process
 * alive while it is idle.
 *
 * @example
 * ```ts
 * defineTables(server, 'classic', { botPool: botThreads(new URL('./bot.js', import.meta.url)), ...others });
 * ```
 * @category Online
 */
export const botThreads = (
  module: URL | string,
  { threads = availableParallelism() - 1, timeout = 30_000 }: BotThreadOptions = {},
): BotPool => {
  const slots = Array.from({ length: Math.max(1, threads) }, (): { sessions: number; thread?: Thread } => ({
    sessions: 0,
  }));
  let lastSession = 0;

  return {
    open: () => {
      const session = ++lastSession;
      const slot = slots.reduce((least, other) => (other.sessions < least.sessions ? other : least));
      slot.sessions++;
      return {
        decide: async (view, memory) => {
          if (slot.thread === undefined || slot.thread.hasEnded()) slot.thread = startThread(module, timeout);
          return (await slot.thread.ask(session, view, memory)) as ReturnType<Bot<Game>>;
        },
        close: () => {
          slot.sessions--;
          slot.thread?.forget(session);
        },
      };
    },
  };
};

/**
 * Answers for a bot in a thread that {@link botThreads} started.
 *
 * @example
 * ```ts
 * serveBot(classicBot('hard'));
 * ```
 * @category Online
 */
export const serveBot = <G extends Game, Notes>(bot: Bot<G, Notes>): void => {
  const port = parentPort;
  if (port === null) throw new Error('serveBot belongs in the module that is given to botThreads.');

  const views = new Map<number, unknown>();
  port.on('message', (message: Message) => {
    if ('forget' in message) {
      views.delete(message.forget);
      return;
    }
    const { session, patch, memory } = message;
    if (patch !== undefined) views.set(session, applyPatch(views.get(session), patch));
    try {
      port.postMessage({ decision: bot(views.get(session), memory as Memory<Notes>) } satisfies Reply);
    } catch (error) {
      port.postMessage({ error } satisfies Reply);
    }
  });
};
