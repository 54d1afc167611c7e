import { type Battle, type BattleRules, canShoot, canTarget, commanderOf, movementOf } from '../../battle';
import type { Position } from '../../grid';
import { type Fighter, fightersOf, meanDamage, stepsTo } from '../../classic/battle/blows';
import { WEIGHTS } from './weights';
import { worthOfDamage } from './worth';

/** The field as the active stack sees it. */
export interface Survey {
  readonly rules: BattleRules;
  readonly battle: Battle;
  readonly self: Fighter;
  /** The rest of its side. */
  readonly friends: ReadonlyArray<Fighter>;
  readonly enemies: ReadonlyArray<Fighter>;
}

/** A stack that is free to shoot, and what its best shot is worth. */
export interface Gun {
  readonly shooter: Fighter;
  readonly fire: number;
}

/** An enemy that may strike the active stack, and how much more it gains by that than by striking another. */
export interface Threat {
  readonly enemy: Fighter;
  readonly harm: number;
  readonly threatens: (at: Position) => boolean;
}

/** What a melee attack comes to: the damage dealt, its worth, and the worth of what retaliation takes back. */
export interface Trade {
  readonly dealt: number;
  readonly gain: number;
  readonly loss: number;
}

/** Looks at the field for the active stack, if there is one. */
export const surveyOf = (rules: BattleRules, battle: Battle): Survey | undefined => {
  const all = fightersOf(rules, battle, battle.stacks);
  const self = all.find(({ stack }) => stack.id === battle.active);
  if (self === undefined) return undefined;

  const side = commanderOf(self.stack);
  const isOpen = ({ stack }: Fighter): boolean =>
    canTarget(rules, battle, self.stack, stack, 'shot') ||
    canTarget(rules, battle, self.stack, stack, 'strike');
  const friends = all.filter((one) => one.stack.side === side && one !== self);
  return {
    rules,
    battle,
    self,
    friends,
    enemies: all.filter((one) => one.stack.side !== side && isOpen(one)),
  };
};

/** A melee attack with mean dice. */
export const tradeOf = ({ rules }: Survey, striker: Fighter, target: Fighter): Trade => {
  const first = meanDamage(rules, striker, target, 'strike');
  const answers = !striker.stats.unanswered && target.stack.retaliated < target.stats.retaliations;
  const taken = answers ? meanDamage(rules, target, striker, 'retaliation', 1, target.health - first) : 0;
  const more = striker.stats.strikes - 1;
  const dealt =
    first + (more > 0 ? more * meanDamage(rules, striker, target, 'strike', 1, striker.health - taken) : 0);
  return { dealt, gain: worthOfDamage(target, dealt), loss: worthOfDamage(striker, taken) };
};

/** What a ranged attack with mean dice is worth. */
export const worthOfShot = ({ rules, battle }: Survey, shooter: Fighter, target: Fighter): number => {
  const damage = meanDamage(rules, shooter, target, 'shot', stepsTo(battle, shooter.at, target));
  return worthOfDamage(target, damage * Math.min(shooter.stack.shots, shooter.stats.volleys));
};

/** Those of some stacks that are free to shoot at some targets. */
export const gunsOf = (
  survey: Survey,
  stacks: ReadonlyArray<Fighter>,
  targets: ReadonlyArray<Fighter>,
): Gun[] =>
  stacks
    .filter(({ stack }) => canShoot(survey.rules, survey.battle, stack))
    .map((shooter) => ({
      shooter,
      fire: targets.reduce((most, target) => Math.max(most, worthOfShot(survey, shooter, target)), 0),
    }));

/** The enemies that fight in melee and might reach the active stack after its move. */
export const threatsOf = (survey: Survey, guns: ReadonlyArray<Gun>): Threat[] => {
  const { rules, battle, self, friends, enemies } = survey;
  const threats: Threat[] = [];
  for (const enemy of enemies) {
    // Their bodies and the gap of a strike add up to three steps.
    const isNear = stepsTo(battle, self.at, enemy) <= self.stats.speed + enemy.stats.speed + 3;
    if (!isNear || guns.some(({ shooter }) => shooter === enemy)) continue;

    const profit = (target: Fighter): number => {
      const { gain, loss } = tradeOf(survey, enemy, target);
      return gain - loss * WEIGHTS.deterrence;
    };
    let harm = profit(self);
    if (harm <= 0) continue;

    const { threatens } = movementOf(rules, battle, enemy.stack);
    harm -= friends.reduce((most, one) => (one.body.some(threatens) ? Math.max(most, profit(one)) : most), 0);
    const strikesFirst = !enemy.stack.done || enemy.stats.speed >= self.stats.speed;
    if (harm > 0) threats.push({ enemy, threatens, harm: harm * (strikesFirst ? 1 : WEIGHTS.lateDanger) });
  }
  return threats;
};
