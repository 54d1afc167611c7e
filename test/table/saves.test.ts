import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { createEngine, isLeft, LIMITS, orThrow, playBots, type Step } from 'tilemarch';
import { describe, expect, test } from 'vitest';
import { anyTable, bot, engine, playOut, start, THREE } from './games';
import { board, type Race, race, raceWith, ROLL } from './race';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- These tests spoil documents at will.
type Edit = (document: any) => unknown;

const edited = (text: string, edit: Edit): string => {
  const document = JSON.parse(text);
  edit(document);
  return JSON.stringify(document);
};

const problem = (path: string, message: RegExp) => ({
  left: [{ path, message: expect.stringMatching(message) }],
});

describe('a save', () => {
  const text = engine.save(start());

  test('loads as an equal table at any point', () => {
    fc.assert(
      fc.property(
        anyTable,
        (table) => void expect(orThrow(engine.load(engine.save(table)))).toStrictEqual(table),
      ),
    );
  });

  test('the same actions after a reload roll the same dice, watched or not', () => {
    const { first, steps } = playOut(start(THREE));
    let table = first;
    for (const { seat, action, events } of steps) {
      const reloaded = orThrow(engine.load(engine.save(table)));
      for (const viewer of THREE.seats) engine.legal(reloaded, viewer);
      engine.act(reloaded, seat, ROLL);

      const step = orThrow(engine.act(reloaded, seat, action));
      expect(step.events).toEqual(events);
      table = step.table;
    }
    expect(table).toEqual(steps.at(-1)!.table);
  });

  test('a save does not grow with the number of actions', () => {
    const { first, steps, last } = playOut(start({ goal: 3000 }));
    expect(steps.length).toBeGreaterThan(2000);
    expect(engine.save(last).length - engine.save(first).length).toBeLessThan(20);
  });

  test('of format 1 opens, after a byte order mark too', () => {
    const chair = (seat: string) => ({
      seat,
      occupant: 'human',
      name: seat,
      resigned: false,
      rematch: false,
    });
    const saved = {
      ...{ format: 1, ruleset: 'race', version: 1, seed: '1', started: true },
      seats: [chair('a'), chair('b')],
      config: { seats: ['a', 'b'], goal: 9 },
      state: {
        goal: 9,
        queue: ['b', 'a'],
        scores: { a: 4, b: 0 },
        memos: { a: 0, b: 0 },
        dice: [1, 2, 3, 4],
      },
    };
    const table = orThrow(engine.load(`\uFEFF${JSON.stringify(saved)}`));
    expect(engine.view(table, 'a')).toMatchObject({ mayAct: false, board: { score: 4 } });
    expect(JSON.parse(engine.save(table))).toEqual(saved);
  });

  test("holds what the board's own save gives", () => {
    const packed = createEngine(
      raceWith({
        save: (state) => [state],
        load: (saved, config) => board.load((saved as unknown[])[0], config),
      }),
    );
    expect(JSON.parse(packed.save(start())).state).toEqual([start().state]);
    expect(orThrow(packed.load(packed.save(start())))).toEqual(start());
  });

  test.each<[string, RegExp, Edit]>([
    ['format', /needs a newer tilemarch/, (save) => (save.format = 2)],
    ['format', /missing/, (save) => delete save.format],
    ['ruleset', /"chess", not "race"/, (save) => (save.ruleset = 'chess')],
    ['version', /version 2/, (save) => (save.version = 2)],
    ['seats', /"red", "blue"/, (save) => save.seats.reverse()],
    ['config.goal', /whole number/, (save) => (save.config.goal = -1)],
    ['state', /missing/, (save) => delete save.state],
    ['state.queue[1]', /unknown seat "bleu"/, (save) => (save.state.queue[1] = 'bleu')],
    ['sead', /Did you mean "seed"/, (save) => (save.sead = 1)],
  ])('with a fault in %s says so: %s', (path, message, edit) => {
    expect(engine.load(edited(text, edit))).toMatchObject(problem(path, message));
  });

  test('past a limit names the limit', () => {
    const deep = `{"state":${'['.repeat(50_000)}${']'.repeat(50_000)}}`;
    expect(engine.load(deep)).toMatchObject(problem('', /limit is 64/));
    expect(engine.load(' '.repeat(LIMITS.bytes + 1))).toMatchObject(problem('', /limit is 67108864/));
    expect(engine.load('€'.repeat(LIMITS.bytes / 3 + 1))).toMatchObject(problem('', /limit is 67108864/));
  });

  test('that is cut short, or is something else, is a problem that is safe to print', () => {
    const cut = fc.nat(text.length - 1).map((length) => text.slice(0, length));
    fc.assert(
      fc.property(fc.oneof(cut, fc.json(), fc.anything(), fc.constant('\u001b[2J')), (input) => {
        for (const result of [engine.load(input as string), engine.replay(input as string)])
          expect(isLeft(result) && result.left[0]?.message).toMatch(/^\P{Cc}+$/u);
      }),
    );
  });

  test('that makes the rules throw is a problem', () => {
    expect(createEngine(raceWith({ load: () => JSON.parse('!') })).load(text)).toMatchObject(
      problem('', /could not be read/),
    );
  });
});

test('a hash is the SHA-256 of the state with its keys sorted', () => {
  const { dice, goal } = start().state;
  const zeros = { blue: 0, red: 0 };
  const sorted = JSON.stringify({ dice, goal, memos: zeros, queue: ['red', 'blue'], scores: zeros });
  expect(engine.hash(start())).toBe(createHash('sha256').update(sorted).digest('hex'));
});

describe('a record', () => {
  const { first, steps, last } = playOut(start());
  const text = engine.record(first, steps, last);

  test('holds the configuration, the seed and the actions, and replays step by step', () => {
    const seen: Array<Step<Race>> = [];
    const replay = orThrow(engine.replay(text, (step) => seen.push(step)));

    expect(JSON.parse(text)).toMatchObject({ seed: '1', config: first.config, hash: engine.hash(last) });
    expect(JSON.parse(text)).not.toHaveProperty('state');
    expect(replay).toEqual({ table: last, actions: steps.length, version: 1, verified: true });
    expect(seen).toEqual(steps.map(({ table, events, before }) => ({ table, events, before })));
  });

  test('may begin at any point of a game', () => {
    fc.assert(
      fc.property(anyTable, (table) => {
        const rest = [...playBots(engine, table, { red: bot, blue: bot })];
        const end = rest.at(-1)?.table ?? table;
        expect(orThrow(engine.replay(engine.record(table, rest, end))).table).toEqual(end);
      }),
      { numRuns: 30 },
    );
  });

  test.each<[string, RegExp, Edit]>([
    ['hash', /another state/, (record) => record.actions.pop()],
    ['actions[0]', /not-your-turn/, (record) => (record.actions[0].seat = 'blue')],
    ['actions[1]', /malformed-action/, (record) => (record.actions[1].action = 7)],
    ['version', /version 2/, (record) => (record.version = 2)],
  ])('that was changed fails at %s', (path, message, edit) => {
    expect(engine.replay(edited(text, edit))).toMatchObject(problem(path, message));
  });

  test('is not mistaken for a save', () => {
    expect(engine.load(text)).toMatchObject(problem('', /is a record/));
  });

  test('of older rules always opens, and says how far it still holds', () => {
    const replayWith = (change: Parameters<typeof raceWith>[0]) =>
      orThrow(createEngine({ ...raceWith(change), version: race.version + 1 }).replay(text));

    expect(replayWith({})).toMatchObject({ version: 1, verified: true });
    expect(replayWith({ toAct: () => ['blue'] })).toEqual({
      table: first,
      actions: 0,
      version: 1,
      verified: false,
    });
    expect(replayWith({ save: (state) => [state] })).toMatchObject({ table: last, verified: false });
  });
});
