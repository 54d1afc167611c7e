import type { Fighter } from '../../classic/battle/blows';
import { WEIGHTS } from './weights';

/** Whether a stack is a shooter with a shot left. */
export const isArmed = ({ stack, stats }: Fighter): boolean => stats.shoots && stack.shots > 0;

/** One creature is worth the geometric mean of what it deals and what it bears. */
const worthOfCreature = (fighter: Fighter): number => {
  const { creature, attack, defence, strikes, volleys, unanswered } = fighter.stats;
  const blows = isArmed(fighter)
    ? WEIGHTS.shot * volleys
    : ((1 + strikes) / 2) * (unanswered ? WEIGHTS.unanswered : 1);
  const deals =
    Math.max(1, (creature.minDamage + creature.maxDamage) / 2) * blows * (1 + WEIGHTS.skill * attack);
  return Math.sqrt(deals * creature.health * (1 + WEIGHTS.skill * defence));
};

/** What it is worth to deal a stack some damage. */
export const worthOfDamage = (fighter: Fighter, damage: number): number => {
  const full = fighter.stats.health;
  const lost = Math.min(damage, fighter.health);
  const kills = fighter.stack.count - Math.ceil((fighter.health - lost) / full);
  return worthOfCreature(fighter) * ((lost / full) * (1 - WEIGHTS.death) + kills * WEIGHTS.death);
};

/** What some stacks are worth together. */
export const worthOfAll = (fighters: ReadonlyArray<Fighter>): number =>
  fighters.reduce((sum, one) => sum + worthOfDamage(one, one.health), 0);
