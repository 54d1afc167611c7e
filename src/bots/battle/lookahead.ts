import { type Board, type Dice, isLeft } from '../..';
import {
  type BattleAction,
  battleBoard,
  type BattleGame,
  type BattleRules,
  type BattleView,
  commanderOf,
  stateFromView,
} from '../../battle';
import { bestOf, fightersOf } from '../../classic/battle/blows';
import { type Survey, surveyOf } from './survey';
import { firstOption, optionsOf } from './tactics';
import { worthOfAll } from './worth';

/** How many turns, of either side, are played ahead for one decision. */
const NODES = 64;

/** How many actions share them. */
const BREADTH = 4;

/** What another action must gain over the most promising one, as a share of both armies, to be preferred. */
const MARGIN = 0.005;

/** The view after an action and some more turns, in which each side takes its most promising action. */
const playAhead = (
  rules: BattleRules,
  board: Board<BattleGame>,
  view: BattleView,
  dice: Dice,
  first: BattleAction,
  turns: number,
): BattleView => {
  let state = stateFromView(view, dice);
  let seen = view;
  let action = first;
  for (let played = 0; ;) {
    const [seat] = board.toAct(state);
    const step = seat === undefined ? undefined : board.act(state, seat, action);
    if (step === undefined || isLeft(step)) return seen;

    state = step.right.state;
    seen = board.view(state, null);
    played += step.right.events.filter(({ type }) => type === 'activated').length;
    const survey = played < turns && seen.round <= view.round + 1 ? surveyOf(rules, seen) : undefined;
    if (survey === undefined) return seen;
    action = firstOption(survey);
  }
};

/** Chooses among a few promising actions by playing each of them ahead, to the end of the next round at most. */
export const lookingAhead = (
  rules: BattleRules,
): ((survey: Survey, view: BattleView, dice: Dice) => BattleAction) => {
  // With mean damage and no luck or morale, one playout tells the actions apart. Abilities still roll the dice.
  const board = battleBoard({
    ...rules,
    rollDamage: ({ min, max }) => min + Math.floor((max - min) / 2),
    rollLuck: () => false,
    rollMorale: () => false,
  });

  return (survey, view, dice) => {
    const side = commanderOf(survey.self.stack);
    const actions = [...optionsOf(survey)].slice(0, BREADTH);
    const scoreOf = (action: BattleAction): number => {
      const after = playAhead(rules, board, view, dice, action, NODES / actions.length);
      const fighters = fightersOf(rules, after, after.stacks);
      // An army's power goes with the square of its size, since each creature both deals and bears.
      const ours = worthOfAll(fighters.filter(({ stack }) => stack.side === side)) ** 2;
      const theirs = worthOfAll(fighters.filter(({ stack }) => stack.side !== side)) ** 2;
      return ours - theirs + (action === actions[0] ? MARGIN * (ours + theirs) : 0);
    };
    return (actions.length > 1 ? bestOf(actions, scoreOf) : actions[0]) ?? { type: 'defend' };
  };
};
