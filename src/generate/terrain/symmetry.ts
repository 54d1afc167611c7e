import * as G from '../../grid';
import type { Settings } from '../options';

/** The part of a map that is drawn, and where its copies go. A map that is not mirrored has one copy. */
export interface Symmetry {
  readonly width: number;
  readonly height: number;
  /** For each copy, where a cell of the drawn part lies. */
  readonly copies: ReadonlyArray<(at: G.Position) => G.Position>;
  /** Whether the copies meet along the east side, so that a seam can be walked. */
  readonly meets: boolean;
  /** Whether a cell of the rectangle is drawn. */
  readonly has: (at: G.Position) => boolean;
  /** Whether a cell keeps the copies apart. */
  readonly isRim: (at: G.Position) => boolean;
}

const same = (at: G.Position): G.Position => at;

/** Two players face each other across a column. A mirror from left to right keeps entrances to the south. */
const mirror = ({ width, height, topology: name }: Settings): Symmetry => {
  const topology = G.topology(name);
  const across = (at: G.Position): number => topology.toPixel(at, { width: 4, height: 4 }).x;
  const middle = (width - 1) >> 1;
  const axis = across({ x: middle, y: 0, z: 0 });
  const column = (across({ x: 2, y: 0, z: 0 }) - across({ x: 0, y: 0, z: 0 })) / 2;
  const image = (at: G.Position): G.Position => ({
    ...at,
    x: at.x + Math.round((2 * (axis - across(at))) / column),
  });
  return {
    width: middle + 1,
    height,
    copies: [same, image],
    meets: true,
    has: (at) => image(at).x >= at.x && image(at).x < width,
    isRim: (at) => image(at).x <= at.x + 1,
  };
};

/** More players each get a tile of the map. Its sides are even, so that hexes keep their neighbours. */
const tiles = ({ width, height, players }: Settings): Symmetry => {
  const columns = Math.ceil(Math.sqrt(players));
  const [across, down] = [(width / columns) & ~1, (height / Math.ceil(players / columns)) & ~1];
  return {
    width: across,
    height: down,
    copies: Array.from({ length: players }, (_, copy) => ({ x, y, z }) => ({
      x: x + (copy % columns) * across,
      y: y + Math.floor(copy / columns) * down,
      z,
    })),
    meets: false,
    has: () => true,
    isRim: ({ x, y }) => x === across - 1 || y === down - 1,
  };
};

/** How a map is divided among its players. */
export const symmetryOf = (settings: Settings): Symmetry => {
  const { width, height, mirrored, players } = settings;
  if (mirrored) return players === 2 ? mirror(settings) : tiles(settings);
  return { width, height, copies: [same], meets: false, has: () => true, isRim: () => false };
};
