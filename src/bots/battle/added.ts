import { type Board, type Dice, isLeft } from '../..';
import {
  type Battle,
  BATTLE_ACTIONS,
  battleAfter,
  type BattleAction,
  type BattleGame,
  type BattleView,
  commanderOf,
  stateFromView,
} from '../../battle';
import { bestOf, fightersOf, stepsTo } from '../../classic/battle/blows';
import * as G from '../../grid';
import { appraiser } from './appraisal';
import { gunsOf, type Survey } from './survey';
import { WEIGHTS } from './weights';
import { isArmed } from './worth';

// The actions that packs add are weighed by what they do to the battle. None is known by its name.

const DEFEND: BattleAction = { type: 'defend' };

const isAdded = ({ type }: BattleAction): boolean => !BATTLE_ACTIONS.includes(type);

/** How many obstacles stand. A siege engine shoots to leave fewer. */
const obstaclesIn = ({ tiles }: Battle): number =>
  G.entries(tiles).filter(([, { obstacle }]) => obstacle).length;

/**
 * The best of the actions that packs add, such as spells, if it is worth taking: one that keeps the turn if it gains
 * enough, and one that uses the turn if it gains more than the `usual` action would.
 */
export const addedAction = (
  { rules, battle, self }: Survey,
  legal: ReadonlyArray<BattleAction>,
  usual: BattleAction,
): BattleAction | undefined => {
  const added = legal.filter(isAdded);
  if (added.length === 0) return undefined;

  const weigh = appraiser(rules, battle, commanderOf(self.stack));
  const now = weigh(battle);
  const outcomeOf = (
    action: BattleAction,
  ): Array<{ action: BattleAction; after: Battle; keepsTurn: boolean; gain: number }> => {
    const result = battleAfter(rules, battle, action);
    // What ends the battle by itself is a way of giving up.
    if (isLeft(result) || result.right.battle.result !== null) return [];

    const { ours, theirs } = weigh(result.right.battle);
    return [
      {
        action,
        after: result.right.battle,
        keepsTurn: result.right.keepsTurn,
        gain: ours - now.ours + now.theirs - theirs,
      },
    ];
  };
  const outcomes = added.flatMap(outcomeOf);

  // A free action is likely to spend something, such as mana, that is better kept for a real fight.
  const free = bestOf(
    outcomes.filter(({ keepsTurn }) => keepsTurn),
    ({ gain }) => gain,
  );
  if (free && free.gain > WEIGHTS.thrift * now.ours) return free.action;

  const others = outcomes.filter(({ keepsTurn }) => !keepsTurn);
  const best = bestOf(others, ({ gain }) => gain);
  const attacks = usual.type === 'strike' || usual.type === 'shoot';
  if (best && best.gain > (attacks ? Math.max(0, outcomeOf(usual)[0]?.gain ?? 0) : 0)) return best.action;

  // A stack that can neither move nor attack has nothing better to do.
  const isIdle = legal.every(
    (action) => isAdded(action) || !['walk', 'strike', 'shoot'].includes(action.type),
  );
  return isIdle
    ? bestOf(
        others.filter(({ gain }) => gain >= 0),
        ({ after }) => -obstaclesIn(after),
      )?.action
    : undefined;
};

/**
 * Before the first round: a side that is outshot brings its fighters nearer to the enemy, one action at a time, and
 * then takes the action that lets the round begin.
 */
export const openingAction = (
  board: Board<BattleGame>,
  survey: Survey,
  view: BattleView,
  dice: Dice,
): BattleAction => {
  const { rules, self, friends, enemies } = survey;
  const fire = (guns: ReturnType<typeof gunsOf>): number => guns.reduce((sum, gun) => sum + gun.fire, 0);
  const ours = [self, ...friends];
  const advances = fire(gunsOf(survey, enemies, ours)) >= fire(gunsOf(survey, ours, enemies));
  const distance = (battle: Battle): number =>
    fightersOf(
      rules,
      battle,
      battle.stacks.filter(({ side }) => side === self.stack.side),
    )
      .filter((one) => !isArmed(one))
      .reduce((sum, { at }) => sum + Math.min(...enemies.map((enemy) => stepsTo(battle, at, enemy))), 0);

  const legal = board.legal(view);
  const distanceAfter = (action: BattleAction): number => {
    const result = battleAfter(rules, view, action);
    return isLeft(result) ? Infinity : distance(result.right.battle);
  };
  const step = advances ? bestOf(legal, (action) => -distanceAfter(action)) : undefined;
  if (step && distanceAfter(step) < distance(view)) return step;

  const seat = view.config[commanderOf(self.stack)].seat ?? '';
  const begins = (action: BattleAction): boolean => {
    const result = board.act(stateFromView(view, dice), seat, action);
    return !isLeft(result) && board.view(result.right.state, null).round > 0;
  };
  return legal.find(begins) ?? legal[0] ?? DEFEND;
};
