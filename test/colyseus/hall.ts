import { createEngine, followTable, type Game, type RoomLink, type Ruleset } from 'tilemarch';
import type { Hosting, Pass } from 'tilemarch/colyseus';
import { createHost } from '../../src/colyseus/host';
import { openHosted } from '../../src/colyseus/open';
import { type RequestType, unpackFrame } from '../../src/table/protocol/wire';

/** A hosted table without sockets, with the saves that it made and the errors that it reported. */
export const hall = async <G extends Game>(rules: Ruleset<G>, change: Partial<Hosting<G>> = {}) => {
  const saves: string[] = [];
  const errors: unknown[] = [];
  const clocks: boolean[] = [];
  const hosting: Hosting<G> = {
    engine: createEngine(rules),
    scenario: () => ({}),
    authenticate: () => null,
    storage: { load: () => null, save: (_table, text) => saves.push(text) },
    limits: { perSecond: 1e6 },
    onError: (error) => errors.push(error),
    ...change,
  };
  const evicted: string[] = [];
  const lost = () => errors.push('lost');
  const opened = await openHosted(hosting, 't', {}, async () => true);
  const host = createHost(hosting, 't', opened, { clocks: (running) => clocks.push(running), lost });

  const visit = async (player: string, seats?: Pass['seats']) => {
    const received: Uint8Array[] = [];
    let hear: (bytes: Uint8Array) => void;
    const send = (bytes: Uint8Array) => {
      received.push(bytes);
      hear(bytes);
    };
    const connection = host.connect({ player, seats }, { send, evict: () => evicted.push(player) });
    if (connection === null) throw new Error('Too many connections.');
    const link: RoomLink = {
      connection: { isOpen: true },
      send: (type, message) =>
        type === 'follow' ? connection.follow() : connection.receive(type as RequestType, message),
      onMessage: (_type, listener) => (hear = listener),
      onLeave: () => null,
    };
    const table = await followTable<G>(link);
    const frames = () => received.map((bytes) => unpackFrame<G>(bytes));
    return { ...table, connection, link, received, frames, view: () => table.getSnapshot().view };
  };

  /** Seats a player named after each seat, and starts. */
  const start = async <const Seats extends string[]>(...seats: Seats) => {
    const players = await Promise.all(seats.map((seat) => visit(`${seat}'s player`)));
    for (const [at, player] of players.entries()) await player.tableAct({ type: 'join', seat: seats[at]! });
    await players[0]!.tableAct({ type: 'start' });
    return players as { [At in keyof Seats]: (typeof players)[number] };
  };

  return { host, saves, errors, clocks, evicted, visit, start };
};

/** The code of a refusal, or `taken`. */
export const codeOf = async (answer: Promise<{ code: string } | null>) => (await answer)?.code ?? 'taken';
