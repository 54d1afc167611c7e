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
const MISSING = 4;

/** A link, by the index of the cell that it leads to. */
type Exit = readonly [to: number, cost: number];

/** A grid as a search sees it: by index, with every default filled in, and each cell priced on first sight. */
export interface Terrain {
  readonly shape: Shape;
  readonly lattice: Lattice;
  readonly kindOf: (index: number) => number;
  /** The price of a step from a cell that was looked at, or `Infinity` if it is not allowed. */
  readonly stepPrice: (from: number, to: number, move: Move) => number;
  /** Each cell's own price, and 0 until it is looked at. */
  readonly prices: Float64Array;
  /** The share of that price that a step into the cell is sure to pay: 1, or 0 if an option can lower it. */
  readonly share: number;
  /** No option raises that share. */
  readonly isPlain: boolean;
  readonly links: ReadonlyMap<number, ReadonlyArray<Exit>>;
  readonly blockedGoal: number;
  /** The least that a straight step can cost: as stated, or as far as the cells tell. */
  readonly cheapestStep: () => number;
  /** How many times that a diagonal step costs at least. */
  readonly diagonal: number;
}

/** A user's number as a price: never negative, and never `NaN`. So what is forbidden stays so, even times 0. */
const asPrice = (price: number): number => (price > 0 ? price : price <= 0 ? 0 : Infinity);

export const terrainOf = <A>(grid: Grid<A>, options: PathOptions<A>): Terrain => {
  const { shape } = grid;
  const lattice = LATTICES[shape.topology];
  const { cost = () => 1, stop, step, cheapestStep = 0 } = options;
  const cutCorners = options.cutCorners ?? true;
  const kinds = new Uint8Array(volume(shape));
  const prices = new Float64Array(kinds.length);
  // Each priced cell's position is kept for `step`, so that a call of it allocates nothing.
  const positions = new Array<Position>(step ? kinds.length : 0);
  const paysLeft = options.pay === 'left';
  const diagonal = asPrice(options.diagonal ?? 1);
  const blockedGoal = asPrice(options.blockedGoal ?? Infinity);
  const floor = cheapestStep < Infinity ? asPrice(cheapestStep) : 0;
  // `step` may round a diagonal down, or ignore the factor.
  const diagonalFloor = lattice.sides === 8 ? Math.min(diagonal, step ? 1 : 2) : 1;

  // The kind is written last, so a callback that throws leaves the cell to be looked at again.
  const survey = (index: number): number => {
    const cell = slotAt(grid, index);
    if (cell === HOLE) return (kinds[index] = MISSING);

    const at = positionOf(shape, index);
    if (step) positions[index] = at;
    const price = (prices[index] = asPrice(cost(cell, at)));
    return (kinds[index] = price === Infinity ? BLOCKED : stop?.(cell, at) ? STOP : OPEN);
  };

  const kindOf = (index: number): number => kinds[index]! || survey(index);

  const stepPrice = (from: number, to: number, move: Move): number => {
    const kind = kindOf(to);
    const base = kind === BLOCKED ? blockedGoal : prices[paysLeft && prices[from]! < Infinity ? from : to]!;
    const usual = move.diagonal ? asPrice(base * diagonal) : base;
    if (kind === MISSING || usual === Infinity) return Infinity;
    if (
      !cutCorners &&
      move.diagonal &&
      (kindOf(from + move.dx) >= BLOCKED || kindOf(to - move.dx) >= BLOCKED)
    )
      return Infinity;

    const price = step ? asPrice(step(positions[from]!, positions[to]!, move.direction, usual)) : usual;
    const least = move.diagonal ? floor * diagonalFloor : floor;
    return price < least && kind !== BLOCKED ? least : price;
  };

  const cheapest = (): number => {
    if (floor > 0 || step) return floor;

    let least = Infinity;
    for (let index = 0; index < kinds.length; index++)
      if (kindOf(index) < BLOCKED) least = Math.min(least, prices[index]!);
    return least < Infinity ? least : 0;
  };

  const links = new Map<number, Exit[]>();
  for (const { from, to, cost } of options.links ?? []) {
    if (!has(grid, from) || !has(grid, to)) continue;

    const index = indexOf(shape, from);
    if (!links.has(index)) links.set(index, []);
    links.get(index)!.push([indexOf(shape, to), asPrice(cost)]);
  }

  return {
    shape,
    lattice,
    kindOf,
    stepPrice,
    prices,
    share: step || paysLeft || blockedGoal < Infinity ? 0 : 1,
    isPlain: cutCorners && floor === 0 && diagonal <= 2,
    links,
    blockedGoal,
    cheapestStep: cheapest,
    diagonal: diagonalFloor,
  };
};
