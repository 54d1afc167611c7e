import type { Refusal } from '../../base/problem';
import { show } from '../../codec/codec';
import { type Position, samePosition } from '../../grid';
import { arrive } from '../../tile';
import type { BattleAction } from './action';
import { opponent } from '../state/army';
import { stageOf, touches } from '../field/body';
import { canShoot, shoot, strike } from '../combat/combat';
import { copyOf, draftOf, edit } from '../state/mutable';
import { movementOf, pathOf } from '../field/movement';
import { living, type Play } from '../combat/effects';
import type { Stack } from '../state/stack';
import { statsOf } from '../state/stats';
import { finish, passTurn, spendTurn } from './turns';

/** The refusal of any action once the battle has ended. */
export const OVER: Refusal = { code: 'battle-over', message: 'The battle is over.' };

// Each of these checks all that it must before it changes anything, and answers `null` when it has acted.

const walk = (play: Play, stack: Stack, to: Position): Refusal | null => {
  const path = pathOf(play.rules, play.battle, stack, to);
  if (path === null) return { code: 'out-of-reach', message: `${stack.id} cannot reach ${to.x},${to.y}.` };
  if (path.length === 1) return { code: 'already-there', message: `${stack.id} is already there.` };

  const { tiles, piece, moved } = stageOf(play.rules);
  // The only stack on a cell that fits is the walker itself, so there is never a visit.
  arrive({ tiles, piece, moved, visit: (world) => ({ verdict: 'repel', world }) }, play.battle, stack.id, to);
  play.events.push({ type: 'walked', stack: stack.id, path });
  return null;
};

const charge = (play: Play, stack: Stack, target: Stack, chosen: Position | undefined): Refusal | null => {
  const { rules, battle } = play;
  const from = chosen ?? movementOf(rules, battle, stack).strikeFrom(target)[0];
  if (from === undefined) return { code: 'out-of-reach', message: `${stack.id} cannot reach ${target.id}.` };

  const striker = copyOf(stack);
  striker.at = from;
  if (!touches(rules, battle, striker, target))
    return { code: 'not-adjacent', message: `${target.id} cannot be struck from ${from.x},${from.y}.` };

  const refusal = stack.at && samePosition(stack.at, from) ? null : walk(play, stack, from);
  if (refusal === null) strike(play, striker, target);
  return refusal;
};

const fire = (play: Play, stack: Stack, target: Stack): Refusal | null => {
  if (canShoot(play.rules, play.battle, stack)) {
    shoot(play, stack, target);
    return null;
  }
  if (!statsOf(play.rules, play.battle, stack).shoots)
    return { code: 'not-a-shooter', message: `${stack.id} cannot shoot.` };
  return stack.shots === 0
    ? { code: 'no-shots', message: `${stack.id} has no shots left.` }
    : { code: 'blocked', message: `${stack.id} cannot shoot while an enemy is beside it.` };
};

/** Carries out a strike or a shot, and leaves the turn with the stack. */
export const attack = (
  play: Play,
  stack: Stack,
  action: Extract<BattleAction, { readonly target: string }>,
): Refusal | null => {
  const target = living(play, action.target);
  if (target === undefined || target.side === stack.side)
    return { code: 'no-such-target', message: `${show(action.target)} is no living enemy.` };

  return action.type === 'shoot' ? fire(play, stack, target) : charge(play, stack, target, action.from);
};

/** Carries out the active stack's action, and goes on to the next turn. */
export const perform = (play: Play, stack: Stack, action: BattleAction): Refusal | null => {
  switch (action.type) {
    case 'wait':
      if (stack.waited) return { code: 'already-waited', message: `${stack.id} has waited this round.` };
      edit(play.battle, stack).waited = true;
      play.events.push({ type: 'waited', stack: stack.id });
      passTurn(play);
      return null;
    case 'defend': {
      const defender = edit(play.battle, stack);
      defender.defending = defender.done = true;
      play.events.push({ type: 'defended', stack: stack.id });
      passTurn(play);
      return null;
    }
    case 'retreat':
      if (!play.battle.config[stack.side].mayRetreat)
        return { code: 'no-retreat', message: `The ${stack.side} may not retreat.` };
      finish(play, opponent(stack.side), true);
      return null;
    default: {
      const refusal = action.type === 'walk' ? walk(play, stack, action.to) : attack(play, stack, action);
      if (refusal === null) spendTurn(play);
      return refusal;
    }
  }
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
