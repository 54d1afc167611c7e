import { createEngine, type Game, orThrow, type Ruleset, type Seat, type TableView } from 'tilemarch';
import { restoreTable } from 'tilemarch/storage';
import { expect, vi } from 'vitest';
import { kill, type Node, startCluster } from './cluster';
import { paced, visit, type Visitor } from './visitor';

export interface Match<G extends Game> {
  readonly rules: Ruleset<G>;
  readonly seats: readonly [Seat, Seat];
  readonly choose: (view: G['view']) => G['action'];
  /** Whether a view is of the fighting. The room's process is killed a few actions into it. */
  readonly isFighting: (view: G['view']) => boolean;
  /** Words that a viewer must not have been sent while the game is on, given the seats' views now. */
  readonly secrets: (viewer: Seat | null, views: ReadonlyArray<TableView<G>>) => ReadonlyArray<string>;
}

const TABLE = 'friday';
const ACTIONS_BEFORE_THE_KILL = 3;

const eventually = (check: () => void) => vi.waitFor(check, { interval: 2, timeout: 60_000 });

/**
 * Two players and a spectator play a game to its end, through a crash. Beside the servers, an engine takes each
 * acknowledged action, and every client must be shown just what that engine would show it.
 */
export const playThroughCrash = async <G extends Game>(match: Match<G>): Promise<TableView<G>> => {
  const { rules, seats } = match;
  const engine = createEngine(rules);
  const { first, second, stored } = await startCluster();
  const saved = async () => orThrow(restoreTable(engine, await stored(rules.name, TABLE))).table;
  const tokens = seats.map(() => crypto.randomUUID());
  const come = (node: Node, token?: string) => visit<G>(node, rules.name, TABLE, token);

  // The first process opens the room, and the second sends its clients there.
  let clients = [await come(first, tokens[0]), await come(second, tokens[1]), await come(second)];
  expect(new Set(clients.map(({ room }) => room.roomId)).size).toBe(1);
  for (const [at, seat] of seats.entries())
    expect(await clients[at]!.tableAct({ type: 'join', seat })).toBeNull();
  expect(await clients[0]!.tableAct({ type: 'start' })).toBeNull();

  const text = await stored(rules.name, TABLE);
  const { players } = orThrow(restoreTable(engine, text));
  const { save } = JSON.parse(text);
  const viewers = [...seats, null];

  let table = await saved();

  const checkClients = async (): Promise<void> => {
    const views = seats.map((seat) => engine.view(table, seat));
    for (const [at, client] of clients.entries()) {
      await eventually(() => expect(client.view()).toEqual(engine.view(table, viewers[at]!)));
      const own = client.view().phase === 'over' ? [] : match.secrets(viewers[at]!, views);
      const sent = client.frames.splice(0).join();
      expect([save.seed, ...Object.values(players), ...own].filter((word) => sent.includes(word))).toEqual(
        [],
      );
      expect(client.strays).toEqual([]);
    }
  };

  const checkImpostors = async (actor: Visitor<G>, action: G['action']): Promise<void> => {
    const seat = actor.view().seat!;
    for (const other of clients.filter((client) => client !== actor)) {
      const isSeated = other.view().seat !== null;
      if (!other.view().mayAct)
        expect(await paced(() => other.dispatch(action))).toBe(isSeated ? 'not-your-turn' : 'no-seat');
      for (const type of ['concede', 'leave', 'join', 'time-out'] as const)
        expect(await paced(() => other.tableAct({ type, seat }))).toMatch(
          /^(not-your-seat|no-seat|already-seated|host-only)$/,
        );
    }
  };

  const act = async (actor: Visitor<G>, action: G['action']): Promise<void> => {
    const step = orThrow(engine.act(table, actor.view().seat!, action));
    for (const client of clients) client.notices.length = 0;
    expect(await paced(() => actor.dispatch(action))).toBe('taken');
    table = step.table;
    for (const [at, { notices }] of clients.entries())
      await eventually(() => expect(notices).toEqual(engine.eventsFor(step, viewers[at]!)));
  };

  /** The action is on its way when the process dies. Unless it was acknowledged, it may or may not have counted. */
  const crash = async (actor: Visitor<G>, action: G['action']): Promise<void> => {
    const after = orThrow(engine.act(table, actor.view().seat!, action)).table;
    const [answer] = await Promise.all([actor.dispatch(action), kill(first.child)]);
    await eventually(() => expect(clients.some((client) => client.getSnapshot().connected)).toBe(false));

    const { roomId } = actor.room;
    clients = await Promise.all([come(second, tokens[0]), come(second, tokens[1]), come(second)]);
    expect(new Set([roomId, ...clients.map(({ room }) => room.roomId)]).size).toBe(2);
    if (answer === null || engine.hash(await saved()) === engine.hash(after)) table = after;
  };

  let fought = 0;
  for (let actions = 0; engine.toAct(table).length > 0; actions++) {
    await checkClients();
    const actor = clients.find((client) => client.view().mayAct)!;
    const action = match.choose(actor.view().board);
    const isFighting = match.isFighting(actor.view().board);
    if (isFighting) fought++;

    // At the start, in the fighting, and in the restored room.
    if (actions === 0 || (isFighting && [1, ACTIONS_BEFORE_THE_KILL + 2].includes(fought)))
      await checkImpostors(actor, action);
    await (isFighting && fought === ACTIONS_BEFORE_THE_KILL + 1 ? crash : act)(actor, action);
  }

  await checkClients();
  expect(fought).toBeGreaterThan(ACTIONS_BEFORE_THE_KILL + 1);
  expect(engine.hash(await saved())).toBe(engine.hash(table));
  await Promise.all(clients.map(({ room }) => room.leave()));
  return clients[2]!.view();
};
