import type { BattleAction } from './action';
import { type BattleView, enemiesOf, stackOf } from '../state/battle';
import { canShoot } from '../combat/combat';
import { movementOf } from '../field/movement';
import type { BattleRules } from '../rules';

/** All that the viewer may do, with a strike for each target and each place to strike it from. */
export const legal = (rules: BattleRules, view: BattleView): BattleAction[] => {
  const stack = stackOf(view, view.active);
  if (stack === undefined || stack.side !== view.side) return [];

  const { cells, strikeFrom } = movementOf(rules, view, stack);
  const shoots = canShoot(rules, view, stack);
  const actions: BattleAction[] = [];
  for (const enemy of enemiesOf(view, stack)) {
    if (shoots) actions.push({ type: 'shoot', target: enemy.id });
    for (const from of strikeFrom(enemy)) actions.push({ type: 'strike', target: enemy.id, from });
  }
  for (const to of cells) actions.push({ type: 'walk', to });
  if (!stack.waited) actions.push({ type: 'wait' });
  actions.push({ type: 'defend' });
  if (view.config[stack.side].mayRetreat) actions.push({ type: 'retreat' });
  return actions;
};
