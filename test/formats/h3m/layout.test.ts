import { expect, test } from 'vitest';
import { BLUE, hero, monster, objectsOf, pile, read, RED, thing, town } from './things';
import { type Sketch, u32, zeros } from './writer';

const [TREES, WELL, BOAT, SIRENS] = [135, 49, 8, 92];
const NORTH = ['NW', 'N', 'NE'];

const rows = (sketch: Sketch): ReadonlyArray<string> => read({ size: 4, ...sketch }).scenario.levels[0]!;

test('terrain, roads and rivers are drawn on both levels', () => {
  const tile: Sketch['tile'] = (x, y, z) => (z === 1 ? [x === 0 ? 6 : 9] : [y === 0 ? 8 : 2, x * y * 3, 0]);
  const { legend, levels } = read({ size: 2, levels: 2, tile }).scenario;
  expect(levels).toEqual([
    ['~~', '.='],
    ['_X', '_X'],
  ]);
  expect(legend['=']).toEqual({ terrain: 'grass', road: 'cobblestone' });
  expect(read({ size: 1, tile: () => [3, 0, 2] }).scenario.legend).toEqual({
    '*': { terrain: 'snow', picture: { river: 'icy' } },
  });
});

test('a terrain that the editions do not have becomes rock, with a warning', () => {
  const { scenario, warnings } = read({ size: 2, tile: (x) => [x === 0 ? 2 : 11] });
  expect(scenario.levels).toEqual([['.X', '.X']]);
  expect(warnings).toEqual(['Tiles of an unknown terrain: made rock (2)']);
});

test('scenery becomes obstacles, and what hangs off an edge does not wrap round', () => {
  const shape = ['##.', '###'];
  const things = [thing(TREES, 1, 0, { shape }), thing(TREES, 4, 3, { shape })];
  expect(rows({ things })).toEqual(['##..', '....', '..##', '..##']);
  expect(read({ size: 4, things }).scenario.objects).toEqual([]);
});

test('an object stands at its entrance, and its footprint is measured from there', () => {
  expect(objectsOf(thing(WELL, 5, 5, { shape: ['#..', '#E#'] }))).toEqual([
    {
      kind: 'landmark',
      name: 'Magic Well',
      at: { x: 4, y: 5, z: 0 },
      closed: NORTH,
      footprint: [
        [1, 0],
        [-1, 0],
        [-1, -1],
      ],
    },
  ]);
});

test('objects without rules are counted by name', () => {
  const things = [
    thing(WELL, 1, 1),
    thing(WELL, 2, 1),
    thing(21, 3, 3, { shape: ['..'] }),
    thing(36, 5, 5, { details: u32(0) }),
  ];
  expect(read({ things }).warnings).toEqual([
    'Buried Grail: left out (1)',
    'Cursed Ground: has no effect (1)',
    'Magic Well: a landmark that does nothing (2)',
  ]);
});

test('nothing blocks an entrance that is stood on, but a pickup leaves its thicket behind', () => {
  const things = [thing(TREES, 3, 0, { shape: ['####'] }), thing(WELL, 1, 0), pile(3, 0, 0, 5)];
  expect(rows({ things })[0]).toBe('#.##');

  const [covering] = objectsOf(thing(WELL, 5, 5, { shape: ['##E'] }), thing(WELL, 4, 5));
  expect(covering!.footprint).toEqual([[-2, 0]]);
});

test('a second entrance is as hard to enter as the first', () => {
  const objects = objectsOf(thing(110, 5, 5, { shape: ['EE'] }));
  expect(objects.map(({ kind, at, closed }) => [kind, at.x, closed])).toEqual([
    ['landmark', 4, NORTH],
    ['site', 5, NORTH],
  ]);
});

test('an object whose entrance is off the map is an obstacle', () => {
  const things = [thing(WELL, 4, 0, { shape: ['#E'] })];
  expect(rows({ things })[0]).toBe('...#');
  expect(read({ size: 4, things }).warnings).toEqual(['Magic Well: its entrance is off the map (1)']);
});

test('what is visited from beside blocks its own cell, and a prison gives way', () => {
  const [sirens, prison] = objectsOf(thing(SIRENS, 1, 1), { ...hero(3, 3), class: 62 });
  expect(sirens).toMatchObject({ kind: 'landmark', footprint: [[0, 0]] });
  expect(prison).toMatchObject({ kind: 'site', look: 'prison', entry: 'beside', vanishes: true });
});

test('monsters, heroes and garrisons are open on all sides, and towns keep their default', () => {
  const garrison = thing(33, 1, 1, { details: [u32(RED), zeros(28), 1, zeros(8)] });
  const objects = objectsOf(garrison, monster(2, 1, 0, 1), hero(3, 1), town(6, 6));
  expect(objects.filter((object) => 'closed' in object)).toEqual([]);
});

test("a town's visitor stands on its entrance", () => {
  const keep = town(5, 5);
  const [, visitor] = objectsOf(keep, { ...hero(0, 0), anchor: keep.anchor });
  expect(visitor!.at).toEqual({ x: 5, y: 5, z: 0 });
});

test('a hero on a boat has that boat, and no second one', () => {
  const things = [thing(BOAT, 1, 1), hero(1, 1), thing(BOAT, 2, 1)];
  const { objects } = read({ things, tile: () => [8] }).scenario;
  expect(objects!.map(({ kind, at }) => [kind, at.x])).toEqual([
    ['hero', 1],
    ['boat', 2],
  ]);
});

test('a main town gets a hero unless one stands there', () => {
  const seats = [{ town: [2, 2, 0] }, { town: [8, 8, 0] }] as const;
  const things = [town(2, 2, { owner: RED }), town(8, 8, { owner: BLUE }), hero(8, 8, { owner: BLUE })];
  expect(read({ seats, things }).scenario.objects!.filter(({ kind }) => kind === 'hero')).toEqual([
    { kind: 'hero', at: { x: 8, y: 8, z: 0 }, owner: 'blue', faction: 'castle', name: 'Orrin' },
    { kind: 'hero', at: { x: 2, y: 2, z: 0 }, owner: 'red' },
  ]);
});
