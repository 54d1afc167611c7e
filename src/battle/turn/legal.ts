import { canShoot, canTarget } from '../combat/combat';
import { movementOf } from '../field/movement';
import type { BattleRules } from '../rules';
import { type BattleView, stackOf } from '../state/battle';
import { commanderOf } from '../state/stack';
import type { BattleAction } from './action';

/** Which of the actions that every battle has the viewer may take, with a strike for each target and each place to strike it from. */
export const legal = (rules: BattleRules, view: BattleView): BattleAction[] => {
  const stack = stackOf(view, view.active);
  if (stack === undefined || commanderOf(stack) !== view.side) return [];

  const { cells, strikeFrom } = movementOf(rules, view, stack);
  const shoots = canShoot(rules, view, stack);
  const actions: BattleAction[] = [];
  for (const other of view.stacks) {
    const target = other.id;
    if (shoots && canTarget(rules, view, stack, other, 'shot')) actions.push({ type: 'shoot', target });
    if (canTarget(rules, view, stack, other, 'strike'))
      for (const from of strikeFrom(other)) actions.push({ type: 'strike', target, from });
  }
  for (const to of cells) actions.push({ type: 'walk', to });
  if (!stack.waited) actions.push({ type: 'wait' });
  actions.push({ type: 'defend' });
  if (view.config[commanderOf(stack)].mayRetreat) actions.push({ type: 'retreat' });
  return actions;
};
