import { either as E } from 'fp-ts';
import * as t from 'io-ts';
import { type ByName, isRecord, named } from '../base/json';
import { type Checked, isLeft, reject, under } from '../base/problem';
import * as c from '../codec';
import { show } from '../codec/codec';
import type { Game, Seat } from '../table/board';
import type { Engine } from '../table/engine';
import { guarded } from '../table/save/guarded';
import type { Table } from '../table/table';

/**
 * A table and the people at it: all that a room needs to go on in another process.
 *
 * @category Storage
 */
export interface HostedTable<G extends Game> {
  /** The game, secrets included. */
  readonly table: Table<G>;
  /** The player in each seat that a person has taken. */
  readonly players: ByName<string>;
}

/**
 * A table as it was stored.
 *
 * @category Storage
 */
export interface RestoredTable<G extends Game> extends HostedTable<G> {
  /** The end of the log, from the first action that a newer version of the rules refuses. Otherwise empty. */
  readonly dropped: ReadonlyArray<unknown>;
}

/** One action in a log: a seat's or, where the seat is `null`, a table action. */
export interface Entry {
  readonly seat: Seat | null;
  readonly action: unknown;
  /** Who is in which seat afterwards, if the action changed that. */
  readonly players?: ByName<string>;
}

const players = c.byName(c.text);

const storedCodec = c.struct({
  players,
  save: t.unknown,
  log: c.optional(
    c.list(c.struct({ seat: c.nullable(c.text), action: t.unknown, players: c.optional(players) })),
  ),
});

/** The text of a snapshot. The save is JSON already, and too large to encode twice. */
export const snapshotOf = <G extends Game>(engine: Engine<G>, { table, players }: HostedTable<G>): string =>
  `{"players":${JSON.stringify(players)},"save":${engine.save(table)}}`;

const applyEntry = <G extends Game>(
  engine: Engine<G>,
  { table, players }: HostedTable<G>,
  entry: Entry,
): Checked<HostedTable<G>> => {
  const { seat, action } = entry;
  const step = seat === null ? engine.tableAct(table, action) : engine.act(table, seat, action);
  return isLeft(step)
    ? reject('', `refused (${step.left.code}): ${step.left.message}`)
    : E.right({ table: step.right.table, players: entry.players ?? players });
};

const replayLog = <G extends Game>(
  engine: Engine<G>,
  first: HostedTable<G>,
  log: ReadonlyArray<Entry>,
  rulesChanged: boolean,
): Checked<RestoredTable<G>> => {
  let hosted = first;
  for (const [at, entry] of log.entries()) {
    const next = guarded(() => applyEntry(engine, hosted, entry));
    if (isLeft(next))
      return rulesChanged
        ? E.right({ ...hosted, dropped: log.slice(at) })
        : E.left(under(`log[${at}]`, next.left));
    hosted = next.right;
  }
  return E.right({ ...hosted, dropped: [] });
};

/** A person's seat with no player could never be played, and a player in any other would be shown its secrets. */
const checkPlayers = <G extends Game>(restored: RestoredTable<G>): Checked<RestoredTable<G>> => {
  const { table, players } = restored;
  const people = table.chairs.filter(({ occupant }) => occupant === 'human').map(({ seat }) => seat);
  const vacant = people.find((seat) => (named(players, seat) ?? '') === '');
  if (vacant !== undefined) return reject('players', `the person in seat ${show(vacant)} is not named.`);

  const stray = Object.keys(players).find((seat) => !people.includes(seat));
  if (stray !== undefined) return reject('players', `${show(stray)} is not the seat of a person.`);
  if (new Set(Object.values(players)).size < people.length)
    return reject('players', 'a player has two seats.');
  return E.right(restored);
};

/**
 * Checks the text that a storage's `load` gives, and plays its log. Never throws.
 *
 * @example
 * ```ts
 * const { table, players } = orThrow(restoreTable(engine, (await storage.load('friday')) ?? ''));
 * ```
 * @category Storage
 */
export const restoreTable = <G extends Game>(engine: Engine<G>, text: string): Checked<RestoredTable<G>> => {
  // Trimming also removes a byte order mark.
  const stored = guarded(() => c.decode(storedCodec, JSON.parse(text.trim())));
  if (isLeft(stored)) return stored;

  const { players, save, log = [] } = stored.right;
  const table = guarded(() => engine.load(JSON.stringify(save)));
  if (isLeft(table)) return E.left(under('save', table.left));

  const rulesChanged = isRecord(save) && save.version !== engine.ruleset.version;
  const restored = replayLog(engine, { table: table.right, players }, log, rulesChanged);
  return isLeft(restored) ? restored : checkPlayers(restored.right);
};
