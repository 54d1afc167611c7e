import * as t from 'io-ts';
import * as c from '../codec';
import { Described, expected } from '../codec/codec';
import type { Direction } from '../grid';
import type { Footprint } from '../tile';
import type { PastVisit } from './object';

const WIDEST = 255;
const offsets = c.list(c.integer(-WIDEST, WIDEST), { min: 2, max: 2 });

const offset = new Described<Footprint[number]>(
  'an offset',
  (value, context) => {
    const result = offsets.validate(value, context);
    if (result._tag === 'Left') return result;

    const [dx, dy] = result.right;
    return dx === undefined || dy === undefined ? expected('[dx, dy]', value, context) : t.success([dx, dy]);
  },
  { like: offsets },
);

/** Reads a footprint. */
export const footprintCodec: t.Type<Footprint> = c.list(offset);

/** Reads some sides of a cell. */
export const sidesCodec: t.Type<ReadonlyArray<Direction>> = c.list(
  c.oneOf('N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'),
  { max: 8 },
);

/** Reads a {@link PastVisit}. */
export const pastVisitCodec: t.Type<PastVisit> = c.struct({
  visitor: c.reference('object'),
  player: c.nullable(c.reference('player')),
  day: c.integer(1),
});
