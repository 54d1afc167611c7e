import { createEngine, orThrow, randomBot, seedDice, type TableAction } from 'tilemarch';
import { describe, expect, test } from 'vitest';
import { skirmish } from '../../examples/skirmish/skirmish';
import { memo, race, ROLL } from '../table/race';
import { codeOf, hall } from './hall';

const tableIn = (text: string) => JSON.stringify(JSON.parse(text).save);

describe('a seat', () => {
  test('is bound to the player who took it, on every connection', async () => {
    const { start, visit } = await hall(race);
    const [red] = await start('red', 'blue');
    red.connection.leave();

    const [again, other] = [await visit("red's player"), await visit('someone')];
    expect([again.view().seat, other.view().seat]).toEqual(['red', null]);
    expect(await codeOf(other.dispatch(ROLL))).toBe('no-seat');
    expect(await codeOf(again.dispatch(ROLL))).toBe('taken');
  });

  test('takes no action from anyone else', async () => {
    const { start, visit, saves } = await hall(race, { bot: randomBot(race.board) });
    const [, blue] = await start('red', 'blue');
    const watcher = await visit('watcher');
    const saved = saves.length;

    expect(await codeOf(blue.dispatch(ROLL))).toBe('not-your-turn');
    expect(await codeOf(blue.dispatch({ ...ROLL, seat: 'red' } as never))).toBe('not-your-turn');
    const codes = async (type: TableAction['type']) =>
      Promise.all([blue, watcher].map((who) => codeOf(who.tableAct({ type, seat: 'red' } as TableAction))));
    for (const type of ['leave', 'concede', 'rematch', 'start'] as const)
      expect(await codes(type)).toEqual(['not-your-seat', 'no-seat']);
    expect(await codes('join')).toEqual(['already-seated', 'seat-taken']);
    expect(await codes('add-bot')).toEqual(['seat-taken', 'no-seat']);
    expect(await codes('time-out')).toEqual(['host-only', 'host-only']);
    expect(await codeOf(blue.tableAct({ type: 'time-out', seat: 'blue' }))).toBe('host-only');
    expect(saves).toHaveLength(saved);
  });

  test('is filled only as a pass allows', async () => {
    const { visit } = await hall(race, { bot: randomBot(race.board) });
    const [invited, watcher] = [await visit('a', ['red']), await visit('b', [])];
    expect(await codeOf(watcher.tableAct({ type: 'join', seat: 'blue' }))).toBe('not-your-seat');
    expect(await codeOf(invited.tableAct({ type: 'join', seat: 'blue' }))).toBe('not-your-seat');
    expect(await codeOf(invited.tableAct({ type: 'join', seat: 'red' }))).toBe('taken');
    expect(await codeOf(invited.tableAct({ type: 'add-bot', seat: 'blue' }))).toBe('not-your-seat');
  });

  test('shows its secrets no more to a player who has left it', async () => {
    const [red] = await (await hall(race)).start('red', 'blue');
    await red.tableAct({ type: 'leave', seat: 'red' });
    expect(red.view()).toMatchObject({ seat: null, phase: 'over', board: { score: null } });
  });

  test('goes to one of two who ask at once, and the other is told', async () => {
    const { visit } = await hall(race);
    const rivals = [await visit('a'), await visit('b')];
    const codes = rivals.map((rival) => codeOf(rival.tableAct({ type: 'join', seat: 'red' })));
    expect(await Promise.all(codes)).toEqual(['taken', 'seat-taken']);
  });

  test('may have any name, also after a restore', async () => {
    const { start, saves } = await hall(race, { scenario: () => ({ seats: ['__proto__', 'constructor'] }) });
    await start('__proto__', 'constructor');
    const { visit } = await hall(race, { storage: { load: () => saves.at(-1)!, save: () => null } });
    expect(await codeOf((await visit("__proto__'s player")).dispatch(ROLL))).toBe('taken');
  });
});

describe('frames', () => {
  test("keep each client's view equal to the engine's, and tell it its own events", async () => {
    const engine = createEngine(skirmish);
    const { start, visit, saves } = await hall(skirmish, { scenario: () => ({ size: 5 }) });
    const players = await start('south', 'north');
    const clients = [...players, await visit('watcher')];
    const bot = randomBot(skirmish.board);

    let table = orThrow(engine.load(tableIn(saves.at(-1)!)));
    for (let turn = 0; turn < 150 && players[0].view().phase === 'playing'; turn++) {
      const player = players.find(({ view }) => view().mayAct)!;
      const { action } = bot(player.view().board, { dice: seedDice(turn, 'bot') });
      const step = orThrow(engine.act(table, player.view().seat!, action));
      const snapshots = clients.map((client) => client.getSnapshot());
      table = step.table;

      expect(await player.dispatch(action)).toBeNull();
      clients.forEach((client, at) => {
        const { view, notices } = client.getSnapshot();
        expect(view).toEqual(engine.view(table, view.seat));
        expect(client.getSnapshot() === snapshots[at] ? [] : notices).toEqual(
          engine.eventsFor(step, view.seat),
        );
        expect(view.seats).toBe(snapshots[at]!.view.seats);
      });
    }
  });

  test('are the same for a rival and a spectator, whatever a seat did in secret', async () => {
    const seenAfter = async (secrets: number[]) => {
      const { start, visit } = await hall(race, { scenario: () => ({ goal: 50 }) });
      const [red, blue] = await start('red', 'blue');
      const watcher = await visit('watcher');
      for (const value of secrets) expect(await red.dispatch(memo(value))).toBeNull();
      await red.dispatch(ROLL);
      return [blue.received, watcher.received, (await visit('late')).received];
    };
    expect(await seenAfter([4, 7, 1])).toEqual(await seenAfter([]));
  });

  test('hold neither the seed, which is long and new, nor who the players are', async () => {
    const seeds = [];
    for (const { start, saves } of [await hall(race), await hall(race)]) {
      const [red] = await start('red', 'blue');
      const { seed } = JSON.parse(saves.at(-1)!).save;
      expect(seed.length).toBeGreaterThanOrEqual(32);
      expect(JSON.stringify(red.frames())).not.toMatch(new RegExp(`${seed}|'s player`));
      seeds.push(seed);
    }
    expect(seeds[0]).not.toBe(seeds[1]);
  });
});

describe('of two actions at once', () => {
  test('both apply if their seats act at the same time', async () => {
    const players = await (await hall(skirmish)).start('south', 'north');
    const picks = players.map((player) => player.dispatch(skirmish.board.legal(player.view().board)[0]!));
    expect(await Promise.all(picks)).toEqual([null, null]);
    expect(players[0].view().board.stage).toBe('placement');
  });

  test("the second is refused aloud if it is the same seat's, from any connection", async () => {
    const { start, visit } = await hall(race);
    const [red] = await start('red', 'blue');
    const twin = await visit("red's player");
    const answers = [red.dispatch(memo(1)), red.dispatch(memo(2)), twin.dispatch(memo(3))];
    expect(await Promise.all(answers.map(codeOf))).toEqual(['taken', 'stale', 'stale']);
    expect(twin.view().board.memo).toBe(1);
    expect(await codeOf(twin.dispatch(memo(3)))).toBe('taken');
  });

  test('one that was sent before its turn came is stale', async () => {
    const [red, blue] = await (await hall(race)).start('red', 'blue');
    expect(await Promise.all([red.dispatch(ROLL), blue.dispatch(ROLL)].map(codeOf))).toEqual([
      'taken',
      'stale',
    ]);
  });
});
