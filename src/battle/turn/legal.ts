import { canShoot, canTarget } from '../combat/combat';
import { movementOf } from '../field/movement';
import type { BattleRules } from '../rules';
import { type BattleView, stackOf } from '../state/battle';
import { commanderOf, type Stack } from '../state/stack';
import type { AnyAction, BattleAction } from './action';

const builtIn = (rules: BattleRules, view: BattleView, stack: Stack): BattleAction[] => {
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

/** All that the viewer may do, with a strike for each target and each place to strike it from. Packs' actions come last. */
export const legal = (rules: BattleRules, view: BattleView): AnyAction[] => {
  const { side } = view;
  const stack = stackOf(view, view.active);
  if (stack === undefined || commanderOf(stack) !== side) return [];

  const actions: AnyAction[] = view.round === 0 ? [] : builtIn(rules, view, stack);
  for (const added of rules.parts?.actions.values() ?? [])
    if ((view.round === 0) === (added.opening ?? false))
      for (const action of added.legal({ rules, battle: view, side, stack })) actions.push(action);
  return actions;
};
