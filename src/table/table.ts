import { either as E, type option as O } from 'fp-ts';
import { none, toNullable } from '../base/option';
import { type Dice, rolling, type Seed, seedDice } from '../base/dice';
import { LIMITS } from '../base/limits';
import { type Checked, isLeft, reject } from '../base/problem';
import type { Game, Outcome, Seat, Transition } from './board';
import type { Ruleset } from './ruleset';
import { guarded } from './save/guarded';

/**
 * A seat, and who is in it. All of this is public.
 *
 * @category Tables
 */
export interface Chair {
  /** The player whose side this is. */
  readonly seat: Seat;
  /** Who sits here. */
  readonly occupant: 'nobody' | 'human' | 'bot';
  /** What the occupant is called. Empty if there is none. */
  readonly name: string;
  /** Whether the seat conceded, left or ran out of time in this game. */
  readonly resigned: boolean;
  /** Whether the occupant has asked to play again. */
  readonly rematch: boolean;
}

/**
 * One game and everyone at it, secrets included. It is plain, immutable JSON whose layout is not public: read it
 * through an {@link Engine}, and keep it with `save`.
 *
 * @category Tables
 */
export interface Table<G extends Game> {
  /** @internal */
  readonly seed: string;
  /** @internal */
  readonly config: G['config'];
  /** @internal */
  readonly chairs: ReadonlyArray<Chair>;
  /** @internal */
  readonly started: boolean;
  /** @internal */
  readonly state: G['state'];
}

/**
 * How a table is created.
 *
 * @category Tables
 */
export interface TableOptions {
  /** Decides all luck, so keep it secret and long where players are rivals. By default 0. */
  readonly seed?: Seed;
  /** Whether there is fog of war, for rules that have it. By default there is. */
  readonly fog?: boolean;
}

/**
 * Where a table stands: `waiting` for its seats to fill, `playing`, or `over`.
 *
 * @category Tables
 */
export type Phase = 'waiting' | 'playing' | 'over';

/** A chair with a new occupant, or none. */
export const chairOf = (seat: Seat, occupant: Chair['occupant'], name: string): Chair => ({
  seat,
  occupant,
  name,
  resigned: false,
  rematch: false,
});

/** The dice with which a game with this seed begins. */
export const firstDice = (seed: string): Dice => seedDice(seed, 'dice');

/** The board as a game with this seed begins. */
export const setUp = <G extends Game>(
  { board }: Ruleset<G>,
  config: G['config'],
  seed: string,
): Transition<G> => board.setup(config, firstDice(seed));

/** The seats of a configuration, if a table can have them. */
export const seatsOf = <G extends Game>(
  rules: Ruleset<G>,
  config: G['config'],
): Checked<ReadonlyArray<Seat>> => {
  const seats = rules.seats(config);
  if (seats.length === 0) return reject('', 'there is no player, so it cannot be played.');
  if (seats.length > LIMITS.players) return reject('', `too many players: the limit is ${LIMITS.players}.`);
  if (new Set(seats).size < seats.length) return reject('', 'two players have the same name.');
  return E.right(seats);
};

/** A table with empty seats. Whatever is random in the scenario is drawn here, once. */
export const openTable = <G extends Game>(
  rules: Ruleset<G>,
  scenario: unknown,
  options: TableOptions = {},
): Checked<Table<G>> => {
  const seed = String(options.seed ?? 0);
  const fog = options.fog ?? true;
  const [configured] = rolling(seedDice(seed, 'setup'), (roll) =>
    guarded(() => rules.configure(scenario, { fog, roll })),
  );
  if (isLeft(configured)) return configured;

  const config = configured.right;
  const seats = seatsOf(rules, config);
  if (isLeft(seats)) return seats;

  const chairs = seats.right.map((seat) => chairOf(seat, 'nobody', ''));
  return E.right({ seed, config, chairs, started: false, state: setUp(rules, config, seed).state });
};

/** An open table once everyone has sat down, each under the name of the seat, and play has started. */
export const seatEveryone = <G extends Game>(table: Table<G>): Table<G> => ({
  ...table,
  chairs: table.chairs.map(({ seat }) => chairOf(seat, 'human', seat)),
  started: true,
});

/** Whether the table has such a seat. */
export const hasSeat = (table: Table<Game>, seat: unknown): boolean =>
  table.chairs.some((chair) => chair.seat === seat);

/** The seats that may act now. */
export const seatsToAct = <G extends Game>({ board }: Ruleset<G>, table: Table<G>): ReadonlyArray<Seat> =>
  table.started ? board.toAct(table.state) : [];

/** How the game ended, if it has. */
export const outcomeOf = <G extends Game>({ board }: Ruleset<G>, table: Table<G>): O.Option<Outcome> =>
  table.started ? board.outcome(table.state) : none;

/** Where the table stands. */
export const phaseOf = <G extends Game>(rules: Ruleset<G>, table: Table<G>): Phase => {
  if (!table.started) return 'waiting';
  return toNullable(outcomeOf(rules, table)) ? 'over' : 'playing';
};
