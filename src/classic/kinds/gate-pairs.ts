import type { Position } from '../../grid';
import { groupBy } from '../group';

/** A node of a k-d tree over the places that are still single. Its box and its `first` shrink as places are taken. */
interface Node {
  readonly halves: readonly [Node, Node] | null;
  box: readonly [left: number, top: number, right: number, bottom: number];
  /** The earliest place under it, or `Infinity` if none is left. */
  first: number;
}

const EMPTY: Node['box'] = [Infinity, Infinity, -Infinity, -Infinity];

const refit = (node: Node, [{ box: a, first }, { box: b, first: other }]: readonly [Node, Node]): Node => {
  node.box = [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])];
  node.first = Math.min(first, other);
  return node;
};

const treeOf = (places: ReadonlyArray<readonly [rank: number, Position]>, axis: 'x' | 'y'): Node => {
  const [only] = places;
  if (only === undefined) return { halves: null, box: EMPTY, first: Infinity };
  if (places.length === 1)
    return { halves: null, box: [only[1].x, only[1].y, only[1].x, only[1].y], first: only[0] };

  const sorted = places.toSorted(([, a], [, b]) => a[axis] - b[axis]);
  const half = (from: number, to?: number): Node => treeOf(sorted.slice(from, to), axis === 'x' ? 'y' : 'x');
  const halves = [half(0, places.length >> 1), half(places.length >> 1)] as const;
  return refit({ halves, box: EMPTY, first: Infinity }, halves);
};

/** Takes the nearest place out of a tree, and of two as near the earlier. It gives its rank, or `Infinity`. */
const takeNearest = (root: Node, { x, y }: Position): number => {
  const gapTo = ({ box: [left, top, right, bottom] }: Node): number =>
    Math.max(0, left - x, x - right) ** 2 + Math.max(0, top - y, y - bottom) ** 2;
  let best = { gap: Infinity, first: Infinity, path: [root] };
  const search = (node: Node, path: Node[]): void => {
    const gap = gapTo(node);
    if (node.first === Infinity || (gap - best.gap || node.first - best.first) > 0) return;

    const here = [node, ...path];
    if (node.halves === null) best = { gap, first: node.first, path: here };
    else
      for (const half of node.halves.toSorted((a, b) => gapTo(a) - gapTo(b) || a.first - b.first))
        search(half, here);
  };
  search(root, []);

  for (const node of best.path)
    if (node.halves) refit(node, node.halves);
    else Object.assign(node, { box: EMPTY, first: Infinity });
  return best.first;
};

/**
 * Pairs the places of gates. In reading order, each that is still single takes the nearest single one on the level
 * below, and of two as near the earlier.
 */
export const pairGates = (places: ReadonlyArray<Position>): ReadonlyArray<readonly [Position, Position]> => {
  const sorted = places.toSorted((a, b) => a.z - b.z || a.y - b.y || a.x - b.x);
  const levels = groupBy(sorted.entries(), ([, { z }]) => String(z));
  const trees = new Map([...levels].map(([z, level]) => [z, treeOf(level, 'x')]));
  const taken = new Set<number>();
  return sorted.flatMap((upper, rank) => {
    const tree = taken.has(rank) ? undefined : trees.get(String(upper.z + 1));
    const found = tree ? takeNearest(tree, upper) : Infinity;
    const lower = sorted[found];
    taken.add(found);
    return lower ? [[upper, lower] as const] : [];
  });
};
