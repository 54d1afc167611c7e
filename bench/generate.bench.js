import { atMost, built, showTime, timesOf } from './harness.js';

const [{ orThrow }, G, { classic }, { generateMap, templates }] = await Promise.all(
  ['index', 'grid', 'classic', 'generate'].map((entry) => built(entry)),
);

const mapOf = (size) =>
  orThrow(generateMap(classic, templates.ring, { size, levels: 2, players: 8 })).scenario;

/** One `reach` over every cell of a map, on which rock, water and obstacles cost as much as land. */
const fullSearch = (scenario) => {
  const { terrains } = orThrow(classic.check(scenario)).content;
  const grid = G.fromLevels(
    'square8',
    scenario.levels.map((rows) => rows.map((row) => [...row].map((mark) => scenario.legend[mark]))),
  );
  const links = [{ from: { x: 0, y: 0, z: 0 }, to: { x: 0, y: 0, z: 1 }, cost: 0 }];
  const finder = G.pathfinder({ cost: ({ terrain }) => terrains[terrain].cost, links })(grid);
  return () => finder.reach({ x: 72, y: 72, z: 0 });
};

export const measures = {
  'a map of 144 x 144 x 2, in full-map path searches': () => {
    const [map, search] = timesOf(() => mapOf(144), fullSearch(mapOf(144)));
    return atMost(map / search, 150, '', `${showTime(map)} against ${showTime(search)}`);
  },
  'four times the cells': () => {
    const [large, small] = timesOf(
      () => mapOf(144),
      () => mapOf(72),
    );
    return atMost(large / small, 6, 'x');
  },
};
