import { named } from '../..';
import { type Battle, opponent, type Side, startingCount, type Troop } from '../../battle';
import { heroPoints, heroStat, scaled } from './queries';

/** What necromancy raises unless a modifier of the stat `raises` names another. */
export const SKELETON = 'skeleton';

/**
 * The creatures that a side's necromancy raises from the enemy's dead, if any. Each stack yields its share of those
 * killed, and less if they had less health than what is raised.
 *
 * @category Battle
 */
export const raisedBy = (battle: Battle, side: Side): Troop | null => {
  const { creatures } = battle.config;
  const points = Math.min(10_000, heroPoints(battle, side, 'necromancy-percent'));
  const creature =
    Object.keys(creatures).find((name) => heroStat(battle, side, 'raises', { creature: name }) > 0) ??
    SKELETON;
  const health = named(creatures, creature)?.health;
  const fallen = battle.stacks.filter(
    (stack) => stack.side === opponent(side) && !stack.summoned && stack.count < startingCount(battle, stack),
  );
  if (points <= 0 || health === undefined || fallen.length === 0) return null;

  const count = fallen.reduce((sum, stack) => {
    const flesh = Math.min(health, named(creatures, stack.creature)?.health ?? 0);
    return sum + scaled(startingCount(battle, stack) - stack.count, points * flesh, 10_000 * health);
  }, 0);
  return { creature, count: Math.max(1, count) };
};
