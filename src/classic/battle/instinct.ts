import { type BattleRules, canShoot, canTarget, enemiesOf, movementOf } from '../../battle';
import { bestOf, type Fighter, fighterAt, fightersOf, marchOf, meanDamage, stepsTo } from './blows';

/**
 * How an army with no commander fights: it shoots if it can, or else strikes if it can, wherever it does most
 * damage, or else closes in. Replays depend on this, so a change to it is a new version of the rules.
 */
export const instinct: BattleRules['instinct'] = (rules, battle, stack) => {
  if (stack.at === null) return { type: 'defend' };

  const self = fighterAt(rules, battle, stack, stack.at);
  const all = fightersOf(rules, battle, enemiesOf(battle, stack));
  const openTo = (manner: 'shot' | 'strike'): Fighter[] =>
    all.filter((enemy) => canTarget(rules, battle, stack, enemy.stack, manner));
  const harm = (manner: 'shot' | 'strike') => (enemy: Fighter) =>
    Math.min(enemy.health, meanDamage(rules, self, enemy, manner, stepsTo(battle, self.at, enemy)));

  const mark = canShoot(rules, battle, stack) ? bestOf(openTo('shot'), harm('shot')) : undefined;
  if (mark) return { type: 'shoot', target: mark.stack.id };

  const enemies = openTo('strike');
  const { cells, strikeFrom } = movementOf(rules, battle, stack);
  const inReach = enemies.filter((enemy) => strikeFrom(enemy.stack).length > 0);
  const prey = bestOf(inReach, harm('strike'));
  const [from] = prey ? strikeFrom(prey.stack) : [];
  if (prey && from) return { type: 'strike', target: prey.stack.id, from };

  const stepsLeft = marchOf(rules, battle, self, enemies);
  const to = bestOf([self.at, ...cells], (at) => -stepsLeft(at));
  return to === undefined || to === self.at ? { type: 'defend' } : { type: 'walk', to };
};
