import fc from 'fast-check';
import { createEngine, orThrow, playBots, randomBot } from 'tilemarch';
import { classic } from 'tilemarch/classic';
import { getObject } from 'tilemarch/conditions';
import * as G from 'tilemarch/grid';
import { arbitraryScenario, checkRuleset } from 'tilemarch/testing';
import { expect, test } from 'vitest';
import { everyObject } from '../../src/object/objects';

const engine = createEngine(classic);

const shortSighted = (scenario) => ({
  ...scenario,
  content: { settings: { heroSight: 1, townSight: 2, sight: 1 } },
});

test('the classic rules keep every law of a ruleset, secrecy and saving among them', () => {
  const scenario = arbitraryScenario({ side: 6, defaultIds: true }).map(shortSighted);
  expect(() => checkRuleset(classic, { scenario, games: 6, actions: 30 })).not.toThrow();
});

/** Calls `each` with every step of random legal play, and the table before it. */
const forEveryStep = (each, numRuns = 15) =>
  fc.assert(
    fc.property(arbitraryScenario().map(shortSighted), fc.nat(), fc.boolean(), (scenario, seed, fog) => {
      let before = orThrow(engine.start(scenario, { seed, fog }));
      const bots = Object.fromEntries(scenario.players.map(({ name }) => [name, randomBot(classic.board)]));
      let left = 150;
      for (const step of playBots(engine, before, bots)) {
        each(step, before);
        before = step.table;
        if (--left === 0) break;
      }
    }),
    { numRuns },
  );

const holdingsOf = ({ props }) => {
  const army = props.army ?? props.guards ?? (props.creature ? [props] : []);
  return [
    ...army.map(({ creature, count }) => [`army.${creature}`, count]),
    ...Object.entries(props.resources ?? {}).map(([name, amount]) => [`resources.${name}`, amount]),
    ...(props.artifacts ?? []).map((name) => [`artifacts.${name}`, 1]),
  ];
};

test('creatures, resources and artifacts change only as the events say', () => {
  forEveryStep(({ table, events }, before) => {
    const balance = new Map();
    const book = (id, property, amount) =>
      balance.set(`${id} ${property}`, (balance.get(`${id} ${property}`) ?? 0) + amount);
    for (const object of everyObject(table.state.objects)) {
      const earlier = getObject(before.state.objects, object.id);
      if (earlier === undefined)
        expect(events).toContainEqual(expect.objectContaining({ type: 'appeared', object: object.id }));
      for (const [property, amount] of holdingsOf(object)) book(object.id, property, amount);
      for (const [property, amount] of holdingsOf(earlier ?? object)) book(object.id, property, -amount);
    }
    for (const { type, object, property, amount } of events)
      if (type === 'changed' && /^(army|resources|artifacts)\./.test(property))
        book(object, property, -amount);
    expect([...balance].filter(([, amount]) => amount !== 0)).toEqual([]);
  });
});

test('a view that is brought up to date equals one that is made afresh', () => {
  forEveryStep(({ table, seat }) => {
    // A game is known by its setting and its configuration, so copies of those make it a stranger.
    const stranger = {
      ...table,
      config: { ...table.config },
      state: { ...table.state, setting: { ...table.state.setting } },
    };
    for (const viewer of new Set([seat, 'red']))
      expect(JSON.stringify(engine.view(table, viewer))).toBe(JSON.stringify(engine.view(stranger, viewer)));
  }, 8);
});

test('tiles and objects agree, no two heroes share a tile, and every hero has an army', () => {
  forEveryStep(({ table: { state } }) => {
    const living = everyObject(state.objects).filter(({ erased }) => erased === null);
    const onTiles = G.entries(state.tiles).flatMap(([at, { occupants }]) =>
      occupants.map((id) => JSON.stringify([id, at])),
    );
    expect(onTiles.sort()).toEqual(
      living
        .filter(({ at }) => at)
        .map(({ id, at }) => JSON.stringify([id, at]))
        .sort(),
    );

    const heroes = living.filter(({ kind, at }) => kind === 'hero' && at);
    expect(new Set(heroes.map(({ at }) => JSON.stringify(at))).size).toBe(heroes.length);
    expect(heroes.filter(({ props }) => props.army.length === 0)).toEqual([]);
  });
});

test('a hero is where its route said that it would be at the end of the day, unless something happened', () => {
  fc.assert(
    fc.property(arbitraryScenario({ side: 12 }), fc.nat(), (scenario, pick) => {
      const table = orThrow(engine.start(scenario, { fog: false }));
      const [seat] = engine.toAct(table);
      const chart = seat && classic.chart(engine.view(table, seat).board);
      const empty = seat
        ? G.entries(table.state.tiles).filter(([, tile]) => tile.occupants.length === 0)
        : [];
      fc.pre(empty.length > 0);
      const route = chart.route(`${seat}-hero`, empty[pick % empty.length][0]);
      fc.pre(route._tag === 'Right');

      const { table: after, events } = orThrow(engine.act(table, seat, route.right.action));
      const hero = getObject(after.state.objects, `${seat}-hero`);
      const today = route.right.steps.findLast(({ day }) => day === 1);
      if (events.every(({ type }) => type === 'moved'))
        expect([hero.at, hero.movement]).toEqual([today.at, today.left]);
    }),
    { numRuns: 60 },
  );
});
