import * as G from 'tilemarch/grid';
import {
  type Arrival,
  type Arrivals,
  arrive,
  cellsUnder,
  emptyTile,
  isBlocked,
  leave,
  put,
  resume,
} from 'tilemarch/tile';
import { describe, expect, test } from 'vitest';
import { cell, change, covers, FAR, hostsVisited, row, rules, stacks, type World } from './world';

const hero = { at: cell(0), mobile: true };
const here = { at: cell(1) };

const step = (world: World, options: Partial<Arrivals<World, null>> = {}): Arrival<World> =>
  arrive({ ...rules, ...options }, world, 'v', cell(1));

/** The result, the hosts in the order of their visits, and the board afterwards. */
const story = ({ result, world }: Arrival<World, unknown>) => [result, hostsVisited(world), stacks(world)];

describe('tiles and objects stay in agreement', () => {
  test('an erased visitor is on no tile, not even the one that it came from', () => {
    const arrival = step(row('..', { v: hero, trap: { ...here, habit: 'visitor-erased' } }));
    expect(story(arrival)).toEqual(['erased', ['trap'], ['', 'trap']]);
    expect(arrival.world.things.v!.at).toBeNull();
  });

  test('a host erased on an obstacle is removed', () => {
    const arrival = step(row('.#', { v: hero, gold: { ...here, habit: 'host-erased' } }));
    expect(story(arrival)).toEqual(['blocked', ['gold'], ['v', '']]);
  });

  test('a host erased together with its visitor is removed', () => {
    const arrival = step(row('..', { v: hero, bomb: { ...here, habit: 'both-erased' } }));
    expect(story(arrival)).toEqual(['erased', ['bomb'], ['', '']]);
  });

  test('the leaver is removed, wherever it is in the stack', () => {
    const world = row('..', { low: { at: cell(0) }, v: hero, top: { at: cell(0) } });
    expect(stacks(leave(rules, world, 'v'))).toEqual(['low+top', '']);
    expect(stacks(step(world).world)).toEqual(['low+top', 'v']);
  });

  test('position and tile agree after a move', () => {
    const { world } = step(row('..', { v: hero }));
    expect([world.things.v!.at, stacks(world)]).toEqual([cell(1), ['', 'v']]);
  });

  test('an object that moves onto its own tile never visits itself', () => {
    const world = row('..', { town: here, v: { ...hero, ...here } });
    expect(story(step(world, { capacity: 2 }))).toEqual(['entered', ['town'], ['', 'town+v']]);
  });

  test.each([{ mobile: false }, { active: false }, { erased: true }])(
    'a visitor that is %j is refused before the host of an obstacle is visited',
    (traits) => {
      const world = change(row('.#', { v: hero, gold: here }), 'v', traits);
      expect(step(world)).toEqual({ result: 'refused', world });
    },
  );
});

describe('arriving', () => {
  test('a stranger is refused, and so is a step into a hole or off the board', () => {
    const world = row('. .', { v: hero });
    expect(arrive(rules, world, 'nobody', cell(2)).result).toBe('refused');
    for (const x of [1, 3, -1, 0.5, NaN]) expect(arrive(rules, world, 'v', cell(x)).result).toBe('refused');
  });

  test('beating a hero on a mine leaves the mine alone, and beating one in a town visits the town', () => {
    const mine = row('..', { v: hero, mine: here, foe: { ...here, habit: 'host-erased-and-repel' } });
    const town = row('..', { v: hero, town: here, foe: { ...here, habit: 'host-erased' } });
    expect(story(step(mine))).toEqual(['blocked', ['foe'], ['v', 'mine']]);
    expect(story(step(town))).toEqual(['entered', ['foe', 'town'], ['', 'town+v']]);
  });

  test('a relocated visitor waits where it was, and is told where to go', () => {
    const arrival = step(row('..', { v: hero, gate: { ...here, habit: 'relocate' } }));
    expect(arrival).toMatchObject({ result: 'relocated', to: FAR });
    expect(stacks(arrival.world)).toEqual(['v', 'gate']);
  });

  test('a pickup is taken from beside it, unless pickups are walked onto', () => {
    const world = row('..', { v: hero, well: here, gold: { ...here, pickup: true, habit: 'host-erased' } });
    expect(story(step(world))).toEqual(['blocked', ['gold'], ['v', 'well']]);
    expect(story(step(world, { pickups: 'walk' }))).toEqual(['entered', ['gold', 'well'], ['', 'well+v']]);
  });

  test('capacity is checked after the visits', () => {
    const world = row('..', { v: hero, town: here, foe: here });
    const beaten = change(world, 'foe', { habit: 'host-erased' });
    expect(story(step(world, { capacity: 2 }))).toEqual(['blocked', ['foe'], ['v', 'town+foe']]);
    expect(step(beaten, { capacity: 2 }).result).toBe('entered');
  });

  test('passive and hidden pieces take up no room, as hosts or as visitors', () => {
    const empty = row('..', { v: hero, moss: { ...here, active: false }, trap: { ...here, hidden: true } });
    const full = row('..', { v: { ...hero, hidden: true }, town: here });
    expect([empty, full].map((world) => step(world, { capacity: 1 }).result)).toEqual(['entered', 'entered']);
  });
});

describe('large objects', () => {
  test('overlapping footprints block a cell until the last has gone', () => {
    const world = row('...', {
      a: { at: cell(0), footprint: [[1, 0]] },
      b: { at: cell(2), footprint: [[-1, 0]] },
      v: { mobile: true },
    });
    const worlds = [world, leave(rules, world, 'a'), leave(rules, leave(rules, world, 'a'), 'b')];
    expect(worlds.map((each) => [covers(each)[1], step(each).result])).toEqual([
      [2, 'blocked'],
      [1, 'blocked'],
      [0, 'entered'],
    ]);
  });

  test('a two-cell creature may back onto its own tail, and takes it along', () => {
    const { world } = step(row('...', { v: { at: cell(2), mobile: true, footprint: [[-1, 0]] } }));
    expect([stacks(world), covers(world)]).toEqual([
      ['', 'v', ''],
      [1, 0, 0],
    ]);
  });

  test('a footprint is freed even if the entrance has become a hole', () => {
    const world = row('..', { keep: { at: cell(0), footprint: [[1, 0]] } });
    expect(covers(leave(rules, { ...world, tiles: G.remove(world.tiles, cell(0)) }, 'keep'))).toEqual([0]);
  });

  test('a footprint lies on the level of its owner', () => {
    expect(cellsUnder({ x: 5, y: 7, z: 1 }, [[1, -2]])).toEqual([{ x: 6, y: 5, z: 1 }]);
  });
});

describe('while an arrival is suspended', () => {
  const start = row('...', { v: hero, town: here, mate: here, foe: here });
  const paused = arrive<World, null, string>(
    { ...rules, visit: (world) => ({ verdict: 'suspend', world, request: 'battle' }) },
    start,
    'v',
    cell(1),
  );
  if (paused.result !== 'suspended') throw new Error('The arrival should be suspended.');

  const won = change(start, 'foe', { erased: true });
  const goOn = (world: World) => story(resume(rules, paused.continuation, { verdict: 'go-on', world }));
  const without = (world: World, id: string): World => {
    const { [id]: _dropped, ...things } = leave(rules, world, id).things;
    return { ...leave(rules, world, id), things };
  };

  test('the visitor waits where it was, and the rest is plain data', () => {
    expect(paused).toEqual({
      result: 'suspended',
      world: start,
      request: 'battle',
      continuation: { visitor: 'v', at: cell(1), host: 'foe', below: ['town', 'mate'], barred: false },
    });
  });

  test.each([
    ['moved away', put(rules, won, 'mate', cell(2))],
    ['left the board', leave(rules, won, 'mate')],
    ['was erased', change(won, 'mate', { erased: true })],
    ['was forgotten', without(won, 'mate')],
  ])('a buried host that %s is not visited', (_how, world) => {
    expect(goOn(world).slice(0, 2)).toEqual(['entered', ['town']]);
  });

  test('a party that the world has forgotten counts as erased', () => {
    expect(goOn(without(start, 'foe'))).toEqual(['entered', ['mate'], ['', 'town+mate+v', '']]);
    expect(goOn(without(start, 'v'))[0]).toBe('erased');
  });

  test('a tile that became a hole or an obstacle is not entered', () => {
    const wall = { ...G.get(start.tiles, cell(1))!, obstacle: true };
    for (const tiles of [G.remove(start.tiles, cell(1)), G.set(start.tiles, cell(1), wall)])
      expect(goOn({ ...start, tiles })[0]).toBe('blocked');
  });
});

describe('put and leave', () => {
  const world = row('.# ', { v: hero, off: {}, ghost: { erased: true } });

  test('put asks no questions of the tile', () => {
    expect(stacks(put(rules, world, 'v', cell(1)))).toEqual(['', 'v']);
  });

  test('what cannot be done gives back the very same world', () => {
    for (const id of ['ghost', 'nobody']) expect(put(rules, world, id, cell(0))).toBe(world);
    for (const id of ['off', 'nobody']) expect(leave(rules, world, id)).toBe(world);
    expect(put(rules, world, 'v', cell(2))).toBe(world);
  });
});

describe('a tile', () => {
  const plain = { obstacle: false, movementCost: 100, picture: null, occupants: [], covered: 0 };

  test('is open and costs 100, unless it is told otherwise', () => {
    const features = { obstacle: true, movementCost: 0, picture: 'rock' };
    expect(emptyTile('grass')).toEqual({ ...plain, properties: 'grass' });
    expect(emptyTile('grass', features)).toEqual({ ...plain, ...features, properties: 'grass' });
  });

  test('is blocked by an obstacle or a footprint, and not by an occupant', () => {
    const changes = [{}, { occupants: ['v'] }, { obstacle: true }, { covered: 1 }];
    expect(changes.map((one) => isBlocked({ ...emptyTile(null), ...one }))).toEqual([
      false,
      false,
      true,
      true,
    ]);
  });

  test('keeps its features as others come and go, and the rest of the board keeps its identity', () => {
    const marsh = emptyTile(null, { movementCost: 175, picture: { sprite: 4 } });
    const flat = row('...', { v: hero });
    const start = { ...flat, tiles: G.set(flat.tiles, cell(1), marsh) };
    const { tiles } = step(start).world;
    expect(G.get(tiles, cell(1))).toEqual({ ...marsh, occupants: ['v'] });
    expect(G.changes(start.tiles, tiles)).toEqual([cell(0), cell(1)]);
  });
});
