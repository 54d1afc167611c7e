import * as G from 'tilemarch/grid';
import { type Arrivals, emptyTile, type Id, type Piece, put, type Tile, type Visit } from 'tilemarch/tile';
import { deepFreeze } from '../freeze';

/** What a host does to whoever visits it. */
export const HABITS = [
  'stay',
  'host-erased',
  'visitor-erased',
  'both-erased',
  'repel',
  'host-erased-and-repel',
  'relocate',
] as const;

export type Habit = (typeof HABITS)[number];

export interface Thing extends Piece {
  readonly habit: Habit;
}

/** The smallest world that the reducer can work on, with a log of who visited whom. */
export interface World {
  readonly tiles: G.Grid<Tile<null>>;
  readonly things: Readonly<Record<Id, Thing>>;
  readonly visits: ReadonlyArray<readonly [host: Id, visitor: Id]>;
}

export const FAR: G.Position = { x: 9, y: 9, z: 0 };

const thing = (traits: Partial<Thing> = {}): Thing => ({
  at: null,
  mobile: false,
  active: true,
  erased: false,
  habit: 'stay',
  ...traits,
});

export const change = (world: World, id: Id, traits: Partial<Thing>): World =>
  deepFreeze({ ...world, things: { ...world.things, [id]: { ...world.things[id]!, ...traits } } });

export const visit = (before: World, host: Id, visitor: Id): Visit<World, never> => {
  const { habit } = before.things[host]!;
  let world: World = deepFreeze({ ...before, visits: [...before.visits, [host, visitor]] });
  if (/host-erased|both/.test(habit)) world = change(world, host, { erased: true });
  if (/visitor-erased|both/.test(habit)) world = change(world, visitor, { erased: true });

  if (habit === 'relocate') return { verdict: 'relocate', world, to: FAR };
  return { verdict: habit.endsWith('repel') ? 'repel' : 'go-on', world };
};

/** Every world that these rules make is frozen, so a reducer that changed one would throw. */
export const rules: Arrivals<World, null> = deepFreeze({
  tiles: (world) => world.tiles,
  piece: (world, id) => world.things[id],
  moved: (world, id, at, tiles) => change({ ...world, tiles }, id, { at }),
  visit,
});

/** Things stacked in the order given, on a board whose `true` cells are obstacles. */
export const worldOf = (obstacles: G.Grid<boolean>, things: Readonly<Record<Id, Thing>>): World =>
  Object.entries(things).reduce<World>(
    (world, [id, { at }]) => (at === null ? world : put(rules, world, id, at)),
    deepFreeze({
      tiles: G.map((obstacle: boolean) => emptyTile(null, { obstacle }))(obstacles),
      things: Object.fromEntries(Object.entries(things).map(([id, one]) => [id, { ...one, at: null }])),
      visits: [],
    }),
  );

/** The cell of a {@link row} with that number. */
export const cell = (x: number): G.Position => ({ x, y: 0, z: 0 });

/** A board of one row: `.` is open, `#` an obstacle and a space a hole. */
export const row = (drawing: string, things: Readonly<Record<Id, Partial<Thing>>>): World =>
  worldOf(
    G.fromRows('square4', [[...drawing].map((mark) => (mark === ' ' ? null : mark === '#'))]),
    Object.fromEntries(Object.entries(things).map(([id, traits]) => [id, thing(traits)])),
  );

/** Each cell's occupants from bottom to top, as one word. */
export const stacks = (world: World): string[] =>
  G.entries(world.tiles).map(([, tile]) => tile.occupants.join('+'));

export const covers = (world: World): number[] => G.entries(world.tiles).map(([, tile]) => tile.covered);

export const hostsVisited = (world: World): Id[] => world.visits.map(([host]) => host);
