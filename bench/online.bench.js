// A durable online step: two servers, this build and the release, take the same actions from eight real clients each.
import { deepStrictEqual } from 'node:assert';
import { Buffer } from 'node:buffer';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { URL } from 'node:url';
import { Client } from 'colyseus.js';
import { classic, hasRealMap, release } from './games.js';
import { allOf, atMost, seeded, showTime } from './harness.js';
import { killAll, startServer } from './online/processes.js';

const TABLE = 'friday';
/** A server runs for days. In its first few hundred steps, the compiler takes a third of its processor time. */
const WARM_UP = 1200;
/** One whole log and the snapshot that ends it. */
const STEPS = 501;
/** The servers take turns, so that a slow moment falls on both. Single steps would each begin with cold caches. */
const TURN = 100;

/** Random single steps of heroes, with the battles and ends of turns that they lead to. */
const actionsFrom = ({ engine, orThrow, classicBot, seedDice }, first) => {
  const [random, bot] = [seeded(1), classicBot()];
  let table = first;
  return Array.from({ length: WARM_UP + STEPS }, (_, at) => {
    const [seat] = engine.toAct(table);
    const view = engine.view(table, seat).board;
    const moves = engine.legal(table, seat).filter(({ type }) => type === 'move');
    const action =
      view.battle || view.choice
        ? bot(view, { dice: seedDice(at, 'bot') }).action
        : (moves[Math.floor(random() * moves.length)] ?? { type: 'end-turn' });
    table = orThrow(engine.act(table, seat, action)).table;
    return { seat, action };
  });
};

/** A server that holds a stored table, and a client in each seat. */
const hosted = async (folder, text, seats, release) => {
  const file = `${Buffer.from(TABLE).toString('hex')}.json`;
  mkdirSync(folder);
  writeFileSync(join(folder, file), text);
  const server = await startServer(new URL('online/step-server.js', import.meta.url), {
    folder,
    file,
    release,
  });

  const clients = new Map();
  for (const seat of seats) {
    const client = new Client(server.url);
    client.auth.token = seat;
    clients.set(seat, await classic.followTable(await client.joinOrCreate('classic', { table: TABLE })));
  }

  const play = async ({ seat, action }) => {
    const client = clients.get(seat);
    if (!client.getSnapshot().view.mayAct)
      await new Promise((done) => {
        const stop = client.subscribe(({ view }) => view.mayAct && done(stop()));
      });
    deepStrictEqual(await client.dispatch(action), null);
  };
  return { ...server, clients, play };
};

const durableStep = async () => {
  const released = await release();
  const table = released.start(released.realMap());
  const seats = released.engine.seats(table);
  const players = Object.fromEntries(seats.map((seat) => [seat, seat]));
  const text = `{"players":${JSON.stringify(players)},"save":${released.engine.save(table)}}`;
  const actions = actionsFrom(released, table);

  // The system's folder for temporary files may be in memory, where a flush costs nothing.
  const root = mkdtempSync(resolve(import.meta.dirname, '../temp/online-'));
  try {
    const servers = [
      await hosted(join(root, 'now'), text, seats),
      await hosted(join(root, 'release'), text, seats, released.dist),
    ];

    const after = async (some) => {
      for (let at = 0; at < some.length; at += TURN)
        for (const server of servers)
          for (const action of some.slice(at, at + TURN)) await server.play(action);
      return Promise.all(servers.map(({ ask }) => ask()));
    };
    const [began, ended] = [await after(actions.slice(0, WARM_UP)), await after(actions.slice(WARM_UP))];
    const perStep = (figure) => servers.map((_, at) => (figure(ended[at]) - figure(began[at])) / STEPS);

    const { seat } = actions.at(-1);
    const ownObjects = ({ clients }) =>
      clients
        .get(seat)
        .getSnapshot()
        .view.board.objects.filter(({ owner }) => owner === seat)
        .map(({ id, at, army }) => ({ id, at, army }));
    deepStrictEqual(...servers.map(ownObjects), 'The two servers played different games.');

    const [time, releasedTime] = perStep(({ cpu }) => cpu);
    const [bytes, releasedBytes] = perStep(({ stored, sent }) => stored + sent).map(Math.round);
    return allOf(
      atMost(
        (100 * time) / releasedTime,
        10,
        '% of the time',
        `${showTime(time)} against ${showTime(releasedTime)}`,
      ),
      atMost(
        (100 * bytes) / releasedBytes,
        2,
        '% of the bytes',
        `${bytes} stored and sent against ${releasedBytes}`,
      ),
    );
  } finally {
    await killAll();
    rmSync(root, { recursive: true });
  }
};

export const measures = {
  ...(hasRealMap && { 'a durable step on random-AB.h3m with 8 clients against the release': durableStep }),
};
