import type { Modifier, Roller } from '../../..';
import { type BattleContext, type Side, statOf, type Stats, statsOf } from '../../../battle';
import { heroHas, heroStat } from '../queries';

/** Morale and luck count up to this much, either way. */
export const MOOD_LIMIT = 3;

/** Whether morale tells. A stack that no seat commands shrugs off one bad result in four. */
export const rollMorale = (morale: number, roll: Roller, stats?: Stats): boolean => {
  const points = Math.min(MOOD_LIMIT, Math.abs(morale));
  if (morale > 0) return roll.chance(points, 24);
  return roll.chance(points, stats && statOf(stats, 'steady') > 0 ? 16 : 12);
};

/** An army of one faction has morale +1, and each further faction costs 1. Only the living count. */
export const factionMorale = (
  auras: ReadonlyArray<Modifier>,
  { rules, battle, side }: BattleContext & { readonly side: Side },
): ReadonlyArray<Modifier> => {
  const mayAlly = heroHas(battle, side, 'one-faction');
  const factions = new Set<string | undefined>();
  for (const stack of battle.stacks) {
    if (stack.side !== side || stack.count === 0) continue;

    const { creature, auxiliary } = statsOf(rules, battle, stack);
    const faction = creature.facets?.faction;
    const isAllied = mayAlly && heroStat(battle, side, 'one-faction', { faction }) > 0;
    if (!auxiliary) factions.add(isAllied ? 'allied' : faction);
  }
  return [...auras, { stat: 'morale', add: 2 - Math.max(1, factions.size), source: 'factions' }];
};
