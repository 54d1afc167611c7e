import { LIMITS } from '../../base/limits';
import { memo } from '../../base/memo';
import type { Facets } from '../../rules/filter';
import { modified, type Modifier } from '../../rules/modifier';
import type { Ability, Stats } from '../combat/ability';
import { indexed, modifiersOf } from './by-stat';
import { statOf } from './stat';

/** The stats that the battle itself reads. */
export const BATTLE_STATS: ReadonlyArray<string> = [
  'attack',
  'defence',
  'speed',
  'morale',
  'luck',
  'strikes',
  'volleys',
  'retaliations',
  'health',
  'min-damage',
  'max-damage',
  'initiative',
  'walk-range',
  'flies',
  'shoots',
  'unanswered',
  'shot-cost',
  'shoot-when-blocked',
  'keeps-tie',
  'disabled',
  'turncoat',
];

/** The facets that the battle itself gives a stack. `under` has the names of its statuses. */
export const BATTLE_FACETS: ReadonlyArray<string> = [
  'creature',
  'ability',
  'side',
  'under',
  'attack',
  'foe',
  'foe-ability',
];

/** What a stack's numbers are worked out from. */
type Basis = Pick<Stats, 'creature' | 'abilities' | 'hasPacks' | 'modifiers' | 'byStat'>;

/** Works out a stack's numbers, with some more modifiers. */
export const resolve = (basis: Basis, added: ReadonlyArray<Modifier>, facets: Facets): Stats => {
  const { creature, abilities, hasPacks } = basis;
  const byStat = added.length > 0 ? indexed(basis.byStat, added) : basis.byStat;
  const value = (base: number, stat: string): number => {
    const modifiers = modifiersOf(byStat, stat);
    return modifiers ? modified(base, stat, modifiers, facets) : base;
  };
  const amount = (base: number, stat: string): number => Math.max(0, value(base, stat));
  const blows = (stat: string): number => Math.max(1, Math.min(LIMITS.nesting, amount(1, stat)));
  // Games saved without packs may have modifiers with these names, which did nothing.
  const open = (base: number, stat: string): number =>
    hasPacks ? Math.min(1_000_000, amount(base, stat)) : base;

  const innate = flagsOf(abilities);
  const speed = amount(creature.speed, 'speed');
  const minDamage = open(creature.minDamage, 'min-damage');
  return {
    creature,
    attack: amount(creature.attack, 'attack'),
    defence: amount(creature.defence, 'defence'),
    speed,
    health: Math.max(1, open(creature.health, 'health')),
    minDamage,
    maxDamage: Math.max(minDamage, open(creature.maxDamage, 'max-damage')),
    initiative: open(speed, 'initiative'),
    walkRange: open(speed, 'walk-range'),
    morale: value(0, 'morale'),
    luck: value(0, 'luck'),
    strikes: blows('strikes'),
    volleys: blows('volleys'),
    retaliations: amount(1, 'retaliations'),
    flies: open(Number(innate.flies), 'flies') > 0,
    wide: innate.wide,
    shoots: open(Number(innate.shoots), 'shoots') > 0,
    unanswered: open(Number(innate.unanswered), 'unanswered') > 0,
    disabled: open(0, 'disabled') > 0,
    turncoat: open(0, 'turncoat') > 0,
    passive: innate.passive,
    auxiliary: innate.auxiliary,
    abilities,
    modifiers: added.length > 0 ? basis.modifiers.concat(added) : basis.modifiers,
    facets,
    byStat,
    hasPacks,
  };
};

const flagsOf = memo((abilities: Basis['abilities']) => {
  const has = (flag: keyof Ability): boolean => abilities.some(([, ability]) => ability[flag]);
  return {
    flies: has('flies'),
    wide: has('wide'),
    shoots: has('shoots'),
    unanswered: has('unanswered'),
    passive: has('passive'),
    auxiliary: has('auxiliary'),
  };
});

/** What has been derived from some stats, by the value that it was derived with. */
export const derivations: (stats: Stats) => WeakMap<object, Stats> = memo(() => new WeakMap());

/** Some stats with more modifiers, or other facets. Whatever defending added stays added. */
export const revised = (stats: Stats, added: ReadonlyArray<Modifier>, facets: Facets): Stats => {
  const next = resolve(stats, added, facets);
  const stance = stats.defence - Math.max(0, statOf(stats, 'defence', stats.creature.defence));
  return stance === 0 ? next : { ...next, defence: next.defence + stance };
};

/**
 * Some stats with more modifiers. The answer is remembered for that list, so keep the list in a constant. Whatever
 * defending added stays added.
 *
 * @category Queries
 */
export const withModifiers = (stats: Stats, modifiers: ReadonlyArray<Modifier>): Stats => {
  const known = derivations(stats);
  let found = known.get(modifiers);
  if (found === undefined) known.set(modifiers, (found = revised(stats, modifiers, stats.facets)));
  return found;
};
