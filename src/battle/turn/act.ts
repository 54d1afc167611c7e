import { LIMITS } from '../../base/limits';
import { type Refusal, refusal } from '../../base/problem';
import { show } from '../../codec/codec';
import { type Position, samePosition } from '../../grid';
import { canShoot, canTarget, shoot, strike } from '../combat/combat';
import { emit, finish, living, type Play } from '../effects/play';
import { announce, run } from '../effects/triggers';
import { touches } from '../field/body';
import { layoutOf, numberOf } from '../field/field';
import { hindrancesOf } from '../field/hindrances';
import { movementOf } from '../field/movement';
import { ask, forcedActionHook } from '../packs/hooks';
import { opponent } from '../state/army';
import type { Battle } from '../state/battle';
import { copyOf, draftOf, edit } from '../state/mutable';
import { commanderOf, type Stack } from '../state/stack';
import { statsOf } from '../state/stats';
import { viewOf } from '../state/view';
import { type AnyAction, type BattleAction, isBuiltIn } from './action';
import { endTurn, keepTurn, passTurn, spendTurn } from './turns';
import { walk, wayTo } from './walk';

/** The refusal of any action once the battle has ended. */
export const OVER: Refusal = refusal('battle-over', 'The battle is over.');

// Each of these checks all that it must before it changes anything, and answers `null` when it has acted. Checks read
// `known`, the commander's view, so that no refusal can give a secret away.

const charge = (
  play: Play,
  known: Battle,
  stack: Stack,
  target: Stack,
  chosen: Position | undefined,
): Refusal | null => {
  const { rules, battle } = play;
  const args = { stack: stack.id, target: target.id };
  const from = chosen ?? movementOf(rules, known, stack).strikeFrom(target)[0];
  if (from === undefined)
    return refusal('out-of-reach', `${stack.id} cannot reach ${target.id}.`, args, 'out-of-reach.stack');

  const striker = copyOf(stack);
  striker.at = from;
  const stops = statsOf(rules, known, stack).flies ? undefined : hindrancesOf(rules, known, stack)?.stops;
  if (
    !touches(rules, known, striker, target) ||
    stops?.includes(numberOf(layoutOf(known.config.field), from))
  )
    return refusal('not-adjacent', `${target.id} cannot be struck from ${from.x},${from.y}.`, {
      ...args,
      x: from.x,
      y: from.y,
    });

  const path = stack.at && samePosition(stack.at, from) ? [from] : wayTo(rules, known, stack, from);
  if ('code' in path) return path;
  if (path.length > 1 && !walk(play, stack, path)) return null;

  const [arrived, foe] = [living(play, stack.id), living(play, target.id)];
  if (!arrived || !foe || (foe !== target && !touches(rules, battle, arrived, foe))) return null;

  strike(play, arrived, foe, path.length - 1);
  announce(play, { type: 'attack-ended', ...args, manner: 'strike', from: stack.at ?? from });
  return null;
};

const fire = (play: Play, known: Battle, stack: Stack, target: Stack): Refusal | null => {
  const { id, at } = stack;
  if (at && canShoot(play.rules, known, stack)) {
    shoot(play, stack, target);
    announce(play, { type: 'attack-ended', stack: id, target: target.id, manner: 'shot', from: at });
    return null;
  }
  if (!statsOf(play.rules, known, stack).shoots)
    return refusal('not-a-shooter', `${id} cannot shoot.`, { stack: id });
  return stack.shots === 0
    ? refusal('no-shots', `${id} has no shots left.`, { stack: id })
    : refusal('blocked', `${id} cannot shoot while an enemy is beside it.`, { stack: id }, 'blocked.shooter');
};

const builtIn = (play: Play, known: Battle, stack: Stack, action: BattleAction): Refusal | null => {
  const { rules, battle } = play;
  const [id, side] = [stack.id, commanderOf(stack)];
  switch (action.type) {
    case 'wait':
      if (stack.waited) return refusal('already-waited', `${id} has waited this round.`, { stack: id });
      edit(battle, stack).waited = true;
      emit(play, { type: 'waited', stack: id });
      return null;
    case 'defend':
      edit(battle, stack).defending = true;
      emit(play, { type: 'defended', stack: id });
      return null;
    case 'retreat':
      if (!battle.config[side].mayRetreat)
        return refusal('no-retreat', `The ${side} may not retreat.`, { side });
      finish(play, opponent(side), true);
      return null;
    case 'walk': {
      const path = wayTo(rules, known, stack, action.to);
      if ('code' in path) return path;
      walk(play, stack, path);
      return null;
    }
    default: {
      const target = living(play, action.target);
      if (!target || !canTarget(rules, known, stack, target, action.type === 'shoot' ? 'shot' : 'strike')) {
        const [args, name] = [{ stack: id, target: action.target }, show(action.target)];
        return target && target.side !== side
          ? refusal(
              'no-such-target',
              `${id} cannot attack ${name} in that way.`,
              args,
              'no-such-target.barred',
            )
          : refusal('no-such-target', `${name} is no living enemy.`, args);
      }
      return action.type === 'shoot'
        ? fire(play, known, stack, target)
        : charge(play, known, stack, target, action.from);
    }
  }
};

/** Carries out an action, and leaves the turn with the stack. */
export const carryOut = (play: Play, stack: Stack, action: AnyAction): Refusal | null => {
  const { rules, battle } = play;
  const side = commanderOf(stack);
  const added = rules.parts?.actions.get(action.type);
  if ((battle.round === 0) !== (added?.opening ?? false))
    return battle.round === 0
      ? refusal('not-begun', 'The first round has not begun.')
      : refusal('already-begun', 'That can be done only before the first round.');

  const known = rules.parts ? viewOf(rules, draftOf(battle), side) : battle;
  if (added === undefined)
    return isBuiltIn(action)
      ? builtIn(play, known, stack, action)
      : refusal('no-such-action', `These rules have no action ${show(action.type)}.`, { type: action.type });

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

/** Carries out the active stack's action, and goes on to the next turn if that is due. */
export const perform = (play: Play, stack: Stack, action: AnyAction): Refusal | null => {
  const refused = carryOut(play, stack, action);
  if (refused !== null || play.battle.result !== null) return refused;

  const { parts } = play.rules;
  if (action.type === 'wait') passTurn(play);
  else if (play.battle.round === 0 || parts?.actions.get(action.type)?.endsTurn === false) keepTurn(play);
  else {
    if (parts)
      announce(play, { type: 'acted', stack: stack.id, moved: living(play, stack.id)?.at !== stack.at });
    if (action.type !== 'defend') spendTurn(play);
    else {
      endTurn(play, stack);
      passTurn(play);
    }
  }
  return null;
};

/** Plays the stacks that have no seat or no choice, until a seat is to act or the battle is over. */
export const playAutomatic = (play: Play): void => {
  const { rules, battle } = play;
  for (let last = '', repeats = 0; battle.round > 0;) {
    const stack = living(play, battle.active);
    if (stack === undefined) return;

    const forced = ask(rules, battle, forcedActionHook, null, { stack, roll: play.roll });
    if (forced === null && battle.config[commanderOf(stack)].seat !== null) return;

    // A pack may force an action that keeps the turn, and go on forcing it.
    const turn = forced ? `${battle.round} ${stack.id}` : '';
    repeats = forced && turn === last ? repeats + 1 : 0;
    last = turn;
    if (
      repeats > LIMITS.nesting ||
      perform(play, stack, forced ?? rules.instinct(rules, draftOf(battle), stack))
    )
      perform(play, stack, { type: 'defend' });
  }
};
