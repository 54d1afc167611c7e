import type * as t from 'io-ts';
import { type ByName, type Json, named } from '../base/json';
import * as c from '../codec';
import { show } from '../codec/codec';
import { advice } from '../codec/spelling';
import type { Position } from '../grid';
import { type Modifier, modifierCodec } from '../rules/modifier';
import type { Seat } from '../table/board';
import { type Field, fieldCodec } from './field/field';
import { type Creature, creatureCodec, type Side, SIDES, type Troop } from './state/army';

/**
 * A troop as it enters a battle.
 *
 * @category Setup
 */
export interface Deployment extends Troop {
  /** Where its head starts. */
  readonly at: Position;
  /** They apply to this troop only. */
  readonly modifiers: ReadonlyArray<Modifier>;
}

/**
 * One side of a battle.
 *
 * @category Setup
 */
export interface Force {
  /** Who commands it. With `null` the rules do, by `BattleRules.instinct`. */
  readonly seat: Seat | null;
  /** Its troops. */
  readonly army: ReadonlyArray<Deployment>;
  /** They apply to all of its troops. */
  readonly modifiers: ReadonlyArray<Modifier>;
  /** Whether it may choose to retreat. */
  readonly mayRetreat: boolean;
  /** What the packs' components of this side start as, by name. Views leave it out. */
  readonly components?: ByName<Json>;
}

/**
 * All that a battle starts from, as plain JSON. It is also the scenario of {@link battleRuleset}.
 *
 * @category Setup
 */
export interface BattleConfig {
  /** Where it is fought. */
  readonly field: Field;
  /** The side that faces east, and that gives up in a stalemate. */
  readonly attacker: Force;
  /** The side that faces west. */
  readonly defender: Force;
  /** The kinds that take part. */
  readonly creatures: ByName<Creature>;
  /** What the packs' components of the field start as, by name. Views leave it out. */
  readonly components?: ByName<Json>;
}

/** The seats that command some sides. */
export const seatsOf = (config: BattleConfig, sides: ReadonlyArray<Side> = SIDES): Seat[] =>
  sides.map((side) => config[side].seat).filter((seat) => seat !== null);

const MOST_TROOPS = 64;

const modifiers = c.withDefault(c.list(modifierCodec), []);

const components = c.optional(c.byName(c.json));

const forceCodec = c.struct({
  seat: c.withDefault(c.nullable(c.text), null),
  army: c.list(c.struct({ creature: c.text, count: c.amount, at: c.position, modifiers }), {
    max: MOST_TROOPS,
  }),
  modifiers,
  mayRetreat: c.withDefault(c.flag, false),
  components,
});

const complaint = (config: BattleConfig): string | null => {
  const { attacker, defender, creatures } = config;
  if (attacker.seat !== null && attacker.seat === defender.seat)
    return `${show(attacker.seat)} commands both sides.`;

  for (const side of SIDES)
    for (const [slot, { creature }] of config[side].army.entries())
      if (named(creatures, creature) === undefined)
        return `${side}.army[${slot}]: unknown creature ${show(creature)}.${advice(creature, Object.keys(creatures))}`;
  return null;
};

/**
 * Reads a {@link BattleConfig}. Whether the troops fit where they stand depends on the rules, so that is checked
 * by the board's `load` and by {@link battleRuleset}.
 *
 * @category Setup
 */
export const battleConfigCodec: t.Type<BattleConfig> = c.refine(
  c.struct({
    field: fieldCodec,
    attacker: forceCodec,
    defender: forceCodec,
    creatures: c.byName(creatureCodec),
    components,
  }),
  complaint,
);
