import { memo } from '../../base/memo';
import type { Modifier } from '../../rules/modifier';
import { type Status, statusModifiers } from '../../rules/status';
import type { Attack, Stats } from '../combat/ability';
import type { BattleRules } from '../rules';
import type { Battle } from '../state/battle';
import { derivations, resolve, revised, withModifiers } from '../state/resolve';
import type { Stack } from '../state/stack';
import { isAura } from '../state/stats';

const MOST_LEVELS = 64;

/** What a status does, by name and level. Statuses are copied as they count down, so this is kept by what does not change. */
const effectsOf = memo<object, Array<readonly [name: string, level: number, added: ReadonlyArray<Modifier>]>>(
  () => [],
);

const withStatus = (rules: BattleRules, stats: Stats, status: Status): Stats => {
  const statuses = rules.parts?.statuses ?? {};
  const effects = effectsOf(status.modifiers ?? statuses);
  let added = effects.find(([name, level]) => level === status.level && name === status.name)?.[2];
  if (added === undefined) {
    added = statusModifiers(statuses, [status]).filter((modifier) => !isAura(modifier));
    // A status may count anything in its level, and one list of modifiers may serve every battle.
    if (effects.unshift([status.name, status.level, added]) > MOST_LEVELS) effects.pop();
  }
  const known = derivations(stats);
  let found = known.get(added);
  if (found === undefined) {
    const under = [status.name].concat(stats.facets.under ?? []);
    known.set(added, (found = resolve(stats, added, Object.assign({}, stats.facets, { under }))));
  }
  return found;
};

const NONE: ReadonlyArray<never> = [];

/** What each stack's lasting stats were last made into. It is asked for again and again, and seldom changes. */
const latest = memo(
  (stats: Stats): { auras: ReadonlyArray<Modifier>; statuses: ReadonlyArray<Status>; stats: Stats } => ({
    auras: NONE,
    statuses: NONE,
    stats,
  }),
);

const doTheSame = (some: ReadonlyArray<Status>, others: ReadonlyArray<Status>): boolean =>
  some.length === others.length &&
  some.every(
    ({ name, level, modifiers }, at) =>
      name === others[at]?.name && level === others[at].level && modifiers === others[at].modifiers,
  );

/** A stack's lasting stats with its side's auras and its statuses. */
export const withStatuses = (
  rules: BattleRules,
  battle: Battle,
  { side, statuses = NONE }: Stack,
  lasting: Stats,
): Stats => {
  const auras = (side === 'attacker' ? battle.auras?.attacker : battle.auras?.defender) ?? NONE;
  const last = latest(lasting);
  if (last.auras !== auras || (last.statuses !== statuses && !doTheSame(last.statuses, statuses)))
    last.stats = statuses.reduce(
      (stats, status) => withStatus(rules, stats, status),
      withModifiers(lasting, auras),
    );
  last.auras = auras;
  last.statuses = statuses;
  return last.stats;
};

/** The stats of one stack in the blows that it has met, or `null` if none of its filters asks about a blow. */
const inBlows = memo(({ modifiers }: Stats): { readonly known: Map<string, Stats> | null } => ({
  known: modifiers.some(({ when }) => when && asksOfBlow(when)) ? new Map() : null,
}));

const asksOfBlow = memo((filter: object) => /"(attack|foe|foe-ability)":/.test(JSON.stringify(filter)));

const facing = (stats: Stats, foe: Stats, { manner }: Attack): Stats => {
  const known = stats.facets.attack === undefined ? inBlows(stats).known : null;
  if (known === null) return stats;

  const key = `${manner} ${String(foe.facets.creature)}`;
  let found = known.get(key);
  if (found === undefined) {
    const blow = {
      attack: manner === 'shot' ? manner : ['melee', manner],
      foe: foe.facets.creature,
      'foe-ability': foe.facets.ability,
    };
    known.set(key, (found = revised(stats, [], Object.assign({}, stats.facets, blow))));
  }
  return found;
};

/** A blow in which both stacks' filters can test the facets `attack`, `foe` and `foe-ability`. */
export const engaged = (attack: Attack): Attack => {
  const striker = facing(attack.striker, attack.target, attack);
  const target = facing(attack.target, attack.striker, attack);
  return striker === attack.striker && target === attack.target ? attack : { ...attack, striker, target };
};
