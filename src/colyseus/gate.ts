import { either as E } from 'fp-ts';
import { isLeft, refuse, type Result } from '../base/problem';
import * as c from '../codec';
import { readAction } from '../table/act';
import type { Request } from '../table/protocol/wire';
import type { TrafficLimits } from './hosting';

/** Stands between one connection and its table. */
export interface Gate {
  /** The action of a request that is within the limits. `waiting` is how many others are still unanswered. */
  readonly pass: (request: Request, waiting: number) => Result<unknown>;
}

const count = c.integer(0, Number.MAX_SAFE_INTEGER);
const request = c.struct({ id: count, revision: count, action: c.text });

/** A message as a request, or `null` if it is none. */
export const readRequest = (message: unknown): Request | null => {
  const read = readAction(request, message);
  return isLeft(read) ? null : read.right;
};

const parse = (text: string): Result<unknown> => {
  try {
    return E.right(JSON.parse(text));
  } catch {
    return refuse('malformed-action', 'The action is not JSON.');
  }
};

/** Makes the gate of a connection: a token bucket that holds one second's worth. */
export const createGate = ({ bytes = 4000, perSecond = 20 }: TrafficLimits = {}): Gate => {
  const capacity = Math.max(1, perSecond);
  let [tokens, filled] = [capacity, performance.now()];

  return {
    pass: ({ action }, waiting) => {
      const now = performance.now();
      if (now > filled) tokens = Math.min(capacity, tokens + ((now - filled) * perSecond) / 1000);
      filled = now;
      if (tokens < 1 || waiting >= capacity)
        return refuse('too-fast', `The limit is ${perSecond} actions a second.`);

      tokens--;
      const isTooLarge = action.length > bytes || new TextEncoder().encode(action).length > bytes;
      return isTooLarge ? refuse('too-large', `The limit is ${bytes} bytes an action.`) : parse(action);
    },
  };
};
