import type { Bot } from '../..';
import { type BattleGame, type BattleRules, stackOf } from '../../battle';

/**
 * A computer player for battles. It keeps no notes.
 *
 * @category Battle
 */
export const battleBot =
  (rules: BattleRules, _strength: 'normal' | 'hard'): Bot<BattleGame> =>
  (view, memory) => {
    const stack = stackOf(view, view.active);
    return { action: stack ? rules.instinct(rules, view, stack) : { type: 'defend' }, memory };
  };
