import { inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Refusal } from '../../base/problem';
import type { Game } from '../board';
import type { Patch } from './patch';
import type { Notice, TableView } from '../view';

/** The types of the messages that ask for something: a board action, or a table action. */
export type RequestType = 'act' | 'table-act';

/** The most of an action that one message holds. It fits in the 4,096 bytes that Colyseus takes by default. */
export const MESSAGE_BYTES = 4000;

/** The length of a text in UTF-8. */
export const byteLength = (text: string): number => strToU8(text).length;

/**
 * An action's JSON in pieces that each fit in a message. All but the last travel as `part` messages, just before the
 * request. A piece is at most 1,000 code points, which take at most four bytes each.
 */
export const splitAction = (json: string): ReadonlyArray<string> =>
  byteLength(json) <= MESSAGE_BYTES ? [json] : (json.match(/.{1,1000}/gsu) ?? []);

/** An action on its way to the host. */
export interface Request {
  /** Comes back in the answer. */
  readonly id: number;
  /** That of the latest view which the sender had. */
  readonly revision: number;
  /** The action, or its last piece, as JSON text, since MessagePack renames a key called `__proto__`. */
  readonly action: string;
}

interface Moment {
  /** Counts what this viewer was sent, and nothing that it cannot see. */
  readonly revision: number;
  /** Milliseconds on the viewer's own clock, if that is running. */
  readonly timeLeft?: number;
}

/** A whole view: a client's first, and the first after it has changed seats. */
export interface Whole<G extends Game> extends Moment {
  readonly view: TableView<G>;
  readonly notices: ReadonlyArray<Notice<G>>;
}

/** What a viewer learns from one action. */
export interface Change<G extends Game> extends Moment {
  readonly patch?: Patch;
  readonly notices: ReadonlyArray<Notice<G>>;
}

/** What became of a request. If it was taken, the change has been sent already. */
export interface Answer {
  readonly id: number;
  readonly refusal: Refusal | null;
}

/** A message from the host. */
export type Frame<G extends Game> = Whole<G> | Change<G> | Answer;

/** Reads a frame as it travels: JSON, deflated. */
export const unpackFrame = <G extends Game>(bytes: Uint8Array): Frame<G> =>
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- A client trusts its own server.
  JSON.parse(strFromU8(inflateSync(bytes))) as Frame<G>;
