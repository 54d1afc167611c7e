import { type Facets, memo, modified, type Modifier, type Status } from '../..';
import {
  type Battle,
  type BattleConfig,
  type BattleContext,
  opponent,
  type Side,
  type Stack,
  statOf,
  type Stats,
  statsOf,
} from '../../battle';

/** The modifiers of a side as a whole by stat, with those of the other side that reach it. */
const heldBy = memo((config: BattleConfig): Record<Side, ReadonlyMap<string, ReadonlyArray<Modifier>>> => {
  const of = (side: Side): Map<string, Modifier[]> => {
    const index = new Map<string, Modifier[]>();
    for (const modifier of [
      ...config[side].modifiers.filter(({ scope }) => scope !== 'enemies'),
      ...config[opponent(side)].modifiers.filter(({ scope }) => scope === 'enemies' || scope === 'battle'),
    ])
      index.set(modifier.stat, [...(index.get(modifier.stat) ?? []), modifier]);
    return index;
  };
  return { attacker: of('attacker'), defender: of('defender') };
});

/** Whether any modifier of a side's hero is of a stat. */
export const heroHas = ({ config }: Pick<Battle, 'config'>, side: Side, stat: string): boolean =>
  heldBy(config)[side].has(stat);

/** A number of a side's hero. */
export const heroStat = (
  { config }: Pick<Battle, 'config'>,
  side: Side,
  stat: string,
  facets?: Facets,
  base = 0,
): number => {
  const modifiers = heldBy(config)[side].get(stat);
  return modifiers ? modified(base, stat, modifiers, facets) : base;
};

/** A hero's percentage in hundredths of a point, since a specialist's skill is seldom whole. */
export const heroPoints = (battle: Pick<Battle, 'config'>, side: Side, stat: string): number =>
  100 * heroStat(battle, side, stat) + heroStat(battle, side, 'hundredths', { stat });

/** The same of a stack. */
export const pointsOf = (stats: Stats, stat: string): number => {
  const percent = statOf(stats, stat);
  return percent === 0 ? 0 : 100 * percent + statOf(stats, 'hundredths', 0, { stat });
};

/** A stat of a stack as it stands. */
export const stackStat = (
  { rules, battle }: BattleContext,
  stack: Stack,
  stat: string,
  facets?: Facets,
): number => statOf(statsOf(rules, battle, stack), stat, 0, facets);

/** Whether a stack's creature has an ability. */
export const hasAbility = ({ rules, battle }: BattleContext, stack: Stack, ability: string): boolean =>
  statsOf(rules, battle, stack).creature.abilities.includes(ability);

/** A stack's status of some name, if it has one. */
export const statusOf = (stack: Stack | undefined, name: string): Status | undefined =>
  stack?.statuses?.find((status) => status.name === name);

const NOTHING: ReadonlyArray<Modifier> = [];

/** A status that only keeps a note: a number in its `level`, or a name in its `source`. */
export const marker = (name: string, until: Status['until'], level = 1, source = ''): Status => ({
  name,
  source,
  level,
  until,
  modifiers: NOTHING,
});

/** A creature's tier, from 1. */
export const tierOf = ({ creature }: Stats): number => Math.max(1, Number(creature.facets?.tier) || 1);

/** The floor of `amount` × `times` / `outOf`. A product too large for a number is worked out in big integers. */
export const scaled = (amount: number, times: number, outOf: number): number => {
  const product = amount * times;
  return Math.abs(product) <= Number.MAX_SAFE_INTEGER
    ? Math.floor(product / outOf)
    : Number((BigInt(amount) * BigInt(times)) / BigInt(outOf));
};

/** What a specialty adds to an amount: 3% for each whole time that the tier goes into the hero's level, rounded up. */
export const specialtyBonus = (amount: number, heroLevel: number, stats: Stats): number =>
  heroLevel === 0 ? 0 : Math.ceil((amount * 3 * Math.floor(heroLevel / tierOf(stats))) / 100);
