import fc from 'fast-check';
import * as G from 'tilemarch/grid';
import { describe, expect, test } from 'vitest';
import { anywhere, at, key } from './arbitraries';
import { breadthFirst, stepsFrom } from './plain';

// The neighbours of 2,2 and of 3,3, as Tiled draws them.
const NEIGHBOURS: Record<G.TopologyName, [string, string]> = {
  square4: ['N 2,1 E 3,2 S 2,3 W 1,2', 'N 3,2 E 4,3 S 3,4 W 2,3'],
  square8: [
    'N 2,1 NE 3,1 E 3,2 SE 3,3 S 2,3 SW 1,3 W 1,2 NW 1,1',
    'N 3,2 NE 4,2 E 4,3 SE 4,4 S 3,4 SW 2,4 W 2,3 NW 2,2',
  ],
  'hex-odd-r': ['NE 2,1 E 3,2 SE 2,3 SW 1,3 W 1,2 NW 1,1', 'NE 4,2 E 4,3 SE 4,4 SW 3,4 W 2,3 NW 3,2'],
  'hex-even-r': ['NE 3,1 E 3,2 SE 3,3 SW 2,3 W 1,2 NW 2,1', 'NE 3,2 E 4,3 SE 3,4 SW 2,4 W 2,3 NW 2,2'],
  'hex-odd-q': ['N 2,1 NE 3,1 SE 3,2 S 2,3 SW 1,2 NW 1,1', 'N 3,2 NE 4,3 SE 4,4 S 3,4 SW 2,4 NW 2,3'],
  'hex-even-q': ['N 2,1 NE 3,2 SE 3,3 S 2,3 SW 1,3 NW 1,2', 'N 3,2 NE 4,2 SE 4,3 S 3,4 SW 2,3 NW 2,2'],
};

// The centres of 0,0 and 1,1 and 2,2 when a cell is 40 by 20.
const CENTRES: Record<G.TopologyName, string> = {
  square4: '20,10 60,30 100,50',
  square8: '20,10 60,30 100,50',
  'hex-odd-r': '20,10 80,25 100,40',
  'hex-even-r': '40,10 60,25 120,40',
  'hex-odd-q': '20,10 50,40 80,50',
  'hex-even-q': '20,20 50,30 80,60',
};

const COMPASS: G.Direction[] = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];

test('there are six topologies', () => {
  expect(G.TOPOLOGIES).toEqual(Object.keys(NEIGHBOURS));
});

test('opposite turns half way round the compass', () => {
  expect(COMPASS.map(G.opposite)).toEqual([...COMPASS.slice(4), ...COMPASS.slice(0, 4)]);
});

test('positions are the same only if column, row and level are', () => {
  const others = [at(1, 2, 3), at(0, 2, 3), at(1, 0, 3), at(1, 2, 0)];
  expect(others.map((other) => G.samePosition(at(1, 2, 3), other))).toEqual([true, false, false, false]);
});

describe.each(G.TOPOLOGIES)('%s', (name) => {
  const topology = G.topology(name);
  const regular = name.endsWith('-r')
    ? { width: Math.sqrt(3), height: 2 }
    : name.endsWith('-q')
      ? { width: 2, height: Math.sqrt(3) }
      : { width: 1, height: 1 };
  const gap = (a: G.Pixel, b: G.Pixel) => Math.hypot(a.x - b.x, a.y - b.y);

  test('is one object, which knows its name', () => {
    expect(G.topology(name)).toBe(topology);
    expect(topology.name).toBe(name);
  });

  test('has the neighbours of a drawing, on both parities', () => {
    const listed = (from: G.Position) =>
      topology.directions.map((way) => `${way} ${key(topology.step(from, way)).slice(0, -2)}`).join(' ');
    expect([listed(at(2, 2)), listed(at(3, 3))]).toEqual(NEIGHBOURS[name]);
  });

  test('a direction that it lacks leads nowhere', () => {
    const stays = COMPASS.filter((way) => G.samePosition(topology.step(at(2, 3), way), at(2, 3)));
    expect(stays).toEqual(COMPASS.filter((way) => !topology.directions.includes(way)));
  });

  test('has diagonals only if it is square8', () => {
    expect(COMPASS.filter(topology.isDiagonal)).toEqual(name === 'square8' ? ['NE', 'SE', 'SW', 'NW'] : []);
  });

  test('the opposite step leads back', () => {
    fc.assert(
      fc.property(anywhere(), fc.constantFrom(...topology.directions), (from, way) => {
        expect(topology.step(topology.step({ ...from, z: 2 }, way), G.opposite(way))).toEqual({
          ...from,
          z: 2,
        });
      }),
    );
  });

  test('direction names the step between neighbours, and nothing else', () => {
    fc.assert(
      fc.property(anywhere(2), anywhere(2), (from, to) => {
        const way = topology.directions.find((way) => G.samePosition(topology.step(from, way), to));
        expect(topology.direction(from, to)).toBe(way);
        expect(topology.direction(from, { ...to, z: 1 })).toBeUndefined();
      }),
    );
  });

  test('distance equals the step count on both row and column parities', () => {
    for (const from of [at(0, 0), at(1, 0), at(0, -1), at(-3, 5)]) {
      const steps = breadthFirst(from, stepsFrom(topology), 12);
      for (let y = from.y - 6; y <= from.y + 6; y++)
        for (let x = from.x - 6; x <= from.x + 6; x++)
          expect(topology.distance(from, at(x, y))).toBe(steps.get(key(at(x, y))));
    }
  });

  test('no distance and no line joins two levels', () => {
    expect(topology.distance(at(0, 0, 0), at(0, 0, 1))).toBe(Infinity);
    expect(topology.line(at(0, 0, 0), at(2, 0, 1))).toEqual([]);
  });

  test('a line is a shortest walk from end to end, and the same both ways', () => {
    fc.assert(
      fc.property(anywhere(), anywhere(), (a, b) => {
        const line = topology.line(a, b);
        expect([line[0], line.at(-1), line.length]).toEqual([a, b, topology.distance(a, b) + 1]);
        expect(line.slice(1).filter((to, step) => !topology.direction(line[step]!, to))).toEqual([]);
        expect(topology.line(b, a)).toEqual(line.toReversed());
      }),
      { numRuns: 300 },
    );
  });

  test('each cell of a line is the nearest to its point of the true line', () => {
    fc.assert(
      fc.property(anywhere(), anywhere(), (a, b) => {
        const [from, to] = [topology.toPixel(a, regular), topology.toPixel(b, regular)];
        topology.line(a, b).forEach((cell, step, line) => {
          const part = step / Math.max(1, line.length - 1);
          const point = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
          const rivals = stepsFrom(topology)(cell).map((rival) =>
            gap(point, topology.toPixel(rival, regular)),
          );
          expect(gap(point, topology.toPixel(cell, regular))).toBeLessThan(Math.min(...rivals) + 1e-6);
        });
      }),
    );
  });

  test('a ring is the cells at one distance, clockwise', () => {
    fc.assert(
      fc.property(anywhere(), fc.nat(5), (centre, radius) => {
        const ring = topology.ring(centre, radius);
        const steps = [...breadthFirst(centre, stepsFrom(topology), radius)];
        const expected = steps.filter(([, taken]) => taken === radius).map(([cell]) => cell);
        expect(ring.map(key).sort()).toEqual(expected.sort());

        const middle = topology.toPixel(centre, regular);
        const bearings = ring
          .map((cell) => topology.toPixel(cell, regular))
          .map(({ x, y }) => Math.atan2(x - middle.x, middle.y - y));
        const turns = bearings.map((bearing) => (bearing - bearings[0]! + 2 * Math.PI) % (2 * Math.PI));
        expect(turns).toEqual(turns.toSorted((a, b) => a - b));
      }),
      { numRuns: 40 },
    );
  });

  test('what is not whole has no line and no ring', () => {
    for (const radius of [-1, 1.5, NaN, Infinity]) expect(topology.ring(at(0, 0), radius)).toEqual([]);
    for (const odd of [at(0.5, 0), at(0, NaN), at(Infinity, 0), at(0, 0, 0.5)]) {
      expect(topology.ring(odd, 1)).toEqual([]);
      expect(topology.line(odd, at(3, 3, odd.z))).toEqual([]);
      expect(topology.line(at(3, 3, odd.z), odd)).toEqual([]);
    }
  });

  test('draws cells where Tiled does', () => {
    const centres = [0, 1, 2].map((n) => topology.toPixel(at(n, n), { width: 40, height: 20 }));
    expect(centres.map(({ x, y }) => `${x},${y}`).join(' ')).toBe(CENTRES[name]);
  });

  test('a cell survives the trip to pixels and back, at any size', () => {
    const side = fc.integer({ min: 1, max: 200 });
    fc.assert(
      fc.property(anywhere(1000), fc.record({ width: side, height: side }), (cell, size) => {
        expect(topology.fromPixel(topology.toPixel(cell, size), size)).toEqual(cell);
        expect(topology.fromPixel(topology.toPixel(cell, size), size, 2)).toEqual({ ...cell, z: 2 });
      }),
    );
  });

  test('a pixel belongs to the cell with the nearest centre', () => {
    for (let y = -3; y < 3; y += 0.13) {
      for (let x = -3; x < 3; x += 0.13) {
        const cell = topology.fromPixel({ x, y }, regular);
        const [own, ...rivals] = [cell, ...stepsFrom(topology)(cell)].map((one) =>
          gap({ x, y }, topology.toPixel(one, regular)),
        );
        expect(own).toBeLessThan(Math.min(...rivals) + 1e-9);
      }
    }
  });

  test('axial coordinates convert back, and make a step the same vector everywhere', () => {
    const vectors = (from: G.Position) =>
      stepsFrom(topology)(from)
        .map((to) => G.toAxial(name, to))
        .map(({ q, r }) => [q - G.toAxial(name, from).q, r - G.toAxial(name, from).r]);
    expect(G.toAxial(name, at(0, 0, 1))).toEqual({ q: 0, r: 0, z: 1 });
    fc.assert(
      fc.property(anywhere(), (cell) => {
        expect(G.fromAxial(name, G.toAxial(name, cell))).toEqual(cell);
        expect(vectors(cell)).toEqual(vectors(at(0, 0)));
      }),
    );
  });

  test('never gives -0, even when it is given one', () => {
    const zero = at(-0, -0, -0);
    const answers = [
      stepsFrom(topology)(zero),
      topology.line(zero, at(-3, -2)),
      [0, 1, 2].map((radius) => topology.ring(zero, radius)),
      topology.fromPixel({ x: 0.4, y: 0.4 }, regular, -0),
      G.toAxial(name, zero),
      G.fromAxial(name, { q: -0, r: -0, z: -0 }),
    ];
    expect(answers).toEqual(JSON.parse(JSON.stringify(answers)));
  });
});
