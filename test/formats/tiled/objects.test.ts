import { describe, expect, test } from 'vitest';
import { CLASSIC_VOCABULARY, toTiled } from 'tilemarch/tiled';
import {
  element,
  files,
  land,
  layer,
  map,
  meadow,
  object,
  objects,
  problems,
  properties,
  read,
  tileset,
} from './maps';

const first = (...args: Parameters<typeof read>) => read(...args).scenario.objects![0]!;

describe('where an object lies', () => {
  const isometric = { orientation: 'isometric', tilewidth: 64 };
  const staggered = { orientation: 'staggered', tilewidth: 64 };
  const hexagonal = { orientation: 'hexagonal', hexsidelength: 16 };
  const square = { width: 32, height: 32 };

  test.each<[string, Parameters<typeof map>[0], Parameters<typeof object>[0], number, number]>([
    ['a point', {}, { x: 70, y: 100 }, 2, 3],
    ['a point on a corner', {}, { x: 64, y: 96 }, 2, 3],
    ['a rectangle hangs from its top left', {}, { x: 64, y: 96, ...square }, 2, 3],
    ['a tile stands on its bottom left', {}, { x: 64, y: 96, gid: 1, ...square }, 2, 2],
    ['a tile with no size', {}, { x: 64, y: 96, gid: 1 }, 2, 2],
    ['a tall tile', {}, { x: 64, y: 96, gid: 1, width: 32, height: 90 }, 2, 2],
    ['a turned tile', {}, { x: 64, y: 96, gid: 1, rotation: 180, ...square }, 1, 3],
    ['an isometric rectangle', isometric, { x: 64, y: 96, ...square }, 2, 3],
    ['an isometric point on a corner', isometric, { x: 64, y: 96 }, 2, 3],
    [
      'an isometric tile stands on its bottom middle',
      isometric,
      { x: 64, y: 96, gid: 1, width: 64, height: 64 },
      1,
      2,
    ],
    ['a point in a shifted diamond', staggered, { x: 64, y: 20 }, 0, 1],
    ['a staggered tile', staggered, { x: 96, y: 48, gid: 1, width: 64, height: 64 }, 1, 1],
    ['a point in the tip of a hexagon', hexagonal, { x: 48, y: 30 }, 1, 0],
    ['a point beside that tip', hexagonal, { x: 60, y: 30 }, 1, 1],
    [
      'a point among even columns',
      { ...hexagonal, staggeraxis: 'x', staggerindex: 'even' },
      { x: 16, y: 60 },
      0,
      1,
    ],
  ])('%s', (_name, layout, shape, x, y) => {
    const { scenario, frame } = read(meadow(layout, objects(object({ type: 'boat', ...shape }))));
    expect(scenario.objects![0]!.footprint).toBeUndefined();
    expect(toTiled(frame, scenario.objects![0]!.at)).toEqual({ x, y });
  });

  test.each([
    ['topleft', 2, 3],
    ['bottomright', 1, 2],
  ])("a tileset's alignment %s moves the anchor", (objectalignment, x, y) => {
    const boat = object({ type: 'boat', gid: 9, x: 64, y: 96 });
    expect(first(meadow({}, tileset({ firstgid: 9, objectalignment }), objects(boat))).at).toEqual({
      x,
      y,
      z: 0,
    });
  });

  test('an offset moves objects only as far as it differs from that of the ground', () => {
    const things = element('objectgroup', { offsetx: 32 }, object({ type: 'boat', x: 5, y: 5 }));
    const group = element('group', { offsetx: 64 }, layer([[1, 1, 1, 1]]), things);
    expect(first(map({}, land, group)).at).toEqual({ x: 1, y: 0, z: 0 });
  });

  test('a large shape, like a drawing, is entered at the middle of its lowest row', () => {
    const site = {
      at: { x: 2, y: 2 },
      footprint: [
        [-1, -1],
        [0, -1],
        [1, -1],
        [-1, 0],
        [1, 0],
      ],
    };
    const box = object({ type: 'town', x: 32, y: 32, width: 96, height: 64 });
    const drawn = object({ type: 'town', x: 70, y: 70 }, { footprint: '###\n#@#' });
    expect(read(meadow({}, objects(box, drawn))).scenario.objects).toMatchObject([site, site]);
  });

  test('a polygon and an ellipse cover the cells whose centres they hold', () => {
    const wedge = object({ type: 'mine' }, {}, element('polygon', { points: '0,-8 72,64 0,64' }));
    const round = object({ type: 'mine', width: 128, height: 128 }, {}, '<ellipse/>');
    const [a, b] = read(meadow({}, objects(wedge, round))).scenario.objects!;
    expect(a).toMatchObject({
      at: { x: 1, y: 1 },
      footprint: [
        [-1, -1],
        [-1, 0],
      ],
    });
    expect(b!.footprint).toHaveLength(16 - 4 - 1);
  });
});

describe('what an object is', () => {
  const playing = (...things: string[]) => meadow({}, properties({ players: 'red' }), objects(...things));

  test.each<[string, string, string | number, unknown]>([
    [
      'hero',
      'army',
      '1,200 spearman; 5 royal griffin',
      [
        { creature: 'spearman', count: 1200 },
        { creature: 'royal griffin', count: 5 },
      ],
    ],
    ['hero', 'army', '[{"creature": "wolf", "count": 2},]', [{ creature: 'wolf', count: 2 }]],
    ['hero', 'skills', '2 attack, 3 power', { attack: 2, power: 3 }],
    ['hero', 'tags', 'north,\nlord', ['north', 'lord']],
    [
      'site',
      'takes',
      '5 wood, -2 wolf, artifact grail',
      [
        { type: 'resources', amounts: { wood: -5 } },
        { type: 'creatures', creature: 'wolf', count: -2 },
        { type: 'artifact', artifact: 'grail', count: -1 },
      ],
    ],
    ['monster', 'count', ' 12', 12],
    ['town', 'fort', 'Yes', true],
    ['pile', 'message', '[sic] 5 gold', '[sic] 5 gold'],
    [
      'site',
      'gives',
      '-5 wood, 9 experience, 1 power, 2 wolf, key red, artifact grail',
      [
        { type: 'resources', amounts: { wood: -5 } },
        { type: 'experience', amount: 9 },
        { type: 'skill', skill: 'power', amount: 1 },
        { type: 'creatures', creature: 'wolf', count: 2 },
        { type: 'key', colour: 'red' },
        { type: 'artifact', artifact: 'grail' },
      ],
    ],
  ])("a %s's %s may be typed as %j", (type, key, given, value) => {
    expect(first(playing(object({ type }, { [key]: given })))[key]).toEqual(value);
  });

  test('class and list properties are objects and lists', () => {
    const skills = element('property', { name: 'skills', type: 'class' }, properties({ attack: 3 }));
    const army = element('property', { name: 'army', type: 'list' }, element('item', { value: '2 wolf' }));
    expect(
      first(playing(object({ class: 'hero' }, {}, element('properties', {}, skills, army)))),
    ).toMatchObject({
      skills: { attack: 3 },
      army: [{ creature: 'wolf', count: 2 }],
    });
  });

  test('a name is an id if nothing else has it', () => {
    const named = ['Ada', 'Twin', 'Twin', 'red'].map((name) => object({ type: 'boat', name }));
    expect(read(playing(...named)).scenario.objects!.map(({ id }) => id)).toEqual([
      'Ada',
      undefined,
      undefined,
      undefined,
    ]);
  });

  test('a slip is a problem in a map with players, and a warning in any other', () => {
    const hero = object({ type: 'hero' }, { army: 'lots' });
    const problem =
      'layer "Things", object 7, property "army": expected something like "20 spearman, 5 bowman", but found "lots".';
    expect(problems(playing(hero))).toEqual([problem]);
    expect(read(meadow({}, objects(hero))).warnings).toEqual([`A value was left out: ${problem}`]);
  });

  test('what belongs to another game is left out and counted', () => {
    const things = objects(
      object({ type: 'coin' }),
      object({ type: 'coin' }),
      object({ type: 'Chest' }),
      object({ type: 'constructor' }),
      object({}),
      object({ type: 'boat', x: -5 }),
      object({ type: 'hero' }, { armee: 3, owner: 'p1' }),
    );
    expect(read(meadow({}, things))).toMatchObject({
      sourceObjects: 7,
      scenario: { objects: [{ kind: 'hero', at: { x: 0, y: 0, z: 0 } }] },
      warnings: [
        '2 objects left out: the class "coin" is not a kind.',
        '1 object left out: the class "Chest" is not a kind. Did you mean "chest"?',
        '1 object left out: the class "constructor" is not a kind.',
        '1 object left out: no class is given.',
        '1 object left out: there is no cell under the boat.',
        '1 object lost the property "armee", which a hero does not have. Did you mean "army"?',
        '1 object lost the property "owner": the map has no property "players".',
      ],
    });
  });

  test('a ruleset may bring kinds of its own', () => {
    const kinds = { ...CLASSIC_VOCABULARY.kinds, well: ['depth'] };
    expect(first(playing(object({ type: 'well' }, { depth: 4 })), { kinds })).toMatchObject({
      kind: 'well',
      depth: 4,
    });
  });
});

describe('referenced files', () => {
  const beasts = JSON.stringify({
    name: 'beasts',
    tilewidth: 32,
    tileheight: 32,
    tiles: [
      {
        id: 0,
        type: 'monster',
        properties: [
          { name: 'creature', value: 'wolf' },
          { name: 'count', value: 1 },
        ],
      },
    ],
  });
  const pack = element(
    'template',
    {},
    element('tileset', { firstgid: 1, source: '..\\..\\art/./beasts.tsj' }),
    object({ gid: 1 }, { count: 5, grows: false }),
  );

  test('an object overrides its template, which overrides its tile, and each file is read once', () => {
    const asked: string[] = [];
    const { file } = files({ 'parts/pack.tx': pack, '../art/beasts.tsj': beasts });
    const things = objects(
      object({ template: './parts/pack.tx', y: 32 }),
      object({ template: 'x/../parts/pack.tx', y: 64 }, { count: 9 }),
    );
    const { scenario } = read(meadow({}, things), { file: (path) => (asked.push(path), file!(path)) });
    const wolves = {
      kind: 'monster',
      creature: 'wolf',
      grows: false,
      picture: { tiles: [{ tileset: 'beasts', id: 0 }] },
    };
    expect(scenario.objects).toMatchObject([
      { ...wolves, count: 5, at: { y: 0 } },
      { ...wolves, count: 9, at: { y: 1 } },
    ]);
    expect(asked).toEqual(['parts/pack.tx', '../art/beasts.tsj']);
  });

  const using = (gid: number) =>
    map({}, element('tileset', { firstgid: 1, source: 'a.tsx' }), layer([[gid]]));
  const broken = () => {
    throw new Error('denied');
  };

  test.each([
    [undefined, ': it is in a file of its own, so the option `file` is needed.'],
    [
      files({ 'a.tsx': '<tileset a=1/>' }),
      ', line 1, column 12: the XML is malformed. Attribute value expected.',
    ],
    [files({}), ': the file was not found. Its path starts at the folder of the map.'],
    [{ file: broken }, ': the file could not be read: "Error: denied".'],
    [files({ 'a.tsx': using(1) }), `: expected a Tiled tileset, but this file's type is "map".`],
    [
      files({ 'a.tsx': '<tileset source="a.tsx"/>' }),
      ': it refers to another file, but must hold the tiles itself.',
    ],
    [
      files({ 'a.tsx': '<tileset>\n<a' }),
      ', line 2, column 1: the XML is malformed or cut short. This tag never closes.',
    ],
  ])(
    'a tileset that cannot be read is a problem if it is used, and a warning if not (%#)',
    (options, why) => {
      expect(problems(using(1), options)).toEqual([`tileset "a.tsx"${why}`]);
      expect(read(using(0), options).warnings).toEqual([
        `An unused tileset was left out: tileset "a.tsx"${why}`,
      ]);
    },
  );

  test('a template that refers to itself is refused', () => {
    const looped = object({ template: 'a.tx' });
    expect(problems(meadow({}, objects(looped)), files({ 'a.tx': element('template', {}, looped) }))).toEqual(
      ['template "a.tx": its object refers to a template in turn, which Tiled does not allow.'],
    );
  });
});
