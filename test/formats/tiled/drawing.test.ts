// The expected cells are worked out from the formulas of Tiled's renderers.
import { describe, expect, test } from 'vitest';
import { readTiled, toTiled } from 'tilemarch/tiled';
import { orThrow } from '../../../src/base/problem';
import { element, files, grounds, land, layer, map, meadow, object, objects, properties, read } from './maps';

type Attributes = Parameters<typeof map>[0];

const cellOf = (...args: Parameters<typeof read>) => {
  const { scenario, frame } = read(...args);
  const { x, y } = toTiled(frame, scenario.objects![0]!.at);
  return [x, y];
};

const pictures = (attributes: Attributes, x: number, y: number, ...children: string[]) =>
  element(
    'tileset',
    { firstgid: 9, name: 'pictures', tilewidth: 32, tileheight: 32, ...attributes },
    element('tileoffset', { x, y }),
    ...children,
  );

const field = (width: number, height: number, gid = 1) => layer(Array(height).fill(Array(width).fill(gid)));
const boat = (attributes: Attributes, ...children: string[]) =>
  object({ type: 'boat', ...attributes }, {}, ...children);

const DIAGONAL = 2 ** 29;
const FLIPPED = 2 ** 31 + 2 ** 30;

describe('a tile object', () => {
  const tall = { tileheight: 96 };
  const fitted = { fillmode: 'preserve-aspect-fit' };
  const part = element(
    'tile',
    { id: 0, width: 32, height: 32 },
    element('image', { width: 128, height: 128 }),
  );

  test.each<[string, string, Attributes, number[]]>([
    ["is moved by its tileset's drawing offset", pictures(tall, 0, 32), { width: 32, height: 96 }, [2, 4]],
    ['with no size is moved likewise', pictures(tall, -32, 32), {}, [1, 4]],
    ['scales that offset', pictures({}, 32, 32), { width: 96, height: 64 }, [6, 5]],
    ['turns that offset', pictures({}, 64, 0), { rotation: 90 }, [2, 6]],
    ['does not flip that offset', pictures({}, 32, 32), { gid: FLIPPED + 9 }, [3, 4]],
    ['adds that offset to its alignment', pictures({ objectalignment: 'topright' }, 64, 32), {}, [3, 5]],
    [
      'that keeps its aspect is in the middle of its box',
      pictures(fitted, 0, 0),
      { width: 32, height: 96 },
      [2, 2],
    ],
    [
      'that keeps its aspect scales its offset evenly',
      pictures(fitted, 32, 0),
      { width: 96, height: 32 },
      [4, 3],
    ],
    ['that shows part of an image has the size of the part', pictures({}, 0, 0, part), {}, [2, 3]],
    [
      'has its own size whatever the render size',
      pictures({ tilewidth: 96, tilerendersize: 'grid' }, 0, 0),
      {},
      [3, 3],
    ],
    ['lies on its side after a diagonal flip', pictures(tall, 0, 0), { gid: DIAGONAL + 9 }, [3, 3]],
  ])('%s', (_name, tileset, attributes, cell) => {
    expect(cellOf(meadow({}, tileset, objects(boat({ gid: 9, x: 64, y: 128, ...attributes }))))).toEqual(
      cell,
    );
  });

  test('is offset along the screen on an isometric map', () => {
    const things = objects(boat({ gid: 9, x: 96, y: 96 }));
    const layout = { orientation: 'isometric', tilewidth: 64 };
    expect(cellOf(meadow(layout, pictures({ tilewidth: 64 }, 0, 32), things))).toEqual([3, 3]);
  });

  test("has the offset of its template's tileset, in JSON too", () => {
    const others = files({
      'a.tx': element('template', {}, element('tileset', { firstgid: 1, source: 'b.tsj' }), boat({ gid: 1 })),
      'b.tsj': JSON.stringify({
        type: 'tileset',
        tilewidth: 32,
        tileheight: 32,
        tileoffset: { x: 32, y: 64 },
      }),
    });
    expect(cellOf(meadow({}, objects(object({ template: 'a.tx', x: 0, y: 32 }))), others)).toEqual([1, 2]);
  });

  test('that lies exactly on a painted copy of its tile is on that cell', () => {
    const layout = { orientation: 'isometric', tilewidth: 64, width: 4, height: 4 };
    const slabs = pictures({ tilewidth: 64, tileheight: 64 }, 0, 16);
    expect(cellOf(map(layout, slabs, field(4, 4, 9), objects(boat({ gid: 9, x: 96, y: 64 }))))).toEqual([
      2, 1,
    ]);
  });
});

describe('a shape', () => {
  test.each<[string, Attributes, Attributes, string, number[]]>([
    ['a polyline is at its first point', {}, { x: 5, y: 5 }, '<polyline points="64,32 0,0"/>', [2, 1]],
    ['a point has no size', {}, { x: 5, y: 5, width: 96, height: 96 }, '<point/>', [0, 0]],
    [
      'a text stands upright',
      { orientation: 'isometric', tilewidth: 64 },
      { x: 48, y: 80, width: 62, height: 8 },
      '<text/>',
      [2, 2],
    ],
  ])('%s', (_name, layout, attributes, shape, cell) => {
    expect(cellOf(meadow(layout, objects(boat(attributes, shape))))).toEqual(cell);
  });

  test('a capsule has round ends', () => {
    const { scenario } = read(meadow({}, objects(boat({ width: 192, height: 128 }, '<capsule/>'))));
    expect(scenario.objects![0]!.footprint).toHaveLength(6 * 4 - 4 - 1);
  });

  test("its own shape replaces its template's", () => {
    const template = element('template', {}, boat({}, '<polygon points="0,0 200,0 0,200"/>'));
    const things = objects(object({ template: 'a.tx', x: 40, y: 40 }, {}, '<point/>'));
    expect(read(meadow({}, things), files({ 'a.tx': template })).scenario.objects).toEqual([
      { kind: 'boat', at: { x: 1, y: 1, z: 0 } },
    ]);
  });
});

describe('the cells of a map', () => {
  const hexes = { orientation: 'hexagonal', hexsidelength: 17, width: 40, height: 40 };

  test.each<[string, Attributes, Attributes, number[]]>([
    ['rows of odd hexagons', { tilewidth: 28, tileheight: 33 }, { x: 70, y: 30 * 25 + 16 }, [2, 30]],
    [
      'columns of odd hexagons',
      { tilewidth: 33, tileheight: 28, staggeraxis: 'x' },
      { x: 30 * 25 + 16, y: 70 },
      [30, 2],
    ],
    [
      'hexagons whose odd width is rounded down',
      { tilewidth: 29, tileheight: 33 },
      { x: 30 * 28 + 14, y: 16 },
      [30, 0],
    ],
    [
      'an even height with an odd side',
      { tilewidth: 28, tileheight: 32 },
      { x: 70, y: 30 * 24 + 15 },
      [2, 30],
    ],
  ])('%s', (_name, layout, point, cell) => {
    expect(cellOf(map({ ...hexes, ...layout }, land, field(40, 40), objects(boat(point))))).toEqual(cell);
  });

  test("on an oblique map an object's position is skewed, and a layer's offset is not", () => {
    const layout = { orientation: 'oblique', skewx: 16 };
    const lowered = element('objectgroup', { offsety: 64 }, boat({ x: 112, y: 16 }));
    expect(cellOf(meadow(layout, objects(boat({ x: 112, y: 80 }))))).toEqual([3, 2]);
    expect(cellOf(meadow(layout, lowered))).toEqual([2, 2]);
  });
});

describe('a painted tile', () => {
  const treesIn = (text: string) => {
    const reading = read(text);
    return grounds(reading).flatMap((row, y) =>
      row.flatMap((ground, x) => (ground?.obstacle ? Object.values(toTiled(reading.frame, { x, y })) : [])),
    );
  };
  const wood = (gid: number) =>
    layer(
      [
        [0, 0],
        [0, gid],
      ],
      properties({ obstacle: true }),
    );

  test.each<[string, Attributes, Attributes, number[]]>([
    ['whole cells', {}, { offsetx: 64, offsety: 32 }, [3, 2]],
    ['most of a cell', {}, { offsetx: 20, offsety: -20 }, [2, 0]],
    ['half a cell', {}, { offsetx: 16, offsety: -16 }, [1, 1]],
    ['a way off the map', {}, { offsetx: -96 }, [-2, 1]],
    ['an isometric cell', { orientation: 'isometric', tilewidth: 64 }, { offsetx: 32, offsety: 16 }, [2, 1]],
    [
      'a row of hexagons',
      { orientation: 'hexagonal', hexsidelength: 16 },
      { offsetx: 16, offsety: 24 },
      [2, 2],
    ],
  ])('on a layer that is offset by %s', (_name, layout, offset, cell) => {
    expect(treesIn(meadow(layout, element('group', offset, wood(3))))).toEqual(cell);
  });

  test.each<[string, string, number[]]>([
    ['of the size of a cell moves with its drawing offset', pictures({}, 32, 64), [2, 3]],
    [
      'that is scaled to a cell scales that offset',
      pictures({ tilewidth: 16, tilerendersize: 'grid' }, 32, 0),
      [3, 1],
    ],
    [
      'of another size is lined up by that offset',
      pictures({ tilewidth: 96, tileheight: 96 }, -32, 0),
      [1, 1],
    ],
  ])('%s', (_name, tileset, cell) => {
    expect(treesIn(meadow({}, tileset, wood(9)))).toEqual(cell);
  });
});

describe('an object is measured from the floor', () => {
  const point = objects(boat({ x: 80, y: 80 }));

  test('whose tiles are drawn a cell away', () => {
    expect(cellOf(map({}, pictures({}, 32, 0), field(4, 4, 9), point))).toEqual([1, 2]);
  });

  test('which is not an empty layer', () => {
    const empty = element('group', { offsetx: 64 }, field(4, 4, 0));
    expect(cellOf(map({}, land, empty, field(4, 4), point))).toEqual([2, 2]);
  });

  test('of its own level', () => {
    const cellar = element('group', { offsetx: 64 }, properties({ level: 1 }), field(4, 4));
    expect(cellOf(meadow({}, cellar, objects(object({ type: 'boat', x: 80, y: 80 }, { level: 1 }))))).toEqual(
      [0, 2],
    );
  });

  test('with a warning if the two scroll apart', () => {
    const text = meadow({}, element('group', { parallaxx: 0.5 }, point));
    expect(cellOf(text)).toEqual([2, 2]);
    expect(orThrow(readTiled(text)).warnings).toEqual([
      'The layer "Things" has another parallax factor than the ground, and was read as if it had not.',
    ]);
  });
});
