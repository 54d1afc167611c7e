import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { createEngine, isLeft, orThrow, playBots, randomBot } from 'tilemarch';
import { classic } from 'tilemarch/classic';
import { describe, expect, test } from 'vitest';
import { damaged } from './damage';
import { like, sketch, troop } from './sketch';

const engine = createEngine(classic);
const bots = { red: randomBot(classic.board), blue: randomBot(classic.board) };

const inBattle = () => {
  const cast = {
    c: { kind: 'chest' },
    m: like('m', { count: 30 }),
    R: like('R', { army: [troop(20), troop(9, 'bowman')] }),
  };
  const game = sketch('H R . m B K\nc $ M G b ~\n\n. G', { fog: true, cast });
  game.move('R', 2, 0);
  return game;
};

test('the same actions after a reload roll the same dice, watched or not', () => {
  const [plain, reloaded] = [inBattle(), inBattle()];
  reloaded.table = orThrow(engine.load(engine.save(reloaded.table)));
  expect(reloaded.table).toStrictEqual(plain.table);
  engine.publicView(reloaded.table);
  expect(reloaded.fight()).toEqual(plain.fight());
  expect(engine.hash(reloaded.table)).toBe(engine.hash(plain.table));
});

test('a save does not grow with the number of actions', () => {
  const game = sketch('H R O # O b ~', { content: { settings: { landPoints: [1e6, 1e6] } } });
  const sizeAfter = (laps) => {
    for (let lap = 0; lap < laps; lap++) for (const x of [2, 4, 1, 0]) game.move('R', x, 0);
    return engine.save(game.table).length;
  };
  expect(Math.abs(sizeAfter(2) - sizeAfter(50))).toBeLessThan(10);
});

test.each([
  [
    'an owner who is no player',
    (state) => (state.objects.find(({ id }) => id === 'K').owner = 'pink'),
    /unknown player "pink"/,
  ],
  [
    'a visitor that is no object',
    (state) => (state.pending.march.continuation.visitor = 'ghost'),
    /unknown object "ghost"/,
  ],
  [
    'an object off the map',
    (state) => (state.objects.find(({ id }) => id === 'B').at.x = 40),
    /no such cell/,
  ],
  [
    'two heroes on a cell',
    (state) => (state.objects.find(({ id }) => id === 'B').at.x = 2),
    /share its cell/,
  ],
  ['two objects with one id', (state) => state.objects.push(state.objects[0]), /same id/],
  ['a turn that is nobody’s', (state) => (state.turn = 5), /not the turn of a player/],
  ['fog of another size', (state) => state.explored[0].pop(), /does not fit the map/],
  [
    'an army that is not the battle’s',
    (state) => (state.pending.config.attacker.seat = 'blue'),
    /not commanded by the owners/,
  ],
])('a save with %s is refused', (_name, spoil, message) => {
  const save = JSON.parse(engine.save(inBattle().table));
  spoil(save.state);
  expect(
    engine
      .load(JSON.stringify(save))
      .left?.map((problem) => problem.message)
      .join(),
  ).toMatch(message);
});

test('a damaged save is refused, or is a game that can be played on', () => {
  const save = JSON.parse(engine.save(inBattle().table));
  fc.assert(
    fc.property(
      damaged(save, (path) => !path.includes('content') || path.length < 5),
      (spoilt) => {
        const loaded = engine.load(JSON.stringify(spoilt));
        if (isLeft(loaded)) return void expect(loaded.left.length).toBeGreaterThan(0);

        let left = 40;
        for (const { table } of playBots(engine, loaded.right, bots))
          if (--left === 0 || !engine.view(table, 'red')) break;
      },
    ),
    { numRuns: Number(process.env.RUNS ?? 200) },
  );
});

describe('the files of format 1 open', () => {
  const fixture = (name) =>
    readFileSync(new URL(`../fixtures/format-1/${name}.json`, import.meta.url), 'utf8');

  test('a scenario', () => {
    const table = orThrow(engine.start(JSON.parse(fixture('scenario')), { fog: false }));
    const kinds = new Set(engine.view(table, 'red').board.objects.map(({ kind }) => kind));
    expect(kinds).toEqual(new Set(classic.rules.kinds.map(({ name }) => name)));
  });

  test('a save in mid-battle, whole', () => {
    const table = orThrow(engine.load(fixture('save')));
    expect(engine.view(table, 'red').board.battle).not.toBeNull();
    expect(JSON.parse(engine.save(table))).toMatchObject({
      ...JSON.parse(fixture('save')),
      format: expect.any(Number),
      ruleset: expect.anything(),
    });
  });

  test('a record, which gives its hash', () => {
    const { verified, actions } = orThrow(engine.replay(fixture('record')));
    expect(actions).toBeGreaterThan(100);
    expect(verified).toBe(true);
  });
});

test('a choice is saved as it is loaded, even if its site has removed the visitor', () => {
  const S = { kind: 'site', gives: [{ type: 'remove', object: 'R' }], choose: [{ label: 'Farewell' }] };
  const game = sketch('H R S', { cast: { S } });
  game.move('R', 2, 0);
  const text = engine.save(game.table);
  game.table = orThrow(engine.load(text));
  expect(engine.save(game.table)).toBe(text);
  game.act({ type: 'choose', option: 0 });
  expect(game.view().choice).toBeNull();
});
