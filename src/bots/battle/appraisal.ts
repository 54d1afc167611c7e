import {
  type Battle,
  type BattleRules,
  canAct,
  canShoot,
  commanderOf,
  type Side,
  type Stack,
} from '../../battle';
import { bestOf, type Fighter, fighterAt, fightersOf, meanDamage } from '../../classic/battle/blows';
import { WEIGHTS } from './weights';
import { isArmed, worthOfDamage } from './worth';

/** Whom a stack is measured against: the other side's strongest fighter, and its strongest shooter. */
interface Yardstick {
  readonly fighter: Fighter | undefined;
  readonly shooter: Fighter | undefined;
}

const yardstickOf = (foes: ReadonlyArray<Fighter>): Yardstick => {
  const strongest = (some: ReadonlyArray<Fighter>): Fighter | undefined =>
    bestOf(some, (one) => worthOfDamage(one, one.health));
  return { fighter: strongest(foes), shooter: strongest(foes.filter(isArmed)) };
};

/** The damage of a blow by the rules' own formula, as a share of what its dice alone would give. */
const yieldOf = (
  rules: BattleRules,
  striker: Fighter | undefined,
  target: Fighter,
  manner: 'strike' | 'shot',
): number | undefined => {
  if (striker === undefined) return undefined;

  const { minDamage, maxDamage } = striker.stats.creature;
  return (
    meanDamage(rules, striker, target, manner) /
    (striker.stack.count * Math.max(1, (minDamage + maxDamage) / 2))
  );
};

/**
 * What a stack is worth as it stands: the geometric mean of what it deals and what it bears. Both are measured with
 * the rules' formula, so any status counts, whatever its name.
 */
const worthOf = (
  rules: BattleRules,
  battle: Battle,
  self: Fighter,
  { fighter, shooter }: Yardstick,
): number => {
  const { stack, stats, health } = self;
  if (fighter === undefined) return 0;

  const blows =
    isArmed(self) && canShoot(rules, battle, stack)
      ? WEIGHTS.shot * stats.volleys * meanDamage(rules, self, fighter, 'shot')
      : meanDamage(rules, self, fighter, 'strike') *
        (stats.strikes + WEIGHTS.answer * Math.min(2, stats.retaliations)) *
        (WEIGHTS.still + WEIGHTS.pace * stats.walkRange);
  const deals =
    blows *
    (1 + WEIGHTS.mood * (stats.morale + stats.luck)) *
    (canAct(rules, battle, stack) ? 1 : WEIGHTS.disabled);

  const inMelee = yieldOf(rules, fighter, self, 'strike') ?? 1;
  const takes = (2 * inMelee + (yieldOf(rules, shooter, self, 'shot') ?? inMelee)) / 3;
  return (
    Math.sqrt((Math.max(0, deals) * health) / Math.max(0.01, takes)) * (stack.summoned ? WEIGHTS.summoned : 1)
  );
};

/** Weighs battles that follow from one: what a side's stacks are worth in them, and what the other side's are. */
export const appraiser = (
  rules: BattleRules,
  start: Battle,
  side: Side,
): ((battle: Battle) => { ours: number; theirs: number }) => {
  const fighters = fightersOf(rules, start, start.stacks).filter(({ stats }) => !stats.auxiliary);
  const againstUs = yardstickOf(fighters.filter(({ stack }) => stack.side !== side));
  const againstThem = yardstickOf(fighters.filter(({ stack }) => stack.side === side));

  // An action changes few stacks, and the others keep their identity.
  const known = new Map<Stack, number>();
  return (battle) => {
    let [ours, theirs] = [0, 0];
    for (const stack of battle.stacks) {
      if (stack.at === null) continue;

      const worth =
        known.get(stack) ??
        worthOf(
          rules,
          battle,
          fighterAt(rules, battle, stack, stack.at),
          stack.side === side ? againstUs : againstThem,
        );
      known.set(stack, worth);
      // A stack that obeys its enemy fights for neither side for long.
      if (commanderOf(stack) !== stack.side) continue;
      if (stack.side === side) ours += worth;
      else theirs += worth;
    }
    return { ours, theirs };
  };
};
