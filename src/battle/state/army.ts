import type * as t from 'io-ts';
import type { ByName } from '../../base/json';
import * as c from '../../codec';

/**
 * One of the two parties to a battle. The attacker faces east.
 *
 * @category Armies
 */
export type Side = 'attacker' | 'defender';

/**
 * Some creatures of one kind.
 *
 * @category Armies
 */
export interface Troop {
  /** The kind's name. */
  readonly creature: string;
  /** How many. */
  readonly count: number;
}

/**
 * Troops, in the order of their slots.
 *
 * @category Armies
 */
export type Army = ReadonlyArray<Troop>;

/**
 * What a battle needs to know of a kind of creature. No number may pass 1,000,000, so that the health of the
 * largest stack is still an exact integer.
 *
 * @category Armies
 */
export interface Creature {
  /** Its skill when it strikes or shoots. */
  readonly attack: number;
  /** Its skill when it is hit. */
  readonly defence: number;
  /** The least damage that one deals. */
  readonly minDamage: number;
  /** The most damage that one deals. */
  readonly maxDamage: number;
  /** The damage that kills one. At least 1. */
  readonly health: number;
  /** How many plain cells it covers in a turn. Faster stacks act first. */
  readonly speed: number;
  /** How many times it can shoot in a battle, if an ability lets it shoot. */
  readonly shots: number;
  /** Names in `BattleRules.abilities`. */
  readonly abilities: ReadonlyArray<string>;
  /** More words that a modifier's `when` can test, such as `{ faction: 'castle' }`. */
  readonly facets?: ByName<string>;
}

/**
 * Both sides, the attacker first.
 *
 * @category Armies
 */
export const SIDES: ReadonlyArray<Side> = ['attacker', 'defender'];

/**
 * The other side.
 *
 * @category Armies
 */
export const opponent = (side: Side): Side => (side === 'attacker' ? 'defender' : 'attacker');

const MOST = 1_000_000;
const statistic = c.integer(0, MOST);

/**
 * Reads a {@link Creature}. `shots` and `abilities` may be left out.
 *
 * @category Armies
 */
export const creatureCodec: t.Type<Creature> = c.refine(
  c.struct({
    attack: statistic,
    defence: statistic,
    minDamage: statistic,
    maxDamage: statistic,
    health: c.integer(1, MOST),
    speed: statistic,
    shots: c.withDefault(statistic, 0),
    abilities: c.withDefault(c.list(c.reference('ability')), []),
    facets: c.optional(c.byName(c.text)),
  }),
  ({ minDamage, maxDamage }) => (minDamage > maxDamage ? 'minDamage is more than maxDamage.' : null),
);
