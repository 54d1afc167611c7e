import type * as t from 'io-ts';
import type { Army } from '../../battle';
import * as c from '../../codec';

/**
 * Reads an army of up to seven troops.
 *
 * @category Kinds
 */
export const armyCodec: t.Type<Army> = c.list(
  c.struct({ creature: c.reference('creature'), count: c.integer(1) }),
  { max: 7 },
);
