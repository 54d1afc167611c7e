import { filed, memo } from '../../base/memo';
import type { Modifier } from '../../rules/modifier';
import { type Status, statusModifiers } from '../../rules/status';
import type { Attack, Stats } from '../combat/ability';
import type { AttackType } from '../combat/event';
import type { BattleRules, PackRuntime } from '../rules';
import { derivations, resolve, revised, withModifiers } from '../state/resolve';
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

/** Whether some statuses do the same as the first of some others. */
const isStartOf = (all: ReadonlyArray<Status>, first: ReadonlyArray<Status>): boolean =>
  first.every(
    ({ name, level, modifiers }, at) =>
      name === all[at]?.name && level === all[at].level && modifiers === all[at].modifiers,
  );

/** A stack's lasting stats with its side's auras and its statuses. */
export const withStatuses: PackRuntime['withStatuses'] = (rules, { auras }, { side, statuses }, troop) => {
  // Mostly the statuses have only grown older, or one has been added.
  const all = statuses ?? NONE;
  const counted = troop.statuses ?? NONE;
  const goesOn = troop.auras?.[side] === auras?.[side] && isStartOf(all, counted);
  let stats = goesOn ? troop.latest : withModifiers(troop.lasting, auras?.[side] ?? NONE);
  for (const status of goesOn ? all.slice(counted.length) : all) stats = withStatus(rules, stats, status);
  troop.auras = auras;
  troop.statuses = statuses;
  return (troop.latest = stats);
};

type ByManner = Partial<Record<AttackType, Stats>>;

/** The stats of one stack in the blows that it has met, by foe, or `null` if they are of a blow already or no filter asks. */
const inBlows = memo(({ modifiers, facets }: Stats): Map<unknown, ByManner> | null =>
  facets.attack === undefined && modifiers.some(({ when }) => when && asksOfBlow(when)) ? new Map() : null,
);

const asksOfBlow = memo((filter: object) => /"(attack|foe|foe-ability)":/.test(JSON.stringify(filter)));

const facing = (stats: Stats, foe: Stats, { manner }: Attack): Stats => {
  const known = inBlows(stats);
  if (known === null) return stats;

  const { creature, ability } = foe.facets;
  return (filed(known, creature, (): ByManner => ({}))[manner] ??= revised(
    stats,
    [],
    Object.assign({}, stats.facets, {
      attack: manner === 'shot' ? manner : ['melee', manner],
      foe: creature,
      'foe-ability': ability,
    }),
  ));
};

/** A blow in which both stacks' filters can test the facets `attack`, `foe` and `foe-ability`. */
export const engaged = (attack: Attack): Attack => {
  const striker = facing(attack.striker, attack.target, attack);
  const target = facing(attack.target, attack.striker, attack);
  if (striker === attack.striker && target === attack.target) return attack;

  // Written out, since each spread would give blows another shape, and slow every read of one.
  const { manner, side, count, distance, lucky, walked, base } = attack;
  const faced = { manner, side, count, distance, lucky, striker, target, walked, base };
  return faced satisfies Record<keyof Attack, unknown>;
};
