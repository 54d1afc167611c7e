import { sortOf } from '../analysis/words';
import { type ByName, named } from '../base/json';
import type { GameObject } from '../conditions';
import * as G from '../grid';
import { type AdventureState, type Ground, groundAt, mediumOf, objectsAt, site } from '../map';
import { colourOf, rankOf } from './colours';
import type { Line, Span, Style } from './screen';
import { flowed } from './text';

/** A mark on the map, and what the key says of it. */
type Glyph = readonly [mark: string, meaning: string, style: Style];

/** A map with a longer side is no use in a terminal. */
const LARGEST = 160;

const TERRAINS: ByName<Glyph> = {
  grass: ['.', 'grass', 'green'],
  dirt: [',', 'dirt', 'yellow'],
  rough: [':', 'rough', 'yellow'],
  sand: ['_', 'sand', 'yellowBright'],
  snow: ["'", 'snow', 'whiteBright'],
  swamp: [';', 'swamp', 'cyan'],
  lava: ['"', 'lava', 'red'],
  subterranean: ['`', 'cave', 'gray'],
};

const LAND: Glyph = ['-', 'land', 'gray'];
const WATER: Glyph = ['~', 'water', 'blue'];
const ROAD: Glyph = ['=', 'road', 'white'];
const BLOCKED: Glyph = ['#', 'blocked', 'gray'];

const OBJECTS: ByName<Glyph> = {
  hero: ['@', 'hero', 'bold'],
  town: ['T', 'town', 'bold'],
  mine: ['M', 'mine', 'bold'],
  dwelling: ['D', 'dwelling', 'bold'],
  garrison: ['F', 'garrison', 'bold'],
  monster: ['!', 'monster', 'magentaBright'],
  gate: ['G', 'gate', 'cyanBright'],
  monolith: ['O', 'monolith', 'cyanBright'],
  boat: ['B', 'boat', 'bold'],
  pile: ['$', 'treasure', 'yellowBright'],
  chest: ['$', 'treasure', 'yellowBright'],
  artifact: ['*', 'artifact', 'yellowBright'],
  tent: ['K', 'key', 'bold'],
  'border-guard': ['X', 'border', 'bold'],
  'border-gate': ['X', 'border', 'bold'],
};

const SITE: Glyph = ['?', 'site', 'bold'];

const groundGlyph = (state: AdventureState, ground: Ground): Glyph => {
  const medium = mediumOf(state.content, ground);
  if (ground.obstacle || medium === 'none') return BLOCKED;
  if (medium === 'water') return WATER;
  return ground.road === undefined ? (named(TERRAINS, ground.terrain) ?? LAND) : ROAD;
};

const objectGlyph = (object: GameObject): Glyph | undefined =>
  site.is(object) ? (named(OBJECTS, sortOf(object)) ?? SITE) : named(OBJECTS, object.kind);

/** 1 to 9, and then letters. */
export const numberOf = (state: AdventureState, player: string): string =>
  (rankOf(state, player) + 1).toString(36);

/** A cell is two characters wide: what is on top, and whose it is. */
const cellOf = (state: AdventureState, at: G.Position, used: Set<Glyph>): string | Span => {
  const ground = groundAt(state, at);
  if (ground === undefined) return '  ';

  const top = objectsAt(state, at).findLast(objectGlyph);
  const glyph = (top && objectGlyph(top)) ?? groundGlyph(state, ground);
  const [mark, , style] = glyph;
  used.add(glyph);
  return top?.owner
    ? { text: mark + numberOf(state, top.owner), style: colourOf(state, top.owner) }
    : { text: `${mark} `, style };
};

/** Rows of hexes are indented by half a cell in turn. Columns of hexes need two lines for each row. */
const rowsOf = (state: AdventureState, z: number, used: Set<Glyph>): ReadonlyArray<Line> => {
  const { topology, width, height } = G.shape(state.tiles);
  const isShoved = (index: number): boolean => index % 2 === Number(topology.includes('odd'));
  const row = (y: number, shows: (x: number) => boolean = () => true): Array<string | Span> =>
    Array.from({ length: width }, (_, x) => (shows(x) ? cellOf(state, { x, y, z }, used) : '  '));

  const rows = Array.from({ length: height }, (_, y) => y).flatMap((y) => {
    if (topology.endsWith('-q')) return [row(y, (x) => !isShoved(x)), row(y, isShoved)];
    return [[topology.endsWith('-r') && isShoved(y) ? ' ' : '', ...row(y)]];
  });
  const isDrawn = (line: ReadonlyArray<string | Span>): boolean =>
    line.some((part) => typeof part !== 'string');
  return rows.slice(rows.findIndex(isDrawn), rows.findLastIndex(isDrawn) + 1);
};

/** Every level of a map, secrets included, with a key to the marks that were used. */
export const drawing = (state: AdventureState): ReadonlyArray<Line> => {
  const { width, height, levels } = G.shape(state.tiles);
  if (Math.max(width, height, levels) > LARGEST)
    return [`The map, ${width} x ${height}, is too large to draw.`, ''];

  const used = new Set<Glyph>();
  const drawn = Array.from({ length: levels }, (_, z): ReadonlyArray<Line> => [
    ...(levels > 1 ? [[{ text: `Level ${z}`, style: 'bold' } as const]] : []),
    ...rowsOf(state, z, used),
    '',
  ]);
  const glyphs = [...Object.values(OBJECTS), SITE, ...Object.values(TERRAINS), LAND, WATER, ROAD, BLOCKED];
  const key = glyphs.filter((glyph) => used.has(glyph)).map(([mark, meaning]) => `${mark} ${meaning}`);
  return [...drawn.flat(), ...flowed([...new Set(key)], '   '), ''];
};
