import { LIMITS } from '../../base/limits';
import { memo } from '../../base/memo';
import type { Facets } from '../../rules/filter';
import { modified, type Modifier } from '../../rules/modifier';
import type { Ability, Stats } from '../combat/ability';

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

/** Works out a stack's numbers. */
export const resolve = (
  { creature, abilities, hasPacks }: Pick<Stats, 'creature' | 'abilities' | 'hasPacks'>,
  modifiers: ReadonlyArray<Modifier>,
  facets: Facets,
): Stats => {
  const amount = (base: number, stat: string): number => Math.max(0, modified(base, stat, modifiers, facets));
  const blows = (stat: string): number => Math.max(1, Math.min(LIMITS.nesting, amount(1, stat)));
  // Games saved without packs may have modifiers with these names, which did nothing.
  const open = (base: number, stat: string): number =>
    hasPacks ? Math.min(1_000_000, amount(base, stat)) : base;
  const has = (flag: keyof Ability): boolean => abilities.some(([, ability]) => ability[flag]);
  const flag = (name: keyof Ability): boolean => open(has(name) ? 1 : 0, name) > 0;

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
    morale: modified(0, 'morale', modifiers, facets),
    luck: modified(0, 'luck', modifiers, facets),
    strikes: blows('strikes'),
    volleys: blows('volleys'),
    retaliations: amount(1, 'retaliations'),
    flies: flag('flies'),
    wide: has('wide'),
    shoots: flag('shoots'),
    unanswered: flag('unanswered'),
    passive: has('passive'),
    auxiliary: has('auxiliary'),
    abilities,
    modifiers,
    facets,
    hasPacks,
  };
};

/** What has been derived from some stats, by the value that it was derived with. */
export const derivations: (stats: Stats) => WeakMap<object, Stats> = memo(() => new WeakMap());

/**
 * Some stats with more modifiers. The answer is remembered for that list, so keep the list in a constant. Whatever
 * defending added stays added.
 *
 * @category Queries
 */
export const withModifiers = (stats: Stats, modifiers: ReadonlyArray<Modifier>): Stats => {
  const known = derivations(stats);
  const found = known.get(modifiers) ?? revised(stats, [...stats.modifiers, ...modifiers], stats.facets);
  known.set(modifiers, found);
  return found;
};

/** Some stats with other modifiers or facets. Whatever defending added stays added. */
export const revised = (stats: Stats, modifiers: ReadonlyArray<Modifier>, facets: Facets): Stats => {
  const next = resolve(stats, modifiers, facets);
  const stance =
    stats.defence - Math.max(0, modified(stats.creature.defence, 'defence', stats.modifiers, stats.facets));
  return stance === 0 ? next : { ...next, defence: next.defence + stance };
};
