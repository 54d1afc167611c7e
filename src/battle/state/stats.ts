import { type ByName, named } from '../../base/json';
import { LIMITS } from '../../base/limits';
import { memo } from '../../base/memo';
import * as G from '../../grid';
import { modified, type Modifier } from '../../rules/modifier';
import type { Ability } from '../combat/ability';
import type { Creature, Side } from './army';
import type { Battle } from './battle';
import type { BattleConfig, Force } from '../config';
import type { BattleRules } from '../rules';
import type { Stack } from './stack';

/**
 * A stack's numbers with every modifier applied. A modifier's `stat` is the name of one of these numbers.
 *
 * @category Queries
 */
export interface Stats {
  /** Its kind, unmodified. */
  readonly creature: Creature;
  /** Never below 0. */
  readonly attack: number;
  /** Never below 0. It includes the bonus for defending. */
  readonly defence: number;
  /** Never below 0. */
  readonly speed: number;
  /** 0 unless modified. */
  readonly morale: number;
  /** 0 unless modified. */
  readonly luck: number;
  /** Blows in one melee attack: 1 unless modified. */
  readonly strikes: number;
  /** Shots in one ranged attack: 1 unless modified. */
  readonly volleys: number;
  /** Retaliations in one round: 1 unless modified. */
  readonly retaliations: number;
  /** One of its abilities `flies`. */
  readonly flies: boolean;
  /** One of its abilities is `wide`. */
  readonly wide: boolean;
  /** One of its abilities `shoots`. */
  readonly shoots: boolean;
  /** One of its abilities is `unanswered`. */
  readonly unanswered: boolean;
  /** Its abilities, with their names. */
  readonly abilities: ReadonlyArray<readonly [name: string, ability: Ability]>;
  /** All that are in force, for a formula that has stats of its own. */
  readonly modifiers: ReadonlyArray<Modifier>;
}

const resolve = (
  creature: Creature,
  abilities: Stats['abilities'],
  modifiers: ReadonlyArray<Modifier>,
): Stats => {
  const amount = (base: number, stat: string): number => Math.max(0, modified(base, stat, modifiers));
  const blows = (stat: string): number => Math.max(1, Math.min(LIMITS.nesting, amount(1, stat)));
  return {
    creature,
    attack: amount(creature.attack, 'attack'),
    defence: amount(creature.defence, 'defence'),
    speed: amount(creature.speed, 'speed'),
    morale: modified(0, 'morale', modifiers),
    luck: modified(0, 'luck', modifiers),
    strikes: blows('strikes'),
    volleys: blows('volleys'),
    retaliations: amount(1, 'retaliations'),
    flies: abilities.some(([, ability]) => ability.flies),
    wide: abilities.some(([, ability]) => ability.wide),
    shoots: abilities.some(([, ability]) => ability.shoots),
    unanswered: abilities.some(([, ability]) => ability.unanswered),
    abilities,
    modifiers,
  };
};

const muster = (known: ByName<Ability>, { creatures }: BattleConfig, force: Force): Stats[] => {
  const abilitiesNamed = (names: ReadonlyArray<string>): Stats['abilities'] =>
    [...new Set(names)].map((name) => [name, named(known, name) ?? {}]);

  const troops = force.army.map(({ creature: name, modifiers }) => {
    const creature = named(creatures, name);
    if (creature === undefined) throw new Error(`The battle has no creature ${JSON.stringify(name)}.`);
    return { creature, modifiers };
  });
  const shared = abilitiesNamed(troops.flatMap(({ creature }) => creature.abilities))
    .flatMap(([, ability]) => ability.armyModifiers ?? [])
    .concat(force.modifiers);

  return troops.map(({ creature, modifiers }) => {
    const abilities = abilitiesNamed(creature.abilities);
    const innate = abilities.flatMap(([, ability]) => ability.modifiers ?? []);
    return resolve(creature, abilities, [...innate, ...modifiers, ...shared]);
  });
};

const roster = memo((abilities: ByName<Ability>) =>
  memo((config: BattleConfig): Record<Side, Stats[]> => ({
    attacker: muster(abilities, config, config.attacker),
    defender: muster(abilities, config, config.defender),
  })),
);

/** A troop's stats with only those modifiers that last the whole battle. */
export const lastingStats = (
  rules: BattleRules,
  config: BattleConfig,
  { side, slot }: Pick<Stack, 'side' | 'slot'>,
): Stats => {
  const stats = roster(rules.abilities)(config)[side][slot];
  if (stats === undefined) throw new Error(`The ${side} has no slot ${slot}.`);
  return stats;
};

/**
 * A stack's numbers as they stand: its creature's, changed by its abilities, its side, its cell, its charms and
 * its stance. To ask about another cell, pass `{ ...stack, at }`.
 *
 * @category Queries
 */
export const statsOf = (rules: BattleRules, battle: Battle, stack: Stack): Stats => {
  let stats = lastingStats(rules, battle.config, stack);

  const ground = (stack.at && G.get(battle.tiles, stack.at)?.properties) ?? [];
  if (ground.length > 0 || stack.charms.length > 0) {
    const charms = stack.charms.flatMap(({ modifiers }) => modifiers);
    stats = resolve(stats.creature, stats.abilities, [...stats.modifiers, ...ground, ...charms]);
  }
  return stack.defending ? { ...stats, defence: rules.defending(stats.defence) } : stats;
};
