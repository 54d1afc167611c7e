import { either as E } from 'fp-ts';
import * as t from 'io-ts';
import { LIMITS } from '../../base/limits';
import { type Checked, isLeft, reject, under } from '../../base/problem';
import { show } from '../../codec/codec';
import { list } from '../../codec/collections';
import { decode } from '../../codec/decode';
import { amount, flag, oneOf, text } from '../../codec/scalars';
import { type Decoded, optional, struct } from '../../codec/struct';
import type { Board, Game } from '../board';
import type { Ruleset } from '../ruleset';
import { firstDice, seatsOf, setUp, type Table } from '../table';
import { digest } from './digest';
import { FORMAT, readDocument } from './document';
import { guarded } from './guarded';

const chair = struct({
  seat: text,
  occupant: oneOf('nobody', 'human', 'bot'),
  name: text,
  resigned: flag,
  rematch: flag,
});

/** The fields of a save, with which a record also begins. */
export const saveFields = {
  format: amount,
  ruleset: text,
  version: amount,
  seed: text,
  seats: list(chair, { max: LIMITS.players }),
  started: flag,
  config: t.unknown,
  state: optional(t.unknown),
};

const saveCodec = struct(saveFields);

type Saved = Decoded<typeof saveFields>;

/** The JSON that a board keeps of a state. */
export const savedState = <G extends Game>(board: Board<G>, state: G['state']): unknown =>
  board.save === undefined ? state : board.save(state);

/** Problems in one field of a document, addressed from the whole. */
export const inField = <A>(field: string, checked: Checked<A>): Checked<A> =>
  isLeft(checked) ? E.left(under(field, checked.left)) : checked;

/** What a save holds. */
export const toSaved = <G extends Game>(rules: Ruleset<G>, table: Table<G>): Saved => ({
  format: FORMAT,
  ruleset: rules.name,
  version: rules.version,
  seed: table.seed,
  seats: table.chairs,
  started: table.started,
  config: table.config,
  state: savedState(rules.board, table.state),
});

/** Checks what a save holds against the rules. Where it has no state, the board is set up anew. */
export const fromSaved = <G extends Game>(rules: Ruleset<G>, saved: Saved): Checked<Table<G>> => {
  const { seed, seats: chairs, started } = saved;
  if (saved.ruleset !== rules.name)
    return reject('ruleset', `made with the rules ${show(saved.ruleset)}, not ${show(rules.name)}.`);
  if (saved.version > rules.version)
    return reject('version', `made with version ${saved.version} of the rules. These are ${rules.version}.`);

  const loaded = inField('config', rules.loadConfig(saved.config));
  if (isLeft(loaded)) return loaded;

  const config = loaded.right;
  const seats = inField('config', seatsOf(rules, config));
  if (isLeft(seats)) return seats;
  if (chairs.length !== seats.right.length || chairs.some(({ seat }, at) => seat !== seats.right[at]))
    return reject('seats', `expected the seats of the configuration: ${seats.right.map(show).join(', ')}.`);

  const state =
    saved.state === undefined
      ? E.right(setUp(rules, config, seed).state)
      : inField('state', rules.board.load(saved.state, config, firstDice(seed)));
  return isLeft(state) ? state : E.right({ seed, config, chairs, started, state: state.right });
};

/** The table that a save holds. */
export const load = <G extends Game>(rules: Ruleset<G>, source: unknown): Checked<Table<G>> => {
  const document = readDocument(source);
  if (isLeft(document)) return document;
  if ('actions' in document.right) return reject('', 'this is a record, not a save. Replay it instead.');

  const saved = decode(saveCodec, document.right);
  if (isLeft(saved)) return saved;
  if (saved.right.state === undefined) return reject('state', 'missing: expected the state of the board.');
  return guarded(() => fromSaved(rules, saved.right));
};

/** Identifies the board's state. It is taken of the saved form, so a change of layout in memory does not move it. */
export const hash = <G extends Game>({ board }: Ruleset<G>, table: Table<G>): string =>
  digest(savedState(board, table.state));
