import { type Codec, codec as c } from '../..';

/**
 * How well a hero knows a secondary skill.
 *
 * @category Heroes
 */
export type Rank = 'basic' | 'advanced' | 'expert';

/**
 * The ranks from the lowest. As numbers they count from 1.
 *
 * @category Heroes
 */
export const RANKS: ReadonlyArray<Rank> = ['basic', 'advanced', 'expert'];

/** Reads a {@link Rank}. */
export const rankCodec: Codec<Rank> = c.oneOf(...RANKS);
