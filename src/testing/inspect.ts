import { option as O } from 'fp-ts';
import { type Roller, rolling, seedDice } from '../base/dice';
import { isEqual } from '../base/json';
import { isLeft, type Result, showProblem } from '../base/problem';
import { show } from '../codec/codec';
import type { Step } from '../table/act';
import type { Game, Seat } from '../table/board';
import type { Engine } from '../table/engine';
import { obey } from '../table/save/record';
import type { Table } from '../table/table';
import { frozen } from './frozen';
import { Breach, demandEqual, type Probe, trying } from './law';
import { demandAlike, type Disguise } from './leaks';
import { JUNK, mangled, some } from './probes';

/** How many listed actions, and how many that may well be refused, are tried for a seat at one table. */
const LISTED = 12;
const UNLISTED = 4;

/** Tries an action twice, and demands the same plain answer both times, for everyone who is told of it. */
export const take = <G extends Game>(engine: Engine<G>, table: Table<G>, probe: Probe): Result<Step<G>> =>
  trying(probe, () => {
    const step = frozen('result', obey(engine.ruleset, table, probe));
    const again = obey(engine.ruleset, table, probe);
    demandEqual('determinism', 'One action had two results', 'result', step, again);
    if (isLeft(step)) return step;

    for (const viewer of [null, ...engine.seats(table)])
      frozen('notices', engine.eventsFor(step.right, viewer));
    return step;
  });

const reloaded = <G extends Game>(engine: Engine<G>, table: Table<G>): Table<G> => {
  const loaded = engine.load(engine.save(table));
  if (isLeft(loaded))
    throw new Breach('save-and-load', `A save does not load: ${loaded.left.map(showProblem).join(' ')}`);
  demandEqual('save-and-load', 'A save loads as another table', 'table', table, loaded.right);
  return frozen('table', loaded.right);
};

const demandEnding = <G extends Game>(engine: Engine<G>, table: Table<G>): void => {
  const [next] = engine.toAct(table);
  const over = O.isSome(frozen('outcome', engine.outcome(table)));
  if (over && next !== undefined)
    throw new Breach('ending', `The game is over, but ${show(next)} is to act.`);
  if (!over && next === undefined) throw new Breach('ending', 'Nobody is to act, but there is no outcome.');

  const stranger = engine.toAct(table).find((seat) => !engine.seats(table).includes(seat));
  if (stranger !== undefined)
    throw new Breach('legal-actions', `${show(stranger)} is to act, but is no seat.`);
};

/** What the board lists for a seat. It must be something just when the seat is to act. */
const listed = <G extends Game>(engine: Engine<G>, table: Table<G>, seat: Seat): ReadonlyArray<unknown> => {
  const { board, mayAct } = engine.view(table, seat);
  const actions = frozen('legal', engine.ruleset.board.legal(board));
  if (mayAct === actions.length > 0) return actions;
  throw new Breach(
    'legal-actions',
    `${show(seat)} is ${mayAct ? 'to act, but has no legal action' : 'not to act, but has legal actions'}.`,
  );
};

const probesAt = <G extends Game>(
  engine: Engine<G>,
  table: Table<G>,
  played: ReadonlyArray<Probe>,
  roll: Roller,
): ReadonlyArray<Probe> =>
  engine.seats(table).flatMap((seat) => {
    const actions = some(listed(engine, table, seat), LISTED, roll);
    const stale = some(played, UNLISTED, roll).map(({ action }) => action);
    const odd = some(actions, UNLISTED, roll).map((action) => mangled(action, roll));
    return [...actions, ...stale, ...odd, roll.pick(JUNK)].map((action) => ({ seat, action }));
  });

const demandFairAnswer = <G extends Game>(
  engine: Engine<G>,
  table: Table<G>,
  copy: Table<G>,
  probe: Probe,
): void => {
  const step = take(engine, table, probe);
  if (!isLeft(step)) {
    if (JUNK.includes(probe.action)) throw new Breach('legal-actions', 'Junk is taken as an action.');
    const there = obey(engine.ruleset, copy, probe);
    demandEqual('save-and-load', 'A loaded table plays on differently', 'result', step, there);
    return;
  }
  if (probe.seat === null) return;

  const isListed = engine.legal(table, probe.seat).some((action) => isEqual(action, probe.action));
  if (isListed) throw new Breach('legal-actions', `A listed action is refused: ${step.left.message}`);
};

/** A seat may resign at any moment, so every table is also tried with one resignation. */
const demandResignation = <G extends Game>(engine: Engine<G>, table: Table<G>, roll: Roller): void => {
  const probe = { seat: null, action: { type: 'concede', seat: roll.pick(engine.seats(table)) } };
  trying(probe, () => {
    const step = take(engine, table, probe);
    if (isLeft(step)) return;
    demandEnding(engine, step.right.table);
    reloaded(engine, step.right.table);
  });
};

/**
 * Checks one table against every law, and throws a `Breach` of the first that it breaks. What is tried there
 * follows from the table, the actions that were played and the suspects, so a second look finds the same.
 */
export const inspect = <G extends Game>(
  engine: Engine<G>,
  table: Table<G>,
  played: ReadonlyArray<Probe>,
  suspects: ReadonlyArray<Probe>,
  disguises: ReadonlyArray<Disguise<G>>,
): void => {
  demandEnding(engine, table);
  const copy = reloaded(engine, table);
  const viewers = [null, ...engine.seats(table)];
  for (const viewer of viewers) {
    const view = frozen('view', engine.view(table, viewer));
    demandEqual('determinism', 'Equal tables look different', 'view', view, engine.view(copy, viewer));
  }

  rolling(seedDice(engine.hash(table), 'probes'), (roll) => {
    const probes = [...suspects, ...probesAt(engine, table, played, roll)];
    for (const probe of probes)
      trying(probe, () => {
        demandFairAnswer(engine, table, copy, probe);
      });
    demandResignation(engine, table, roll);
    // Many games reveal everything at the end.
    if (O.isSome(engine.outcome(table))) return;
    for (const disguise of disguises)
      for (const viewer of viewers)
        demandAlike(engine, table, disguise(table.state, viewer, roll), viewer, probes);
  });
};
