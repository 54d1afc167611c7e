import { rolling } from '../../base/dice';
import { LIMITS } from '../../base/limits';
import { type Refusal, refusal } from '../../base/problem';
import type { AnyEvent } from '../combat/event';
import type { PackEffect } from '../effects/effect';
import { living, playOn } from '../effects/play';
import { ask, forcedActionHook } from '../packs/hooks';
import type { BattleRules, Play } from '../rules';
import { type BattleState, type BattleView, stackOf } from '../state/battle';
import { draftOf } from '../state/mutable';
import { commanderOf, type Stack } from '../state/stack';
import { carryOut, moveOn } from '../turn/act';
import type { AnyAction } from '../turn/action';
import { legal } from '../turn/legal';
import { announce, run } from './triggers';
import { keepTurn } from './turns';
import { viewOf } from './view';

/** Carries out any action, and leaves the turn with the stack. */
export const carryOutAny = (play: Play, stack: Stack, action: AnyAction): Refusal | null => {
  const { rules, battle } = play;
  const side = commanderOf(stack);
  const added = rules.parts?.actions.get(action.type);
  if ((battle.round === 0) !== (added?.opening ?? false))
    return battle.round === 0
      ? refusal('not-begun', 'The first round has not begun.')
      : refusal('already-begun', 'That can be done only before the first round.');

  if (added === undefined) return carryOut(play, stack, action);

  const known = viewOf(rules, draftOf(battle), side);
  const refused = added.check(action, { rules, battle: known, side, stack });
  if (refused === null)
    run(
      play,
      added.effects(action, { rules, battle: draftOf(battle), side, stack, roll: play.rollOf(side) }),
      action.type,
      side,
    );
  return refused;
};

/** Carries out any action, and goes on to the next turn if that is due. */
export const performAny = (play: Play, stack: Stack, action: AnyAction): Refusal | null => {
  play.moved = false;
  const refused = carryOutAny(play, stack, action);
  if (refused !== null || play.battle.result !== null) return refused;

  if (play.battle.round === 0 || play.rules.parts?.actions.get(action.type)?.endsTurn === false)
    keepTurn(play);
  else {
    if (action.type !== 'wait') announce(play, { type: 'acted', stack: stack.id, moved: play.moved });
    moveOn(play, stack, action);
  }
  return null;
};

/** Plays the stacks that have no seat or no choice, until a seat is to act or the battle is over. */
export const playAutomatic = (play: Play): void => {
  const { rules, battle } = play;
  for (let last = '', repeats = 0; battle.round > 0;) {
    const stack = living(play, battle.active);
    if (stack === undefined) return;

    const forced = ask(forcedActionHook, null, { rules, battle, stack, roll: play.roll });
    if (forced === null && battle.config[commanderOf(stack)].seat !== null) return;

    // A pack may force an action that keeps the turn, and go on forcing it.
    const turn = `${battle.round} ${stack.id}`;
    repeats = turn === last ? repeats + 1 : 0;
    last = turn;
    if (
      repeats > LIMITS.nesting ||
      performAny(play, stack, forced ?? rules.instinct(rules, draftOf(battle), stack))
    )
      performAny(play, stack, { type: 'defend' });
  }
};

/** All that the viewer may do. Packs' actions come last. */
export const legalAny = (rules: BattleRules, view: BattleView): AnyAction[] => {
  const { side } = view;
  const stack = stackOf(view, view.active);
  if (stack === undefined || commanderOf(stack) !== side) return [];

  const actions: AnyAction[] = view.round === 0 ? [] : legal(rules, view);
  for (const added of rules.parts?.actions.values() ?? [])
    if ((view.round === 0) === (added.opening ?? false))
      for (const action of added.legal({ rules, battle: view, side, stack })) actions.push(action);
  return actions;
};

/**
 * Applies effects from outside the battle, with all that they set off, as a script or a test would. The battle then
 * goes on until a seat is to act. It throws if the rules have no pack.
 *
 * @category Board
 */
export const applyBattleEffects = (
  rules: BattleRules,
  { battle, dice }: BattleState,
  effects: ReadonlyArray<PackEffect>,
): { readonly state: BattleState; readonly events: ReadonlyArray<AnyEvent> } => {
  if (!rules.parts) throw new Error('Effects can be applied only under rules with a pack.');

  const [play, after] = rolling(dice, (roll) => {
    const play = playOn(rules, battle, roll);
    run(play, effects, 'script', 'attacker');
    if (play.battle.result === null) keepTurn(play);
    playAutomatic(play);
    return play;
  });
  return { state: { battle: play.battle, dice: after }, events: play.events };
};
