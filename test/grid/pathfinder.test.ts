import { option as O } from 'fp-ts';
import * as G from 'tilemarch/grid';
import { describe, expect, test } from 'vitest';
import { at, key, open, sketch } from './arbitraries';

const PRICES: Record<string, number> = { '#': Infinity, '~': 9, '=': 0.5 };
const cost = (cell: string) => PRICES[cell] ?? 1;

const told = (path: O.Option<G.Path>): string =>
  O.isNone(path)
    ? 'none'
    : `${path.value.cells.map(({ x, y }) => `${x},${y}`).join(' ')} for ${path.value.cost}`;

const route = (grid: G.Grid<string>, options: G.PathOptions<string>, from: G.Position, to: G.Position) =>
  told(G.pathfinder({ cost, ...options })(grid).path(from, to));

describe('prices', () => {
  test('by default every step costs 1, and corners may be cut', () => {
    const grid = sketch('square8', '. _ _\n_ . .');
    expect(told(G.pathfinder()(grid).path(at(0, 0), at(2, 1)))).toBe('0,0 1,1 2,1 for 2');
  });

  test('a longer road beats a short swamp', () => {
    const grid = sketch(
      'square4',
      `. ~ .
       = # =
       = = =`,
    );
    expect(route(grid, {}, at(0, 0), at(2, 0))).toBe('0,0 0,1 0,2 1,2 2,2 2,1 2,0 for 3.5');
  });

  test('a diagonal path costs what Dijkstra says, with corners cut or not', () => {
    const grid = sketch(
      'square8',
      `. # .
       . . .`,
    );
    expect(route(grid, { diagonal: 1.5 }, at(0, 0), at(2, 0))).toBe('0,0 1,1 2,0 for 3');
    expect(route(grid, { cutCorners: false }, at(0, 0), at(2, 0))).toBe('0,0 0,1 1,1 2,1 2,0 for 4');
  });

  test('a step pays for the cell entered, or on request for the cell left', () => {
    const grid = sketch('square4', '~ . =');
    expect(route(grid, {}, at(0, 0), at(2, 0))).toBe('0,0 1,0 2,0 for 1.5');
    expect(route(grid, { pay: 'left' }, at(0, 0), at(2, 0))).toBe('0,0 1,0 2,0 for 10');
  });

  test('a path may start on an occupied cell and end on a blocked one', () => {
    const grid = sketch('square4', '# . # .');
    expect(route(grid, { pay: 'left' }, at(0, 0), at(1, 0))).toBe('0,0 1,0 for 1');
    expect(route(grid, {}, at(0, 0), at(0, 0))).toBe('0,0 for 0');
    expect(route(grid, {}, at(0, 0), at(2, 0))).toBe('none');
    expect(route(grid, { blockedGoal: 5 }, at(0, 0), at(2, 0))).toBe('0,0 1,0 2,0 for 6');
    expect(route(grid, { blockedGoal: 5 }, at(0, 0), at(3, 0))).toBe('none');
    expect(route(sketch('square4', '# #'), { blockedGoal: 5 }, at(0, 0), at(1, 0))).toBe('0,0 1,0 for 5');
  });

  test('a route may start or end on a stop, but not pass it', () => {
    const grid = sketch('square4', 'm . m .');
    const stop = (cell: string) => cell === 'm';
    expect(route(grid, { stop }, at(0, 0), at(2, 0))).toBe('0,0 1,0 2,0 for 2');
    expect(route(grid, { stop }, at(0, 0), at(3, 0))).toBe('none');
  });

  test('a link leads one way', () => {
    const grid = G.fromLevels('hex-odd-r', [[['.', '.']], [['.', '.']]]);
    const links = [{ from: at(1, 0, 0), to: at(1, 0, 1), cost: 7 }];
    expect(route(grid, { links }, at(0, 0, 0), at(0, 0, 1))).toBe('0,0 1,0 1,0 0,0 for 9');
    expect(route(grid, { links }, at(0, 0, 1), at(0, 0, 0))).toBe('none');
  });

  test('a price below cheapestStep is raised to it', () => {
    expect(route(sketch('square4', '. = ~'), { cheapestStep: 2 }, at(0, 0), at(2, 0))).toBe(
      '0,0 1,0 2,0 for 11',
    );
  });

  test('a line that costs a hair more is not taken', () => {
    const grid = G.fromRows('square8', [
      [1e9, 1e9 + 1, 1e9],
      [1e9, 1e9, 1e9],
    ]);
    const path = G.pathfinder({ cost: (cell: number) => cell })(grid).path(at(0, 0), at(2, 0));
    expect(told(path)).toBe('0,0 1,1 2,0 for 2000000000');
  });

  test('a detour is straight on either side of what it avoids', () => {
    const grid = sketch(
      'square8',
      `. . . . . . . . .
       . . . . # . . . .
       . . . . # . . . .`,
    );
    const { line } = G.topology('square8');
    const path = G.pathfinder({ cost })(grid).path(at(0, 2), at(8, 2));
    expect(O.toNullable(path)?.cells).toEqual([
      ...line(at(0, 2), at(4, 0)),
      ...line(at(4, 0), at(8, 2)).slice(1),
    ]);
  });
});

describe('a finder', () => {
  test('finds nothing from or to what is no cell', () => {
    const finder = G.pathfinder()(sketch('square4', '. _ .'));
    for (const nowhere of [at(1, 0), at(-1, 0), at(0.5, 0), at(0, 0, 1)]) {
      const paths = [
        finder.path(nowhere, at(0, 0)),
        finder.path(at(0, 0), nowhere),
        finder.path(nowhere, nowhere),
        finder.reach(at(0, 0)).pathTo(nowhere),
      ];
      expect(paths.map(told)).toEqual(['none', 'none', 'none', 'none']);
      expect(finder.reach(nowhere).cells()).toEqual([]);
      expect(finder.reach(at(0, 0)).costTo(nowhere)).toBe(Infinity);
    }
  });

  test.each([-1, NaN])('reaches nothing on a budget of %d', (budget) => {
    expect(
      G.pathfinder()(open('square4', 3, 3))
        .reach(at(1, 1), budget)
        .cells(),
    ).toEqual([]);
  });

  test('leaves a reach valid after later searches', () => {
    const finder = G.pathfinder()(open('square4', 4, 1));
    finder.path(at(1, 0), at(3, 0));
    const reach = finder.reach(at(0, 0), 2);
    finder.path(at(3, 0), at(0, 0));
    finder.reach(at(3, 0));
    expect(told(reach.pathTo(at(2, 0)))).toBe('0,0 1,0 2,0 for 2');
    expect(reach.cells()).toEqual([at(0, 0), at(1, 0), at(2, 0)]);
  });

  test('may be searched from inside its own callback', () => {
    let depth = 0;
    const finder: G.Pathfinder = G.pathfinder({
      step: (_from, _to, _direction, usual) => {
        if (depth++ === 0) expect(told(finder.path(at(3, 0), at(1, 0)))).toBe('3,0 2,0 1,0 for 2');
        depth--;
        return usual;
      },
    })(open('square4', 4, 1));
    for (let round = 0; round < 2; round++)
      expect(told(finder.path(at(0, 0), at(3, 0)))).toBe('0,0 1,0 2,0 3,0 for 3');
  });

  test('still works after a callback threw', () => {
    let broken = true;
    const stop = (_: string, { x }: G.Position) => {
      if (x === 2 && broken) throw new Error('broken');
      return x === 2;
    };
    const finder = G.pathfinder({ stop, cheapestStep: 1 })(open('square4', 4, 1));
    expect(() => finder.path(at(0, 0), at(3, 0))).toThrow('broken');
    broken = false;
    expect(told(finder.path(at(0, 0), at(3, 0)))).toBe('none');
    expect(told(finder.path(at(0, 0), at(2, 0)))).toBe('0,0 1,0 2,0 for 2');
  });
});

describe('effort', () => {
  const shape = { width: 61, height: 61, levels: 2 };

  /** The cells that were priced, in order, while a finder was built and used. */
  const priced = (
    name: G.TopologyName,
    options: G.PathOptions<number>,
    use: (finder: G.Pathfinder) => void,
  ) => {
    const asked: string[] = [];
    const grid = G.generate({ ...shape, topology: name }, ({ x }) => (x === 60 ? Infinity : 3));
    use(G.pathfinder({ ...options, cost: (cell: number, where) => (asked.push(key(where)), cell) })(grid));
    return asked;
  };

  test('a cell is priced only when it is needed, and once', () => {
    expect(priced('square4', {}, () => undefined)).toEqual([]);
    expect(priced('square4', {}, (finder) => finder.reach(at(9, 9), 2))).toHaveLength(5);
    expect(priced('square4', {}, (finder) => finder.path(at(9, 9), at(60, 9)))).toEqual(['60,9,0']);
    expect(
      priced('square4', {}, (finder) => [0, 1].map((y) => finder.path(at(0, y), at(9, 9)))),
    ).toHaveLength(7442);
  });

  test.each(G.TOPOLOGIES)(
    'on %s a search heads for its goal, with stairs or a shortcut behind it',
    (name) => {
      const links = [
        { from: at(45, 38, 0), to: at(45, 38, 1), cost: 0 },
        { from: at(59, 59), to: at(0, 0), cost: 1 },
      ];
      for (const more of [{}, { diagonal: 1.5 }, { links }, { step: () => 3 }]) {
        const asked = priced(name, { cheapestStep: 3, ...more }, (finder) =>
          finder.path(at(25, 25), at(45, 40)),
        );
        expect(asked.length).toBeLessThan(200);
      }
    },
  );
});
