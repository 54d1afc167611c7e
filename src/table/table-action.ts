import { either as E } from 'fp-ts';
import { clone } from '../base/copy';
import { isLeft, refuse, type Result } from '../base/problem';
import type { Codec } from '../codec/codec';
import { refine, text } from '../codec/scalars';
import { optional, variant } from '../codec/struct';
import { notNow, readAction, type Step, unknownSeat } from './act';
import type { Game } from './board';
import type { Ruleset } from './ruleset';
import { digest } from './save/digest';
import { type Chair, chairOf, type Phase, phaseOf, setUp, type Table } from './table';
import type { TableAction, TableEvent } from './table-event';

export type { TableAction, TableEvent } from './table-event';

const LONGEST_NAME = 64;

const name = optional(
  refine(text, ({ length }) => (length > LONGEST_NAME ? `the limit is ${LONGEST_NAME} characters.` : null)),
);

const tableAction: Codec<TableAction> = variant('type', {
  join: { seat: text, name },
  'add-bot': { seat: text, name },
  leave: { seat: text },
  start: {},
  concede: { seat: text },
  'time-out': { seat: text },
  rematch: { seat: text },
});

const START: TableEvent = { type: 'table', action: { type: 'start' } };

const seatsEmpty = (): Result<never> => refuse('seats-empty', 'Every seat must be filled first.');

const isFull = (table: Table<Game>): boolean => table.chairs.every(({ occupant }) => occupant !== 'nobody');

const withChair = <G extends Game>(table: Table<G>, chair: Chair): Table<G> => ({
  ...table,
  chairs: table.chairs.map((other) => (other.seat === chair.seat ? chair : other)),
});

const quietly = <G extends Game>(table: Table<G>): Step<G> => ({ table, events: [] });

const begin = <G extends Game>(rules: Ruleset<G>, table: Table<G>, seed: string): Step<G> => {
  const { state, events } = setUp(rules, table.config, seed);
  const chairs = table.chairs.map(({ seat, occupant, name }) => chairOf(seat, occupant, name));
  return { table: { ...table, seed, chairs, started: true, state }, events: [START, ...events] };
};

const resign = <G extends Game>(rules: Ruleset<G>, table: Table<G>, chair: Chair): Step<G> => {
  const { state, events } = rules.board.resign(table.state, chair.seat);
  return { table: withChair({ ...table, state }, { ...chair, resigned: true }), events, before: table.state };
};

const leave = <G extends Game>(rules: Ruleset<G>, table: Table<G>, chair: Chair, phase: Phase): Step<G> => {
  const empty: Chair = { ...chair, occupant: 'nobody', name: '' };
  if (phase === 'playing' && !chair.resigned) return resign(rules, table, empty);

  // Those who asked for a rematch asked to play with the one who is leaving.
  const chairs = withChair(table, empty).chairs.map((other) =>
    other.rematch ? { ...other, rematch: false } : other,
  );
  return quietly({ ...table, chairs });
};

const rematch = <G extends Game>(rules: Ruleset<G>, table: Table<G>, chair: Chair): Step<G> => {
  const asked = withChair(table, { ...chair, rematch: true });
  const agreed = asked.chairs.every(({ occupant, rematch }) => rematch || occupant === 'bot');
  return agreed ? begin(rules, asked, digest(['rematch', table.seed])) : quietly(asked);
};

const actOnChair = <G extends Game>(
  rules: Ruleset<G>,
  table: Table<G>,
  action: Exclude<TableAction, { type: 'start' }>,
  phase: Phase,
): Result<Step<G>> => {
  const chair = table.chairs.find(({ seat }) => seat === action.seat);
  if (chair === undefined) return unknownSeat(action.seat);

  switch (action.type) {
    case 'join':
    case 'add-bot': {
      if (chair.occupant !== 'nobody') return refuse('seat-taken', 'That seat is taken.');
      if (phase === 'playing') return notNow(phase);
      const occupant = action.type === 'join' ? 'human' : 'bot';
      return E.right(quietly(withChair(table, { ...chair, occupant, name: action.name ?? chair.seat })));
    }
    case 'leave':
      if (chair.occupant === 'nobody') return refuse('seat-empty', 'Nobody is in that seat.');
      return E.right(leave(rules, table, chair, phase));
    case 'concede':
    case 'time-out':
      if (phase !== 'playing') return notNow(phase);
      if (chair.resigned) return refuse('already-resigned', 'That seat is already out of the game.');
      return E.right(resign(rules, table, chair));
    case 'rematch':
      if (phase !== 'over') return notNow(phase);
      return isFull(table) ? E.right(rematch(rules, table, chair)) : seatsEmpty();
  }
};

/** Takes any value as a table action. */
export const tableAct = <G extends Game>(
  rules: Ruleset<G>,
  table: Table<G>,
  input: unknown,
): Result<Step<G>> => {
  const read = readAction(tableAction, input);
  if (isLeft(read)) return read;

  const action = read.right;
  const phase = phaseOf(rules, table);
  if (action.type === 'start') {
    if (phase !== 'waiting') return notNow(phase);
    return isFull(table) ? E.right(begin(rules, table, table.seed)) : seatsEmpty();
  }

  const step = actOnChair(rules, table, action, phase);
  if (isLeft(step)) return step;
  return E.right({
    ...step.right,
    events: clone([{ type: 'table', action }, ...step.right.events]),
  });
};
