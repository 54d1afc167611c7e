import * as G from 'tilemarch/grid';
import { expect, test } from 'vitest';
import { at, key, open } from './arbitraries';

test('changes between grids of different shapes come in reading order', () => {
  const chequered = (width: number, parity: number) =>
    G.generate({ topology: 'square4', width, height: 3, levels: 2 }, ({ x, y, z }) =>
      x < 3 && (x + y + z) % 2 === parity ? '.' : null,
    );
  const whole = G.generate({ topology: 'square4', width: 3, height: 3, levels: 2 }, () => '.');
  expect(G.changes(chequered(3, 0), chequered(4, 1))).toEqual(G.entries(whole).map(([cell]) => cell));
});

test('a level with no rows is all holes', () => {
  expect(G.entries(G.fromLevels('square4', [[], [['a']]])).map(([cell]) => key(cell))).toEqual(['0,0,1']);
});

test('nothing is within any radius of a level that the grid lacks', () => {
  for (const z of [-1, 1]) expect(G.within(open('square8', 3, 3), at(1, 1, z), Infinity)).toEqual([]);
});

test('no answer holds -0, even if the question did', () => {
  expect(G.region(open('square4', 1, 1), at(-0, -0, -0), () => true)).toEqual([at(0, 0, 0)]);
});
