import type { Filter, Modifier } from '../..';

// Short ways to write the modifiers of a row.

/** Adds to a stat. With no amount it switches a flag on. */
export const add = (stat: string, amount = 1, when?: Filter): Modifier => ({
  stat,
  add: amount,
  ...(when && { when }),
});

/** Raises a stat to a floor. */
export const atLeast = (stat: string, floor: number, when?: Filter): Modifier => ({
  stat,
  atLeast: floor,
  ...(when && { when }),
});

/** Lets a modifier reach both sides of a battle. */
export const forBoth = (modifier: Modifier): Modifier => ({ ...modifier, scope: 'battle' });
