import { codec, createEngine, orThrow } from 'tilemarch';
import { classic, classicPack } from 'tilemarch/classic';
import { announce, compose, defineOrder, definePack, objectIn } from 'tilemarch/map';
import { expect, test } from 'vitest';

const legend = { '.': { terrain: 'grass' }, '~': { terrain: 'water' } };

/** Blue starts under red's fog, in a row that red cannot know, and goes west until red sees it. */
const meeting = (y, { rules = classic, sign = '.', extra = [], teams = {}, fog = true } = {}) => {
  const engine = createEngine(rules);
  const home = { x: 14, y };
  const scenario = {
    legend,
    levels: [Array(5).fill(sign.repeat(16))],
    players: [{ name: 'blue', team: teams.blue }, { name: 'red', team: teams.red }, { name: 'tan' }],
    objects: [
      ...extra,
      { kind: 'hero', id: 'R', at: { x: 0, y: 2 }, owner: 'red' },
      { kind: 'town', at: { x: 15, y: 0 }, owner: 'tan' },
      ...(sign === '~' ? [{ kind: 'boat', at: home }] : []),
      { kind: 'hero', at: home, owner: 'blue' },
    ],
  };
  let table = orThrow(engine.start(scenario, { seed: 1, fog }));
  const told = [];
  const act = (seat, action) => {
    const step = orThrow(engine.act(table, seat, action));
    table = step.table;
    told.push(...engine.eventsFor(step, 'red'));
    return step;
  };
  const hero = `hero@14,${y},0`;
  for (const x of [10, 6, 4]) act('blue', { type: 'move', hero, to: { x, y: 2 } });
  return {
    engine,
    hero,
    told,
    act,
    table: () => table,
    view: (seat = 'red') => engine.view(table, seat).board,
  };
};

const blueHero = (view) => view.objects.find(({ kind, owner }) => kind === 'hero' && owner === 'blue');

test.each([
  ['on foot', '.'],
  ['in a boat', '~'],
])('an enemy who comes into sight %s does not tell where it started', (_, sign) => {
  const [north, south] = [meeting(0, { sign }), meeting(4, { sign })];
  expect(blueHero(north.view())).toBeDefined();
  expect([north.view(), north.told]).toEqual([south.view(), south.told]);
});

test('an alias does not depend on what else is in the fog, and outlives a save', () => {
  const game = meeting(0);
  const crowded = meeting(0, { extra: [{ kind: 'pile', at: { x: 15, y: 4 } }] });
  const loaded = orThrow(game.engine.load(game.engine.save(game.table())));
  expect(blueHero(crowded.view()).id).toBe(blueHero(game.view()).id);
  expect(game.engine.view(loaded, 'red').board).toEqual(game.view());
});

test('an owner, an ally and a game without fog keep the real id', () => {
  expect([
    blueHero(meeting(0).view('blue')).id,
    blueHero(meeting(0, { teams: { red: 'one', blue: 'one' } }).view()).id,
    blueHero(meeting(0, { fog: false }).view()).id,
  ]).toEqual(Array(3).fill('hero@14,0,0'));
});

test('a battle, its events and the fallen use the alias too', () => {
  const game = meeting(0);
  const { id } = blueHero(game.view());
  game.act('blue', { type: 'move', hero: game.hero, to: { x: 1, y: 2 } });
  game.act('blue', { type: 'move', hero: game.hero, to: { x: 0, y: 2 } });
  expect(game.view().fighters).toEqual({ attacker: id, defender: 'R' });

  while (game.view().battle) {
    const [seat] = game.engine.toAct(game.table());
    game.act(seat, { type: seat === 'blue' ? 'retreat' : 'defend' });
  }
  expect(game.view().fallen.map((object) => object.id)).toEqual([id]);
  expect(JSON.stringify([game.view(), game.told])).not.toContain('hero@');
});

test('an order names an enemy by its alias, and a guess at the real id is refused like any other', () => {
  const hail = defineOrder({
    type: 'hail',
    fields: { whom: codec.reference('object') },
    candidates: () => [],
    check: () => null,
    apply: (world, { whom }) => announce(world, 'everyone', 'hailed', objectIn(world, whom).id),
  });
  const game = meeting(0, {
    rules: compose({
      name: 'x',
      packs: [classicPack, definePack({ name: 'hail', version: 1, orders: [hail] })],
    }),
  });
  game.act('blue', { type: 'end-turn' });
  const { id } = blueHero(game.view());
  const step = game.act('red', { type: 'hail', whom: id });
  expect(['red', 'blue'].map((seat) => game.engine.eventsFor(step, seat)[0].data)).toEqual([id, game.hero]);

  const guess = (whom) => game.engine.act(game.table(), 'red', { type: 'hail', whom }).left.code;
  expect([guess(game.hero), guess('hero@14,4,0')]).toEqual(['malformed-action', 'malformed-action']);
});
