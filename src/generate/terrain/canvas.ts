// The map while it is being drawn. It is mutable, and lives no longer than one attempt.
import type { Roller } from '../../base/dice';
import * as G from '../../grid';
import type { Unplaced } from '../../map';
import type { Settings } from '../options';
import type { Catalogue } from '../plan/catalogue';
import type { ZonePlan } from '../plan/plan';
import type { Warnings } from '../plan/warnings';
import type { Symmetry } from './symmetry';

/**
 * What a cell is for. The `free` and `path` cells of an area always form one piece, which is what makes
 * everything reachable. Only a `free` or a `thicket` cell may still be built on.
 */
export type Use =
  | 'free'
  /** It stays open. */
  | 'path'
  /** An obstacle that may be cleared. */
  | 'thicket'
  /** An obstacle that stays. */
  | 'wall'
  /** Under a footprint. */
  | 'built'
  /** It holds an object, or leads past a guard. */
  | 'taken'
  /** It is open, but next to a guard, so no way may depend on it. */
  | 'watched'
  /** Water with no boat. */
  | 'sea';

/** A cell of the map. */
export interface Cell extends G.Position {
  /** Its neighbours, by direction, clockwise. Those off the map are one shared wall. */
  around: ReadonlyArray<Cell>;
  readonly isRim: boolean;
  area: Area | undefined;
  use: Use;
  isWater: boolean;
  isRoad: boolean;
  /** Steps from the nearest border. */
  depth: number;
  /** Steps from the nearest object, up to {@link FAR}. */
  clearance: number;
  /** Which search last came by. */
  mark: number;
}

/** A zone on the ground, or a lake in one. */
export interface Area {
  readonly plan: ZonePlan;
  readonly cells: Cell[];
  /** The cells in front of its towns, mines and ways out, the main town first. */
  readonly doors: Array<{ readonly cell: Cell; readonly hasRoad: boolean }>;
  /** It has so little room that buildings shrink and keep to the walls. */
  isCramped: boolean;
}

/** An object on the ground. */
export interface Item {
  readonly cell: Cell;
  readonly object: Unplaced;
  readonly footprint: ReadonlyArray<Cell>;
  readonly tags: ReadonlyArray<string>;
  /** The player, from 0. */
  readonly owner?: number | undefined;
  /** What it is in one copy of the map, if that differs. */
  readonly inCopy?: ((copy: number) => Unplaced) | undefined;
}

/** All that one attempt at a map works with. */
export interface Canvas {
  readonly settings: Settings;
  readonly catalogue: Catalogue;
  readonly symmetry: Symmetry;
  readonly warnings: Warnings;
  readonly roll: Roller;
  /** Shared by all attempts, and counted in doors tried. When it is spent, no search looks at a whole area. */
  readonly budget: { left: number };
  readonly cells: ReadonlyArray<Cell>;
  /** The cell at a place, or the wall that surrounds the map. */
  readonly at: (x: number, y: number, z: number) => Cell;
  /** 2 where every other direction is diagonal, else 1. Ways never depend on a diagonal. */
  readonly stride: number;
  /** The directions in which a building may lie from its door. */
  readonly northward: ReadonlyArray<number>;
  readonly items: Item[];
  /** The latest {@link Cell.mark}. */
  clock: number;
}

/** A clearance at which more makes no difference. */
const FAR = 9;

/** Whether a cell is on the map. */
export const exists = (cell: Cell): boolean => cell.z >= 0;

/** Whether a cell belongs to the one open piece of its area. */
export const isOpen = ({ use }: Cell): boolean => use === 'free' || use === 'path';

/** The straight distance between two points, whatever their levels. */
export const gap = (a: G.Pixel, b: G.Pixel): number =>
  Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));

const wallAt = (x: number, y: number, z: number, isRim: boolean): Cell => ({
  x,
  y,
  z,
  around: [],
  isRim,
  area: undefined,
  use: 'wall',
  isWater: false,
  isRoad: false,
  depth: 0,
  clearance: FAR,
  mark: 0,
});

/** A canvas of walls. */
export const blankCanvas = (
  given: Pick<Canvas, 'settings' | 'catalogue' | 'symmetry' | 'warnings' | 'roll' | 'budget'>,
): Canvas => {
  const { width, height, has, isRim } = given.symmetry;
  const { directions, step, isDiagonal } = G.topology(given.settings.topology);
  const outside = wallAt(-1, -1, -1, false);
  const all = Array.from({ length: width * height * given.settings.levels }, (_, index) => {
    const place = {
      x: index % width,
      y: Math.floor(index / width) % height,
      z: Math.floor(index / width / height),
    };
    return has(place) ? wallAt(place.x, place.y, place.z, isRim(place)) : outside;
  });
  const at = (x: number, y: number, z: number): Cell =>
    x < 0 || y < 0 || x >= width || y >= height ? outside : (all[(z * height + y) * width + x] ?? outside);

  // A step depends only on whether the column and the row are odd.
  const steps = [0, 1, 2, 3].map((parity) => {
    const from = { x: parity & 1, y: parity >> 1, z: 0 };
    return directions
      .map((direction) => step(from, direction))
      .map(({ x, y }) => ({ x: x - from.x, y: y - from.y }));
  });
  const cells = all.filter(exists);
  for (const cell of cells)
    cell.around =
      steps[(cell.x & 1) + 2 * (cell.y & 1)]?.map(({ x, y }) => at(cell.x + x, cell.y + y, cell.z)) ?? [];

  const north = directions.includes('N') ? (['N'] as const) : (['NE', 'NW'] as const);
  const northward = north.map((direction) => directions.indexOf(direction));
  return { ...given, cells, at, stride: directions.some(isDiagonal) ? 2 : 1, northward, items: [], clock: 0 };
};

/** Notes an object on a cell, so that later ones keep their distance. */
export const claimRoom = (centre: Cell): void => {
  centre.clearance = 0;
  const queue = [centre];
  for (const cell of queue)
    for (const next of cell.around) {
      if (next.clearance <= cell.clearance + 1 || next.area !== centre.area) continue;
      next.clearance = cell.clearance + 1;
      queue.push(next);
    }
};
