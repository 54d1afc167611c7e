// The same hero step as a boardgame.io game, written to suit it: its state is split into small arrays, so that
// Immer copies little, and its conditions read counters.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require('boardgame.io/core');
const { CreateGameReducer, InitializeGame } = require('boardgame.io/internal');

const CHUNK = 64;
const SIGHT = 5;

const objectAt = (G, index) => G.objects[Math.floor(index / CHUNK)][index % CHUNK];

const step = ({ G }, walker, { x, y, z }) => {
  const hero = objectAt(G, walker);
  const [dx, dy] = [x - hero.x, y - hero.y];
  if (Math.max(Math.abs(dx), Math.abs(dy)) !== 1 || G.terrains[z][y][x] === null) return INVALID_MOVE;

  const ground = G.terrains[z][hero.y][hero.x];
  const road = G.roads[z][y][x] > 0 && G.roads[z][hero.y][hero.x];
  const straight = road || (ground === hero.native ? 100 : G.costs[ground]);
  if (hero.movement < straight) return INVALID_MOVE;

  hero.movement = Math.max(0, hero.movement - (dx && dy ? Math.floor(straight * Math.SQRT2) : straight));
  const player = G.players[hero.player];
  const met = G.occupants[z][y][x];
  if (met >= 0) {
    const site = objectAt(G, met);
    for (const [resource, amount] of Object.entries(site.gives)) player.resources[resource] += amount;
    site.kind = null;
    G.occupants[z][y][x] = -1;
    if (!site.isEntered) return undefined;
  }
  G.occupants[z][hero.y][hero.x] = -1;
  G.occupants[z][y][x] = walker;
  Object.assign(hero, { x, y });

  const fog = G.explored[player.team][z];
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

/** Stands for the ends of turns between steps, and is not timed. */
const rest = ({ G }, walker, { movement, resources }) => {
  const hero = objectAt(G, walker);
  hero.movement = movement;
  G.players[hero.player].resources = { ...resources };
};

const endIf = ({ G }) => {
  const winner = G.players.findIndex(({ mines }) => mines === G.mines);
  if (winner >= 0) return { winner };
  return G.players.some(({ heroes, towns }) => heroes + towns === 0) ? { lost: true } : undefined;
};

/** The peer's state, from the view of the whole map and each seat's own view. `pickups` says what sites give. */
const stateFrom = (whole, views, pickups) => {
  const { terrains, roads, creatures, factions } = whole.content;
  const own = new Map(
    views.flatMap(({ seat, objects }) =>
      objects.filter(({ owner }) => owner === seat).map((mine) => [mine.id, mine]),
    ),
  );
  const walking = ({ owner, movement, props }) => {
    const natives = new Set(props.army.map(({ creature }) => factions[creatures[creature].faction]?.native));
    const player = views.findIndex(({ seat }) => seat === owner);
    return { player, movement, native: natives.size === 1 ? [...natives][0] : null };
  };
  const layer = (view, valueOf) => view.cells.map((rows) => rows.map((row) => row.map(valueOf)));

  const placed = whole.objects.filter(({ at }) => at !== null);
  const objects = placed.map(({ id, kind, owner, at }) => ({
    kind,
    owner,
    ...at,
    ...(kind === 'hero' && own.has(id) && walking(own.get(id))),
    ...pickups.get(id),
  }));
  const occupants = layer(whole, () => -1);
  for (const [index, { x, y, z }] of objects.entries()) occupants[z][y][x] = index;
  const count = (kind, owner) =>
    objects.filter((object) => object.kind === kind && (!owner || object.owner === owner)).length;
  const teamOf = (seat) => whole.players.find(({ name }) => name === seat).team ?? seat;

  const G = {
    costs: Object.fromEntries(Object.entries(terrains).map(([name, { cost }]) => [name, cost])),
    terrains: layer(whole, (cell) => (cell.obstacle ? null : cell.terrain)),
    roads: layer(whole, (cell) => (cell.road ? roads[cell.road].cost : 0)),
    explored: Object.fromEntries(
      views.map((view) => [teamOf(view.seat), layer(view, (cell) => (cell ? 1 : 0))]),
    ),
    occupants,
    objects: Array.from({ length: Math.ceil(objects.length / CHUNK) }, (_, at) =>
      objects.slice(at * CHUNK, (at + 1) * CHUNK),
    ),
    battle: -1,
    mines: count('mine'),
    players: views.map(({ seat }) => ({
      team: teamOf(seat),
      resources: { ...own.get(seat).props.resources },
      mines: count('mine', seat),
      heroes: count('hero', seat),
      towns: count('town', seat),
    })),
  };
  return { G, indexes: new Map(placed.map(({ id }, index) => [id, index])) };
};

/** A table of `scenario` as a game of boardgame.io, with its undo history turned off. */
export const boardgameOf = ({ engine, start }, scenario, pickups = new Map()) => {
  const table = start(scenario);
  const whole = engine.view(start(scenario, false), engine.toAct(table)[0]).board;
  const views = whole.players.map(({ name }) => engine.view(table, name).board);
  const { G, indexes } = stateFrom(whole, views, pickups);
  const game = { setup: () => G, moves: { step, rest }, endIf, disableUndo: true };
  const reducer = CreateGameReducer({ game });
  const move = (type) => (state, hero, argument) =>
    reducer(state, {
      type: 'MAKE_MOVE',
      payload: { type, args: [indexes.get(hero), argument], playerID: '0' },
    });
  return {
    first: InitializeGame({ game, numPlayers: views.length }),
    step: move('step'),
    rest: move('rest'),
    report: ({ G }, hero) => {
      const { x, y, z, movement, player } = objectAt(G, indexes.get(hero));
      const { team, resources } = G.players[player];
      const explored = G.explored[team].flat(2).join('');
      return { at: { x, y, z }, movement, resources, explored, fights: G.battle >= 0 };
    },
  };
};

/** What `report` gives for the peer, from a table of ours. */
export const reportOf = ({ engine }, table, seat, hero) => {
  const { objects, cells, battle } = engine.view(table, seat).board;
  const [{ at, movement }, { props }] = [hero, seat].map((id) => objects.find((object) => object.id === id));
  const explored = cells.flat(2).map((cell) => (cell ? 1 : 0));
  return { at, movement, resources: props.resources, explored: explored.join(''), fights: battle !== null };
};
