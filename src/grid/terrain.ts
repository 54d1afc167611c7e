/* eslint-disable @typescript-eslint/no-non-null-assertion --
   The arrays have an item for every position, and are read only at indexes that are in the box. */
import { type Grid, has, HOLE, slotAt } from './grid';
import { type Lattice, LATTICES, type Move } from './lattice';
import type { PathOptions } from './path-options';
import type { Position } from './position';
import { indexOf, positionOf, type Shape, volume } from './shape';

// What a cell is to a route, from the most welcoming to the least. Zero is a cell that was not looked at yet.
export const OPEN = 1;
const STOP = 2;
export const BLOCKED = 3;
export const MISSING = 4;

/** A link, by the index of the cell that it leads to. */
export interface Exit {
  readonly to: number;
  readonly cost: number;
}

/** A grid as a search sees it: by index, with every default filled in, and each cell priced on first sight. */
export interface Terrain {
  readonly shape: Shape;
  readonly lattice: Lattice;
  readonly kinds: Uint8Array;
  readonly prices: Float64Array;
  /** Each priced cell's position, kept only for `step`, so that a call of it allocates nothing. */
  readonly positions: Position[];
  readonly survey: (index: number) => number;
  readonly exits: ReadonlyMap<number, ReadonlyArray<Exit>>;
  readonly step: PathOptions<never>['step'];
  readonly paysLeft: boolean;
  readonly cutCorners: boolean;
  readonly diagonal: number;
  readonly blockedGoal: number;
  /** The least that a straight step costs. */
  readonly floor: number;
  /** How many times `floor` a diagonal step costs at least. */
  readonly diagonalFloor: number;
}

/** A user's number as a price: never negative, and never `NaN`. */
const asPrice = (price: number): number => (price > 0 ? price : price <= 0 ? 0 : Infinity);

/** A price times a factor, where what is forbidden stays forbidden even if it is free. */
const times = (price: number, factor: number): number => asPrice(price * factor);

const exitsOf = <A>(grid: Grid<A>, { links = [] }: PathOptions<A>): Map<number, Exit[]> => {
  const exits = new Map<number, Exit[]>();
  for (const { from, to, cost } of links) {
    if (!has(grid, from) || !has(grid, to)) continue;

    const index = indexOf(grid.shape, from);
    const known = exits.get(index) ?? [];
    known.push({ to: indexOf(grid.shape, to), cost: asPrice(cost) });
    exits.set(index, known);
  }
  return exits;
};

export const terrainOf = <A>(grid: Grid<A>, options: PathOptions<A>): Terrain => {
  const { shape } = grid;
  const { cost = () => 1, stop, step, cheapestStep = 0 } = options;
  const kinds = new Uint8Array(volume(shape));
  const prices = new Float64Array(kinds.length);
  const positions = new Array<Position>(step ? kinds.length : 0);
  const diagonal = asPrice(options.diagonal ?? 1);

  // The kind is written last, so a callback that throws leaves the cell to be looked at again.
  const survey = (index: number): number => {
    const cell = slotAt(grid, index);
    if (cell === HOLE) return (kinds[index] = MISSING);

    const at = positionOf(shape, index);
    if (step) positions[index] = at;
    const price = (prices[index] = asPrice(cost(cell, at)));
    return (kinds[index] = price === Infinity ? BLOCKED : stop?.(cell, at) ? STOP : OPEN);
  };

  return {
    shape,
    lattice: LATTICES[shape.topology],
    kinds,
    prices,
    positions,
    survey,
    exits: exitsOf(grid, options),
    step,
    paysLeft: options.pay === 'left',
    cutCorners: options.cutCorners ?? true,
    diagonal,
    blockedGoal: asPrice(options.blockedGoal ?? Infinity),
    floor: Number.isFinite(cheapestStep) ? asPrice(cheapestStep) : 0,
    // `step` may round a diagonal down, or ignore the factor.
    diagonalFloor: Math.min(diagonal, step ? 1 : 2),
  };
};

export const kindOf = (terrain: Terrain, index: number): number =>
  terrain.kinds[index]! || terrain.survey(index);

/** The price of the cheapest cell, which takes a look at all of them. `Infinity` if none can be entered. */
export const cheapestCell = (terrain: Terrain): number => {
  let least = Infinity;
  for (let index = 0; index < terrain.kinds.length; index++)
    if (kindOf(terrain, index) < BLOCKED) least = Math.min(least, terrain.prices[index]!);
  return least;
};

const brushesCorner = (terrain: Terrain, from: number, to: number, { dx }: Move): boolean =>
  kindOf(terrain, from + dx) >= BLOCKED || kindOf(terrain, to - dx) >= BLOCKED;

/** The price of a step from a cell that was looked at, or `Infinity` if it is not allowed. */
export const stepPrice = (terrain: Terrain, from: number, to: number, move: Move): number => {
  const { prices, positions, step } = terrain;
  const kind = kindOf(terrain, to);
  if (kind === MISSING) return Infinity;

  const paid = terrain.paysLeft && prices[from]! < Infinity ? from : to;
  const base = kind === BLOCKED ? terrain.blockedGoal : prices[paid]!;
  const usual = move.diagonal ? times(base, terrain.diagonal) : base;
  if (usual === Infinity) return Infinity;
  if (move.diagonal && !terrain.cutCorners && brushesCorner(terrain, from, to, move)) return Infinity;

  const price = step ? asPrice(step(positions[from]!, positions[to]!, move.direction, usual)) : usual;
  if (kind === BLOCKED) return price;

  const floor = move.diagonal ? terrain.floor * terrain.diagonalFloor : terrain.floor;
  return price < floor ? floor : price;
};

/** The price of taking a link, or `Infinity` if it is not allowed. */
export const exitPrice = (terrain: Terrain, { to, cost }: Exit): number =>
  kindOf(terrain, to) === BLOCKED ? cost + terrain.blockedGoal : cost;
