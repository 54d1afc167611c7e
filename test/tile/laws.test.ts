import fc from 'fast-check';
import * as G from 'tilemarch/grid';
import {
  type Arrival,
  type Arrivals,
  arrive,
  type Id,
  leave,
  put,
  resume,
  type Settled,
} from 'tilemarch/tile';
import { describe, expect, test } from 'vitest';
import { deepFreeze } from '../freeze';
import { around, cellOf, key, raggedLevels } from '../grid/arbitraries';
import { Model, type Options } from './model';
import { HABITS, rules, type Thing, visit, type World, worldOf } from './world';

const IDS = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];

/** One of some values, each as likely as the next. Repeat one to favour it. */
const among = <const A>(...values: A[]): fc.Arbitrary<A> => fc.noBias(fc.constantFrom(...values));

const seldom = among(false, false, false, true);
const mostly = among(true, true, true, true, false);
const offset = fc.tuple(among(-1, 0, 1), among(-1, 0, 1));

const thingOn = (cell: fc.Arbitrary<G.Position>): fc.Arbitrary<Thing> =>
  fc.record(
    {
      at: fc.option(cell, { freq: 10 }),
      mobile: mostly,
      active: mostly,
      erased: fc.constant(false),
      habit: among(...HABITS, 'stay', 'stay', 'stay', 'host-erased', 'host-erased'),
      hidden: seldom,
      pickup: seldom,
      footprint: fc.oneof(fc.constant([]), fc.array(offset, { maxLength: 3 })),
    },
    { requiredKeys: ['at', 'mobile', 'active', 'erased', 'habit'] },
  );

/** Boards are small, so that things meet often. */
const gamesOn = (topology: G.TopologyName) =>
  raggedLevels(among(false, false, false, false, false, true), 3)
    .map((levels) => G.fromLevels(topology, levels))
    .filter((board) => G.size(board) > 1)
    .chain((board) => {
      const cell = cellOf(board);
      const move = fc.record({
        how: among('arrive', 'arrive', 'arrive', 'arrive', 'arrive', 'arrive', 'put', 'leave'),
        id: among(...IDS),
        to: fc.oneof({ arbitrary: cell, weight: 9 }, around(board)),
      });
      return fc.record({
        board: fc.constant(board),
        things: fc.record(Object.fromEntries(IDS.map((id) => [id, thingOn(cell)]))),
        options: fc.record(
          { capacity: among(0, 1, 2, 2), pickups: among('block', 'walk') },
          { requiredKeys: [] },
        ),
        moves: fc.array(move, { minLength: 12, maxLength: 24 }),
      });
    })
    .map(deepFreeze);

type Game = ReturnType<typeof gamesOn> extends fc.Arbitrary<infer A> ? A : never;
type Move = Game['moves'][number];

const take = (options: Options, world: World, { how, id, to }: Move): { world: World; result?: string } => {
  if (how === 'arrive') return arrive({ ...rules, ...options }, world, id, to);
  return { world: how === 'put' ? put(rules, world, id, to) : leave(rules, world, id) };
};

/** Each move of a game, with the world before it and what came of it. */
const replay = ({ board, things, options, moves }: Game) => {
  let world = worldOf(board, things);
  return moves.map((move) => {
    const before = world;
    const outcome = take(options, before, move);
    world = outcome.world;
    return { move, before, ...outcome };
  });
};

const viaJson = <A>(value: A): A => deepFreeze(JSON.parse(JSON.stringify(value)) as A);

/** An arrival in which every visit is put off, saved, loaded and only then made. */
const arriveSlowly = (options: Options, start: World, id: Id, to: G.Position): Arrival<World, Id[]> => {
  const slow: Arrivals<World, null, Id[]> = {
    ...rules,
    ...options,
    visit: (world, host, visitor) => ({ verdict: 'suspend', world, request: [host, visitor] }),
  };
  let arrival = arrive(slow, start, id, to);
  while (arrival.result === 'suspended') {
    const { world, request, continuation } = viaJson(arrival);
    arrival = resume(slow, continuation, visit(world, request[0]!, request[1]!) as Settled<World>);
  }
  return arrival;
};

const json = JSON.stringify;

/** Arrival never asks a board for its topology, so with one seed all six would play the same games. */
const seedFor = (topology: G.TopologyName): number =>
  fc.readConfigureGlobal().seed! + G.TOPOLOGIES.indexOf(topology);

describe.each(G.TOPOLOGIES)('over random moves on ragged %s boards', (topology) => {
  const forAllGames = (check: (game: Game) => void): void =>
    fc.assert(fc.property(gamesOn(topology), check), { numRuns: 40, seed: seedFor(topology) });

  test('the reducer agrees with an imperative model', () => {
    forAllGames((game) => {
      const model = new Model(game.board, game.things, game.options);
      const cells = G.entries(game.board).map(([at]) => at);
      for (const { move, world, result } of replay(game)) {
        const expected = model[move.how](move.id, move.to);
        const tiles = G.entries(world.tiles).map(([, tile]) => [tile.occupants, tile.covered]);
        expect(json([result, world.visits, world.things, tiles])).toBe(
          json([
            expected,
            model.visits,
            model.things,
            cells.map((at) => [model.stack(at), model.over(at).length]),
          ]),
        );
      }
    });
  });

  test('no erased object is on any tile, and each placed object is on exactly its own tiles', () => {
    forAllGames((game) => {
      for (const { world } of replay(game)) {
        const found = G.entries(world.tiles).flatMap(([at, { occupants, covered }]) => [
          ...occupants.map((id) => `${id} on ${key(at)}`),
          ...Array.from({ length: covered }, () => `cover on ${key(at)}`),
        ]);
        const due = Object.entries(world.things).flatMap(([id, { at, erased, footprint = [] }]) => {
          if (erased || at === null) return [];
          const under = footprint.map(([dx, dy]) => ({ x: at.x + dx, y: at.y + dy, z: at.z }));
          const covers = under
            .filter((cell) => G.has(game.board, cell))
            .map((cell) => `cover on ${key(cell)}`);
          return [`${id} on ${key(at)}`, ...covers];
        });
        expect(found.sort().join()).toBe(due.sort().join());
      }
    });
  });

  test('suspending, saving and resuming equals not suspending', () => {
    forAllGames((game) => {
      for (const { move, before, ...direct } of replay(game))
        if (move.how === 'arrive')
          expect(json(arriveSlowly(game.options, before, move.id, move.to))).toBe(json(direct));
    });
  });
});

test('an arrival that visits nobody and does not enter gives back the very same world', () => {
  fc.assert(
    fc.property(among(...G.TOPOLOGIES).chain(gamesOn), (game) => {
      for (const { before, world, result = 'entered' } of replay(game))
        if (result !== 'entered' && world.visits.length === before.visits.length) expect(world).toBe(before);
    }),
  );
});

test('the random games reach every result, and arrivals of several visits', () => {
  const steps = fc.sample(gamesOn('square8'), 30).flatMap(replay);
  expect(new Set(steps.map(({ result }) => result))).toEqual(
    new Set(['entered', 'blocked', 'erased', 'relocated', 'refused', undefined]),
  );
  expect(steps.some(({ before, world }) => world.visits.length > before.visits.length + 1)).toBe(true);
});
