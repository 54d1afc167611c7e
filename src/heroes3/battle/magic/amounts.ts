import { capped, type Filter, matches, memo } from '../../..';
import {
  type Battle,
  type BattleContext,
  type BattleRules,
  type Stack,
  statOf,
  type Stats,
  statsOf,
  touches,
} from '../../../battle';
import { heroHas, heroPoints, heroStat, pointsOf, scaled, specialtyBonus } from '../queries';
import { atMastery, SCHOOLS } from '../spells/spell';
import type { Cast, NamedSpell } from './state';

/** A cast's amount before anything about its target counts. */
export const baseAmount = ({ spell, mastery, power }: Cast): number =>
  (atMastery(spell.amount, mastery) ?? 0) + spell.perPower * power;

const specialty = (
  battle: Battle,
  { spell, side }: Cast,
  amount: number,
  target: Stats | undefined,
): number =>
  scaled(amount, heroStat(battle, side, 'spell-bonus-percent', spell.facets), 100) +
  // Bless has its own use for this specialty, in the damage of a blow.
  (target && spell.perPower > 0
    ? specialtyBonus(amount, heroStat(battle, side, 'spell-scaled', spell.facets), target)
    : 0);

/** A cast's amount on one stack, with the hero's specialty. */
export const amountOn = ({ rules, battle }: BattleContext, cast: Cast, stack: Stack): number => {
  if (cast.stack !== undefined) return capped(baseAmount(cast));

  const stats = statsOf(rules, battle, stack);
  const base = baseAmount(cast);
  const amount = heroHas(battle, cast.side, 'spell-amount')
    ? heroStat(battle, cast.side, 'spell-amount', Object.assign({}, stats.facets, cast.spell.facets), base)
    : base;
  return capped(amount + specialty(battle, cast, amount, stats));
};

/** What a hero's orb, sorcery and specialty make of some spell damage. A creature's cast has none of them. */
export const damageDealt = (battle: Battle, cast: Cast, amount: number, target?: Stats): number => {
  if (cast.stack !== undefined) return amount;

  const { side, spell } = cast;
  const orb = 100 + heroStat(battle, side, 'school-damage-percent', spell.facets);
  const damage = scaled(amount, orb * (10_000 + heroPoints(battle, side, 'spell-damage-percent')), 1_000_000);
  return Math.max(0, damage + specialty(battle, cast, damage, target));
};

/** What is left of spell damage after a creature's nature, and then after one protection. */
export const damageTaken = (stats: Stats, spell: NamedSpell, damage: number): number => {
  const shares = SCHOOLS.filter((school) => spell.schools.includes(school)).map((school) =>
    statOf(stats, 'spell-taken-percent', 100, { school }),
  );
  const natural = scaled(damage, statOf(stats, 'spell-damage-taken', 100, spell.facets), 100);
  return scaled(natural, shares.find((share) => share !== 100) ?? 100, 100);
};

/** Whether nothing of a spell can touch a stack. */
export const isImmune = (stats: Stats, { level, facets }: NamedSpell): boolean =>
  (level > 0 && statOf(stats, 'anti-magic') >= level) ||
  statOf(stats, 'warded', 0, facets) > 0 ||
  (statOf(stats, 'immune', 0, facets) > 0 && statOf(stats, 'no-immunities') <= 0);

/** Tests filters against a stack's facets, and what it can do. */
const suits = memo(({ facets, abilities, maxDamage }: Stats) => {
  const can = [abilities.some(([, { shoots }]) => shoots) ? 'shoot' : '', maxDamage > 0 ? 'fight' : ''];
  const all = Object.assign({}, facets, { can });
  return memo((filter: Filter) => matches(filter, all));
});

/** Whether a stack is of the sort that a spell works on. */
export const isSuited = (stats: Stats, { battle: { only } }: NamedSpell): boolean =>
  only === undefined || suits(stats)(only);

/**
 * A stack's chances in a hundred of shrugging off a harmful spell: its own with its hero's, and failing that the one
 * that a friend beside it lends.
 *
 * @category Battle
 */
export const resistanceOf = (
  rules: BattleRules,
  battle: Battle,
  stack: Stack,
): { readonly percent: number; readonly auraPercent: number } => {
  const stats = statsOf(rules, battle, stack);
  let auraPercent = 0;
  for (const other of battle.stacks) {
    const lent =
      other.side === stack.side && other.at ? statOf(statsOf(rules, battle, other), 'resist-aura') : 0;
    if (lent > auraPercent && other.id !== stack.id && touches(rules, battle, stack, other))
      auraPercent = lent;
  }
  return {
    percent:
      statOf(stats, 'no-immunities') > 0 ? 0 : Math.max(0, Math.min(100, pointsOf(stats, 'resist') / 100)),
    auraPercent: Math.min(100, auraPercent),
  };
};
