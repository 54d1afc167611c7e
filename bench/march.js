// The work that the engine's measures share: a crowded map under fog, and a hero's long walk across it.
import { seeded } from './harness.js';

const PLAYERS = ['red', 'blue', 'tan', 'green'];
const HERO = 'walker';

/** Enough points for any walk, so that no turn has to end. */
export const tireless = (content) => ({
  ...content,
  settings: { ...content?.settings, landPoints: [1e8, 1e8] },
});

const LANE = 6;

/** Lanes run along every sixth row and down both edges. Objects keep two cells away, so that no guard reaches one. */
const isNearLane = (side, x, y) => [0, 1, LANE - 1].includes(y % LANE) || x < 2 || x > side - 3;

/** A map of two levels with an object on about one cell in eight. */
export const crowdedMap = ({ victory }, side) => {
  const random = seeded(side);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const levels = [0, 1].map(() =>
    Array.from({ length: side }, () => Array.from({ length: side }, () => pick([...'...,,:'])).join('')),
  );
  const sorts = [
    { kind: 'pile' },
    { kind: 'pile' },
    { kind: 'chest' },
    { kind: 'monster' },
    { kind: 'mine', resource: 'ore' },
  ];
  const objects = [];
  for (let z = 0; z < 2; z++)
    for (let y = 0; y < side; y++)
      for (let x = 0; x < side; x++)
        if (!isNearLane(side, x, y) && random() < 0.26) objects.push({ ...pick(sorts), at: { x, y, z } });

  const homes = PLAYERS.flatMap((owner, seat) => [
    { kind: 'town', owner, at: { x: 10 * (seat + 1), y: 0, z: 1 } },
    {
      kind: 'hero',
      owner,
      ...(seat === 0 ? { id: HERO, at: { x: 0, y: 0, z: 0 } } : { at: { x: seat, y: LANE, z: 1 } }),
    },
  ]);
  return {
    legend: { '.': { terrain: 'grass' }, ',': { terrain: 'rough' }, ':': { terrain: 'sand' } },
    levels,
    players: PLAYERS.map((name) => ({ name })),
    objects: [...homes, ...objects],
    victory: [victory.flagMines()],
    content: tireless(),
  };
};

/** The cells of a walk that winds down the lanes into the fog, and back when it runs out of map. */
const windingWalk = (side, length) => {
  const way = [];
  for (let y = 0; y < side; y++) {
    const isEastward = Math.floor(y / LANE) % 2 === 0;
    if (y % LANE !== 0) way.push({ x: isEastward ? side - 1 : 0, y, z: 0 });
    else for (let x = 0; x < side; x++) way.push({ x: isEastward ? x : side - 1 - x, y, z: 0 });
  }
  const lap = [...way.slice(1), ...way.slice(0, -1).reverse()];
  return Array.from({ length }, (_, step) => lap[step % lap.length]);
};

/** Takes a hero through some cells, one `engine.act` each, and hands every table to `each`. */
export const walk = ({ game: { engine, orThrow }, table: first, seat, hero, cells }, each) => {
  let table = first;
  for (const to of cells) {
    table = orThrow(engine.act(table, seat, { type: 'move', hero, to })).table;
    each?.(table);
  }
  return table;
};

export const crowdedWalk = (game, side, length, fog = true) => ({
  game,
  table: game.start(crowdedMap(game, side), fog),
  seat: 'red',
  hero: HERO,
  cells: windingWalk(side, length),
});

/** Wanders from a hero's start over open, unguarded cells, to the least trodden each time. */
export const wander = (game, first, length) => {
  const { engine, rules, orThrow } = game;
  const [seat] = engine.toAct(first);
  const [{ id: hero }] = rules.chart(engine.view(first, seat).board).select({ kind: 'hero', owner: 'self' });
  const trodden = new Map();
  const timesOn = ({ to }) => trodden.get(`${to.x},${to.y}`) ?? 0;
  const cells = [];
  for (let table = first; cells.length < length;) {
    const chart = rules.chart(engine.view(table, seat).board);
    const isOpen = (move) =>
      move.type === 'move' &&
      move.hero === hero &&
      !chart.objectsAt(move.to)[0] &&
      !chart.guard(chart.object(hero), move.to);
    const [move] = engine
      .legal(table, seat)
      .filter(isOpen)
      .sort((a, b) => timesOn(a) - timesOn(b));
    trodden.set(`${move.to.x},${move.to.y}`, timesOn(move) + 1);
    cells.push(move.to);
    table = orThrow(engine.act(table, seat, move)).table;
  }
  return { game, table: first, seat, hero, cells };
};
