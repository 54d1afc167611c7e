import { rolling, seedDice } from '../base/dice';
import { isLeft, showProblem } from '../base/problem';
import type { Game } from '../table/board';
import type { Engine } from '../table/engine';
import type { Command } from '../table/save/record';
import type { Table } from '../table/table';
import { frozen } from './frozen';
import { inspect, take } from './inspect';
import { Breach, breachOf, demandEqual } from './law';
import type { Disguise } from './leaks';

/** One game on trial. */
export interface Trial<G extends Game> {
  readonly engine: Engine<G>;
  readonly scenario: unknown;
  readonly seed: number;
  readonly fog: boolean;
  /** None, or the user's one. */
  readonly disguises: ReadonlyArray<Disguise<G>>;
}

/** A broken law, and the actions after which it shows. */
export interface Failure<G extends Game> {
  readonly breach: Breach;
  readonly played: ReadonlyArray<Command<G>>;
}

const begin = <G extends Game>({ engine, scenario, seed, fog }: Trial<G>): Table<G> => {
  const given = frozen('scenario', structuredClone(scenario));
  const started = engine.start(given, { seed, fog });
  if (isLeft(started))
    throw new Breach('no-throw', `The scenario is refused: ${started.left.map(showProblem).join(' ')}`);

  frozen('table', started.right);
  demandEqual(
    'determinism',
    'One seed gave two tables',
    'result',
    started,
    engine.start(given, { seed, fog }),
  );
  return started.right;
};

/** Runs a game whose `play` takes actions and notes those that were accepted, and catches what breaks. */
const run = <G extends Game>(
  trial: Trial<G>,
  game: (
    first: Table<G>,
    play: (table: Table<G>, command: Command<G>) => Table<G>,
    played: Array<Command<G>>,
  ) => void,
): Failure<G> | null => {
  const played: Array<Command<G>> = [];
  const play = (table: Table<G>, command: Command<G>): Table<G> => {
    const step = take(trial.engine, table, command);
    if (isLeft(step)) return table;
    played.push(command);
    return step.right.table;
  };

  try {
    game(begin(trial), play, played);
    return null;
  } catch (thrown) {
    return { breach: breachOf(thrown), played };
  }
};

/** Plays at random, and inspects every table on the way. */
export const explore = <G extends Game>(trial: Trial<G>, length: number): Failure<G> | null =>
  run(trial, (first, play, played) =>
    rolling(seedDice(trial.seed, 'trial'), (roll) => {
      const { engine, disguises } = trial;
      for (let table = first, left = length; ; left--) {
        const seat = roll.pick(engine.toAct(table));
        const legal = seat === undefined ? [] : engine.legal(table, seat);
        // A type is drawn first, or a lone `end-turn` would drown among a hundred moves.
        const type = roll.pick([...new Set(legal.map(({ type }) => type))]);
        const action = roll.pick(roll.chance(1, 2) ? legal : legal.filter((other) => other.type === type));
        const command = seat === undefined || action === undefined ? undefined : { seat, action };

        inspect(engine, table, played, command === undefined ? [] : [command], disguises);
        if (command === undefined || left === 0) return;
        table = play(table, command);
      }
    }),
  );

/** A disguise is random and may miss a leak, so a shorter game gets this many before it is called sound. */
const TWINS = 8;

/** Plays some commands, skipping those that are refused, and inspects only the table that they lead to. */
const retry = <G extends Game>(
  trial: Trial<G>,
  commands: ReadonlyArray<Command<G>>,
  { law, probe }: Breach,
): Failure<G> | null =>
  run(trial, (first, play, played) => {
    const disguises = Array.from({ length: law === 'secrecy' ? TWINS : 0 }, () => trial.disguises).flat();
    inspect(trial.engine, commands.reduce(play, first), played, probe ? [probe] : [], disguises);
  });

/** Drops ever shorter runs of actions, for as long as the same law still breaks without them. */
export const shrink = <G extends Game>(trial: Trial<G>, failure: Failure<G>): Failure<G> => {
  const { breach, played } = failure;
  for (let size = played.length; size > 0; size = size > 4 ? Math.ceil(size / 2) : size - 1)
    for (let at = 0; at + size <= played.length; at += size > 4 ? size : 1) {
      const shorter = retry(trial, played.toSpliced(at, size), breach);
      if (shorter?.breach.law === breach.law) return shrink(trial, shorter);
    }
  return failure;
};
