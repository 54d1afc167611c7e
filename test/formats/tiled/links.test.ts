import { expect, test } from 'vitest';
import { createEngine, orThrow } from 'tilemarch';
import { classic } from 'tilemarch/classic';
import { CLASSIC_VOCABULARY } from 'tilemarch/tiled';
import { parseFile } from '../../../src/formats/tiled/files';
import { element, land, map, meadow, object, objects, problems, properties, read, scattered } from './maps';

const link = (name: string, value: number) =>
  element('properties', {}, element('property', { name, type: 'object', value }));
const playing = (...things: string[]) => meadow({}, properties({ players: 'red' }), objects(...things));
const town = (attributes = {}, values = {}) =>
  object({ id: 1, type: 'town', x: 40, y: 40, ...attributes }, values);
const dwelling = (like: number) =>
  object({ id: 2, type: 'dwelling', x: 100, y: 100 }, {}, link('like', like));

test.each([
  ['its name', town({ name: 'Keep' }), 'Keep'],
  ['its own id', town({ name: 'Keep' }, { id: 'home' }), 'home'],
  ['a new id, if it has none', town(), 'town-1'],
  ["a new id, if its name is a player's", town({ name: 'red' }), 'town-1'],
])('a link to an object becomes %s', (_name, target, id) => {
  const xml = playing(dwelling(1), target);
  for (const text of [xml, JSON.stringify(parseFile(xml, 'map'))]) {
    const { scenario } = read(text);
    expect(scenario.objects).toMatchObject([{ like: id }, { id }]);
    orThrow(createEngine(classic).start(scenario));
  }
});

test('a new id is not one that is in use', () => {
  const { scenario } = read(playing(dwelling(1), town(), town({ id: 3, name: 'town-1', x: 200 })));
  expect(scenario.objects).toMatchObject([{ like: 'town-1_' }, { id: 'town-1_' }, { id: 'town-1' }]);
});

test('a link that is not set is left out, and one to nothing is a problem', () => {
  expect(read(playing(dwelling(0))).scenario.objects![0]).not.toHaveProperty('like');
  expect(problems(playing(dwelling(9)))).toEqual([
    'layer "Things", object 2, property "like": it refers to object 9, which is not in the map or was left out.',
  ]);
});

test('links are followed within effects, goals and events', () => {
  const site = object({ id: 2, type: 'site' }, { gives: '[{ "type": "remove", "object": 1 }]' });
  const settings = properties({
    victory: '{ "when": { "type": "count", "of": { "id": 1, "at": 2 } } }',
    events: '{ "day": 1, "object": 1 }',
  });
  expect(read(meadow({}, settings, objects(town({ name: 'Keep' }), site))).scenario).toMatchObject({
    objects: [{ id: 'Keep' }, { gives: [{ object: 'Keep' }] }],
    victory: [{ when: { of: { id: 'Keep', at: { x: 0, y: 0, z: 0 } } } }],
    events: [{ day: 1, object: 'Keep' }],
  });
});

test("a key of the user's own may be a link, and its plain numbers stay", () => {
  const kinds = { ...CLASSIC_VOCABULARY.kinds, lever: ['opens', 'object'] };
  const lever = object({ id: 2, type: 'lever' }, { object: 1 }, link('opens', 1));
  expect(read(playing(lever, town()), { kinds }).scenario.objects![0]).toMatchObject({
    opens: 'town-1',
    object: 1,
  });
});

test.each([
  ['JSON', properties({ exit: '{ "x": 12, "y": 20, "z": 0 }' })],
  ['two numbers', properties({ exit: '12, 20' })],
  ['a link', link('exit', 2)],
])("a gate's exit may be %s, and goes from Tiled's coordinates to the board's", (_name, exit) => {
  const cells = [10, 11, 12].map((x) => ({ x, y: 20 }));
  const gates = objects(
    object({ id: 1, type: 'gate', x: 10 * 32, y: 20 * 32 }, {}, exit),
    object({ id: 2, type: 'gate', x: 12 * 32, y: 20 * 32 }),
  );
  const { scenario, warnings } = read(map({ infinite: 1 }, land, scattered(cells), gates));
  expect(scenario.objects![0]!.exit).toEqual({ x: 2, y: 0, z: 0 });
  expect(warnings).toEqual([]);
  orThrow(classic.check(scenario));
});
