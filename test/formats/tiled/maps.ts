// Writes small Tiled files for the tests.
import { readTiled, type TiledOptions, type TiledReading } from 'tilemarch/tiled';
import { isLeft, orThrow, showProblem } from '../../../src/base/problem';

type Values = Record<string, string | number | boolean>;

const escaped = (value: Values[string]): string =>
  String(value).replace(/[&<"\n]/g, (character) => `&#${character.charCodeAt(0)};`);

export const element = (name: string, attributes: Values, ...children: string[]): string => {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(value)}"`);
  return `<${name}${written.join('')}>${children.join('')}</${name}>`;
};

const TYPES: Record<string, string> = { string: 'string', number: 'int', boolean: 'bool' };

export const properties = (values: Values): string =>
  element(
    'properties',
    {},
    ...Object.entries(values).map(([name, value]) =>
      element('property', { name, type: TYPES[typeof value]!, value }),
    ),
  );

export const tileset = (attributes: Values, ...tiles: Values[]): string =>
  element(
    'tileset',
    { firstgid: 1, name: 'land', tilewidth: 32, tileheight: 32, ...attributes },
    ...tiles.map((values, id) => element('tile', { id }, properties(values))),
  );

/** Tile 1 is grass, 2 water, 3 a tree and 4 a road. */
export const land = tileset(
  {},
  { terrain: 'grass' },
  { terrain: 'water' },
  { obstacle: true },
  { road: 'dirt' },
);

export const layer = (rows: number[][], ...children: string[]): string =>
  element(
    'layer',
    { name: 'Ground', width: rows[0]!.length, height: rows.length },
    ...children,
    element('data', { encoding: 'csv' }, rows.join(',\n')),
  );

/** A layer of an infinite map, with one tile of grass at each of some cells. */
export const scattered = (cells: ReadonlyArray<{ x: number; y: number }>): string =>
  element(
    'layer',
    { name: 'Ground' },
    element(
      'data',
      { encoding: 'csv' },
      ...cells.map((at) => element('chunk', { ...at, width: 1, height: 1 }, '1')),
    ),
  );

export const object = (attributes: Values, values: Values = {}, ...children: string[]): string =>
  element('object', { id: 7, ...attributes }, properties(values), ...children);

export const objects = (...children: string[]): string =>
  element('objectgroup', { name: 'Things' }, ...children);

export const map = (attributes: Values, ...children: string[]): string =>
  element('map', { orientation: 'orthogonal', tilewidth: 32, tileheight: 32, ...attributes }, ...children);

/** Eight by eight cells of grass. */
export const meadow = (attributes: Values, ...children: string[]): string =>
  map({ width: 8, height: 8, ...attributes }, land, layer(Array(8).fill(Array(8).fill(1))), ...children);

export const files = (texts: Record<string, string>): TiledOptions => ({
  file: (path) => (Object.hasOwn(texts, path) ? Buffer.from(texts[path]!) : undefined),
});

export const read = (text: string, options?: TiledOptions): TiledReading =>
  orThrow(readTiled(Buffer.from(text), options));

export const problems = (text: string, options?: TiledOptions): string[] => {
  const result = readTiled(Buffer.from(text), options);
  return isLeft(result) ? result.left.map(showProblem) : [];
};

/** The ground of each cell of a level, or `undefined`. */
export const grounds = ({ scenario }: TiledReading, level = 0) =>
  scenario.levels[level]!.map((row) => Array.from(row, (character) => scenario.legend[character]));
