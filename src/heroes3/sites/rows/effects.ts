import type { Resources, Skills } from '../../../classic';
import type { Effect } from '../../../map';

// Short ways to write the effects in rows.

export const GOODS: ReadonlyArray<string> = ['wood', 'mercury', 'ore', 'sulfur', 'crystal', 'gems'];

export const resources = (amounts: Resources): Effect => ({ type: 'resources', amounts });
export const gold = (amount: number): Effect => resources({ gold: amount });
export const experience = (amount: number): Effect => ({ type: 'experience', amount });
export const primary = (skill: keyof Skills, amount = 1): Effect => ({ type: 'skill', skill, amount });
export const movement = (amount: number): Effect => ({ type: 'movement', amount });

/** Bonuses of one group do not add up. Each lasts until the next battle ends. */
export const morale = (add: number, group: string): Effect => ({ type: 'bonus', stat: 'morale', add, group });
export const luck = (add: number, group: string): Effect => ({ type: 'bonus', stat: 'luck', add, group });
