// The people at one table of the load test. They play at random, join again when they are cut off, and keep a ledger.
import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Client } from 'colyseus.js';
import { built, seeded } from '../harness.js';
import { ticketed } from './ticketed.js';

const { followTable } = await built('index');

/** A person's mean pause before an action, in milliseconds. */
export const THINKING = 500;

/** A join can hang if its process is killed at the wrong moment. */
const LONGEST_JOIN = 10_000;

/** `run` is shared: the servers' `urls()`, the `latencies` and `faults` so far, and whether it `isOver`. */
export const createTable = (number, hasBot, run) => {
  const id = `table-${number}`;
  const random = seeded(Math.imul(number + 1, 0x9e3779b1));
  const pick = (items) => items[Math.floor(random() * items.length)];
  const people = (hasBot ? ['red'] : ['red', 'blue']).map((seat) => ({ seat, remote: null }));
  /** What became of each ticket, by its number. */
  const ledger = [];

  const join = async ({ seat }) => {
    const client = new Client(pick(run.urls()));
    client.auth.token = `${id}-${seat}`;
    return followTable(await client.joinOrCreate('classic', { table: id }));
  };

  /** Whatever anyone was shown, a bot's action included, must still be there after joining again. */
  const connect = async (person) => {
    const before = person.remote?.getSnapshot().view;
    const remote = await Promise.race([
      join(person).catch(() => null),
      sleep(LONGEST_JOIN, null, { ref: false }),
    ]);
    if (remote === null) return sleep(200);

    person.remote = remote;
    const { board } = remote.getSnapshot().view;
    if (before && board.count <= before.board.count && !isDeepStrictEqual(board, before.board))
      run.faults.push(
        `${id}: ${person.seat} saw action ${before.board.count}, and then another ${board.count}.`,
      );
  };

  const isConnected = ({ remote }) => remote?.getSnapshot().connected === true;
  const connectAll = async () => {
    for (const person of people) while (!isConnected(person)) await connect(person);
  };

  const act = async ({ remote }) => {
    const legal = ticketed.board.legal(remote.getSnapshot().view.board);
    const moves = legal.filter(({ type }) => type === 'move');
    const ticket = ledger.length;
    const began = performance.now();
    const refusal = await remote.dispatch({ ...pick(moves.length > 0 ? moves : legal), ticket });
    ledger.push(refusal?.code ?? 'taken');
    if (refusal === null) run.latencies.push(performance.now() - began);
  };

  return {
    id,
    ledger,
    connectAll,
    count: () => Math.max(...people.map(({ remote }) => remote.getSnapshot().view.board.count)),
    open: async () => {
      await connectAll();
      const requests = people.map(({ seat, remote }) => [remote, { type: 'join', seat }]);
      if (hasBot) requests.push([people[0].remote, { type: 'add-bot', seat: 'blue' }]);
      for (const [remote, action] of [...requests, [people[0].remote, { type: 'start' }]]) {
        const refusal = await remote.tableAct(action);
        if (refusal !== null) throw new Error(`${id}: ${action.type}: ${refusal.message}`);
      }
    },
    play: async () => {
      while (!run.isOver) {
        await sleep(2 * THINKING * random());
        await Promise.all(people.filter((person) => !isConnected(person)).map(connect));
        const person = people.find((one) => isConnected(one) && one.remote.getSnapshot().view.mayAct);
        if (person) await act(person);
      }
    },
  };
};

/** How a stored table's tickets differ from a ledger. An action that got no answer may be there once, or not at all. */
export const audit = ({ id, ledger }, tickets) => [
  ...ledger.flatMap((answer, ticket) => {
    const times = tickets.filter((other) => other === ticket).length;
    const allowed = { taken: [1], disconnected: [0, 1], 'save-failed': [0, 1] }[answer] ?? [0];
    return allowed.includes(times) ? [] : [`${id}: action ${ticket} (${answer}) was applied ${times} times.`];
  }),
  ...(tickets.every((ticket, at) => at === 0 || tickets[at - 1] <= ticket) ? [] : [`${id}: out of order.`]),
];
