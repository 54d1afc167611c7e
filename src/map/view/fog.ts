import * as V from '../../base/vector';
import * as G from '../../grid';
import { positionOf } from '../../grid/shape';
import { teamOf } from '../../object/player';
import type { Seat, Viewer } from '../../table/board';
import { type AdventureState, copyOf, type Setting, type World } from '../world/world';
import { type Run, runsInSight } from './radius';

/** Few enough for a word to stay a small integer in every JavaScript engine. */
export const WORD_BITS = 30;

const bandsOf = ({ width }: G.Shape): number => Math.ceil(width / WORD_BITS);

const wordAt = (shape: G.Shape, band: number, y: number, z: number): number =>
  (z * bandsOf(shape) + band) * shape.height + y;

/** How many words a map needs. */
export const wordsFor = (shape: G.Shape): number => bandsOf(shape) * shape.height * shape.levels;

/** Where `explored` keeps a player's team: at its first player. */
export const slotOf = ({ players }: Pick<AdventureState, 'players'>, viewer: Viewer): number => {
  const team = teamOf(players, viewer);
  return players.findIndex((player) => player.team === team);
};

/** Whether a viewer's team has seen a cell of the map. Under fog a spectator has seen none. */
export const isExplored = (state: AdventureState, viewer: Viewer, { x, y, z }: G.Position): boolean => {
  if (!state.setting.fog) return true;

  const explored = state.explored[slotOf(state, viewer)];
  if (!explored) return false;

  const word = V.get(explored, wordAt(G.shape(state.tiles), Math.floor(x / WORD_BITS), y, z));
  return ((word >> (x % WORD_BITS)) & 1) === 1;
};

/** The places of a game's map that have no cell. They never change, and a game is known by its setting. */
const holesIn = new WeakMap<Setting, ReadonlyArray<G.Position>>();

const findHoles = (tiles: G.Grid<unknown>): G.Position[] => {
  const { width, height, levels } = G.shape(tiles);
  const holes: G.Position[] = [];
  for (let index = 0; holes.length < width * height * levels - G.size(tiles); index++) {
    const at = positionOf(G.shape(tiles), index);
    if (!G.has(tiles, at)) holes.push(at);
  }
  return holes;
};

/** The explored places that have no cell, if there are any. */
export const knownHoles = (state: AdventureState, viewer: Viewer): ReadonlyArray<G.Position> | undefined => {
  const all = holesIn.get(state.setting) ?? findHoles(state.tiles);
  holesIn.set(state.setting, all);
  const known = all.filter((at) => isExplored(state, viewer, at));
  return known.length > 0 ? known : undefined;
};

/** Marks some stretches of rows around a cell as explored for a player's team, or as unexplored. */
export const markExplored = (
  world: World,
  player: Seat,
  centre: G.Position,
  runs: ReadonlyArray<Run>,
  isSeen: boolean,
): World => {
  const slot = slotOf(world, player);
  const before = world.explored[slot];
  if (!before) return world;

  const shape = G.shape(world.tiles);
  if (centre.z < 0 || centre.z >= shape.levels) return world;

  const firstWord = wordAt(shape, 0, 0, centre.z);
  let after = before;
  for (const { dy, left, right } of runs) {
    const y = centre.y + dy;
    if (y < 0 || y >= shape.height) continue;

    const last = Math.min(shape.width - 1, centre.x + right);
    for (let x = Math.max(0, centre.x + left); x <= last;) {
      const band = (x / WORD_BITS) | 0;
      const length = Math.min(last + 1, (band + 1) * WORD_BITS) - x;
      const index = firstWord + band * shape.height + y;
      const word = V.get(after, index);
      const bits = ((1 << length) - 1) << (x - band * WORD_BITS);
      const marked = isSeen ? word | bits : word & ~bits;
      if (marked !== word) after = V.setOver(before, after, index, marked);
      x += length;
    }
  }
  if (after === before) return world;

  const next = copyOf(world);
  next.explored = world.explored.with(slot, after);
  return next;
};

/**
 * Lifts the fog within a radius of a cell, for a player's whole team.
 *
 * @category World
 */
export const reveal = (world: World, player: Seat, centre: G.Position, radius: number): World =>
  markExplored(world, player, centre, runsInSight(G.shape(world.tiles).topology, centre, radius), true);

const ONE_CELL: ReadonlyArray<Run> = [{ dy: 0, left: 0, right: 0 }];

/**
 * Lifts the fog from some cells, for a player's whole team.
 *
 * @category World
 */
export const revealCells = (world: World, player: Seat, cells: Iterable<G.Position>): World =>
  Array.from(cells).reduce((next, at) => markExplored(next, player, at, ONE_CELL, true), world);

/** The cells that a viewer has seen in one of two states of a game and not in the other. */
export const fogChanges = (before: AdventureState, after: AdventureState, viewer: Viewer): G.Position[] => {
  const slot = slotOf(after, viewer);
  const [a, b] = [before.explored[slot], after.explored[slot]];
  if (!a || !b) return [];

  const shape = G.shape(after.tiles);
  const cells: G.Position[] = [];
  for (const index of V.changes(a, b)) {
    const column = Math.floor(index / shape.height);
    const left = (column % bandsOf(shape)) * WORD_BITS;
    const z = Math.floor(column / bandsOf(shape));
    for (let bits = V.get(a, index) ^ V.get(b, index); bits !== 0; bits &= bits - 1)
      cells.push({ x: left + 31 - Math.clz32(bits & -bits), y: index % shape.height, z });
  }
  return cells;
};
