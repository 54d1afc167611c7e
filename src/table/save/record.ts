import { either as E } from 'fp-ts';
import * as t from 'io-ts';
import { type Checked, isLeft, reject, type Result } from '../../base/problem';
import { list, nullable } from '../../codec/collections';
import { decode } from '../../codec/decode';
import { text } from '../../codec/scalars';
import { type Decoded, struct } from '../../codec/struct';
import { act, type Step } from '../act';
import type { Game, Seat } from '../board';
import { readDocument } from './document';
import { guarded } from './guarded';
import type { Ruleset } from '../ruleset';
import { fromSaved, hash, saveFields, toSaved } from './save';
import { setUp, type Table } from '../table';
import { tableAct, type TableAction } from '../table-action';

/**
 * One line of a record: a seat's action on the board or, where the seat is `null`, a table action.
 *
 * @category Saves
 */
export type Command<G extends Game> =
  | {
      /** Who acted. */
      readonly seat: Seat;
      /** What `act` was given. */
      readonly action: G['action'];
    }
  | {
      /** No seat: the action is the table's. */
      readonly seat: null;
      /** What `tableAct` was given. */
      readonly action: TableAction;
    };

/**
 * What came of playing a record again.
 *
 * @category Saves
 */
export interface Replay<G extends Game> {
  /** The table after the last action that was played. */
  readonly table: Table<G>;
  /** How many actions were played: all of them, unless the rules have changed and now refuse one. */
  readonly actions: number;
  /** The version of the rules that made the record. */
  readonly version: number;
  /** Whether all were played and led to the recorded hash. False only for a record of an older version. */
  readonly verified: boolean;
}

const recordFields = {
  ...saveFields,
  actions: list(struct({ seat: nullable(text), action: t.unknown })),
  hash: text,
};

const recordCodec = struct(recordFields);

/** Takes a board action or a table action. */
export const obey = <G extends Game>(
  rules: Ruleset<G>,
  table: Table<G>,
  { seat, action }: { readonly seat: Seat | null; readonly action: unknown },
): Result<Step<G>> => (seat === null ? tableAct(rules, table, action) : act(rules, table, seat, action));

/** The text of a record. It holds a state only if it begins in the middle of a game. */
export const record = <G extends Game>(
  rules: Ruleset<G>,
  first: Table<G>,
  commands: ReadonlyArray<Command<G>>,
  last: Table<G>,
): string => {
  const { state, ...head } = toSaved(rules, first);
  const fresh = { ...first, state: setUp(rules, first.config, first.seed).state };
  return JSON.stringify({
    ...head,
    ...(hash(rules, fresh) === hash(rules, first) ? {} : { state }),
    actions: commands.map(({ seat, action }) => ({ seat, action })),
    hash: hash(rules, last),
  });
};

const playAgain = <G extends Game>(
  rules: Ruleset<G>,
  first: Table<G>,
  recorded: Decoded<typeof recordFields>,
  watch?: (step: Step<G>) => void,
): Checked<Replay<G>> => {
  const { version } = recorded;
  const old = version < rules.version;

  let table = first;
  for (const [at, command] of recorded.actions.entries()) {
    const step = obey(rules, table, command);
    if (isLeft(step) && old) return E.right({ table, actions: at, version, verified: false });
    if (isLeft(step)) return reject(`actions[${at}]`, `refused (${step.left.code}): ${step.left.message}`);
    table = step.right.table;
    watch?.(step.right);
  }

  const reached = hash(rules, table);
  const verified = reached === recorded.hash;
  if (!verified && !old)
    return reject('hash', `the actions lead to another state, whose hash is ${reached}.`);
  return E.right({ table, actions: recorded.actions.length, version, verified });
};

/** Plays a record again, and verifies it. */
export const replay = <G extends Game>(
  rules: Ruleset<G>,
  source: unknown,
  watch?: (step: Step<G>) => void,
): Checked<Replay<G>> => {
  const document = readDocument(source);
  if (isLeft(document)) return document;

  const recorded = decode(recordCodec, document.right);
  if (isLeft(recorded)) return recorded;

  const first = guarded(() => fromSaved(rules, recorded.right));
  return isLeft(first) ? first : playAgain(rules, first.right, recorded.right, watch);
};
