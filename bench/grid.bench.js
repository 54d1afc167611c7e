import { defineHex, Grid, rectangle, spiral } from 'honeycomb-grid';
import createGraph from 'ngraph.graph';
import ngraph from 'ngraph.path';
import { FOV } from 'rot-js';
import { atMost, built, bundleSize, faster, race, seeded, timesOf } from './harness.js';

const G = await built('grid');

const SIDE = 144;
const ROUTES = 20;
const PRICES = [100, 100, 100, 125, 150, 175];

/** A map with 30% obstacles, and routes that cross most of it. */
const wilderness = () => {
  const random = seeded(7);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const shape = { topology: 'square8', width: SIDE, height: SIDE, levels: 1 };
  const grid = G.generate(shape, () => (random() < 0.3 ? Infinity : pick(PRICES)));
  const middle = G.within(grid, { x: SIDE / 2, y: SIDE / 2, z: 0 }, 1).find(
    (at) => G.get(grid, at) < Infinity,
  );
  const land = G.region(grid, middle, (price) => price < Infinity);
  const routes = [];
  while (routes.length < ROUTES) {
    const [from, to] = [pick(land), pick(land)];
    if (G.distance(grid, from, to) >= 100) routes.push([from, to]);
  }
  return { grid, routes };
};

/** The peer gets its graph built beforehand, numbers for ids, and the same octile estimate as ours. */
const ngraphSide = (grid, routes) => {
  const id = ({ x, y }) => y * SIDE + x;
  const graph = createGraph();
  const land = G.entries(grid).filter(([, price]) => price < Infinity);
  for (const [at] of land) graph.addNode(id(at), at);
  for (const [at, price] of land)
    for (const from of G.neighbours(grid, at))
      if (graph.hasNode(id(from)))
        graph.addLink(id(from), id(at), price * Math.hypot(at.x - from.x, at.y - from.y));

  const finder = ngraph.aStar(graph, {
    oriented: true,
    distance: (_from, _to, link) => link.data,
    heuristic: ({ data: a }, { data: b }) => {
      const dx = Math.abs(a.x - b.x);
      const dy = Math.abs(a.y - b.y);
      return PRICES[0] * (Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy));
    },
  });
  // It lists a path from the goal back to the start.
  const costOf = (nodes) =>
    nodes.slice(1).reduce((sum, from, at) => sum + graph.getLink(from.id, nodes[at].id).data, 0);
  return {
    run: () => routes.map(([from, to]) => finder.find(id(from), id(to))),
    answer: (paths) => paths.map((nodes) => costOf(nodes).toFixed(4)),
  };
};

const paths = () => {
  const { grid, routes } = wilderness();
  const finder = G.pathfinder({ cost: (price) => price, diagonal: Math.SQRT2 })(grid);
  const ours = {
    run: () => routes.map(([from, to]) => finder.path(from, to)),
    answer: (found) => found.map((path) => path.value.cost.toFixed(4)),
  };
  return race({ ours, peer: ngraphSide(grid, routes), count: ROUTES, target: 6 });
};

const hexes = () => {
  const grid = G.generate({ topology: 'hex-odd-r', width: SIDE, height: SIDE, levels: 1 }, () => 'grass');
  const honeycomb = new Grid(defineHex(), rectangle({ width: SIDE, height: SIDE }));
  const ours = {
    run: () => G.within(grid, { x: 70, y: 71, z: 0 }, 10),
    answer: (cells) => cells.map(({ x, y }) => `${x},${y}`).sort(),
  };
  const peer = {
    run: () => honeycomb.traverse(spiral({ start: { col: 70, row: 71 }, radius: 10 })),
    answer: (found) =>
      found
        .toArray()
        .map(({ col, row }) => `${col},${row}`)
        .sort(),
  };
  return race({ ours, peer, target: 10 });
};

const VIEWPOINTS = 50;
const RADIUS = 10;

/** Each side gives a list of cells. rot.js has other rules at the edge of a shadow, so they agree only in the open. */
const sight = (share) => () => {
  const random = seeded(11);
  const rows = Array.from({ length: SIDE }, () => Array.from({ length: SIDE }, () => random() < share));
  const grid = G.fromRows('square8', rows);
  const coordinate = () => RADIUS + Math.floor(random() * (SIDE - 2 * RADIUS));
  const spots = Array.from({ length: 2 * VIEWPOINTS }, () => ({ x: coordinate(), y: coordinate(), z: 0 }));
  const viewpoints = spots.filter(({ x, y }) => !rows[y][x]).slice(0, VIEWPOINTS);

  const fov = new FOV.PreciseShadowcasting((x, y) => !rows[y][x]);
  const peer = () =>
    viewpoints.map(({ x, y }) => {
      const cells = [];
      fov.compute(x, y, RADIUS, (x, y) => cells.push({ x, y, z: 0 }));
      return cells;
    });
  const ours = () => viewpoints.map((from) => G.fieldOfView(grid, from, RADIUS, (isWall) => isWall));
  if (share > 0) return faster(...timesOf(ours, peer).map((time) => time / VIEWPOINTS), 3);

  // With no shadow to keep, both sides do little but list the cells, so this only has to be no slower.
  const answer = (fields) => fields.map((cells) => cells.map(G.toKey).sort());
  return race({ ours: { run: ours, answer }, peer: { run: peer, answer }, count: VIEWPOINTS, target: 1 });
};

export const measures = {
  'field of view in the open, against rot.js': sight(0),
  'field of view among 10% walls, against rot.js': sight(0.1),
  'field of view among 30% walls, against rot.js': sight(0.3),
  'long weighted paths, against ngraph.path': paths,
  'hexes within radius 10, against honeycomb-grid': hexes,
  'bundle size': async () => atMost(await bundleSize({ grid: '*' }), 6, ' kB'),
};
