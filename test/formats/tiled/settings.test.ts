import { expect, test } from 'vitest';
import { land, map, meadow, object, objects, problems, properties, read, scattered } from './maps';

const withKeep = (values: Parameters<typeof properties>[0]): string =>
  meadow(
    {},
    properties({ players: 'red, blue', ...values }),
    objects(object({ type: 'town', name: 'High Keep' }, { owner: 'blue' })),
  );

test('players are listed in one property, and described in others', () => {
  const values = {
    'red.human': true,
    'red.resources': '500 gold, 5 wood',
    'blue.team': 'north',
    'blu.human': true,
  };
  const { scenario, warnings } = read(withKeep(values));
  expect(scenario.players).toEqual([
    { name: 'red', human: true, resources: { gold: 500, wood: 5 } },
    { name: 'blue', team: 'north' },
  ]);
  expect(warnings).toEqual([
    `The map's property "blu.human" is not known, and was left out. Did you mean "blue.human"?`,
  ]);
});

test('a number of players was meant for another game', () => {
  const { scenario, warnings } = read(meadow({}, properties({ players: '4', victory: 'kill them all' })));
  expect(scenario.players).toEqual([]);
  expect(scenario.victory).toBeUndefined();
  expect(warnings).toHaveLength(2);
});

const id = 'High Keep';
const held = { type: 'count', of: { id, owner: 'team' }, atLeast: 1 };

test.each([
  ['Capture High  Keep', { when: held }],
  [
    'red, blue: capture High Keep for 3 days',
    { when: { type: 'heldFor', count: 3, unit: 'days', of: held }, for: { players: ['red', 'blue'] } },
  ],
  ['defeat High Keep', { when: { type: 'erased', of: { id }, by: 'team', atLeast: 1 } }],
  [
    'lose High Keep',
    { when: { type: 'count', of: { id, owner: 'team' }, atMost: 0 }, for: { players: ['blue'] } },
  ],
  ['own 3 mine', { when: { type: 'count', of: { kind: 'mine', owner: 'team' }, atLeast: 3 } }],
  ['own all town', { when: { type: 'every', of: { kind: 'town' }, is: { owner: 'team' } } }],
  [
    'gather 900 gold',
    {
      when: { type: 'sum', property: 'resources.gold', of: { kind: 'player', owner: 'self' }, atLeast: 900 },
    },
  ],
  ['find grail', { when: { type: 'sum', property: 'artifacts.grail', of: { owner: 'self' }, atLeast: 1 } }],
  ['humans: day 28', { when: { type: 'day', atLeast: 28 }, for: { human: true } }],
  ['{"when": {"type": "day", "atLeast": 2}}', { when: { type: 'day', atLeast: 2 } }],
])('the goal %s', (victory, goal) => {
  expect(read(withKeep({ victory })).scenario.victory).toEqual([goal]);
});

test('every slip in a map with players is reported at once', () => {
  expect(problems(withKeep({ victory: 'capture Hihg Keep', loss: '[{"when": }]' }))).toEqual([
    'the map, property "victory": exactly one object must be named "Hihg Keep". Did you mean "High Keep"?',
    'the map, property "loss", line 1, column 11: expected a value, but found "}".',
  ]);
});

test("a place in a condition is typed in Tiled's coordinates", () => {
  const victory = '{"when": {"type": "count", "of": {"at": {"x": -3, "y": 9}}}}';
  const cells = scattered([
    { x: -5, y: 8 },
    { x: -3, y: 9 },
  ]);
  expect(read(map({ infinite: 1 }, properties({ victory }), land, cells)).scenario.victory).toEqual([
    { when: { type: 'count', of: { at: { x: 2, y: 1 } } } },
  ]);
});
