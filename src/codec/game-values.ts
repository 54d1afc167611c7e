import type * as t from 'io-ts';
import type { Dice } from '../base/dice';
import { LIMITS } from '../base/limits';
import { list } from './collections';
import { integer, refine } from './scalars';
import { struct, withDefault } from './struct';

const coordinate = integer(-LIMITS.cells, LIMITS.cells);

/** A cell's column, row and level. The level may be left out, and is then 0. */
export const position: t.Type<{ readonly x: number; readonly y: number; readonly z: number }> = struct({
  x: coordinate,
  y: coordinate,
  z: withDefault(coordinate, 0),
});

/** The state of a random generator. */
export const dice: t.Type<Dice> = refine(
  list(integer(-(2 ** 31), 2 ** 31 - 1), { min: 4, max: 4 }),
  (words) => (words.some((word) => word !== 0) ? null : 'dice that are all zero never change.'),
);
