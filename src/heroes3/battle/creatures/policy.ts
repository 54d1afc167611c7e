import { isLeft } from '../../..';
import {
  type AboutStack,
  type BattleContext,
  canShoot,
  commanderOf,
  enemiesOf,
  movementOf,
  previewAction,
  type Stack,
  stackOf,
  statsOf,
  totalHealth,
} from '../../../battle';
import { lowest } from '../hexes';
import { type PowerAction, powerAims } from './powers';

/** The health that an action is expected to take from the enemy or give to friends, less the reverse. */
const gainOf = ({ rules, battle }: BattleContext, user: Stack, action: PowerAction): number => {
  const preview = previewAction(rules, battle, action);
  return (isLeft(preview) ? [] : preview.right).reduce((sum, { stack, damage, health }) => {
    const change = (health.min + health.max - damage.min - damage.max) / 2;
    return sum + (stackOf(battle, stack)?.side === commanderOf(user) ? change : -change);
  }, 0);
};

/**
 * How a stack with no seat uses its power: for the most health gained or taken, or on a corpse; and else, if it can
 * attack nobody, on its strongest friend that it has not enchanted. Replays depend on this, so a change to it is a new
 * version of the pack.
 */
export const neutralPower = (context: BattleContext & AboutStack): PowerAction | null => {
  const { rules, battle, stack } = context;
  if (battle.config[commanderOf(stack)].seat !== null) return null;

  const actions = powerAims(context, stack).map((aim): PowerAction => ({ type: 'use-power', ...aim }));
  const [best] = lowest(actions, (action) => -gainOf(context, stack, action));
  if (!best || gainOf(context, stack, best) > 0) return best ?? null;

  const friends = battle.stacks.filter(
    ({ id, side }) => side === commanderOf(stack) && actions.some(({ target }) => target === id),
  );
  const { strikeFrom } = movementOf(rules, battle, stack);
  const canAttack =
    canShoot(rules, battle, stack) || enemiesOf(battle, stack).some((enemy) => strikeFrom(enemy).length > 0);
  const open = friends.filter(
    (friend) =>
      friend.count === 0 || (!canAttack && !friend.statuses?.some(({ source }) => source === stack.id)),
  );
  const [friend] = lowest(open, (one) => -totalHealth(one, statsOf(rules, battle, one).health));
  return friend ? { type: 'use-power', target: friend.id } : null;
};
