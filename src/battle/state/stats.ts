import { type ByName, named } from '../../base/json';
import { memo } from '../../base/memo';
import * as G from '../../grid';
import { grantedBy, type Modifier } from '../../rules/modifier';
import type { Ability, Stats } from '../combat/ability';
import type { BattleConfig } from '../config';
import type { BattleRules } from '../rules';
import { type Creature, opponent, type Side } from './army';
import type { Battle } from './battle';
import { derivations, resolve, withModifiers } from './resolve';
import type { Stack } from './stack';

/** Whether a modifier reaches further than the stack that holds it. */
export const isAura = ({ scope = 'self' }: Modifier): boolean => scope !== 'self';

/** Whether a modifier that one side holds reaches the stacks of a side. */
export const reaches = ({ scope }: Modifier, from: Side, to: Side): boolean =>
  scope === 'battle' || (from === to) !== (scope === 'enemies');

const abilitiesNamed = (known: ByName<Ability>, names: ReadonlyArray<string>): Stats['abilities'] =>
  [...new Set(names)].map((name) => [name, named(known, name) ?? {}]);

/** The modifiers that some abilities give, each with its source. */
export const givenBy = (abilities: Stats['abilities'], list: 'modifiers' | 'armyModifiers'): Modifier[] =>
  abilities.flatMap(([name, ability]) => grantedBy(`ability:${name}`, ability[list] ?? []));

interface Roster {
  readonly troops: ReadonlyArray<Stats>;
  readonly summoned: (origin: NonNullable<Stack['summoned']>, name: string) => Stats;
}

const muster = (known: ByName<Ability>, hasPacks: boolean, config: BattleConfig, side: Side): Roster => {
  const army = config[side].army.map(({ creature: name, modifiers }) => {
    const creature = named(config.creatures, name);
    if (creature === undefined) throw new Error(`The battle has no creature ${JSON.stringify(name)}.`);
    return { name, creature, modifiers };
  });
  const shared = [
    ...givenBy(
      abilitiesNamed(
        known,
        army.flatMap(({ creature }) => creature.abilities),
      ),
      'armyModifiers',
    ),
    ...[side, opponent(side)].flatMap((from) =>
      config[from].modifiers.filter((modifier) => reaches(modifier, from, side)),
    ),
  ];
  const statsFor = (name: string, creature: Creature, modifiers: ReadonlyArray<Modifier>): Stats => {
    const abilities = abilitiesNamed(known, creature.abilities);
    const own = [...givenBy(abilities, 'modifiers'), ...modifiers].filter((modifier) => !isAura(modifier));
    const facets = { ...creature.facets, creature: name, ability: creature.abilities, side };
    return resolve({ creature, abilities, hasPacks }, [...own, ...shared], facets);
  };
  const summoned = new WeakMap<object, Stats>();
  return {
    troops: army.map(({ name, creature, modifiers }) => statsFor(name, creature, modifiers)),
    summoned: (origin, name) => {
      const stats = summoned.get(origin) ?? statsFor(name, origin.kind, []);
      summoned.set(origin, stats);
      return stats;
    },
  };
};

const rostersFor = (hasPacks: boolean) => (abilities: ByName<Ability>) =>
  memo((config: BattleConfig): Record<Side, Roster> => ({
    attacker: muster(abilities, hasPacks, config, 'attacker'),
    defender: muster(abilities, hasPacks, config, 'defender'),
  }));

const plainRosters = memo(rostersFor(false));
const packRosters = memo(rostersFor(true));

/** A stack's stats with only those modifiers that last the whole battle. */
export const lastingStats = (
  rules: BattleRules,
  config: BattleConfig,
  stack: Pick<Stack, 'side' | 'slot' | 'creature' | 'summoned'>,
): Stats => {
  const roster = (rules.parts ? packRosters : plainRosters)(rules.abilities)(config)[stack.side];
  const stats = stack.summoned ? roster.summoned(stack.summoned, stack.creature) : roster.troops[stack.slot];
  if (stats === undefined) throw new Error(`The ${stack.side} has no slot ${stack.slot}.`);
  return stats;
};

const labelled = memo((ground: ReadonlyArray<Modifier>) => grantedBy('ground', ground));

/**
 * A stack's numbers as they stand: its creature's, changed by its abilities, its side, its cell, its statuses and
 * its stance. To ask about another cell, pass `{ ...stack, at }`.
 *
 * @category Queries
 */
export const statsOf = (rules: BattleRules, battle: Battle, stack: Stack): Stats => {
  let stats = lastingStats(rules, battle.config, stack);
  if (battle.auras) stats = withModifiers(stats, battle.auras[stack.side]);

  const ground = stack.at && G.get(battle.tiles, stack.at)?.properties;
  if (ground?.length) stats = withModifiers(stats, labelled(ground));
  for (const { modifiers } of stack.charms) stats = withModifiers(stats, modifiers);
  if (stack.statuses && rules.runtime) stats = rules.runtime.withStatuses(rules, stats, stack.statuses);
  if (!stack.defending || stats.auxiliary) return stats;

  const known = derivations(stats);
  const defending = known.get(rules.defending) ?? { ...stats, defence: rules.defending(stats.defence) };
  known.set(rules.defending, defending);
  return defending;
};
