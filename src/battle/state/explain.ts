import { named } from '../../base/json';
import { explain, type Explanation } from '../../rules/explanation';
import type { Facets } from '../../rules/filter';
import type { Stats } from '../combat/ability';
import type { BattleRules } from '../rules';
import type { Battle } from './battle';
import type { Stack } from './stack';
import { statsOf } from './stats';

/** For each number of {@link Stats} whose base is not 0, that base and what the number came to. */
const numbersOf = ({
  creature,
  ...stats
}: Stats): Record<string, readonly [base: number, total: number]> => ({
  attack: [creature.attack, stats.attack],
  defence: [creature.defence, stats.defence],
  speed: [creature.speed, stats.speed],
  health: [creature.health, stats.health],
  'min-damage': [creature.minDamage, stats.minDamage],
  'max-damage': [creature.maxDamage, stats.maxDamage],
  initiative: [stats.speed, stats.initiative],
  'walk-range': [stats.speed, stats.walkRange],
  strikes: [1, stats.strikes],
  volleys: [1, stats.volleys],
  retaliations: [1, stats.retaliations],
});

/**
 * How one of a stack's numbers comes about. `base` is for a pack's own stat, and `facets` adds to what filters are
 * tested against, as `{ attack: 'melee' }` does.
 *
 * @example
 * ```ts
 * showExplanation(explainStack(rules, view, stack, 'attack')); // 'attack 14 = 6 + 3 (axe) + 5 (bloodlust)'
 * ```
 * @category Queries
 */
export const explainStack = (
  rules: BattleRules,
  battle: Battle,
  stack: Stack,
  stat: string,
  { base = 0, facets }: { readonly base?: number; readonly facets?: Facets } = {},
): Explanation => {
  const stats = statsOf(rules, battle, stack);
  const known = named(numbersOf(stats), stat);
  const found = explain(known?.[0] ?? base, stat, stats.modifiers, { ...stats.facets, ...facets });

  // What no modifier accounts for: the bonus for defending, or a bound such as the floor of 0.
  const rest = known ? known[1] - explain(known[0], stat, stats.modifiers, stats.facets).total : 0;
  const source = stat === 'defence' && stack.defending ? 'defending' : 'limit';
  return rest === 0
    ? found
    : { ...found, total: found.total + rest, parts: [...found.parts, { source, amount: rest }] };
};
