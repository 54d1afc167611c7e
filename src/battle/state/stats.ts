import { type ByName, named } from '../../base/json';
import { memo } from '../../base/memo';
import * as G from '../../grid';
import { grantedBy, type Modifier } from '../../rules/modifier';
import type { Ability, Stats } from '../combat/ability';
import type { BattleConfig } from '../config';
import type { BattleRules, TroopStats } from '../rules';
import { type Creature, opponent, type Side } from './army';
import type { Battle } from './battle';
import { noModifiers } from './by-stat';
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

/** The lasting stats of one side's stacks, and what they were worked out from. */
interface Roster {
  readonly from: ReadonlyArray<unknown>;
  readonly troops: ReadonlyArray<TroopStats>;
  readonly summoned: (origin: NonNullable<Stack['summoned']>, name: string) => TroopStats;
}

const lastRosters = new WeakMap<object, Roster>();

const muster = ({ abilities: known, parts }: BattleRules, config: BattleConfig, side: Side): Roster => {
  const held = [side, opponent(side)].flatMap((from) =>
    config[from].modifiers.filter((modifier) => reaches(modifier, from, side)),
  );
  // A side's view has a configuration of its own, in which that side is the same, so the two share their stats.
  const from = [known, parts, config.creatures, side, ...held];
  const last = lastRosters.get(config[side].army);
  if (last?.from.length === from.length && last.from.every((part, at) => part === from[at])) return last;

  const army = config[side].army.map(({ creature: name, modifiers }) => {
    const creature = named(config.creatures, name);
    if (creature === undefined) throw new Error(`The battle has no creature ${JSON.stringify(name)}.`);
    return { name, creature, modifiers };
  });
  const shared = givenBy(
    abilitiesNamed(
      known,
      army.flatMap(({ creature }) => creature.abilities),
    ),
    'armyModifiers',
  ).concat(held);
  const byStat = noModifiers();
  const statsFor = (name: string, creature: Creature, modifiers: ReadonlyArray<Modifier>): TroopStats => {
    const abilities = abilitiesNamed(known, creature.abilities);
    const own = givenBy(abilities, 'modifiers')
      .concat(modifiers)
      .filter((modifier) => !isAura(modifier));
    const facets = Object.assign({}, creature.facets, { creature: name, ability: creature.abilities, side });
    const lasting = resolve(
      { creature, abilities, hasPacks: parts !== undefined, modifiers: [], byStat },
      own.concat(shared),
      facets,
    );
    return { lasting, auras: undefined, statuses: undefined, latest: lasting };
  };
  const summoned = new WeakMap<object, TroopStats>();
  const roster: Roster = {
    from,
    troops: army.map(({ name, creature, modifiers }) => statsFor(name, creature, modifiers)),
    summoned: (origin, name) => {
      let stats = summoned.get(origin);
      if (stats === undefined) summoned.set(origin, (stats = statsFor(name, origin.kind, [])));
      return stats;
    },
  };
  lastRosters.set(config[side].army, roster);
  return roster;
};

/** What is known of a configuration, under the rules that last asked. */
interface Mustered extends Pick<BattleRules, 'abilities' | 'parts'>, Record<Side, Roster> {
  /** No ground of its field has a modifier. */
  readonly isPlain: boolean;
}

const mustered = new WeakMap<BattleConfig, Mustered>();

// This is the battle's most frequent look-up.
const rostersOf = (rules: BattleRules, config: BattleConfig): Mustered => {
  const { abilities, parts } = rules;
  let both = mustered.get(config);
  if (both?.abilities !== abilities || both.parts !== parts) {
    const isPlain = Object.values(config.field.legend).every(({ modifiers }) => !modifiers);
    mustered.set(
      config,
      (both = {
        abilities,
        parts,
        isPlain,
        attacker: muster(rules, config, 'attacker'),
        defender: muster(rules, config, 'defender'),
      }),
    );
  }
  return both;
};

type Origin = Pick<Stack, 'side' | 'slot' | 'creature' | 'summoned'>;

const statsIn = (both: Mustered, stack: Origin): TroopStats => {
  const roster = stack.side === 'attacker' ? both.attacker : both.defender;
  const stats = stack.summoned ? roster.summoned(stack.summoned, stack.creature) : roster.troops[stack.slot];
  if (stats === undefined) throw new Error(`The ${stack.side} has no slot ${stack.slot}.`);
  return stats;
};

/** A stack's stats with only those modifiers that last the whole battle. */
export const lastingStats = (rules: BattleRules, config: BattleConfig, stack: Origin): Stats =>
  statsIn(rostersOf(rules, config), stack).lasting;

const labelled = memo((ground: ReadonlyArray<Modifier>) => grantedBy('ground', ground));

/**
 * A stack's numbers as they stand: its creature's, changed by its abilities, its side, its cell, its statuses and
 * its stance. To ask about another cell, pass `{ ...stack, at }`.
 *
 * @category Queries
 */
export const statsOf = (rules: BattleRules, battle: Battle, stack: Stack): Stats => {
  const both = rostersOf(rules, battle.config);
  const troop = statsIn(both, stack);
  let stats = troop.latest;
  if (rules.runtime && (troop.statuses !== stack.statuses || troop.auras !== battle.auras))
    stats = rules.runtime.withStatuses(rules, battle, stack, troop);

  const ground = stack.at && (battle.cells ?? !both.isPlain) && G.get(battle.tiles, stack.at)?.properties;
  if (ground && ground.length > 0) stats = withModifiers(stats, labelled(ground));
  if (stack.charms.length > 0)
    for (const { modifiers } of stack.charms) stats = withModifiers(stats, modifiers);
  if (!stack.defending || stats.auxiliary) return stats;

  const known = derivations(stats);
  let defending = known.get(rules.defending);
  if (defending === undefined)
    known.set(rules.defending, (defending = { ...stats, defence: rules.defending(stats.defence) }));
  return defending;
};
