import type { Roller } from '../../..';
import { type Attack, type Span, statOf } from '../../../battle';
import { pointsOf, scaled, specialtyBonus } from '../queries';

/** Above this many creatures, the dice of so many stand for all. A tower's archers each roll. */
const MOST_DICE = 10;
const MOST_ARCHERS = 100;
const FULL_RANGE = 10;
const BLESS = { spell: 'bless' };

const countOf = ({ count, striker }: Attack): number =>
  statOf(striker, 'forgetful') > 0 ? Math.max(1, Math.floor(count / 2)) : count;

/** What one creature may roll. The stats of blessing and cursing are 1 more than the spell's amount. */
const dieOf = ({ striker }: Attack): Span => {
  const [best, worst] = [statOf(striker, 'best-damage'), statOf(striker, 'worst-damage')];
  if (best <= 0 && worst <= 0) return { min: striker.minDamage, max: striker.maxDamage };

  const damage = best > 0 ? striker.maxDamage + best - 1 : Math.max(1, striker.minDamage - worst + 1);
  return { min: damage, max: damage };
};

/** Rolls a blow's base damage. */
export const rollBase = (attack: Attack, roll: Roller): number => {
  const [count, { min, max }] = [countOf(attack), dieOf(attack)];
  const dice = Math.min(count, statOf(attack.striker, 'plain-damage') > 0 ? MOST_ARCHERS : MOST_DICE);
  let sum = 0;
  for (let die = 0; die < dice; die++) sum += roll.between(min, max);
  return scaled(sum, count, dice);
};

/** The striker's attack less the target's defence. */
const leadOf = ({ striker, target }: Attack): number => {
  const attack = striker.attack + Math.floor((striker.defence * statOf(striker, 'frenzy')) / 100);
  const ignored = statOf(striker, 'ignore-defence-percent');
  const pierced = ignored > 0 ? Math.floor((target.defence * ignored) / 100) + 1 : 0;
  return (
    attack -
    (statOf(target, 'frenzy') > 0 ? 0 : Math.max(0, target.defence - pierced - statOf(target, 'exposed')))
  );
};

/** A base damage with all that adds to it, each term rounded by itself. */
export const boosted = (attack: Attack, base: number, lead = leadOf(attack)): number => {
  const { striker, manner, lucky, walked = 0 } = attack;
  const isBlessed = statOf(striker, 'best-damage') > 0;
  return (
    base +
    scaled(base, Math.max(0, Math.min(300, 5 * lead)), 100) +
    scaled(
      base,
      pointsOf(striker, manner === 'shot' ? 'shot-damage-percent' : 'melee-damage-percent'),
      10_000,
    ) +
    (lucky ? base : 0) +
    (statOf(striker, 'doubled') > 0 ? base : 0) +
    scaled(base, statOf(striker, 'charge-percent') * walked, 100) +
    scaled(base, statOf(striker, 'damage-percent'), 100) +
    (isBlessed ? specialtyBonus(base, statOf(striker, 'spell-scaled', 0, BLESS), striker) : 0)
  );
};

/** The thousandths of a blow that are left after its range, a wall, or a shooter's weakness in melee. */
const reachOf = ({ manner, distance, striker }: Attack): number => {
  const left = (stat: string, base: number): number => Math.max(0, 1000 - statOf(striker, stat, base));
  if (manner !== 'shot') return striker.creature.shots > 0 ? left('melee-penalty', 500) : 1000;
  return Math.round(
    ((distance > FULL_RANGE ? left('range-penalty', 500) : 1000) * left('wall-penalty', 0)) / 1000,
  );
};

const lessened = ({ target }: Attack, damage: number): number => {
  const share =
    Math.max(0, statOf(target, 'damage-taken-percent', 100)) *
    Math.max(0, 10_000 - pointsOf(target, 'damage-cut-percent'));
  return Math.max(1, scaled(damage, share, 100 * 10_000 * (statOf(target, 'petrified') > 0 ? 2 : 1)));
};

const damageFrom = (attack: Attack, base: number): number => {
  const { striker } = attack;
  if (statOf(striker, 'plain-damage') > 0) return lessened(attack, base);

  const lead = leadOf(attack);
  const armour = Math.max(300, 1000 + 25 * Math.min(0, lead));
  const share = armour * reachOf(attack) * Math.max(0, statOf(striker, 'waking', 100));
  const outOf = 1000 * 1000 * 100 * (statOf(striker, 'halved') > 0 ? 2 : 1);
  return lessened(attack, scaled(boosted(attack, base, lead), share, outOf));
};

/** The original's damage: one number once its dice are rolled, and until then the range that they allow. */
export const damageRange = (attack: Attack): Span => {
  if (attack.base !== undefined) {
    const damage = damageFrom(attack, attack.base);
    return { min: damage, max: damage };
  }
  const [count, { min, max }] = [countOf(attack), dieOf(attack)];
  return { min: damageFrom(attack, count * min), max: damageFrom(attack, count * max) };
};
