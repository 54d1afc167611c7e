// The same hero step as a boardgame.io game, written to suit it: its state is split into small arrays, so that
// Immer copies little, and its conditions read counters.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require('boardgame.io/core');
const { CreateGameReducer, InitializeGame } = require('boardgame.io/internal');

const CHUNK = 64;
const SIGHT = 5;

const objectAt = (G, index) => G.objects[Math.floor(index / CHUNK)][index % CHUNK];

const step = ({ G }, { x, y, z }) => {
  const hero = objectAt(G, G.hero);
  const [dx, dy] = [x - hero.x, y - hero.y];
  if (Math.max(Math.abs(dx), Math.abs(dy)) !== 1 || G.costs[z][y][x] === 0) return INVALID_MOVE;

  const hasRoad = G.roads[z][y][x] > 0 && G.roads[z][hero.y][hero.x] > 0;
  const straight = (hasRoad ? G.roads : G.costs)[z][hero.y][hero.x];
  if (hero.movement < straight) return INVALID_MOVE;

  hero.movement -= dx && dy ? Math.floor(straight * Math.SQRT2) : straight;
  G.occupants[z][hero.y][hero.x] = -1;
  G.occupants[z][y][x] = G.hero;
  Object.assign(hero, { x, y });

  const fog = G.explored[z];
  for (let row = Math.max(0, y - SIGHT); row <= Math.min(fog.length - 1, y + SIGHT); row++) {
    const cells = fog[row];
    const reach = Math.floor(Math.sqrt(SIGHT * SIGHT + SIGHT - (row - y) ** 2));
    for (let column = Math.max(0, x - reach); column <= Math.min(cells.length - 1, x + reach); column++)
      if (!cells[column]) cells[column] = 1;
  }
  for (let row = y - 1; row <= y + 1; row++)
    for (let column = x - 1; column <= x + 1; column++) {
      const index = G.occupants[z][row]?.[column] ?? -1;
      if (index >= 0 && objectAt(G, index).kind === 'monster') G.battle = index;
    }
  return undefined;
};

const endIf = ({ G }) => {
  const winner = G.players.findIndex(({ mines }) => mines === G.mines);
  if (winner >= 0) return { winner };
  return G.players.some(({ heroes, towns }) => heroes + towns === 0) ? { lost: true } : undefined;
};

/** The peer's state, from the view of the whole map and the walker's own view of it. */
const stateFrom = (whole, own, hero) => {
  const { terrains, roads, creatures, factions } = own.content;
  const walker = own.objects.find(({ id }) => id === hero);
  const natives = new Set(
    walker.props.army.map(({ creature }) => factions[creatures[creature].faction]?.native),
  );
  const costOf = (cell) =>
    natives.size === 1 && natives.has(cell.terrain) ? 100 : terrains[cell.terrain].cost;
  const layer = (view, valueOf) => view.cells.map((rows) => rows.map((row) => row.map(valueOf)));

  const placed = whole.objects.filter(({ at }) => at !== null);
  const objects = placed.map(({ id, kind, owner, at }) => ({
    kind,
    owner,
    ...at,
    movement: id === hero ? walker.movement : 0,
  }));
  const occupants = layer(whole, () => -1);
  for (const [index, { x, y, z }] of objects.entries()) occupants[z][y][x] = index;
  const count = (kind, owner) =>
    objects.filter((object) => object.kind === kind && (!owner || object.owner === owner)).length;

  return {
    costs: layer(whole, (cell) => (cell.obstacle ? 0 : costOf(cell))),
    roads: layer(whole, (cell) => (cell.road ? roads[cell.road].cost : 0)),
    explored: layer(own, (cell) => (cell === null ? 0 : 1)),
    occupants,
    objects: Array.from({ length: Math.ceil(objects.length / CHUNK) }, (_, at) =>
      objects.slice(at * CHUNK, (at + 1) * CHUNK),
    ),
    hero: placed.findIndex(({ id }) => id === hero),
    battle: -1,
    mines: count('mine'),
    players: own.players.map(({ name }) => ({
      mines: count('mine', name),
      heroes: count('hero', name),
      towns: count('town', name),
    })),
  };
};

/** One side of a race: the walk through boardgame.io's reducer, with its undo history turned off. */
export const boardgameSide = (whole, own, { hero, cells }) => {
  const game = { setup: () => stateFrom(whole, own, hero), moves: { step }, endIf, disableUndo: true };
  const reducer = CreateGameReducer({ game });
  const first = InitializeGame({ game, numPlayers: own.players.length });
  const act = (state, to) =>
    reducer(state, { type: 'MAKE_MOVE', payload: { type: 'step', args: [to], playerID: '0' } });
  return {
    run: () => cells.reduce(act, first),
    answer: ({ G }) => {
      const { x, y, z, movement } = objectAt(G, G.hero);
      return { at: { x, y, z }, movement, explored: G.explored.flat(2).join(''), fights: G.battle >= 0 };
    },
  };
};
