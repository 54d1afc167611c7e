import { seedDice } from 'tilemarch';
import { battleBoard, type BattleView, type Side } from 'tilemarch/battle';
import {
  arrangeBattle,
  type ClassicBattleRules,
  type Encounter,
  type Party,
} from '../../../src/classic/battle';
import { ROSTER } from './duels';

/** Ten of each creature named, on an open field. A side that is left out has one troop of levies. */
export const encounter = (armies: Partial<Record<Side, string[]>>): Encounter => {
  const party = (side: Side): Party => ({
    seat: side,
    army: (armies[side] ?? ['levy']).map((creature) => ({ creature, count: 10 })),
    modifiers: [],
    formation: 'loose',
    mayRetreat: false,
  });
  const [attacker, defender] = [party('attacker'), party('defender')];
  return { attacker, defender, creatures: ROSTER, natives: [], place: 'here', obstacles: false };
};

/** A spectator's view of the first turn. */
export const opened = (rules: ClassicBattleRules, meeting: Encounter): BattleView => {
  const board = battleBoard(rules);
  return board.view(board.setup(arrangeBattle(rules, meeting), seedDice(1, 'battle')).state, null);
};
