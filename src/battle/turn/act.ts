import { type Refusal, refusal } from '../../base/problem';
import { show } from '../../codec/codec';
import { type Position, samePosition } from '../../grid';
import { canShoot, canTarget, shoot, strike } from '../combat/combat';
import { emit, finish, living } from '../effects/play';
import { touches } from '../field/body';
import { layoutOf, numberOf } from '../field/field';
import { movementOf } from '../field/movement';
import type { Play } from '../rules';
import { opponent, type Side } from '../state/army';
import type { Battle } from '../state/battle';
import { copyOf, draftOf, edit } from '../state/mutable';
import { commanderOf, type Stack } from '../state/stack';
import { statsOf } from '../state/stats';
import { type AnyAction, isBuiltIn } from './action';
import { endTurn, passTurn, spendTurn } from './turns';
import { walk, wayTo } from './walk';

/** The refusal of any action once the battle has ended. */
export const OVER: Refusal = refusal('battle-over', 'The battle is over.');

/** What a side knows of the battle. Without packs nothing is secret. */
const knownTo = ({ rules, battle }: Play, side: Side): Battle =>
  rules.runtime?.view(rules, battle, side) ?? battle;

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
  const stops =
    !rules.runtime || statsOf(rules, known, stack).flies
      ? undefined
      : rules.runtime.hindrances(rules, known, stack)?.stops;
  if (
    !touches(rules, known, striker, target) ||
    stops?.includes(numberOf(layoutOf(known.config.field), from))
  )
    return refusal(
      'not-adjacent',
      `${target.id} cannot be struck from ${from.x},${from.y}.`,
      {
        ...args,
        x: from.x,
        y: from.y,
      },
      'not-adjacent.strike',
    );

  const path = stack.at && samePosition(stack.at, from) ? [from] : wayTo(rules, known, stack, from);
  if ('code' in path) return path;
  if (path.length > 1 && !walk(play, stack, path, from)) return null;

  const [arrived, foe] = [living(play, stack.id), living(play, target.id)];
  if (!arrived || !foe || (foe !== target && !touches(rules, battle, arrived, foe))) return null;

  strike(play, arrived, foe, path.length - 1);
  rules.runtime?.announce(play, {
    type: 'attack-ended',
    stack: stack.id,
    target: target.id,
    manner: 'strike',
    from: stack.at ?? from,
  });
  return null;
};

const fire = (play: Play, known: Battle, stack: Stack, target: Stack): Refusal | null => {
  const { id, at } = stack;
  if (at && canShoot(play.rules, known, stack)) {
    shoot(play, stack, target);
    play.rules.runtime?.announce(play, {
      type: 'attack-ended',
      stack: id,
      target: target.id,
      manner: 'shot',
      from: at,
    });
    return null;
  }
  if (!statsOf(play.rules, known, stack).shoots)
    return refusal('not-a-shooter', `${id} cannot shoot.`, { stack: id });
  return stack.shots === 0
    ? refusal('no-shots', `${id} has no shots left.`, { stack: id })
    : refusal('blocked', `${id} cannot shoot while an enemy is beside it.`, { stack: id }, 'blocked.shooter');
};

/** Carries out one of the actions that every battle has, and leaves the turn with the stack. */
export const carryOut = (play: Play, stack: Stack, action: AnyAction): Refusal | null => {
  if (!isBuiltIn(action))
    return refusal('no-such-action', `These rules have no action ${show(action.type)}.`, {
      type: action.type,
    });

  const { rules, battle } = play;
  const { id } = stack;
  const side = commanderOf(stack);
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
      const path = wayTo(rules, knownTo(play, side), stack, action.to);
      if ('code' in path) return path;
      walk(play, stack, path, action.to);
      return null;
    }
    default: {
      const known = knownTo(play, side);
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

/** Goes on to the next turn after an action that uses the active stack's. */
export const moveOn = (play: Play, stack: Stack, { type }: AnyAction): void => {
  if (play.battle.result !== null) return;

  if (type === 'defend') endTurn(play, stack);
  if (type === 'defend' || type === 'wait') passTurn(play);
  else spendTurn(play);
};

/** Carries out the active stack's action, and goes on to the next turn. */
export const perform = (play: Play, stack: Stack, action: AnyAction): Refusal | null => {
  const refused = carryOut(play, stack, action);
  if (refused === null) moveOn(play, stack, action);
  return refused;
};

/** Plays the stacks that have no seat, until one that has is to act or the battle is over. */
export const followInstinct = (play: Play): void => {
  for (;;) {
    const { rules, battle } = play;
    const stack = living(play, battle.active);
    if (stack === undefined || battle.config[stack.side].seat !== null) return;

    if (perform(play, stack, rules.instinct(rules, draftOf(battle), stack)))
      perform(play, stack, { type: 'defend' });
  }
};
