import { memo } from '../../base/memo';
import { type Status, statusModifiers } from '../../rules/status';
import type { Attack, Stats } from '../combat/ability';
import type { BattleRules } from '../rules';
import { derivations, resolve, revised } from '../state/resolve';
import { isAura } from '../state/stats';

/** What a status has made of some stats. Statuses are copied as they count down, so it is kept by their modifiers. */
const afterStatus = memo<Stats, WeakMap<object, Map<string, Stats>>>(() => new WeakMap());

const withStatus = (rules: BattleRules, stats: Stats, status: Status): Stats => {
  const statuses = rules.parts?.statuses ?? {};
  const [all, modifiers] = [afterStatus(stats), status.modifiers ?? statuses];
  const known = all.get(modifiers) ?? new Map<string, Stats>();
  const key = `${status.name} ${status.level}`;
  let found = known.get(key);
  if (found === undefined) {
    const added = statusModifiers(statuses, [status]).filter((modifier) => !isAura(modifier));
    const facets = { ...stats.facets, under: [stats.facets.under ?? [], status.name].flat() };
    found = resolve(stats, [...stats.modifiers, ...added], facets);
    all.set(modifiers, known.set(key, found));
  }
  return found;
};

/** Some stats with a stack's statuses. */
export const withStatuses = (rules: BattleRules, stats: Stats, statuses: ReadonlyArray<Status>): Stats => {
  const known = derivations(stats);
  let found = known.get(statuses);
  if (found === undefined) {
    found = statuses.reduce((next, status) => withStatus(rules, next, status), stats);
    known.set(statuses, found);
  }
  return found;
};

/** The stats of one stack in the blows that it has met, or `null` if none of its filters asks about a blow. */
const inBlows = memo(({ modifiers }: Stats): { readonly known: Map<string, Stats> | null } => ({
  known: modifiers.some(({ when }) => when && asksOfBlow(when)) ? new Map() : null,
}));

const asksOfBlow = memo((filter: object) => /"(attack|foe|foe-ability)":/.test(JSON.stringify(filter)));

const facing = (stats: Stats, foe: Stats, { manner }: Attack): Stats => {
  const { known } = inBlows(stats);
  if (known === null || stats.facets.attack !== undefined) return stats;

  const key = `${manner} ${String(foe.facets.creature)}`;
  const found =
    known.get(key) ??
    revised(stats, stats.modifiers, {
      ...stats.facets,
      attack: manner === 'shot' ? manner : ['melee', manner],
      foe: foe.facets.creature,
      'foe-ability': foe.facets.ability,
    });
  known.set(key, found);
  return found;
};

/** A blow in which both stacks' filters can test the facets `attack`, `foe` and `foe-ability`. */
export const engaged = (attack: Attack): Attack => {
  const [striker, target] = [
    facing(attack.striker, attack.target, attack),
    facing(attack.target, attack.striker, attack),
  ];
  return striker === attack.striker && target === attack.target ? attack : { ...attack, striker, target };
};
