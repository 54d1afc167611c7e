import { either as E } from 'fp-ts';
import { isList, isRecord } from '../base/json';
import { isLeft, refuse, type Result } from '../base/problem';
import * as c from '../codec';
import { readAction } from '../table/act';
import { byteLength, MESSAGE_BYTES, type Request } from '../table/protocol/wire';

/** Limits the size and rate of one connection's actions. */
export interface Limiter {
  /** Keeps the start of an action that is too long for one message. */
  readonly addPart: (part: string) => void;
  /** The action that a request completes, if it is within the limits. `waiting` others are still unanswered. */
  readonly pass: (request: Request, waiting: number) => Result<unknown>;
}

const count = c.integer(0, Number.MAX_SAFE_INTEGER);
const request = c.struct({ id: count, revision: count, action: c.text });

/** A message as a request, or `null` if it is none. */
export const readRequest = (message: unknown): Request | null => {
  const read = readAction(request, message);
  return isLeft(read) ? null : read.right;
};

/** The most that one position takes in a list. */
const POSITION_BYTES = 32;

const countItems = (value: unknown): number => {
  const inner = isList(value) ? value : isRecord(value) ? Object.values(value) : [];
  return inner.reduce<number>((sum, item) => sum + countItems(item), isList(value) ? value.length : 0);
};

/** The bytes of an action that names every cell of a board. Any ruleset's view lists at least its cells. */
export const bytesForBoard = (view: unknown): number => MESSAGE_BYTES + POSITION_BYTES * countItems(view);

const parse = (text: string): Result<unknown> => {
  try {
    return E.right(JSON.parse(text));
  } catch {
    return refuse('malformed-action', 'The action is not JSON.', {}, 'action-not-json');
  }
};

/**
 * Makes the limiter of a connection: a token bucket that holds one second's worth. `limitFor` gives the limit on an
 * action that has reached so many bytes.
 */
export const createLimiter = (limitFor: (bytes: number) => number, perSecond = 20): Limiter => {
  const capacity = Math.max(1, perSecond);
  let [tokens, filled] = [capacity, performance.now()];
  let pending: { text: string | null; bytes: number } = { text: '', bytes: 0 };

  const addPart = (part: string): void => {
    const bytes = pending.bytes + byteLength(part);
    pending = { bytes, text: pending.text === null || bytes > limitFor(bytes) ? null : pending.text + part };
  };

  return {
    addPart,
    pass: ({ action }, waiting) => {
      addPart(action);
      const { text, bytes } = pending;
      pending = { text: '', bytes: 0 };

      const now = performance.now();
      if (now > filled) tokens = Math.min(capacity, tokens + ((now - filled) * perSecond) / 1000);
      filled = now;
      if (tokens < 1 || waiting >= capacity)
        return refuse('too-fast', `The limit is ${perSecond} actions a second.`, { limit: perSecond });

      tokens--;
      if (text !== null) return parse(text);

      const limit = limitFor(bytes);
      return refuse('too-large', `The limit is ${limit} bytes an action.`, { limit });
    },
  };
};
