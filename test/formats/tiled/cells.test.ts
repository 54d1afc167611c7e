import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toAxial } from 'tilemarch/grid';
import { fromTiled, isTiledPicture, toTiled } from 'tilemarch/tiled';
import {
  element,
  files,
  grounds,
  land,
  layer,
  map,
  meadow,
  problems,
  properties,
  read,
  scattered,
  tileset,
} from './maps';

/** Made by the zstd command from the same six numbers. */
const ZSTD = 'KLUv/QRYpQAAcAEAAAACAAMAAAABAAAAAQAbKAJHmeOu';

describe('tile data', () => {
  const gids = [1, 2, 0, 0, 3, 1];
  const bytes = Buffer.from(new Uint32Array(gids).buffer);
  const stored = (attributes: Record<string, string>, data: string): string =>
    map(
      { width: 3, height: 2 },
      land,
      element('layer', { name: 'Ground' }, element('data', attributes, data)),
    );
  const inJson = (fields: object): string =>
    JSON.stringify({
      orientation: 'orthogonal',
      ...{ width: 3, height: 2, tilewidth: 32, tileheight: 32 },
      tilesets: [{ firstgid: 1, source: 'land.tsx' }],
      layers: [{ type: 'tilelayer', name: 'Ground', ...fields }],
    });
  const plain = read(stored({ encoding: 'csv' }, gids.join()));

  test('a cell exists where there is a tile', () => {
    expect(plain.scenario.levels).toEqual([['.~ ', ' #.']]);
  });

  test.each([
    ['', bytes.toString('base64')],
    ['zlib', deflateSync(bytes).toString('base64')],
    ['gzip', gzipSync(bytes).toString('base64')],
    ['zstd', ZSTD],
  ])('Base64 with compression %j reads like CSV, in XML and JSON', (compression, data) => {
    expect(read(stored({ encoding: 'base64', compression }, `\r\n  ${data}\r\n`))).toEqual(plain);
    expect(read(inJson({ encoding: 'base64', compression, data }), files({ 'land.tsx': land }))).toEqual(
      plain,
    );
  });

  test('elements and a JSON list read like CSV', () => {
    expect(read(stored({}, gids.map((gid) => element('tile', gid ? { gid } : {})).join('')))).toEqual(plain);
    expect(read(inJson({ data: gids }), files({ 'land.tsx': land }))).toEqual(plain);
  });

  test.each([
    [{ encoding: 'csv' }, '1,2', 'expected 3 × 2 = 6 tiles, but found 2.'],
    [{ encoding: 'csv' }, '1,1,1,1,1,1,1', 'expected 3 × 2 = 6 tiles, but found more.'],
    [{ encoding: 'csv' }, '1,x', `tile 2 of its data should be a tile's number, but is "x".`],
    [{ encoding: 'base64' }, '!', 'its tiles are not valid Base64.'],
  ])('%j %s is a problem of its layer', (attributes, data, message) => {
    expect(problems(stored(attributes, data))).toEqual([`layer "Ground": ${message}`]);
  });

  test('flags are no part of the number, and show in the picture', () => {
    const [row] = grounds(
      read(map({ width: 3, height: 1 }, land, layer([[0xa0000002, 0x50000002, 0x80000000]]))),
    );
    const tile = { layer: 'Ground', tileset: 'land', id: 1 };
    expect(row).toMatchObject([
      { terrain: 'water', picture: { tiles: [{ ...tile, flipX: true, flipDiagonal: true }] } },
      { terrain: 'water', picture: { tiles: [{ ...tile, flipY: true, turn120: true }] } },
      undefined,
    ]);
  });
});

describe('ground', () => {
  test('each rule comes from the highest tile that has it, and a terrain hides the cost below', () => {
    const tiles = tileset(
      {},
      { terrain: 'swamp', cost: 300, obstacle: true, depth: 2 },
      { road: 'gravel', obstacle: 'no' },
      { terrain: 'dirt' },
    );
    const [row] = grounds(read(map({}, tiles, layer([[1, 1, 1]]), layer([[0, 2, 3]]))));
    expect(row!.map((ground) => ({ ...ground, picture: undefined }))).toEqual([
      { terrain: 'swamp', cost: 300, obstacle: true, properties: { depth: 2 } },
      { terrain: 'swamp', cost: 300, road: 'gravel', properties: { depth: 2 } },
      { terrain: 'dirt', obstacle: true, properties: { depth: 2 } },
    ]);
  });

  test('a group gives its level and its rules to the layers in it', () => {
    const cave = element(
      'group',
      {},
      properties({ level: 1, obstacle: true }),
      element('group', {}, layer([[0, 1]])),
    );
    expect(read(map({}, land, layer([[1, 0]]), cave)).scenario.levels).toEqual([['. '], [' #']]);
  });

  test('foreign ground reads as grass, with warnings', () => {
    const tiles = tileset({}, { terrain: 'Water' }, { terrain: 'tundra', cost: 0 });
    const reading = read(map({}, tiles, layer([[1, 2, 3]])));
    expect(grounds(reading)[0]!.map((ground) => ground!.terrain)).toEqual(['grass', 'grass', 'grass']);
    expect(reading.warnings).toEqual([
      'The terrain "Water" is not known, and was left out. Did you mean "water"?',
      'The terrain "tundra" is not known, and was left out.',
      '3 cells read as grass: no tile there has a known "terrain".',
      expect.stringContaining(
        'tile 1 of tileset "land" in layer "Ground", property "cost": expected a whole',
      ),
    ]);
  });

  test('a terrain may come from the content or from the options', () => {
    const parts = [tileset({}, { terrain: 'tundra' }), layer([[1]])];
    const content = properties({ content: '{"terrains": {"tundra": {"cost": 150}}}' });
    expect(grounds(read(map({}, content, ...parts)))).toMatchObject([[{ terrain: 'tundra' }]]);
    expect(grounds(read(map({}, ...parts), { terrains: ['ice', 'tundra'] }))).toMatchObject([
      [{ terrain: 'tundra' }],
    ]);
  });

  test('the JSON of Tiled 1.1, with objects for lists, is read', () => {
    const old = {
      ...{ orientation: 'orthogonal', width: 1, height: 1, tilewidth: 8, tileheight: 8 },
      properties: { name: 'Old' },
      tilesets: [{ firstgid: 1, tileproperties: { 1: { terrain: 'snow' } } }],
      layers: [{ type: 'tilelayer', data: [2] }],
    };
    expect(read(JSON.stringify(old)).scenario).toMatchObject({ name: 'Old', levels: [['*']] });
  });
});

describe('coordinates', () => {
  const cell = fc.record({ x: fc.integer({ min: -6, max: 6 }), y: fc.integer({ min: -6, max: 6 }) });
  const cells = fc.uniqueArray(cell, { minLength: 2, selector: ({ x, y }) => `${x},${y}` });
  const stagger = fc.record({
    staggeraxis: fc.constantFrom('x', 'y'),
    staggerindex: fc.constantFrom('odd', 'even'),
  });
  const orientations = fc.constantFrom('orthogonal', 'isometric', 'oblique', 'staggered', 'hexagonal');
  const words = (all: ReadonlyArray<{ x: number; y: number }>) => all.map(({ x, y }) => `${x},${y}`).sort();

  test("every cell's picture leads back to its Tiled cell, after a trip through JSON", () => {
    fc.assert(
      fc.property(orientations, stagger, cells, (orientation, how, painted) => {
        const reading = read(map({ orientation, ...how, infinite: 1 }, land, scattered(painted)));
        const found = grounds(JSON.parse(JSON.stringify(reading))).flatMap((row, y) =>
          row.flatMap((ground, x) =>
            isTiledPicture(ground?.picture) ? toTiled(ground.picture.frame, { x, y }) : [],
          ),
        );
        expect(words(found)).toEqual(words(painted));
        expect(Object.keys(reading.scenario.legend)).toHaveLength(1);
      }),
    );
  });

  test('a block of tiles is cropped and turned as the same tiles one by one are', () => {
    const row = fc.array(fc.nat(1), { minLength: 5, maxLength: 5 });
    fc.assert(
      fc.property(orientations, stagger, fc.array(row, { minLength: 1 }), (orientation, how, rows) => {
        const painted = rows.flatMap((gids, y) => gids.flatMap((gid, x) => (gid === 0 ? [] : { x, y })));
        const layout = { orientation, ...how, infinite: 1 };
        expect(read(map(layout, land, layer(rows)))).toEqual(read(map(layout, land, scattered(painted))));
      }),
    );
  });

  test('hexagons keep their bearings from one another, wherever they were painted', () => {
    fc.assert(
      fc.property(stagger, cells, (how, painted) => {
        const { scenario, frame } = read(
          map({ orientation: 'hexagonal', ...how, infinite: 1 }, land, scattered(painted)),
        );
        expect(scenario.topology).toBe(`hex-${how.staggerindex}-${how.staggeraxis === 'y' ? 'r' : 'q'}`);

        const bearing = (pair: typeof painted) => {
          const [a, b] = pair.map(({ x, y }) => toAxial(scenario.topology!, { x, y, z: 0 }));
          return [a!.q - b!.q + 0, a!.r - b!.r + 0];
        };
        expect(bearing(painted.map((at) => fromTiled(frame, at)))).toEqual(bearing(painted));
      }),
    );
  });

  test.each([
    ['y', 'odd', [' ..', '...', ' . ']],
    ['y', 'even', [' . ', '...', '.. ']],
  ])(
    'diamonds staggered along %s, %s, that share an edge become squares that do',
    (staggeraxis, staggerindex, rows) => {
      const painted = layer([
        [1, 1],
        [1, 1],
        [1, 1],
      ]);
      const { scenario } = read(map({ orientation: 'staggered', staggeraxis, staggerindex }, land, painted));
      expect(scenario).toMatchObject({ topology: 'square8', levels: [rows] });
    },
  );

  test('the option decides how squares join, and then the map', () => {
    const text = meadow({}, properties({ topology: 'square4' }));
    expect(read(text).scenario.topology).toBe('square4');
    expect(read(text, { topology: 'square8' }).scenario.topology).toBe('square8');
  });
});
