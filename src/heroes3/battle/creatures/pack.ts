import { type BattleActionType, type BattlePack, forcedActionHook } from '../../../battle';
import { CREATURES } from '../../content/creatures';
import { abilitiesFor, abilityMakers } from './abilities';
import { afflictionStatuses } from './blows';
import { type PowerAction, powerAction } from './powers';
import { neutralPower } from './policy';

/**
 * What the pack `heroes3-abilities` adds to battles.
 *
 * @category Battle
 */
export interface AbilityRules extends BattlePack {
  /** A creature's own spell. */
  readonly actions: ReadonlyArray<BattleActionType<PowerAction>>;
}

/** Creatures' abilities. The rest, such as `flying`, are those of the classic battle. */
export const abilityRules = (): AbilityRules => {
  const sorts = Object.keys(abilityMakers());
  const names = new Set(['tower', ...Object.values(CREATURES).flatMap(({ abilities }) => abilities)]);
  return {
    abilities: abilitiesFor([...names].filter((name) => sorts.includes(name.split(':')[0] ?? '')).sort()),
    statuses: afflictionStatuses(),
    actions: [powerAction()],
    hooks: [forcedActionHook.handle((action, context) => action ?? neutralPower(context))],
  };
};
