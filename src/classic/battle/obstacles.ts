import { type Roller, rolling, seedDice } from '../..';
import type { Field } from '../../battle';
import * as G from '../../grid';
import type { BattleSettings } from './settings';

const TOPOLOGY = 'hex-even-r';

/** How often a draw is repeated before it is given up. Only a crowded field needs many. */
const MOST_TRIES = 100;

/** Whether each cell is open. */
type Plan = G.Grid<boolean>;

/** Whether a walker of one hex, and one of two, can get from any place where it fits to any other. */
const isConnected = (plan: Plan): boolean =>
  [0, 1].every((tail) => {
    const fits = (open: boolean, { x, y, z }: G.Position): boolean =>
      open && G.get(plan, { x: x + tail, y, z }) === true;
    const places = G.entries(plan).filter(([at, open]) => fits(open, at));
    return places[0] !== undefined && G.region(plan, places[0][0], fits).length === places.length;
  });

/** A clump of up to `size` cells, grown at random from one of those allowed. */
const clump = (
  plan: Plan,
  allowed: (at: G.Position) => boolean,
  size: number,
  roll: Roller,
): G.Position[] => {
  const { width, height } = G.shape(plan);
  const cells: G.Position[] = [];
  let choices = [{ x: roll.between(0, width - 1), y: roll.between(0, height - 1), z: 0 }];
  while (cells.length < size) {
    const isNew = (at: G.Position): boolean => !cells.some((cell) => G.samePosition(cell, at));
    const cell = roll.pick(choices.filter((at) => allowed(at) && G.get(plan, at) === true && isNew(at)));
    if (cell === undefined) break;

    cells.push(cell);
    choices = G.neighbours(plan, cell);
  }
  return cells;
};

const scatter = (settings: BattleSettings, open: Plan, margin: number, roll: Roller): Plan => {
  const allowed = ({ x }: G.Position): boolean => x >= margin && x < settings.width - margin;
  let plan = open;
  let budget = roll.between(settings.minObstacles, settings.maxObstacles);
  let large = roll.chance(settings.largeObstacleChance, 100);
  for (let tries = 0; budget > 0 && tries < MOST_TRIES; tries++) {
    const size = large
      ? roll.between(Math.ceil(settings.largeObstacleSize / 2), settings.largeObstacleSize)
      : roll.between(1, Math.min(budget, settings.smallObstacleSize));
    const cells = clump(plan, allowed, size, roll);

    if (cells.length < size) continue;

    plan = cells.reduce((grid, at) => G.set(grid, at, false), plan);
    budget -= large ? Math.floor(size / 2) : size;
    large = false;
  }
  return plan;
};

/** Scatters obstacles until they leave the field in one piece. If they never do, it stays open. */
const obstructed = (settings: BattleSettings, open: Plan, margin: number, roll: Roller): Plan => {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const plan = scatter(settings, open, margin, roll);
    if (isConnected(plan)) return plan;
  }
  return open;
};

/** The field at a place, or an open one for `null`. `margin` columns at each end are left clear. */
export const fieldAt = (settings: BattleSettings, place: string | null, margin: number): Field => {
  const row = Array.from({ length: settings.width }, () => true);
  const open = G.fromRows(
    TOPOLOGY,
    Array.from({ length: settings.height }, () => row),
  );
  const plan =
    place === null
      ? open
      : rolling(seedDice(place, 'obstacles'), (roll) => obstructed(settings, open, margin, roll))[0];
  const rows = G.toLevels(plan).flat();
  return {
    topology: TOPOLOGY,
    rows: rows.map((cells) => cells.map((cell) => (cell ? '.' : '#')).join('')),
    legend: {},
  };
};
