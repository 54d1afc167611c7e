import type { Roller } from '../base/dice';

const GRAIN = 1 << 30;

/** A number from 0 up to 1. */
export const fraction = (roll: Roller): number => roll.between(0, GRAIN - 1) / GRAIN;

/** The items in order of a rank, lowest first. The rank is worked out once for each, so it may roll dice. */
export const ranked = <A>(items: ReadonlyArray<A>, rank: (item: A) => number): A[] =>
  items
    .map((item) => ({ item, place: rank(item) }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);

/** The items in a random order. */
export const shuffled = <A>(roll: Roller, items: ReadonlyArray<A>): A[] =>
  ranked(items, () => fraction(roll));

/** The sum of a measure of some items. */
export const total = <A>(items: ReadonlyArray<A>, measure: (item: A) => number): number =>
  items.reduce((sum, item) => sum + measure(item), 0);

/** One of the items, with odds in proportion to their weights. */
export const weighted = <A>(
  roll: Roller,
  items: ReadonlyArray<A>,
  weight: (item: A) => number,
): A | undefined => {
  let left = fraction(roll) * total(items, weight);
  return items.find((item) => (left -= weight(item)) < 0);
};

/** A smooth random height from 0 to 1 for every point. */
export type Noise = (x: number, y: number) => number;

/** Value noise with hills about `span` cells across, and smaller ones on top. */
export const noise = (roll: Roller, span: number): Noise => {
  const salt = roll.between(0, GRAIN);
  const corner = (x: number, y: number): number => {
    const mixed = Math.imul(salt ^ Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1), 0x85ebca6b);
    return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 8) / (1 << 24);
  };
  const ease = (part: number): number => part * part * (3 - 2 * part);
  const octave = (x: number, y: number): number => {
    const left = Math.floor(x);
    const top = Math.floor(y);
    const across = ease(x - left);
    const down = ease(y - top);
    const upper = corner(left, top) * (1 - across) + corner(left + 1, top) * across;
    const lower = corner(left, top + 1) * (1 - across) + corner(left + 1, top + 1) * across;
    return upper * (1 - down) + lower * down;
  };
  // The second octave is turned, so that the lattice does not show.
  return (x, y) =>
    0.68 * octave(x / span, y / span) + 0.32 * octave((2 * x + y) / span + 97, (2 * y - x) / span);
};
