import { memo, type Roller } from '../../..';
import { type Attack, type Span, statOf, type Stats } from '../../../battle';
import { pointsOf, scaled, specialtyBonus } from '../queries';

/** Above this many creatures, the dice of so many stand for all. A tower's archers each roll. */
const MOST_DICE = 10;
const MOST_ARCHERS = 100;
const FULL_RANGE = 10;
const BLESS = { spell: 'bless' };

/** What one creature may roll. The stats of blessing and cursing are 1 more than the spell's amount. */
const dieOf = (striker: Stats): Span => {
  const [best, worst] = [statOf(striker, 'best-damage'), statOf(striker, 'worst-damage')];
  if (best <= 0 && worst <= 0) return { min: striker.minDamage, max: striker.maxDamage };

  const damage = best > 0 ? striker.maxDamage + best - 1 : Math.max(1, striker.minDamage - worst + 1);
  return { min: damage, max: damage };
};

/** What a striker brings to the formula. Blows and their previews ask for it often, so it is remembered. */
const dealingOf = memo((striker: Stats) => {
  const left = (stat: string, base: number): number => Math.max(0, 1000 - statOf(striker, stat, base));
  return {
    die: dieOf(striker),
    isForgetful: statOf(striker, 'forgetful') > 0,
    isPlain: statOf(striker, 'plain-damage') > 0,
    isDoubled: statOf(striker, 'doubled') > 0,
    isHalved: statOf(striker, 'halved') > 0,
    attack: striker.attack + Math.floor((striker.defence * statOf(striker, 'frenzy')) / 100),
    ignoredPercent: statOf(striker, 'ignore-defence-percent'),
    meleePoints: pointsOf(striker, 'melee-damage-percent'),
    shotPoints: pointsOf(striker, 'shot-damage-percent'),
    chargePercent: statOf(striker, 'charge-percent'),
    bonusPercent: statOf(striker, 'damage-percent'),
    wakingPercent: Math.max(0, statOf(striker, 'waking', 100)),
    blessLevel: statOf(striker, 'best-damage') > 0 ? statOf(striker, 'spell-scaled', 0, BLESS) : 0,
    // The thousandths of a blow that are left in melee, at long range and past a wall.
    inMelee: striker.creature.shots > 0 ? left('melee-penalty', 500) : 1000,
    atRange: left('range-penalty', 500),
    pastWall: left('wall-penalty', 0),
  };
});

/** The same for a target. */
const takingOf = memo((target: Stats) => ({
  isFrenzied: statOf(target, 'frenzy') > 0,
  isPetrified: statOf(target, 'petrified') > 0,
  exposure: statOf(target, 'exposed'),
  takenMillionths:
    Math.max(0, statOf(target, 'damage-taken-percent', 100)) *
    Math.max(0, 10_000 - pointsOf(target, 'damage-cut-percent')),
}));

type Dealing = ReturnType<typeof dealingOf>;
type Taking = ReturnType<typeof takingOf>;

const countOf = ({ count }: Attack, { isForgetful }: Dealing): number =>
  isForgetful ? Math.max(1, Math.floor(count / 2)) : count;

/** Rolls a blow's base damage. */
export const rollBase = (attack: Attack, roll: Roller): number => {
  const dealing = dealingOf(attack.striker);
  const count = countOf(attack, dealing);
  const dice = Math.min(count, dealing.isPlain ? MOST_ARCHERS : MOST_DICE);
  let sum = 0;
  for (let die = 0; die < dice; die++) sum += roll.between(dealing.die.min, dealing.die.max);
  return scaled(sum, count, dice);
};

/** The striker's attack less the target's defence. */
const leadOf = ({ target }: Attack, { attack, ignoredPercent }: Dealing, taking: Taking): number => {
  const pierced = ignoredPercent > 0 ? Math.floor((target.defence * ignoredPercent) / 100) + 1 : 0;
  return attack - (taking.isFrenzied ? 0 : Math.max(0, target.defence - pierced - taking.exposure));
};

/** A base damage with all that adds to it, each term rounded by itself. */
export const boosted = (
  attack: Attack,
  base: number,
  dealing = dealingOf(attack.striker),
  lead = leadOf(attack, dealing, takingOf(attack.target)),
): number => {
  const { striker, manner, lucky, walked = 0 } = attack;
  return (
    base +
    scaled(base, Math.max(0, Math.min(300, 5 * lead)), 100) +
    scaled(base, manner === 'shot' ? dealing.shotPoints : dealing.meleePoints, 10_000) +
    (lucky ? base : 0) +
    (dealing.isDoubled ? base : 0) +
    scaled(base, dealing.chargePercent * walked, 100) +
    scaled(base, dealing.bonusPercent, 100) +
    specialtyBonus(base, dealing.blessLevel, striker)
  );
};

/** The thousandths of a blow that are left after its range, a wall, or a shooter's weakness in melee. */
const reachOf = ({ manner, distance }: Attack, { inMelee, atRange, pastWall }: Dealing): number =>
  manner === 'shot' ? Math.round(((distance > FULL_RANGE ? atRange : 1000) * pastWall) / 1000) : inMelee;

const lessened = ({ takenMillionths, isPetrified }: Taking, damage: number): number =>
  Math.max(1, scaled(damage, takenMillionths, 1_000_000 * (isPetrified ? 2 : 1)));

const damageFrom = (attack: Attack, base: number): number => {
  const [dealing, taking] = [dealingOf(attack.striker), takingOf(attack.target)];
  if (dealing.isPlain) return lessened(taking, base);

  const lead = leadOf(attack, dealing, taking);
  const armour = Math.max(300, 1000 + 25 * Math.min(0, lead));
  const share = armour * reachOf(attack, dealing) * dealing.wakingPercent;
  const outOf = 1000 * 1000 * 100 * (dealing.isHalved ? 2 : 1);
  return lessened(taking, scaled(boosted(attack, base, dealing, lead), share, outOf));
};

/** The original's damage: one number once its dice are rolled, and until then the range that they allow. */
export const damageRange = (attack: Attack): Span => {
  if (attack.base !== undefined) {
    const damage = damageFrom(attack, attack.base);
    return { min: damage, max: damage };
  }
  const dealing = dealingOf(attack.striker);
  const [count, { min, max }] = [countOf(attack, dealing), dealing.die];
  return { min: damageFrom(attack, count * min), max: damageFrom(attack, count * max) };
};
