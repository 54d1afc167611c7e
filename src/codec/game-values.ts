import * as t from 'io-ts';
import type { Dice } from '../base/dice';
import { isRecord } from '../base/json';
import { LIMITS } from '../base/limits';
import { Described } from './codec';
import { list } from './collections';
import { integer, refine } from './scalars';
import { struct, withDefault } from './struct';

const coordinate = integer(-LIMITS.cells, LIMITS.cells);

const anyPosition = struct({ x: coordinate, y: coordinate, z: withDefault(coordinate, 0) });

const isUsual = (value: unknown): value is number =>
  typeof value === 'number' && (value | 0) === value && value >= 0 && value <= LIMITS.cells;

/** A cell's column, row and level. The level may be left out, and is then 0. */
export const position: t.Type<{ readonly x: number; readonly y: number; readonly z: number }> = new Described(
  anyPosition.name,
  (value, context) => {
    // Every move and every object has one, so the usual form is read with no loop over its keys.
    if (isRecord(value) && Object.keys(value).length === 3) {
      const { x, y, z } = value;
      if (isUsual(x) && isUsual(y) && isUsual(z)) return t.success({ x: x | 0, y: y | 0, z: z | 0 });
    }
    return anyPosition.validate(value, context);
  },
  { like: anyPosition },
);

/** The state of a random generator. */
export const dice: t.Type<Dice> = refine(
  list(integer(-(2 ** 31), 2 ** 31 - 1), { min: 4, max: 4 }),
  (words) => (words.some((word) => word !== 0) ? null : 'dice that are all zero never change.'),
);
