import { modified, type Roller } from '../..';
import type { Attack, Span } from '../../battle';
import type { BattleSettings } from './settings';

/** A share of damage that changes nothing. */
const WHOLE = 1000;
const SCALE = WHOLE ** 3;

const penaltyOf = (settings: BattleSettings, { manner, distance, striker }: Attack): number => {
  if (manner !== 'shot')
    return striker.shoots
      ? modified(settings.meleePenalty, 'melee-penalty', striker.modifiers, striker.facets)
      : 0;

  return distance > settings.fullRange
    ? modified(settings.rangePenalty, 'range-penalty', striker.modifiers, striker.facets)
    : 0;
};

/** The floor of `amount` × `share` / `SCALE`. A product too large for a number is worked out in big integers. */
const scaled = (amount: number, share: number): number => {
  const product = amount * share;
  return product <= Number.MAX_SAFE_INTEGER
    ? Math.floor(product / SCALE)
    : Number((BigInt(amount) * BigInt(share)) / BigInt(SCALE));
};

/** Bonuses add, reductions multiply, and the result is rounded down once. */
export const damageRange = (settings: BattleSettings, attack: Attack): Span => {
  const { count, lucky, striker, target } = attack;
  const lead = striker.attack - target.defence;
  const bonus = lead > 0 ? Math.min(lead * settings.attackStep, settings.attackCap) : 0;
  const armour = lead < 0 ? Math.min(-lead * settings.defenceStep, settings.defenceCap) : 0;
  const share =
    (WHOLE + bonus + (lucky ? settings.luckBonus : 0)) *
    Math.max(0, WHOLE - armour) *
    Math.max(0, WHOLE - penaltyOf(settings, attack));

  const { minDamage, maxDamage } = striker.hasPacks ? striker : striker.creature;
  return {
    min: Math.max(settings.leastDamage, scaled(count * minDamage, share)),
    max: Math.max(settings.leastDamage, scaled(count * maxDamage, share)),
  };
};

/** The mean of a few draws from the range, rounded down. */
export const rollDamage = (settings: BattleSettings, range: Span, count: number, roll: Roller): number => {
  const draws = Math.max(1, Math.min(count, settings.damageDraws));
  // The draws are divided one by one, since their sum may be too large to be exact.
  let quotients = 0;
  let remainders = 0;
  for (let draw = 0; draw < draws; draw++) {
    const damage = roll.between(range.min, range.max);
    const remainder = damage % draws;
    quotients += (damage - remainder) / draws;
    remainders += remainder;
  }
  return quotients + Math.floor(remainders / draws);
};
